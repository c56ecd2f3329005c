from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import factorial

import pytest

from scorekeeper.rules.catalogue import PRESETS, new_game, rules_for
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.forced_bids import SLIPS, shuffled_slips
from scorekeeper.rules.nomination.house_rules import Choice
from scorekeeper.rules.nomination.schedule import Deal, Plan
from scorekeeper.rules.refusal import Cause, Refusal
from tests.support.games import NAMES, nomination, with_bids, with_round

FORCED, MISERE = Deal(7, "hearts", "forced-bid"), Deal(7, "spades", "misere")


def barred(game, seat):
    cards = game.round_at(game.in_hand).deal.cards
    refusals = {n: play.bid_refusal(game, game.in_hand, seat, n) for n in range(cards + 1)}
    return [n for n, refusal in refusals.items() if refusal and refusal.cause is Cause.LAST_BIDDER]


def test_the_seventeen_rounds_and_their_trumps():
    deals = nomination().rules.schedule
    assert [deal.cards for deal in deals] == [1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 6, 5, 4, 3, 2, 1]
    assert "".join(deal.trump[0] for deal in deals) == "hcdshcdnshcdshcds"
    assert (deals[8].kind, deals[9].kind) == ("misere", "forced-bid")


def test_the_first_bidder_moves_on_every_round_and_the_player_before_deals():
    rounds = list(replace(nomination(), first=2).sheet())
    assert [record.first for record in rounds] == [(2 + n) % 4 for n in range(17)]
    assert [record.dealer for record in rounds] == [(1 + n) % 4 for n in range(17)]


@pytest.mark.parametrize(
    ("cards", "bids", "expected"),
    [(4, (1, 2, 1), [0]), (10, (3, 0, 3), [4]), (10, (4, 2, 3), [1]), (5, (3, 1, 2), [])],
)
def test_the_published_examples_of_the_last_bidder(cards, bids, expected):
    assert barred(with_bids(nomination(cards), *bids), 3) == expected


def test_nothing_is_barred_before_anyone_has_bid():
    assert [barred(nomination(), seat) for seat in range(4)] == [[]] * 4


def test_a_bid_may_come_early_but_the_dealer_waits():
    game = play.bid(nomination(3), 0, 2, 1)
    assert game.rounds[0].bids == (None, None, 1, None)
    assert play.bid_refusal(game, 0, 3, 0).cause is Cause.OUT_OF_TURN


def test_a_changed_bid_cannot_make_the_bids_total_the_cards():
    assert barred(with_bids(nomination(3), 1, 1, 0, 0), 0) == [2]


def test_a_table_may_play_without_the_last_bidder_rule():
    assert with_bids(nomination(1, last_bidder_rule=False), 1, 0, 0, 0).rounds[0].bid_total == 1


@pytest.mark.parametrize("seat", range(4))
def test_a_bid_of_none_that_is_made_scores_five_from_every_seat(seat):
    winner = (seat + 1) % 4
    game = with_round(nomination(1), (0, 0, 0, 0), [int(s == winner) for s in range(4)])
    assert (game.standing.totals[seat], game.rounds[0].made(seat)) == (5, True)


@pytest.mark.parametrize(
    ("miss", "totals"),
    [("tricks", (7, 3, 0, 5)), ("zero", (7, 0, 0, 5)), ("minus-difference", (7, -2, -3, 5))],
)
def test_a_missed_bid(miss, totals):
    assert (
        with_round(nomination(5, miss=miss), (2, 1, 3, 0), (2, 3, 0, 0)).standing.totals == totals
    )


def test_misere_has_no_bids_and_costs_two_a_trick():
    assert play.bid_refusal(nomination(MISERE), 0, 0, 0)
    assert with_round(nomination(MISERE), (), (4, 3, 0, 0)).standing.totals == (-8, -6, 0, 0)


def test_eight_tricks_in_a_two_card_round_are_never_scored():
    game = with_bids(nomination(2, 1), 0, 0, 0, 0)
    for seat, won in [(0, 1), (1, 2), (2, 2), (3, 2), (0, 2)]:
        game = play.win(game, 0, seat, won)
    assert (game.rounds[0].trick_total, game.in_hand, game.standing.lines) == (8, 0, ())


def test_a_late_tap_cannot_reach_a_round_once_the_next_has_begun():
    game = with_bids(with_round(nomination(), (0, 0, 0, 0), (1, 0, 0, 0)), None, 1)
    assert play.tricks_refusal(game, 0, 1, 1).cause is Cause.CLOSED


def test_a_tie_shares_the_place_and_the_win():
    game = with_round(nomination(4), (2, 2, 0, 1), (2, 2, 0, 0))
    assert (game.standing.places, game.winners) == ((1, 1, 3, 4), ("Ann", "Bob"))


def test_a_game_under_way_has_a_leader_but_no_winner():
    game = with_round(nomination(), (1, 0, 0, 1), (1, 0, 0, 0))
    assert (game.standing.leaders, game.winners, game.over) == ((0,), (), False)


def test_the_published_slips():
    assert (SLIPS[3], SLIPS[4]) == ((1, 2, 3), (0, 1, 2, 3))


@pytest.mark.parametrize("players", range(2, 8))
def test_every_assignment_of_slips_is_equally_likely(players):
    drawn = Counter(tuple(shuffled_slips(players, ticket)) for ticket in range(factorial(players)))
    assert set(drawn) == set(permutations(SLIPS[players]))
    assert len(set(drawn.values())) == 1
    assert sum(SLIPS[players]) == 6


def test_seeds_spread_evenly_over_the_assignments():
    game = nomination(FORCED)
    drawn = Counter(play.draw(replace(game, seed=s), 0).rounds[0].bids for s in range(4800))
    # The 99.9th percentile of chi-squared with 23 degrees of freedom.
    assert sum((drawn[order] - 200) ** 2 / 200 for order in permutations(range(4))) < 49.7


def test_drawn_slips_cannot_be_drawn_again_or_overwritten():
    game = play.draw(nomination(FORCED), 0)
    assert play.draw(game, 0) == game == play.draw(nomination(FORCED), 0)
    assert play.bid_refusal(game, 0, 0, 3).cause is Cause.SLIPS


def test_paper_slips_must_be_the_set_and_are_marked():
    game = play.bid(nomination(FORCED), 0, 0, 3)
    assert game.rounds[0].by_hand
    assert [n for n in range(8) if not play.bid_refusal(game, 0, 1, n)] == [0, 1, 2]


@pytest.mark.parametrize(
    ("plan", "cards"),
    [
        (Plan("down-up", 3, specials=()), [3, 2, 1, 2, 3]),
        (Plan("up-down", 2, specials=("misere",)), [1, 2, 7, 2, 1]),
        (Plan("up", 2), [1, 2, 7, 7, 7]),
        (Plan("down", 3, specials=()), [3, 2, 1]),
    ],
)
def test_the_shapes_of_a_schedule(plan, cards):
    assert [deal.cards for deal in plan.schedule(4)] == cards


def test_the_presets_deal_what_the_pack_allows():
    contract, oh_hell = (PRESETS["nomination-whist"][n] for n in ("Contract Whist", "Oh Hell"))
    assert (len(rules_for(contract, 5).schedule), rules_for(contract, 5).bonus) == (19, 10)
    assert rules_for(oh_hell, 7).schedule[0] == Deal(7, "turned")


@pytest.mark.parametrize(
    ("plan", "players", "reason"),
    [
        (Plan(top=11), NAMES[:5], "cannot deal 11 cards each to 5 players: the most is 10"),
        (Plan(top=13, trumps=("turned",)), NAMES[:4], "and a card to turn"),
        (Plan(), ("Ann",), "2 to 7 players"),
        (Plan(), ("Ann", " ann "), "add an initial"),
        (Plan(), ("Zoë", "Zoe\u0308"), "add an initial"),
        (Plan(), ("Ann", "B" * 31), "longer than 30"),
    ],
)
def test_an_impossible_table_is_explained(plan, players, reason):
    with pytest.raises(Refusal, match=reason):
        new_game(Choice(plan), players, 0, 0)

from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import factorial

import pytest

from scorekeeper.rules.game import new_game
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.forced_bids import SLIPS, shuffled_slips
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import PRESETS, Rules
from scorekeeper.rules.nomination.schedule import Deal, Plan
from scorekeeper.rules.nomination.scoring import points
from scorekeeper.rules.refusal import Refusal, RuledOut
from tests.support.games import NAMES, nomination, with_bids, with_round

FORCED, MISERE = Deal(7, "hearts", "forced-bid"), Deal(7, "spades", "misere")


def barred(game, seat):
    cards = game.round_at(game.in_hand).deal.cards
    refusals = {n: play.bid_refusal(game, game.in_hand, seat, n) for n in range(cards + 1)}
    return [n for n, refusal in refusals.items() if isinstance(refusal, RuledOut)]


def test_the_seventeen_rounds_and_their_trumps():
    deals = nomination().rules.schedule
    assert [deal.cards for deal in deals] == [1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 6, 5, 4, 3, 2, 1]
    assert "".join(deal.trump[0] for deal in deals) == "hcdshcdnshcdshcds"
    assert (deals[8].kind, deals[9].kind) == ("misere", "forced-bid")


def test_the_first_bidder_moves_on_every_round_and_the_player_before_deals():
    rounds = list(replace(nomination(), first=2).all_rounds())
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
    assert play.bid_refusal(game, 0, 3, 0).reason == "the dealer bids last"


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
    with pytest.raises(Refusal, match="round 1 is already scored"):
        play.win(game, 0, 1, 1)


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
    assert play.bid_refusal(game, 0, 0, 3).reason == "the slips are drawn"


def test_paper_slips_must_be_the_set_and_are_marked():
    game = play.bid(nomination(FORCED), 0, 0, 3)
    assert game.rounds[0].by_hand
    assert [n for n in range(8) if not play.bid_refusal(game, 0, 1, n)] == [0, 1, 2]
    assert play.bid(play.bid(game, 0, 1, 0), 0, 1, 2).rounds[0].bids == (3, 2, None, None)


@pytest.mark.parametrize(
    ("plan", "cards"),
    [
        (Plan("down-up", 3, specials=()), [3, 2, 1, 2, 3]),
        (Plan("up-down", 2, specials=("misere",)), [1, 2, 7, 2, 1]),
        (Plan("up", 2), [1, 2, 7, 7, 7]),
        (Plan("down", 3, specials=()), [3, 2, 1]),
        (Plan(top=7, lowest=3, step=2, specials=()), [3, 5, 7, 5, 3]),
        (Plan(top=2, turn_twice=True, specials=()), [1, 2, 2, 1]),
    ],
)
def test_the_shapes_of_a_schedule(plan, cards):
    assert [deal.cards for deal in plan.schedule(4)] == cards


def test_the_presets_deal_what_the_pack_allows():
    contract, oh_hell = (PRESETS[n] for n in ("Contract Whist", "Oh Hell"))
    assert (len(contract.for_table(5).schedule), contract.for_table(5).bonus) == (19, 10)
    assert oh_hell.for_table(7).schedule[0] == Deal(7, "turned")


@pytest.mark.parametrize(
    ("plan", "players", "reason"),
    [
        (Plan(top=11), NAMES[:5], "cannot deal 11 cards each to 5 players: the most is 10"),
        (Plan(top=13, trumps=("turned",)), NAMES[:4], "and a card to turn"),
        (Plan(), ("Ann",), "2 to 10 players"),
        (Plan(), ("Ann", " ann "), "add an initial"),
        (Plan(), ("Zoë", "Zoe\u0308"), "add an initial"),
        (Plan(), ("Ann", "B" * 31), "longer than 30"),
    ],
)
def test_an_impossible_table_is_explained(plan, players, reason):
    with pytest.raises(Refusal, match=reason):
        new_game(NominationGame, Rules(plan=plan), players)


@pytest.mark.parametrize(
    ("rules", "cards", "bid", "won", "score"),
    [
        (Rules(bonus=10, per_trick=3, miss="minus-difference", miss_per_trick=3), 6, 2, 2, 16),
        (Rules(bonus=10, per_trick=3, miss="minus-difference", miss_per_trick=3), 6, 1, 3, -6),
        (Rules(bonus=10, zero_bonus=5, zero_adds_cards=True), 9, 0, 0, 14),
        (Rules(bonus=10, zero_bonus=5, zero_adds_cards=True), 9, 1, 1, 11),
        (Rules(miss="minus-bid", miss_penalty=10), 5, 3, 1, -13),
        (Rules(miss_penalty=5), 5, 1, 2, -3),
        (Rules(miss="minus-tricks"), 5, 1, 2, -2),
    ],
)
def test_the_worked_cases(rules, cards, bid, won, score):
    assert points(rules, cards, bid, won) == score


def test_a_streak_skips_one_card_rounds_and_restarts():
    game = nomination(2, 3, 1, 4, 5, 6, 7, players=NAMES[:2], streak=5, streak_penalty=10)
    for deal in game.rules.schedule:
        game = with_round(game, (0, 0), (0, deal.cards))
    assert [line.points for line in game.standing.lines] == [
        (5, 2),
        (5, 3),
        (5, 1),
        (5, 4),
        (5, 5),
        (15, -4),
        (5, 7),
    ]


def test_the_last_bidder_is_free_in_small_hands():
    assert [barred(with_bids(nomination(n, last_bidder_from=3), 1, 0, 0), 3) for n in (2, 3)] == [
        [],
        [2],
    ]


def test_romanian_whist_and_the_river():
    romanian = PRESETS["Romanian Whist"].for_table(3).schedule
    assert [deal.cards for deal in romanian] == [
        1,
        1,
        1,
        *range(2, 8),
        8,
        8,
        8,
        *range(7, 1, -1),
        1,
        1,
        1,
    ]
    assert {(deal.cards == 8, deal.trump) for deal in romanian} == {
        (True, "none"),
        (False, "turned"),
    }
    river = PRESETS["Up and Down the River"].for_table(6)
    assert ([deal.cards for deal in river.schedule], river.miss) == (
        [*range(1, 9), *range(7, 0, -1)],
        "zero",
    )


def test_each_player_past_seven_adds_a_zero_slip():
    assert [SLIPS[n] for n in (8, 9, 10)] == [(0,) * extra + SLIPS[7] for extra in (1, 2, 3)]


def test_a_game_goes_by_the_name_of_its_rules():
    assert new_game(NominationGame, PRESETS["Contract Whist"], NAMES[:5]).title == "Contract Whist"
    assert new_game(NominationGame, Rules(bonus=1), NAMES[:5], rules_name="Ours").title == "Ours"


def test_the_rest_made_it_only_when_their_bids_fill_the_tricks():
    game = with_bids(nomination(5), 2, 1, 1, 2)
    assert play.rest_made_it_refusal(game, 0).reason == "the rest bid 6 for 5 tricks"
    assert play.rest_made_it(play.win(game, 0, 3, 1), 0).rounds[0].tricks == (2, 1, 1, 1)

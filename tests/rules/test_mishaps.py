from dataclasses import replace

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.changes import Newcomer, change_chairs, change_players, replan
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.refusal import Refusal
from tests.support.games import nomination, with_bids, with_round


def after_one(*cards):
    """Ann 6, Bob 5, Cat 5, Dan 0."""
    return with_round(nomination(*cards), (1, 0, 0, 1), (1, 0, 0, 0))


def test_a_correction_must_be_a_legal_round():
    game = after_one()
    with pytest.raises(Refusal, match="tricks total 2, but 1 card was dealt"):
        mishaps.correct(game, 0, game.rounds[0], game.rounds[0].with_tricks(1, 1))
    with pytest.raises(Refusal, match="bids would total 1"):
        mishaps.correct(game, 0, game.rounds[0], game.rounds[0].with_bid(3, 0))


def test_an_adjustment_counts_at_once_and_only_once():
    game = mishaps.adjust(after_one(), 1, 0, -3, "renege")
    assert game.standing.totals[0] == 3
    assert with_round(game, (0, 0, 0, 0), (0, 2, 0, 0)).standing.totals[0] == 8


def test_a_misdeal_clears_the_round_but_keeps_the_slips():
    assert mishaps.misdeal(with_bids(after_one(), None, 1), 1) == after_one()
    drawn = play.draw(nomination(Deal(7, "hearts", "forced-bid")), 0)
    assert mishaps.misdeal(play.win(drawn, 0, 0, 2), 0) == drawn


def test_the_rotation_goes_on_from_a_wrong_deal():
    game = play.redeal(after_one(), 1, 2, 3, "spades")
    assert [record.first for record in game.all_rounds()][:4] == [0, 3, 0, 1]
    assert [record.deal for record in game.all_rounds()][1:3] == [
        Deal(3, "spades"),
        Deal(3, "diamonds"),
    ]


def test_entries_follow_their_player_to_a_new_seat():
    game = mishaps.reseat(after_one(), ("Dan", "Ann", "Cat", "Bob"))
    assert (game.standing.totals, game.rounds[0].first) == ((0, 6, 5, 5), 1)


def test_other_rules_score_the_game_again():
    game = after_one()
    assert game.with_rules(replace(game.rules, bonus=10), "").standing.totals[0] == 11


def test_someone_who_leaves_is_skipped_and_not_placed():
    game = change_players(after_one(1, 2), 1, {1})
    assert game.round_at(1).order == (2, 3, 0)
    game = with_round(game, (1, None, 1, 1), (2, 0, 0, 0))
    assert (game.standing.totals, game.standing.places) == ((8, 5, 5, 0), (1, None, 2, 3))
    assert game.rematch(0).players == ("Ann", "Cat", "Dan")


def test_the_slips_are_for_those_still_playing():
    game = change_players(after_one(1, Deal(7, "hearts", "forced-bid")), 1, {0})
    assert sorted(play.draw(game, 1).rounds[1].bids[1:]) == [1, 2, 3]


def test_a_newcomer_starts_at_nothing():
    game = change_players(after_one(), 1, set(), Newcomer("Eve", 1))
    assert (game.players[1], game.standing.totals) == ("Eve", (6, 0, 5, 5, 0))


def test_two_must_remain_and_the_pack_must_stretch():
    with pytest.raises(Refusal, match="2 to 10"):
        change_players(after_one(), 1, {0, 1, 2})
    with pytest.raises(Refusal, match="cannot deal 13"):
        change_players(after_one(1, 2, 13), 1, set(), Newcomer("Eve", 4))


def test_a_stopped_game_has_no_winner_and_can_be_reopened():
    stopped = mishaps.stop(after_one())
    assert (stopped.over, stopped.winners, stopped.highlights()) == (True, (), [])
    assert mishaps.reopen(stopped) == after_one()


def test_only_a_rare_comeback_is_a_highlight():
    assert with_round(after_one(1, 7), (1, 1, 1, 7), (0, 0, 0, 7)).highlights() == []
    game = with_round(mishaps.adjust(after_one(1, 13), 0, 3, -12), (1, 1, 1, 13), (0, 0, 0, 13))
    assert game.highlights() == ["Dan came back from 18 behind"]


def test_a_penalty_counts_though_its_round_is_never_played():
    game = mishaps.finish_here(mishaps.adjust(change_players(after_one(), 1, {3}), 1, 0, -10))
    assert (game.standing.totals, game.winners) == ((-4, 5, 5, 0), ("Bob", "Cat"))
    assert mishaps.remove_adjustment(game, *mishaps.adjustments(game)[0]).winners == ("Ann",)


def test_someone_who_is_penalised_can_leave_after_a_misdeal():
    game = mishaps.misdeal(mishaps.adjust(with_bids(after_one(), None, 1), 1, 1, -10), 1)
    assert change_players(game, 1, {1}).standing.totals == (6, -5, 5, 0)


@pytest.mark.parametrize(("start", "total"), [("zero", 0), ("lowest", 5), ("average", 5)])
def test_where_a_newcomer_starts(start, total):
    assert (
        change_players(after_one(), 1, {3}, Newcomer("Eve", 4, start)).standing.totals[4] == total
    )


@pytest.mark.parametrize(
    ("remedy", "cards", "packs"), [("smaller-hands", 10, 1), ("second-pack", 13, 2)]
)
def test_a_newcomer_can_bring_smaller_hands_or_a_second_pack(remedy, cards, packs):
    game = change_players(after_one(1, 2, 13), 1, set(), Newcomer("Eve", 4), remedy)
    assert ([deal.cards for deal in game.rules.schedule], game.rules.packs) == (
        [1, 2, cards],
        packs,
    )


def test_a_change_of_chairs_leaves_earlier_rounds_alone():
    game = change_chairs(after_one(), 1, 1, 3)
    assert [record.order for record in game.all_rounds()][:3] == [
        (0, 1, 2, 3),
        (3, 2, 1, 0),
        (2, 1, 0, 3),
    ]


def test_the_rounds_to_come_can_change_but_not_those_begun():
    game = replan(after_one(), 1, [Deal(5, "none")])
    assert (game.rules.schedule, game.title) == (
        (Deal(1, "hearts"), Deal(5, "none")),
        "Nomination Whist",
    )
    with pytest.raises(Refusal, match="moved on"):
        replan(with_bids(after_one(), None, 1), 1, [Deal(5, "none")])


def test_two_corrections_of_one_round_both_hold():
    opened = (game := after_one()).rounds[0]
    game = mishaps.correct(game, 0, opened, opened.with_bid(2, 1))
    game = mishaps.correct(game, 0, opened, opened.with_tricks(0, 0).with_tricks(2, 1))
    assert (game.rounds[0].bids, game.rounds[0].tricks) == ((1, 0, 1, 1), (0, 0, 1, 0))


def test_a_penalty_in_the_next_round_does_not_hold_its_deal_through_a_change_of_seating():
    game = mishaps.reseat(mishaps.adjust(after_one(), 1, 0, -3), ("Ann", "Cat", "Bob", "Dan"))
    assert [game.players[seat] for seat in game.rounds[1].order] == ["Cat", "Bob", "Dan", "Ann"]

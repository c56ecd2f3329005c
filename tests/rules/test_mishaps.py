from dataclasses import replace

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.highlights import highlights
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.absences import change_places
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.refusal import Refusal
from tests.support.games import nomination, with_bids, with_round


def after_one(*cards):
    """Ann 6, Bob 5, Cat 5, Dan 0."""
    return with_round(nomination(*cards), (1, 0, 0, 1), (1, 0, 0, 0))


def test_a_correction_must_be_a_legal_round():
    game = after_one()
    with pytest.raises(Refusal, match="tricks total 2, but 1 card was dealt"):
        mishaps.correct(game, 0, game.rounds[0].with_tricks(1, 1))
    with pytest.raises(Refusal, match="bids would total 1"):
        mishaps.correct(game, 0, game.rounds[0].with_bid(3, 0))


def test_an_adjustment_counts_once_its_round_is_scored():
    game = mishaps.adjust(after_one(), 1, 0, -3, "renege")
    assert game.standing.totals[0] == 6
    assert with_round(game, (0, 0, 0, 0), (0, 2, 0, 0)).standing.totals[0] == 8


def test_a_misdeal_clears_the_round_but_keeps_the_slips():
    assert mishaps.misdeal(with_bids(after_one(), None, 1), 1) == after_one()
    drawn = play.draw(nomination(Deal(7, "hearts", "forced-bid")), 0)
    assert mishaps.misdeal(play.win(drawn, 0, 0, 2), 0) == drawn


def test_the_rotation_goes_on_from_a_wrong_deal():
    game = play.redeal(after_one(), 1, 2, 3, "spades")
    assert [record.first for record in game.sheet()][:4] == [0, 3, 0, 1]
    assert [record.deal for record in game.sheet()][1:3] == [Deal(3, "spades"), Deal(3, "diamonds")]


def test_entries_follow_their_player_to_a_new_seat():
    game = mishaps.reseat(after_one(), ("Dan", "Ann", "Cat", "Bob"))
    assert (game.standing.totals, game.rounds[0].first) == ((0, 6, 5, 5), 1)


def test_other_rules_score_the_game_again():
    game = after_one()
    assert mishaps.change_rules(game, replace(game.rules, bonus=10)).standing.totals[0] == 11


def test_someone_who_leaves_is_skipped_and_not_placed():
    game = change_places(after_one(1, 2), 1, {1})
    assert game.round_at(1).order == (2, 3, 0)
    game = with_round(game, (1, None, 1, 1), (2, 0, 0, 0))
    assert (game.standing.totals, game.standing.places) == ((8, 5, 5, 0), (1, None, 2, 3))
    assert game.rematch(0).players == ("Ann", "Cat", "Dan")


def test_the_slips_are_for_those_still_playing():
    game = change_places(after_one(1, Deal(7, "hearts", "forced-bid")), 1, {0})
    assert sorted(play.draw(game, 1).rounds[1].bids[1:]) == [1, 2, 3]


def test_a_newcomer_starts_at_nothing():
    game = change_places(after_one(), 1, set(), (1, "Eve"))
    assert (game.players[1], game.standing.totals) == ("Eve", (6, 0, 5, 5, 0))


def test_two_must_remain_and_the_pack_must_stretch():
    with pytest.raises(Refusal, match="2 to 7"):
        change_places(after_one(), 1, {0, 1, 2})
    with pytest.raises(Refusal, match="cannot deal 13"):
        change_places(after_one(1, 2, 13), 1, set(), (4, "Eve"))


def test_a_stopped_game_has_no_winner_and_can_be_reopened():
    stopped = mishaps.stop(after_one())
    assert (stopped.over, stopped.winners, highlights(stopped, [])) == (True, (), [])
    assert mishaps.reopen(stopped) == after_one()


def test_the_highlights_of_a_comeback():
    game = with_round(after_one(1, 7), (1, 1, 1, 7), (0, 0, 0, 7))
    assert highlights(game, [3]) == [
        "A personal best for Dan",
        "Dan came back from 6 behind after round 1",
        "Top score in one round: 12, by Dan in round 2",
    ]

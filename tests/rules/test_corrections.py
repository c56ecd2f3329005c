"""Changing what is already on the sheet."""

from dataclasses import replace

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction, drafts
from scorekeeper.rules.bid_whist import house_rules as bid_whist_rules
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.hand import Contract, Hand
from scorekeeper.rules.bid_whist.rule_changes import change_rules
from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.record import Adjustment
from scorekeeper.rules.refusal import Refusal
from tests.support.games import bid_whist, nomination, with_hand, with_round


def test_other_rules_keep_all_of_a_sheet_that_they_have_a_place_for():
    game = auction.bid(bid_whist(no_trump_low=True), 0, 0, Bid(3, "uptown"))
    game = hands.name_direction(auction.bid(game, 0, 1, Bid(4, "no-trump")), 0, "low")
    assert game.with_rules(game.rules, "Ours") == replace(game, rules_name="Ours")
    (hand,) = change_rules(game, bid_whist_rules.Rules(min_bid=4), "", {}).rounds
    assert hand == replace(game.rounds[0], auction=(), let_stand=True)
    rules = nomination(bonus=9).rules
    assert nomination().with_rules(rules, "Ours") == replace(nomination(bonus=9), rules_name="Ours")


def test_a_correction_of_a_hand_changes_only_what_was_touched():
    game = with_hand(bid_whist(no_trump_low=True), 0, 3, "no-trump", 9)
    (opened,) = game.rounds
    elsewhere = mishaps.correct(game, 0, opened, drafts.with_direction(opened, "low"))
    (hand,) = mishaps.correct(elsewhere, 0, opened, drafts.with_tricks(opened, None)).rounds
    assert hand == replace(opened, direction="low", tricks=None, conceded=True)
    (hand,) = mishaps.correct(game, 0, opened, drafts.with_direction(opened, "high")).rounds
    assert hand == replace(opened, direction="high")
    (passed,) = mishaps.correct(game, 0, opened, drafts.thrown_in(opened)).rounds
    assert passed == Hand(dealer=3, thrown_in=True)
    bid_again = drafts.with_trump(drafts.with_contract(passed, 1, Bid(4, "uptown")), "clubs")
    assert passed.corrected(passed, bid_again) == Hand(
        dealer=3, contract=Contract(1, Bid(4, "uptown")), trump="clubs"
    )


def test_only_a_correction_of_the_slips_marks_them_as_entered_by_hand():
    forced = play.draw(nomination(Deal(7, "clubs", "forced-bid"), players=("Ann", "Bob")), 0)
    for record, by_hand in (
        (forced.rounds[0], True),
        (with_round(nomination(2), (2, 1, 0, 0), [2]).rounds[0], False),
    ):
        assert record.corrected(record, replace(record, bids=record.bids[::-1])).by_hand is by_hand
        assert record.corrected(record, record.with_tricks(0, 1)).by_hand is False


def test_adjustments_are_listed_with_their_rounds():
    game = mishaps.adjust(with_hand(bid_whist(), 0, 3, "uptown", 9), 1, 1, -2, " renege ")
    assert mishaps.adjustments(game) == [(1, Adjustment(1, -2, "renege"))]


@pytest.mark.parametrize(
    ("tap", "reason"),
    [
        (lambda: hands.name_direction(bid_whist(no_trump_low=True), 0, "low"), "nobody has bid"),
        (lambda: play.bid(nomination(), 1, 0, 0), "round 2 has not been dealt"),
        (lambda: play.with_corrected_bid(nomination().round_at(0), 0, 2), "this round has 1 trick"),
        (lambda: play.rest_made_it(nomination(), 0), "the bids come first"),
    ],
    ids=lambda _: "case",
)
def test_a_tap_out_of_its_time_is_refused(tap, reason):
    with pytest.raises(Refusal) as refusal:
        tap()
    assert refusal.value.reason == reason


def test_a_newcomer_sits_beside_their_neighbour_after_chairs_have_changed():
    game = changes.change_chairs(nomination(1, 1, players=("Ann", "Bob", "Cat", "Dan")), 0, 0, 2)
    game = changes.change_players(game, 0, {3}, changes.Newcomer("Eve", 2))
    assert [game.players[seat] for seat in game.seated] == ["Cat", "Bob", "Eve", "Ann"]


def test_a_misdeal_keeps_a_penalty():
    game = mishaps.adjust(auction.bid(bid_whist(), 0, 0, Bid(3, "uptown")), 0, 1, -2)
    assert mishaps.misdeal(game, 0) == mishaps.adjust(bid_whist(), 0, 1, -2)

"""How two sheets of one game stand to each other."""

from dataclasses import replace

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.copies import Comparison, compare, half_alike, have_the_same_result
from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from tests.support.games import bid_whist, nomination, with_bids, with_round

NEW = nomination(1, 1, 1, players=("Ann", "Bob"))


def won_by(*winners, game=NEW):
    for winner in winners:
        game = with_round(game, (1, 1), (1 - winner, winner))
    return game


def result(ann, bob):
    return past_result(NominationGame, [(("Bob",), bob), (("Ann",), ann)])


def bid(game, seat, number):
    return auction.bid(game, 0, seat, Bid(number, "uptown"))


def contract_only(game):
    return game.with_round(0, replace(game.rounds[0], auction=()))


ONE, BID = won_by(0), bid(bid_whist(), 0, 3)
# The second of each pair carries on from the first.
CONTINUED = {
    "a-round": (ONE, won_by(0, 1)),
    "a-bid": (with_bids(NEW, 1), with_bids(NEW, 1, 1)),
    "an-adjustment": (with_bids(NEW, 1), mishaps.adjust(with_bids(NEW, 1), 0, 0, 1)),
    "a-stop": (mishaps.stop(ONE), won_by(0, 1)),
    "a-newcomer-last": (ONE, changes.change_players(ONE, 1, (), changes.Newcomer("Eve", 2))),
    "a-higher-bid": (hands.name_trump(BID, 0, "clubs"), bid(BID, 1, 4)),
    "trumps": (BID, hands.name_trump(BID, 0, "clubs")),
    "the-tricks": (BID, hands.take(contract_only(BID), 0, 9)),
    "the-auction": (contract_only(BID), hands.take(BID, 0, 9)),
}
APART = {
    "kind": (NEW, bid_whist()),
    "rules": (ONE, won_by(0, 1, game=nomination(1, 1, 1, players=NEW.players, bonus=9))),
    "players": (NEW, replace(ONE, players=("Ann", "Eve"))),
    "first": (NEW, replace(NEW, first=1)),
    "tricks": (ONE, won_by(1, 1)),
    "bids": (with_bids(NEW, 0), ONE),
    "deal": (with_bids(NEW, 1), with_bids(play.redeal(NEW, 0, 1, 1, "clubs"), 1, 1)),
    "adjustments": (mishaps.adjust(with_bids(NEW, 1), 0, 0, 1), ONE),
    "ending": (mishaps.stop(ONE), mishaps.finish_here(ONE)),
    "stopped-players": (mishaps.stop(ONE), mishaps.stop(replace(ONE, players=("Ann", "Eve")))),
    "totals": (result(6, 12), won_by(0, 0, 1)),
    "unfinished": (result(6, 0), ONE),
    "auction": (BID, bid(bid_whist(), 1, 4)),
    "contract": (contract_only(BID), bid(BID, 1, 4)),
    "trumps": (hands.name_trump(BID, 0, "clubs"), hands.name_trump(BID, 0, "spades")),
    "dealer": (contract_only(BID), hands.take(hands.change_dealer(BID, 0, 1), 0, 9)),
    "penalty": (mishaps.adjust(BID, 0, 0, 1), hands.take(BID, 0, 9)),
}


def test_a_finished_sheet_and_its_totals_are_one_result():
    sheet = won_by(0, 0, 1)
    assert have_the_same_result(result(12, 6), sheet)
    assert not have_the_same_result(result(6, 12), sheet)
    assert not have_the_same_result(result(6, 0), ONE)


@pytest.mark.parametrize("by", CONTINUED)
def test_one_carries_on_from_the_other(by):
    earlier, later = CONTINUED[by]
    assert (compare(earlier, later), compare(later, earlier)) == (
        Comparison.CONTINUES,
        Comparison.NOTHING_NEW,
    )
    assert compare(earlier, earlier) is Comparison.NOTHING_NEW


@pytest.mark.parametrize("on", APART)
def test_they_disagree(on):
    assert (compare(*APART[on]), compare(*APART[on][::-1])) == (Comparison.DISAGREES,) * 2


def test_half_of_the_rounds_make_two_sheets_alike():
    whole = won_by(0, 0, 0)
    other_rules = replace(whole, rules=replace(whole.rules, bonus=9))
    pairs = [
        (whole, won_by(0, 1, 0)),
        (whole, won_by(0, 0)),
        (whole, won_by(0, 1, 1)),
        (won_by(0, 0), ONE),
        (whole, other_rules),
    ]
    assert [half_alike(*pair) for pair in pairs] == [True, True, False, True, False]

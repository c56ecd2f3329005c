"""Each refusal, by its exact words."""

from dataclasses import replace

import pytest

from scorekeeper.rules import changeovers, mishaps
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Call, Contract, Hand
from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.changes import Newcomer
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.schedule import Deal, Plan
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from tests.support.games import FOUR, NAMES, bid_whist, nomination, with_bids, with_round

FRESH = nomination(2, 3)
BID = with_bids(FRESH, 1, 0, 0, 0)
SCORED = with_round(FRESH, (1, 0, 0, 0), (1, 1, 0, 0))
OVER = with_round(SCORED, (0, 0, 0, 0), (3, 0, 0, 0))
STOPPED, AWAY = mishaps.stop(SCORED), changes.change_players(SCORED, 1, {3})
MISERE, FORCED = nomination(Deal(7, "clubs", "misere")), nomination(Deal(7, "clubs", "forced-bid"))
PAST = past_result(NominationGame, [(("Ann",), 1), (("Bob",), 2)])
UPTOWN, NO_TRUMP = Contract(0, Bid(4, "uptown")), Contract(0, Bid(4, "no-trump"))
CALLED = auction.bid(bid_whist(), 0, 0, UPTOWN.bid)


def with_a_round(game=FRESH, **fields):
    return replace(game, rounds=(replace(game.round_at(0), **fields),)).checked()


def with_a_hand(**fields):
    return replace(bid_whist(), rounds=(Hand(**{"dealer": 0, **fields}),)).checked()


REFUSALS = [
    ("the game was stopped", lambda: play.bid(STOPPED, 1, 1, 0)),
    ("the game is over", lambda: play.bid(OVER, 2, 1, 0)),
    ("the game is over", lambda: mishaps.stop(OVER)),
    ("the game is over", lambda: changes.replan(OVER, 2, [])),
    ("round 2 has not been dealt", lambda: play.bid(FRESH, 1, 1, 0)),
    ("round 1 is already scored", lambda: play.bid(SCORED, 0, 1, 0)),
    ("round 1 is already scored", lambda: mishaps.misdeal(SCORED, 0)),
    ("round 1 has changed meanwhile", lambda: mishaps.correct(BID, 0, *SCORED.rounds * 2)),
    ("round 1 is already scored", lambda: play.win(SCORED, 0, 2, 0)),
    ("round 2 does not count", lambda: mishaps.adjust(FRESH, 1, 0, 1)),
    ("round 1 does not count", lambda: mishaps.adjust(PAST, 0, 0, 1)),
    ("that player is no longer in this game", lambda: mishaps.adjust(FRESH, 0, 4, 1)),
    ("an adjustment must be from -999 to 999, not 1000", lambda: mishaps.adjust(FRESH, 0, 0, 1000)),
    ("a note is at most 80 characters", lambda: mishaps.adjust(FRESH, 0, 0, 1, "x" * 81)),
    ("the seat must be from 0 to 3, not 4", lambda: mishaps.give_seat(FRESH, 4, "Eve")),
    ("a name cannot be empty", lambda: mishaps.give_seat(FRESH, 0, " \u200b")),
    ("the players at the table have changed", lambda: mishaps.reseat(FRESH, NAMES[1:5])),
    ("a past result has no seats", lambda: mishaps.reseat(PAST, ("Bob", "Ann"))),
    ("no round has been scored", lambda: mishaps.finish_here(BID)),
    ("the bids come first", lambda: play.win(FRESH, 0, 0, 1)),
    ("this round has 2 tricks", lambda: play.win(BID, 0, 0, 3)),
    ("this round has 2 tricks", lambda: play.bid(FRESH, 0, 0, -1)),
    ("that player is not in this round", lambda: play.bid(AWAY, 1, 3, 0)),
    ("Misère has no bids", lambda: play.bid(MISERE, 0, 0, 0)),
    ("Misère has no bids", lambda: play.rest_made_it(MISERE, 0)),
    ("this is not a Forced Bid round", lambda: play.draw(FRESH, 0)),
    ("too many have a 4: the slips are 0, 1, 2, 3", lambda: play.bid(FORCED, 0, 0, 4)),
    ("the Forced Bid slips need 7 cards each", lambda: play.redeal(FORCED, 0, 0, 6, "none")),
    (
        "too many tricks are entered",
        lambda: play.rest_made_it(with_a_round(BID, tricks=(2, 1, None, None)), 0),
    ),
    ("both must be at the table", lambda: changes.change_chairs(AWAY, 1, 0, 3)),
    (
        "this is done between rounds: finish this round, or undo its entries",
        lambda: changes.change_players(BID, 0, {1}),
    ),
    (
        "the seat must be from 0 to 4, not 5",
        lambda: changes.change_players(SCORED, 1, (), Newcomer("Eve", 5)),
    ),
    ("keep a round to play, or choose Finish here", lambda: changes.replan(SCORED, 1, [])),
    ("choose at least one trump", lambda: Plan(trumps=()).schedule(4)),
    ("the top hand must be from 1 to 26, not 27", lambda: Plan(top=27).schedule(2)),
    ("the step must be from 1 to 2, not 3", lambda: Plan(step=3).schedule(2)),
    ("the lowest hand must be from 1 to 7, not 8", lambda: Plan(lowest=8).schedule(2)),
    ("the cards dealt must be from 1 to 26, not 0", lambda: nomination(0)),
    ("the number of rounds must be from 1 to 100, not 101", lambda: nomination(*[1] * 101)),
    ("bonus must be from 0 to 100, not 101", lambda: nomination(bonus=101)),
    (
        "two packs cannot deal 11 cards each to 10 players: the most is 10",
        lambda: nomination(11, players=NAMES, packs=2),
    ),
    ("a sheet has room for 12 players", lambda: nomination(1, players="ABCDEFGHIJKLM")),
    ("the first seat must be from 0 to 3, not 4", lambda: replace(FRESH, first=4).checked()),
    (
        "a total must be from -99999 to 99999, not 100000",
        lambda: replace(PAST, past_totals=(0, 10**5)).checked(),
    ),
    ("round 1: bids has 1 entries for 4 seats", lambda: with_a_round(bids=(1,))),
    ("round 1: tricks has 1 entries for 4 seats", lambda: with_a_round(tricks=(1,))),
    ("round 1: the first bidder’s seat must be from 0 to 3, not 4", lambda: with_a_round(first=4)),
    ("round 1: an absent seat must be from 0 to 3, not 4", lambda: with_a_round(absent=(4,))),
    ("round 1: Ann is not in this round", lambda: with_a_round(absent=(0,))),
    ("round 1: Bob is not in this round", lambda: with_a_round(BID, absent=(1,))),
    ("round 1: Ann has no bid", lambda: with_a_round(tricks=(1, None, None, None))),
    (
        "round 1: Bob’s tricks must be from 0 to 2, not 3",
        lambda: with_a_round(BID, tricks=(0, 3, 0, 0)),
    ),
    ("Bid Whist needs four players", lambda: BidWhistGame(players=FOUR[:3]).checked()),
    (
        "2 uptown is not a bid at this table",
        lambda: auction.bid(bid_whist(), 0, 0, Bid(2, "uptown")),
    ),
    ("Ann has bid", lambda: auction.all_pass(CALLED, 0)),
    ("nobody has bid", lambda: hands.take(bid_whist(), 0, 9)),
    ("tricks must be from 0 to 12, not 13", lambda: hands.take(CALLED, 0, 13)),
    ("this game has no winning pair", lambda: changeovers.winners_stay(CALLED, "EF", 0)),
    ("hand 1: the dealer’s seat must be from 0 to 3, not 4", lambda: with_a_hand(dealer=4)),
    (
        "hand 1: the bidder’s seat must be from 0 to 3, not 4",
        lambda: with_a_hand(contract=Contract(4, UPTOWN.bid)),
    ),
    (
        "hand 1: a hand that was thrown in has no bid",
        lambda: with_a_hand(contract=UPTOWN, thrown_in=True),
    ),
    ("hand 1: no trump has no trump suit", lambda: with_a_hand(contract=NO_TRUMP, trump="clubs")),
    ("hand 1: nobody has bid", lambda: with_a_hand(tricks=0)),
    ("hand 1: nobody has bid", lambda: with_a_hand(trump="clubs")),
    ("hand 1: nobody has bid", lambda: with_a_hand(conceded=True)),
    (
        "hand 1: a conceded hand has no trick count",
        lambda: with_a_hand(contract=UPTOWN, tricks=3, conceded=True),
    ),
    (
        "hand 1: the auction does not lead to the contract",
        lambda: with_a_hand(contract=UPTOWN, auction=(Call(0),)),
    ),
    ("the tricks are missing", lambda: CALLED.check_round(0, whole=True)),
    (
        "a game with partners needs two pairs, such as “Ann & Cat”, with a score each",
        lambda: past_result(BidWhistGame, [((n,), ord(n)) for n in "ABCD"]),
    ),
]


@pytest.mark.parametrize(("reason", "attempt"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_its_cause(reason, attempt):
    with pytest.raises(Refusal) as refused:
        attempt()
    assert refused.value.reason == str(refused.value) == reason

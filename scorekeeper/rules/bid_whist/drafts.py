"""Changes to the draft of a correction. Any is allowed; the draft is checked when it is saved."""

from dataclasses import replace

from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.hand import Contract, Hand
from scorekeeper.rules.cards import Suit


def with_contract(hand: Hand, bidder: int, bid: Bid) -> Hand:
    trump = None if bid.strain == "no-trump" else hand.trump
    return replace(hand, contract=Contract(bidder, bid), trump=trump, thrown_in=False)


def with_trump(hand: Hand, trump: Suit | None) -> Hand:
    return replace(hand, trump=trump)


def with_tricks(hand: Hand, tricks: int | None) -> Hand:
    """No count of tricks means that the bidders conceded."""
    return replace(hand, tricks=tricks, conceded=tricks is None, thrown_in=False)


def thrown_in(hand: Hand) -> Hand:
    return replace(hand.cleared(), thrown_in=True)

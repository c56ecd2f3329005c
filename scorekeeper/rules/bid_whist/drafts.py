"""Changes to a hand, unchecked. A correction is made of these, and checked when it is saved."""

from dataclasses import replace

from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.hand import Contract, Direction, Hand
from scorekeeper.rules.cards import Suit


def with_contract(hand: Hand, bidder: int, bid: Bid) -> Hand:
    return replace(hand, contract=Contract(bidder, bid), thrown_in=False).tidied()


def with_bidder(hand: Hand, bidder: int) -> Hand:
    return with_contract(hand, bidder, hand.contract.bid) if hand.contract else hand


def with_trump(hand: Hand, trump: Suit | None) -> Hand:
    return replace(hand, trump=trump)


def with_direction(hand: Hand, direction: Direction | None) -> Hand:
    return replace(hand, direction=direction)


def with_tricks(hand: Hand, tricks: int | None) -> Hand:
    """No count of tricks means that the bidders conceded."""
    return replace(
        hand, tricks=tricks, conceded=tricks is None, uncounted_set=False, thrown_in=False
    )


def set_with_no_count(hand: Hand) -> Hand:
    return replace(hand, tricks=None, conceded=False, uncounted_set=True, thrown_in=False)


def thrown_in(hand: Hand) -> Hand:
    return replace(hand.cleared(), thrown_in=True)

"""Points for a hand, and when they end the game."""

from collections.abc import Sequence

from scorekeeper.rules.bid_whist.contracts import BOOK, Bid, counted, needed
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.house_rules import Rules


def makes(rules: Rules, bid: Bid, tricks: int | None) -> bool:
    """`tricks` is None for a conceded hand."""
    return tricks is not None and tricks >= needed(rules, bid)


def points(rules: Rules, bid: Bid, tricks: int | None) -> tuple[int, int]:
    """For the bidders, then their opponents."""
    times = 2 if rules.no_trump_doubles and bid.strain == "no-trump" else 1
    if tricks is not None and makes(rules, bid, tricks):
        books = counted(rules, tricks) - BOOK
        return times * (books if rules.made == "books" else bid.number), 0
    return (-times * bid.number, 0) if rules.set == "bidders-lose" else (0, times * bid.number)


def hand_points(rules: Rules, hand: Hand) -> list[int]:
    earned = [0, 0]
    if contract := hand.contract:
        earned[contract.side], earned[1 - contract.side] = points(rules, contract.bid, hand.tricks)
    for adjustment in hand.adjustments:
        earned[adjustment.column] += adjustment.points
    return earned


def decided(rules: Rules, totals: Sequence[int]) -> bool:
    low, high = sorted(totals)
    at_limit = high >= rules.target or (rules.lose_at_minus_target and low <= -rules.target)
    return at_limit and low != high

"""Points for a hand, and when they end the game."""

from collections.abc import Sequence

from scorekeeper.rules.bid_whist.contracts import Bid, books, needed, their_books
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.house_rules import Rules


def makes(rules: Rules, bid: Bid, tricks: int | None) -> bool:
    """`tricks` is None for a hand that was conceded, or set with no count."""
    return tricks is not None and tricks >= needed(rules, bid)


def boston(rules: Rules, hand: Hand) -> int | None:
    """The side that took every trick."""
    if not hand.contract or hand.tricks not in (0, rules.tricks_played):
        return None
    return hand.contract.side if hand.tricks else hand.contract.opponents


def points(rules: Rules, bid: Bid, tricks: int | None) -> tuple[int, int]:
    """For the bidders, then their opponents."""
    times = 2 if rules.no_trump_doubles and bid.strain == "no-trump" else 1
    if tricks is not None and makes(rules, bid, tricks):
        return times * _made(rules, bid, tricks), 0
    theirs = 0 if tricks is None else their_books(rules, tricks)
    match rules.set:
        case "bidders-lose":
            return -times * bid.number, 0
        case "opponents-score":
            return 0, times * bid.number
        case "opponents-books":
            return 0, times * theirs
        case "opponents-bid-and-books":
            return 0, times * (bid.number + theirs)


def hand_points(rules: Rules, hand: Hand) -> list[int]:
    """For each side, before any adjustment."""
    earned = [0, 0]
    if contract := hand.contract:
        earned[contract.side], earned[contract.opponents] = points(rules, contract.bid, hand.tricks)
    return earned


def is_won(rules: Rules, totals: Sequence[int], hands_played: int) -> bool:
    low, high = sorted(totals)
    if low == high:
        return False
    if rules.hands:
        return hands_played >= rules.hands
    return high >= rules.target or (rules.lose_at_minus_target and low <= -rules.target)


def _made(rules: Rules, bid: Bid, tricks: int) -> int:
    if rules.boston and tricks == rules.tricks_played:
        return rules.boston
    return books(rules, tricks) if rules.made == "books" else bid.number

"""Bids: how they rank and what they need."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.rules.bid_whist.house_rules import Rules

Strain = Literal["downtown", "uptown", "no-trump"]

STRAINS: tuple[Strain, ...] = ("downtown", "uptown", "no-trump")
TOP_BID = 7
# At some table or other.
ANY_BID = range(1, TOP_BID + 1)
BOOK = 6


@dataclass(frozen=True)
class Bid:
    """A number of books, in a strain."""

    number: int
    strain: Strain

    def __str__(self) -> str:
        return f"{self.number} {self.strain.replace('-', ' ')}"


def numbers(rules: Rules) -> range:
    return range(rules.min_bid, TOP_BID + 1)


def strain_rank(rules: Rules, strain: Strain) -> int:
    if strain == "no-trump":
        return 2
    return 1 if rules.strain_order == f"{strain}-higher" else 0


def beats(rules: Rules, bid: Bid, standing: Bid) -> bool:
    if bid.number != standing.number:
        return bid.number > standing.number
    return strain_rank(rules, bid.strain) > strain_rank(rules, standing.strain)


def as_called(rules: Rules, tricks: int) -> int:
    """The bidders' tricks as the table calls them, with the kitty if it counts."""
    return tricks + rules.kitty_tricks


def needed(rules: Rules, bid: Bid) -> int:
    """Of the tricks played."""
    return BOOK + bid.number - rules.kitty_tricks


def to_set(rules: Rules, bid: Bid) -> int:
    """The opponents' tricks that defeat the bid: 0 if it cannot be made."""
    return rules.tricks_played + 1 - needed(rules, bid)


def books(rules: Rules, tricks: int) -> int:
    """The bidders'."""
    return as_called(rules, tricks) - BOOK


def their_books(rules: Rules, tricks: int) -> int:
    """The opponents', when the bidders took these tricks."""
    return max(0, rules.tricks_played - tricks - BOOK)


def making(rules: Rules, bid: Bid) -> range:
    """Each count of the bidders' tricks that makes the bid."""
    return range(needed(rules, bid), rules.tricks_played + 1)


def falling_short(rules: Rules, bid: Bid) -> range:
    return range(needed(rules, bid))

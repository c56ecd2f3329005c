"""Bids: how they rank and what they need."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.rules.bid_whist.house_rules import Rules

Strain = Literal["downtown", "uptown", "no-trump"]

STRAINS: tuple[Strain, ...] = ("downtown", "uptown", "no-trump")
TOP_BID = 7
BOOK = 6
TRICKS = 12


@dataclass(frozen=True)
class Bid:
    number: int
    strain: Strain

    def __str__(self) -> str:
        return f"{self.number} {self.strain.replace('-', ' ')}"


def numbers(rules: Rules) -> range:
    return range(rules.min_bid, TOP_BID + 1)


def strain_rank(rules: Rules, strain: Strain) -> int:
    return 2 if strain == "no-trump" else int(rules.strain_order == f"{strain}-higher")


def beats(rules: Rules, bid: Bid, standing: Bid) -> bool:
    ranks = [(b.number, strain_rank(rules, b.strain)) for b in (bid, standing)]
    return ranks[0] > ranks[1]


def counted(rules: Rules, tricks: int) -> int:
    """The bidders' tricks as the table calls them, with the kitty if it counts."""
    return tricks + rules.kitty_counts


def needed(rules: Rules, bid: Bid) -> int:
    """Of the 12 tricks played."""
    return BOOK + bid.number - rules.kitty_counts


def to_set(rules: Rules, bid: Bid) -> int:
    """The opponents' tricks that defeat the bid: 0 if it cannot be made."""
    return TRICKS + 1 - needed(rules, bid)

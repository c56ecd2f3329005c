"""What a Bid Whist table may vary."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.rules.refusal import Cause, check_range

Set = Literal["opponents-score", "bidders-lose"]
Made = Literal["books", "bid"]
StrainOrder = Literal["uptown-higher", "downtown-higher", "equal"]
AllPass = Literal["redeal", "next-dealer", "dealer-must-bid"]

TARGETS = range(1, 100)
MIN_BIDS = range(1, 5)


@dataclass(frozen=True)
class Rules:
    target: int = 7
    lose_at_minus_target: bool = False
    min_bid: int = 3
    kitty_counts: bool = False
    set: Set = "opponents-score"
    made: Made = "books"
    no_trump_doubles: bool = False
    strain_order: StrainOrder = "uptown-higher"
    all_pass: AllPass = "redeal"

    def check(self) -> None:
        check_range("target", self.target, TARGETS, Cause.HOUSE_RULE)
        check_range("min_bid", self.min_bid, MIN_BIDS, Cause.HOUSE_RULE)


PRESETS = {
    "Kitchen table": Rules(),
    "Traditional": Rules(
        lose_at_minus_target=True,
        kitty_counts=True,
        set="bidders-lose",
        no_trump_doubles=True,
        strain_order="downtown-higher",
        all_pass="dealer-must-bid",
    ),
}

"""What a Bid Whist table may vary."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from scorekeeper.rules.house_rules import HouseRules, rule
from scorekeeper.rules.refusal import Refusal

Set = Literal["opponents-score", "bidders-lose", "opponents-books", "opponents-bid-and-books"]
Made = Literal["books", "bid"]
StrainOrder = Literal["uptown-higher", "downtown-higher", "equal"]
AllPass = Literal["redeal", "next-dealer", "dealer-must-bid"]
Ace = Literal["low", "high"]

EVERY_TRICK = 13


@dataclass(frozen=True)
class Rules(HouseRules):
    """Rules of Bid Whist."""

    target: int = rule(7, range(1, 100))
    lose_at_minus_target: bool = rule(False)
    hands: int = rule(0, range(21))
    min_bid: int = rule(3, range(1, 5))
    kitty_counts: bool = rule(False)
    tricks_played: int = rule(12, range(12, EVERY_TRICK + 1))
    set: Set = rule("opponents-score", get_args(Set))
    made: Made = rule("books", get_args(Made))
    boston: int | None = rule(None, range(1, 100))
    no_trump_doubles: bool = rule(False)
    strain_order: StrainOrder = rule("uptown-higher", get_args(StrainOrder))
    all_pass: AllPass = rule("redeal", get_args(AllPass))
    no_trump_low: bool = rule(False, scores=False)
    downtown_ace: Ace = rule("low", get_args(Ace), scores=False)

    @property
    def kitty_tricks(self) -> int:
        return 1 if self.kitty_counts else 0

    @property
    def scores_their_books(self) -> bool:
        """Whether a set scores the opponents' books, and so needs a count."""
        return self.set in ("opponents-books", "opponents-bid-and-books")

    def check(self) -> None:
        super().check()
        if self.tricks_played + self.kitty_tricks > EVERY_TRICK:
            raise Refusal(f"the kitty cannot count when {EVERY_TRICK} tricks are played")


_TRADITIONAL = Rules(
    lose_at_minus_target=True,
    kitty_counts=True,
    set="bidders-lose",
    no_trump_doubles=True,
    strain_order="downtown-higher",
    all_pass="dealer-must-bid",
    no_trump_low=True,
    downtown_ace="high",
)

PRESETS = {
    "Kitchen table": Rules(),
    "Traditional": _TRADITIONAL,
    "Tournament": replace(_TRADITIONAL, hands=4, min_bid=4, strain_order="equal"),
}

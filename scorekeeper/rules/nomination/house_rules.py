"""What a Nomination Whist table may vary."""

from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.house_rules import HouseRules, rule
from scorekeeper.rules.nomination.schedule import HAND_SIZES, Deal, Plan, ShortPack
from scorekeeper.rules.refusal import Refusal, check_range

Miss = Literal["tricks", "zero", "minus-difference", "minus-bid", "minus-tricks"]

ROUND_COUNTS = range(1, 101)


@dataclass(frozen=True)
class Rules(HouseRules):
    """Rules of Nomination Whist. Until the players are seated, a plan can stand for the rounds."""

    schedule: tuple[Deal, ...] = Plan().schedule(players=4)
    plan: Plan | None = None
    bonus: int = rule(5, range(101))
    per_trick: int = rule(1, range(21))
    zero_bonus: int | None = rule(None, range(101))
    zero_adds_cards: bool = rule(False)
    miss: Miss = rule("tricks", get_args(Miss))
    miss_per_trick: int = rule(1, range(1, 21))
    miss_penalty: int = rule(0, range(101))
    misere_penalty: int = rule(2, range(1, 21))
    streak: int = rule(0, range(101))
    streak_bonus: int = rule(10, range(101))
    streak_penalty: int = rule(0, range(101))
    last_bidder_rule: bool = rule(True)
    last_bidder_from: int = rule(1, HAND_SIZES)
    packs: int = rule(1, range(1, 3), scores=False)

    def for_table(self, players: int) -> Self:
        if not self.plan:
            return self
        return replace(self, schedule=self.plan.schedule(players, self.packs), plan=None)

    def rounds_for(self, players: int) -> tuple[Deal, ...]:
        return self.for_table(players).schedule

    def scoring(self) -> tuple[object, ...]:
        return *super().scoring(), *((deal.cards, deal.trump, deal.kind) for deal in self.schedule)

    def check(self) -> None:
        super().check()
        check_range("the number of rounds", len(self.schedule), ROUND_COUNTS)

    def with_second_pack(self, players: int) -> Self | None:
        """None unless the lack of one is all that keeps this table from playing."""
        doubled = replace(self, packs=2)
        return doubled if self._is_short(players) and not doubled._is_short(players) else None

    def _is_short(self, players: int) -> bool:
        try:
            for deal in self.for_table(players).schedule:
                deal.check(players, self.packs)
        except Refusal as refusal:
            return isinstance(refusal, ShortPack)
        return False

    def restricts_last_bidder(self, deal: Deal) -> bool:
        applies = deal.kind == "normal" and deal.cards >= self.last_bidder_from
        return self.last_bidder_rule and applies


_TEN_DOWN = Plan("down-up", top=10, or_fewer=True, specials=(), trumps=(*SUITS, "none"))
_TURNED = replace(_TEN_DOWN, trumps=("turned",))
_ROMANIAN = Plan(top=8, specials=(), trumps=("turned",), ends_all_round=True, no_trumps_at_top=True)

PRESETS = {
    "Nomination Whist": Rules(plan=Plan()),
    "Contract Whist": Rules(plan=_TEN_DOWN, bonus=10),
    "Oh Hell": Rules(plan=_TURNED, bonus=10),
    "Up and Down the River": Rules(plan=replace(_TURNED, shape="up-down"), bonus=10, miss="zero"),
    "Romanian Whist": Rules(plan=_ROMANIAN, miss="minus-difference", streak=5, streak_penalty=10),
}

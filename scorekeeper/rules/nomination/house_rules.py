"""What a Nomination Whist table may vary."""

from dataclasses import dataclass, replace
from typing import Literal

from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.nomination.schedule import SPECIAL_CARDS, Deal, Plan
from scorekeeper.rules.refusal import Cause, Refusal, check_range

Miss = Literal["tricks", "zero", "minus-difference"]

BONUSES = range(101)
MISERE_PENALTIES = range(1, 21)
ROUND_COUNTS = range(1, 101)


@dataclass(frozen=True)
class Rules:
    schedule: tuple[Deal, ...] = Plan().schedule(players=4)
    bonus: int = 5
    miss: Miss = "tricks"
    misere_penalty: int = 2
    last_bidder_rule: bool = True

    def check(self) -> None:
        check_range("bonus", self.bonus, BONUSES, Cause.HOUSE_RULE)
        check_range("misere_penalty", self.misere_penalty, MISERE_PENALTIES, Cause.HOUSE_RULE)
        check_range("the number of rounds", len(self.schedule), ROUND_COUNTS, Cause.HOUSE_RULE)
        if any(deal.kind != "normal" and deal.cards != SPECIAL_CARDS for deal in self.schedule):
            raise Refusal(Cause.HOUSE_RULE, f"special rounds deal {SPECIAL_CARDS} cards")


@dataclass(frozen=True)
class Choice:
    """Rules whose schedule is still a plan, since the top hand can depend on the players."""

    plan: Plan = Plan()
    scoring: Rules = Rules(schedule=())

    def for_table(self, players: int) -> Rules:
        return replace(self.scoring, schedule=self.plan.schedule(players))


_TEN_DOWN = Plan("down-up", top=10, or_fewer=True, specials=(), trumps=(*SUITS, "none"))
_TEN_A_BID = Rules(schedule=(), bonus=10)

PRESETS = {
    "Nomination Whist": Choice(),
    "Contract Whist": Choice(_TEN_DOWN, _TEN_A_BID),
    "Oh Hell": Choice(replace(_TEN_DOWN, trumps=("turned",)), _TEN_A_BID),
}

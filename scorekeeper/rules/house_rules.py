"""How a house rule is declared: once, as a field of its game's rules.

Its range is checked here, and the game file's schema and the set-up's controls are made from it.
"""

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Self, TypeVar

from scorekeeper.rules.refusal import Refusal, check_range

Value = bool | int | str | None
ValueT = TypeVar("ValueT", bound=Value)

YES_OR_NO = (False, True)


@dataclass(frozen=True)
class Rule:
    """One thing that a table may vary."""

    name: str
    default: Value
    allowed: range | tuple[Value, ...]
    # Games are compared with each other unless they differ in a rule that scores.
    scores: bool


def rule(
    default: ValueT,
    allowed: range | tuple[Value, ...] = YES_OR_NO,
    *,
    scores: bool = True,
) -> ValueT:
    """A default never changes, since stored games leave it out."""
    return field(default=default, metadata={"rule": (allowed, scores)})


@dataclass(frozen=True)
class HouseRules:
    """The rules that one game is played under."""

    @classmethod
    @cache
    def declared(cls) -> tuple[Rule, ...]:
        defaults = cls()
        return tuple(
            Rule(entry.name, getattr(defaults, entry.name), *entry.metadata["rule"])
            for entry in fields(cls)
            if "rule" in entry.metadata
        )

    def value_of(self, rule: Rule) -> Value:
        value: Value = getattr(self, rule.name)
        return value

    def unusual(self) -> list[Rule]:
        return [rule for rule in self.declared() if self.value_of(rule) != rule.default]

    def scoring(self) -> tuple[object, ...]:
        """Equal for rules under which totals can be compared. A new rule leaves it as it was."""
        return tuple(sorted((r.name, self.value_of(r)) for r in self.unusual() if r.scores))

    def for_table(self, players: int) -> Self:
        """With whatever depends on the number of players filled in."""
        return self

    def scores_like(self, other: Self, players: int) -> bool:
        try:
            return self.for_table(players).scoring() == other.for_table(players).scoring()
        except Refusal:
            return self == other

    def check(self) -> None:
        for rule in self.unusual():
            value = self.value_of(rule)
            if isinstance(rule.allowed, range) and isinstance(value, int):
                check_range(rule.name, value, rule.allowed)

"""What a Nomination Whist round and a Bid Whist hand have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from scorekeeper.rules.refusal import Cause, Refusal, check_range

ADJUSTMENTS = range(-999, 1000)
LONGEST_NOTE = 80


@dataclass(frozen=True)
class Adjustment:
    column: int
    points: int
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Record(ABC):
    adjustments: tuple[Adjustment, ...] = ()

    @property
    @abstractmethod
    def scored(self) -> bool: ...

    @abstractmethod
    def cleared(self) -> Self:
        """The record after a misdeal."""

    @abstractmethod
    def continues(self, earlier: Self) -> bool:
        """Whether play could have led from the unfinished `earlier` to this."""

    def adjustment(self, column: int) -> Adjustment:
        return next((a for a in self.adjustments if a.column == column), Adjustment(column, 0))

    def check_adjustments(self) -> None:
        for adjustment in self.adjustments:
            check_range("an adjustment", adjustment.points, ADJUSTMENTS)
            if len(adjustment.note) > LONGEST_NOTE:
                raise Refusal(Cause.OUT_OF_RANGE, f"a note is at most {LONGEST_NOTE} characters")

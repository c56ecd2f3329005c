"""What a Nomination Whist round and a Bid Whist hand have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from scorekeeper.rules.refusal import Refusal, check_range

T = TypeVar("T")

ADJUSTMENTS = range(-999, 1000)
LONGEST_NOTE = 80


@dataclass(frozen=True)
class Adjustment:
    """Points given to a column, or taken from it, by the table's decision."""

    column: int
    points: int
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Record(ABC):
    """What is written on the sheet for one deal."""

    adjustments: tuple[Adjustment, ...] = ()

    @property
    @abstractmethod
    def scored(self) -> bool: ...

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether anyone has bid or won a trick."""

    @abstractmethod
    def cleared(self) -> Self:
        """The record after a misdeal."""

    @abstractmethod
    def continues(self, earlier: Self) -> bool:
        """Whether play could have led from the unfinished `earlier` to this."""

    @abstractmethod
    def moved(self, seats: Sequence[int]) -> Self:
        """The record after whoever sat at `n` has moved to `seats[n]`."""

    @abstractmethod
    def corrected(self, opened: Self, draft: Self) -> Self:
        """With the entries in which `draft` differs from `opened`, and no others, changed."""

    def in_seat_order(self) -> Self:
        return self

    def includes(self, column: int) -> bool:
        return True

    def starting_total(self, column: int) -> int:
        """What a newcomer was given on joining here."""
        return 0

    def adjustment(self, column: int) -> Adjustment:
        return next((a for a in self.adjustments if a.column == column), Adjustment(column, 0))

    def with_adjustments(self, adjustments: Iterable[Adjustment]) -> Self:
        """In place of those it has. Several for one column become one."""
        each = list(adjustments)
        summed = []
        for column in sorted({adjustment.column for adjustment in each}):
            theirs = [adjustment for adjustment in each if adjustment.column == column]
            points = sum(adjustment.points for adjustment in theirs)
            note = "; ".join(dict.fromkeys(a.note for a in theirs if a.note))
            if points or note:
                summed.append(Adjustment(column, points, note))
        return replace(self, adjustments=tuple(summed))

    def check_adjustments(self) -> None:
        for adjustment in self.adjustments:
            check_range("an adjustment", adjustment.points, ADJUSTMENTS)
            if len(adjustment.note) > LONGEST_NOTE:
                raise Refusal(f"a note is at most {LONGEST_NOTE} characters")


def corrected_entry(stored: T, opened: T, draft: T) -> T:
    """What someone else has corrected meanwhile stands, unless the draft changes it too."""
    return stored if draft == opened else draft

"""What a Nomination Whist round and a Bid Whist hand have in common."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from scorekeeper.rules.refusal import Refusal, check_range

T = TypeVar("T")

ADJUSTMENTS = range(-999, 1000)
LONGEST_NOTE = 80
MOST_ADJUSTMENTS = 100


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
    # It was played so, though the game's rules forbid it.
    let_stand: bool = False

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

    def adjusted_by(self, column: int) -> int:
        return sum(each.points for each in self.adjustments if each.column == column)

    def reasons_for(self, column: int) -> str:
        """Those given for a column's adjustments, on one line."""
        notes = (each.note for each in self.adjustments if each.column == column and each.note)
        return "; ".join(dict.fromkeys(notes))

    def with_adjustments(self, adjustments: Iterable[Adjustment]) -> Self:
        """In place of those it has. Each column's stay in the order that they were given."""
        in_order = sorted(adjustments, key=lambda adjustment: adjustment.column)
        return replace(self, adjustments=tuple(in_order))

    def has_adjustments_of(self, earlier: Self) -> bool:
        return Counter(earlier.adjustments) <= Counter(self.adjustments)

    def check_adjustments(self) -> None:
        if len(self.adjustments) > MOST_ADJUSTMENTS:
            raise Refusal(f"one deal has room for {MOST_ADJUSTMENTS} penalties and bonuses")
        for adjustment in self.adjustments:
            check_range("an adjustment", adjustment.points, ADJUSTMENTS)
            if len(adjustment.note) > LONGEST_NOTE:
                raise Refusal(f"a note is at most {LONGEST_NOTE} characters")


def corrected_entry(stored: T, opened: T, draft: T) -> T:
    """What someone else has corrected meanwhile stands, unless the draft changes it too."""
    return stored if draft == opened else draft

"""Scores as worked out from a sheet. A column is a player, or a side in Bid Whist."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    """One counted round: each column's points and running total."""

    points: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class Standing:
    lines: tuple[Line, ...]
    totals: tuple[int, ...]
    places: tuple[int | None, ...]
    played_out: bool

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(column for column, place in enumerate(self.places) if place == 1)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.played_out else ()


def next_line(totals: Sequence[int], points: Sequence[int]) -> Line:
    return Line(tuple(points), tuple(map(sum, zip(totals, points, strict=True))))


def places(totals: Sequence[int], unplaced: Collection[int] = ()) -> tuple[int | None, ...]:
    """Ties share a place: 1, 1, 3, 4."""
    placed = [total for column, total in enumerate(totals) if column not in unplaced]
    return tuple(
        None if column in unplaced else 1 + sum(other > total for other in placed)
        for column, total in enumerate(totals)
    )

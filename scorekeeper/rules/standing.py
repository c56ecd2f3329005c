"""Scores as worked out from a sheet. A column is a player, or a side in Bid Whist."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import add

from scorekeeper.rules.record import Record


@dataclass(frozen=True)
class Line:
    """One counted round: each column's points, with any adjustment, and its running total."""

    points: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class Standing:
    """Where a game stands. The totals include any adjustment in the round in hand."""

    lines: tuple[Line, ...]
    totals: tuple[int, ...]
    # None for a player who has left.
    places: tuple[int | None, ...]
    played_out: bool
    # How many records come after the one that ended the game. Nothing in them counts.
    struck_out: int = 0

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(column for column, place in enumerate(self.places) if place == 1)

    @property
    def ranked(self) -> list[int]:
        """The columns from first place to last, then those who left."""
        unplaced = len(self.places) + 1
        return sorted(range(len(self.places)), key=lambda column: self.places[column] or unplaced)

    def with_tie_won_by(self, winner: int | None) -> "Standing":
        """The other leaders are then second. It does nothing once the winner no longer leads."""
        if winner is None or winner not in self.leaders:
            return self
        others = set(self.leaders) - {winner}
        placed = (2 if column in others else place for column, place in enumerate(self.places))
        return replace(self, places=tuple(placed))


def adjusted(points: Sequence[int], records: Iterable[Record]) -> tuple[int, ...]:
    sums = list(points)
    for record in records:
        for adjustment in record.adjustments:
            sums[adjustment.column] += adjustment.points
    return tuple(sums)


def next_line(totals: Sequence[int], earned: Sequence[int], record: Record) -> Line:
    points = adjusted(earned, [record])
    return Line(points, tuple(map(add, totals, points)))


def places(totals: Sequence[int], unplaced: Collection[int] = ()) -> tuple[int | None, ...]:
    """Ties share a place: 1, 1, 3, 4."""
    placed = [total for column, total in enumerate(totals) if column not in unplaced]
    placed.sort(reverse=True)
    return tuple(
        None if column in unplaced else placed.index(total) + 1
        for column, total in enumerate(totals)
    )

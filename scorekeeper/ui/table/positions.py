"""Where each player or side stands, as it is shown beside their total."""

from dataclasses import dataclass

from scorekeeper.rules.game import AnyGame
from scorekeeper.ui.wording import dotted, number, place_name


@dataclass(frozen=True)
class Position:
    """One column's total, place and gap to the leader."""

    total: int
    # "2nd", "left", or nothing in a game that was stopped early.
    place: str
    behind: int
    # Nobody leads while everyone is level.
    leads: bool

    @property
    def gap(self) -> str:
        return f"{self.behind} behind" if self.behind else ""

    @property
    def place_and_gap(self) -> str:
        return dotted(self.place, self.gap)

    @property
    def in_brief(self) -> str:
        return f"{self.place}, {number(self.total)} pts"

    def said_of(self, name: str) -> str:
        return f"{name} total {self.total}, {self.place}".removesuffix(", ")


def positions(game: AnyGame) -> tuple[Position, ...]:
    """By column."""
    standing = game.standing
    best = standing.totals[standing.ranked[0]]
    has_places = game.decided or not game.over
    all_level = len(standing.leaders) == len(game.columns) and not game.over
    return tuple(
        Position(
            total=total,
            place=place_name(game, column),
            behind=best - total if place and has_places else 0,
            leads=place == 1 and has_places and not all_level,
        )
        for column, (total, place) in enumerate(zip(standing.totals, standing.places, strict=True))
    )

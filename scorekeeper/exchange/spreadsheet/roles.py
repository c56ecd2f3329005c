"""What each column of a table means. The user can change any, and the layout follows from them."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.exchange.spreadsheet.cells import Cells
from scorekeeper.rules.names import name_key


class Role(StrEnum):
    """As the command line has it."""

    PLAYER = "player"
    DATE = "date"
    TIME = "time"
    NAME = "name"
    SCORE = "score"
    RUNNING_TOTAL = "running-total"
    GAME_NUMBER = "game-number"
    ROUND = "round"
    GAME = "game"
    WINNER = "winner"
    NOTE = "note"
    LEFT_OUT = "leave-out"


ROLE_WORDS = {
    Role.PLAYER: "Player",
    Role.DATE: "Date",
    Role.TIME: "Time",
    Role.NAME: "Name",
    Role.SCORE: "Score",
    Role.RUNNING_TOTAL: "Running total",
    Role.GAME_NUMBER: "Game number",
    Role.ROUND: "Round",
    Role.GAME: "Which game",
    Role.WINNER: "Winner",
    Role.NOTE: "Note",
    Role.LEFT_OUT: "Leave out",
}


@dataclass(frozen=True)
class Layout:
    """Each column's heading and role."""

    headings: Cells
    roles: tuple[Role, ...]

    def columns(self, role: Role) -> list[int]:
        return [column for column, each in enumerate(self.roles) if each is role]

    @property
    def scores(self) -> list[int]:
        """The columns of numbers that go with the names. Points are used before totals."""
        return self.columns(Role.SCORE) or self.columns(Role.RUNNING_TOTAL)

    @property
    def has_running_totals(self) -> bool:
        return bool(self.scores) and not self.columns(Role.SCORE)

    @property
    def has_a_row_a_player(self) -> bool:
        return len(self.scores) == 1 and not self.columns(Role.PLAYER)

    @property
    def keys(self) -> list[str]:
        return column_keys(self.headings)

    def is_read(self, column: int) -> bool:
        return self.roles[column] is not Role.LEFT_OUT

    def holds_scores(self, column: int) -> bool:
        return column in (*self.columns(Role.PLAYER), *self.scores)

    def fault(self) -> str | None:
        """Why no game can be read from these roles."""
        names, players = len(self.columns(Role.NAME)), len(self.columns(Role.PLAYER))
        if players and (names or self.scores):
            return "choose either a Player column for each, or columns for Name and Score"
        if players > 1 or (self.scores and names in (len(self.scores), 2 * len(self.scores))):
            return None
        return "it needs a Player column for each, or columns for Name and Score"


def column_keys(headings: Cells) -> list[str]:
    """The same heading is one question in every sheet."""
    seen: Counter[str] = Counter()
    keys = []
    for heading in headings:
        key = name_key(heading)
        seen[key] += 1
        keys.append(f"column:{key}" + (f"#{seen[key]}" if seen[key] > 1 or not key else ""))
    return keys

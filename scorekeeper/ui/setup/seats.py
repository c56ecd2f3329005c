"""Who sits where at a new game, and who starts."""

import secrets
from collections.abc import Sequence

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import check_names, name_key
from scorekeeper.rules.refusal import Refusal

USUAL_SEATS = 4


class Seats:
    """The names at the table, clockwise."""

    def __init__(self, game: type[AnyGame]) -> None:
        self.sizes = game.table_sizes
        self.names: list[str] = []
        # While seats are being moved, a tap chooses one. Otherwise it makes that seat first.
        self.moving = False
        self.chosen: str | None = None
        self._starter = ""

    @property
    def players(self) -> int:
        """How many the rules are shown for."""
        return len(self.names) if len(self.names) in self.sizes else USUAL_SEATS

    @property
    def first(self) -> int:
        return self.names.index(self._starter) if self._starter in self.names else 0

    def fill(self, names: Sequence[str], first: int = 0) -> None:
        self.names, self._starter, self.chosen = list(names), names[first], None

    def seat(self, name: str) -> None:
        if name_key(name) in map(name_key, self.names):
            raise Refusal(f"{name} is already seated: for another {name}, add an initial")
        check_names([name])
        if len(self.names) >= self.sizes[-1]:
            raise Refusal(f"the table is full: this game seats {self.sizes[-1]}")
        self.names.append(name)

    def empty(self, name: str) -> None:
        self.names = [other for other in self.names if other != name]
        self.set_moving(False)

    def set_moving(self, moving: bool) -> None:
        self.moving, self.chosen = moving, None

    def tap(self, name: str) -> None:
        if name not in self.names:
            return
        if not self.moving:
            self._starter = name
        elif not self.chosen:
            self.chosen = name
        else:
            self._swap(self.names.index(self.chosen), self.names.index(name))

    def draw(self) -> None:
        self._starter = secrets.choice(self.names)

    def _swap(self, one: int, other: int) -> None:
        """Whoever starts keeps that, wherever they move."""
        names, self._starter = self.names, self.names[self.first]
        names[one], names[other] = names[other], names[one]
        self.set_moving(False)

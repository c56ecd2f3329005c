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
        # The player whose seat has been tapped.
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
        self.chosen = None

    def empty(self, name: str) -> None:
        self.names, self.chosen = [other for other in self.names if other != name], None

    def choose(self, name: str) -> None:
        self.chosen = None if name == self.chosen else name

    def start_with(self, name: str) -> None:
        self._starter, self.chosen = name, None

    def draw(self) -> None:
        self.start_with(secrets.choice(self.names))

    def move_on(self, name: str) -> None:
        """Swaps with the next seat clockwise. Whoever starts keeps that, wherever they move."""
        names, self._starter = self.names, self.names[self.first]
        seat = names.index(name)
        other = (seat + 1) % len(names)
        names[seat], names[other] = names[other], name

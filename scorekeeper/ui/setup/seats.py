"""Who sits where at a new game, and who starts."""

import secrets
from collections.abc import Sequence

from scorekeeper.rules.names import check_names, name_key
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.waiting import PAIR, Names, check_absent

USUAL_SEATS = 4


class Seats:
    """The names at the table, clockwise."""

    def __init__(self, sizes: range, *, has_a_list: bool) -> None:
        self.sizes = sizes
        self.names: list[str] = []
        # At a table of partners, those who come once it is full wait for the next game.
        self.waiting: list[Names] = []
        self._has_a_list = has_a_list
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
        self.names = list(names)
        self._starter = names[first]
        self.chosen = None

    @property
    def others_wait(self) -> bool:
        return self._has_a_list and len(self.names) >= self.sizes[-1]

    @property
    def waiting_names(self) -> list[str]:
        return [name for party in self.waiting for name in party]

    def add(self, names: Names) -> None:
        """One person, or a pair who are to wait."""
        check_names(names)
        for name in names:
            if name_key(name) in map(name_key, self.names):
                raise Refusal(f"{name} is already seated: for another {name}, add an initial")
        if len(names) > (PAIR if self.others_wait else 1):
            raise Refusal("type one name at a time: partners sit opposite")
        if self.others_wait:
            for name in names:
                check_absent(name, self.waiting_names, "on the list")
            self.waiting.append(names)
        elif len(self.names) < self.sizes[-1]:
            self._stop_waiting(names[0])
            self.names.append(names[0])
        else:
            raise Refusal(f"the table is full: this game seats {self.sizes[-1]}")

    def toggle(self, name: str) -> None:
        if name in self.names:
            self.empty(name)
        elif name in self.waiting_names and self.others_wait:
            self._stop_waiting(name)
        else:
            self.add((name,))

    def _stop_waiting(self, name: str) -> None:
        rest = (tuple(n for n in party if name_key(n) != name_key(name)) for party in self.waiting)
        self.waiting = [party for party in rest if party]

    def empty(self, name: str) -> None:
        self.names = [other for other in self.names if other != name]
        self.set_moving(False)

    def set_moving(self, moving: bool) -> None:
        self.moving = moving
        self.chosen = None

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
        names = self.names
        self._starter = self.names[self.first]
        names[one], names[other] = names[other], names[one]
        self.set_moving(False)

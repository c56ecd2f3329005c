"""Picking players, and moving them between seats."""

from collections.abc import Callable, Iterable

import flet as ft

from scorekeeper.rules.names import name_key
from scorekeeper.store import players
from scorekeeper.store.database import Database
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import roomy, stack
from scorekeeper.ui.visit import Do

_OFFERED = 16


def regulars(db: Database) -> list[str]:
    return [player.name for player in players.known(db) if not player.hidden]


def name_buttons(
    names: Iterable[str], seated: Iterable[str], pick: Callable[[str], object]
) -> ft.Control:
    """A name that is taken stays in its place, so that the next tap finds the others unmoved."""
    taken = set(map(name_key, seated))
    return flow(
        [
            button(
                name,
                Do(pick, name),
                name=f"Seat {name}",
                icon=ft.Icons.ADD if roomy() else None,
                barred="already seated" if name_key(name) in taken else None,
            )
            for name in list(names)[:_OFFERED]
        ]
    )


def movers(seat: int, seats: int, swap: Callable[[int, int], object]) -> list[ft.Control]:
    """The table is round, so the first seat moves up to be the last."""
    return [
        button(
            "", Do(swap, seat, (seat + by) % seats), icon=icon, name=f"Move seat {seat + 1} {way}"
        )
        for by, icon, way in (
            (-1, ft.Icons.ARROW_UPWARD, "up"),
            (1, ft.Icons.ARROW_DOWNWARD, "down"),
        )
    ]


class NamePicker(Field):
    def __init__(self, label: str, db: Database) -> None:
        super().__init__(label)
        self._known = regulars(db)

    def view(self, seated: tuple[str, ...]) -> ft.Control:
        others = (name for name in self._known if name not in seated)
        return stack([self.row(), name_buttons(others, [self.value], self.fill)], 8)

"""Picking players, and moving them between seats."""

from collections.abc import Callable, Collection, Iterable, Sequence

import flet as ft

from scorekeeper.rules.names import name_key
from scorekeeper.store.db.connection import Database
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import button, flow, pressable
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import hint, text

OFFERED = 16


def regulars(db: Database, kind: str | None = None) -> list[Player]:
    return [player for player in player_commands.known(db, kind) if not player.hidden]


def spelt(db: Database, typed: str) -> str:
    """As the person who goes by it spells it, or for someone new as it was typed."""
    player = player_commands.called(db, typed)
    return player.name if player else typed


def matching(people: Iterable[Player], typed: str) -> list[Player]:
    wanted = name_key(typed)
    return [p for p in people if wanted in name_key(p.name)] if wanted else list(people)


def person_button(
    player: Player, name: str, press: Action, barred: str | None = None, *, chosen: bool = False
) -> ft.Control:
    label = text(
        player.name,
        scale.TEXT,
        theme.ON_GREEN if chosen else theme.INK,
        600,
        expand=True,
        expand_loose=True,
    )
    face = ft.Row([disc(badge_of(player), scale.SMALL_DISC), label], spacing=scale.GAP, tight=True)
    return pressable(
        face,
        name,
        press,
        barred,
        chosen=chosen,
        padding=ft.Padding(scale.GAP, scale.GAP, scale.INSET, scale.GAP),
        opacity=0.4 if barred else 1,
        bgcolor=theme.GREEN if chosen else theme.TINT,
        **theme.rounded(scale.TOUCH),
    )


def name_buttons(
    people: Sequence[Player],
    pick: Callable[[Player], object],
    verb: str = "Seat",
    seated: Iterable[str] = (),
) -> ft.Control:
    """A name that is taken stays in its place, so that the next tap finds the others unmoved."""
    taken = set(map(name_key, seated))
    shown = [
        person_button(
            p,
            f"{verb} {p.name}",
            Do(pick, p),
            "already seated" if name_key(p.name) in taken else None,
        )
        for p in people[:OFFERED]
    ]
    if len(people) > OFFERED:
        shown.append(hint(f"{len(people) - OFFERED:,} more: type a name to find them"))
    return flow(shown)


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


class NamePicker:
    """A name, typed or tapped."""

    def __init__(self, label: str, db: Database) -> None:
        self.name = ""
        self._db, self._known = db, regulars(db)
        self._field = Field(label, on_change=self._look_up)

    @property
    def is_a_regular(self) -> bool:
        return any(player.name == self.name for player in self._known)

    def view(self, seated: Collection[str]) -> ft.Control:
        others = matching((p for p in self._known if p.name not in seated), self._field.value)
        return stack([self._field.row(), name_buttons(others, self._pick)], scale.GAP)

    def _pick(self, player: Player) -> None:
        self._field.fill(player.name)
        self._look_up()

    def _look_up(self) -> None:
        self.name = spelt(self._db, self._field.value)

"""Picking players, and moving them between seats."""

from collections.abc import Callable, Collection, Iterable, Sequence

import flet as ft

from scorekeeper.rules.names import name_key
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.search_key import keys_typed, search_key
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.badges import badge_of, disc, name_text
from scorekeeper.ui.parts.buttons import button, flow, pressable
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.parts.text import grown, hint

OFFERED = 16
_WIDEST_NAME = 210


def matching(people: Iterable[Player], typed: str) -> list[Player]:
    wanted = keys_typed(typed)
    if not wanted:
        return list(people)
    return [p for p in people if all(word in search_key(p.name) for word in wanted)]


def person_button(
    player: Player, name: str, press: Action, barred: str | None = None, *, chosen: bool = False
) -> ft.Control:
    ink = theme.ON_GREEN if chosen else theme.INK
    size = grown(scale.TEXT, scale.HEADING)
    label = name_text(badge_of(player), size, ink, 600, room=_WIDEST_NAME, depth=scale.TOUCH)
    face = ft.Row([disc(badge_of(player), scale.SMALL_DISC), label], spacing=scale.GAP, tight=True)
    return pressable(
        face,
        name,
        press,
        barred,
        chosen=chosen,
        height=scale.TOUCH,
        padding=ft.Padding(scale.GAP, 0, scale.INSET, 0),
        opacity=0.4 if barred else 1,
        bgcolor=theme.GREEN if chosen else theme.TINT,
        **theme.rounded(scale.TOUCH),
    )


def name_buttons(
    people: Sequence[Player],
    pick: Callable[[Player], object],
    verb: str = "Seat",
    seated: Iterable[str] = (),
    *,
    on_one_line: bool = False,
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
    if on_one_line:
        return ft.Row(shown, spacing=scale.GAP, scroll=ft.ScrollMode.HIDDEN)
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

    def __init__(self, label: str, regulars: Regulars) -> None:
        self.name = ""
        self._regulars = regulars
        self._field = Field(label, on_change=self._look_up)

    def view(self, seated: Collection[str], *, on_one_line: bool) -> ft.Control:
        others = (player for player in self._regulars.players if player.name not in seated)
        offered = name_buttons(
            matching(others, self._field.value), self._pick, on_one_line=on_one_line
        )
        return stack([self._field.row(), offered], scale.GAP)

    def _pick(self, player: Player) -> None:
        self._field.fill(player.name)
        self._look_up()

    def _look_up(self) -> None:
        self.name = self._regulars.spelt(self._field.value)

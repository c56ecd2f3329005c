"""Choosing several people: regulars to tap, and a line for someone new."""

from collections.abc import Callable, Collection, Iterable, Mapping

import flet as ft

from scorekeeper.rules.names import name_key
from scorekeeper.rules.waiting import Names
from scorekeeper.store.players.colours import table_colours
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import Badge, badges, disc, name_text
from scorekeeper.ui.parts.buttons import button, pressable
from scorekeeper.ui.parts.fields import ListField
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.people import matching
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.parts.text import fitted, grown, hint
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.session import this_session

_REGULARS_SHOWN = 16
_MATCHES_SHOWN = 4
_LEAST_TILE = 190
_TILE_HEIGHT = 56


class PeopleGrid:
    """Nobody's tile moves or goes: someone new, and anyone found by typing, comes at the end."""

    def __init__(
        self,
        regulars: Regulars,
        on_tap: Callable[[str], object],
        on_typed: Callable[[Names], object],
        *,
        first: Iterable[str] = (),
        without: Collection[str] = (),
        verb: str = "Seat",
    ) -> None:
        self._regulars = regulars
        self._on_tap = on_tap
        self._on_typed = on_typed
        self._verb = verb
        self._offered = [player for player in regulars.players if player.name not in without]
        latest = (player.name for player in self._offered[:_REGULARS_SHOWN])
        self._shown = dict.fromkeys([*first, *latest])
        self._field = ListField("Someone new", self.take_typed)

    @property
    def typed(self) -> str:
        return self._field.value

    def badges(self, names: Iterable[str]) -> tuple[Badge, ...]:
        """In the colours that they would have at one table."""
        table = tuple(names)
        players = [self._regulars.by_name.get(name) for name in table]
        return badges(table, table_colours(players, self._regulars.newest_id))

    def take_typed(self) -> object:
        if not (typed := self._field.value):
            return None
        parts = self._regulars.names_in(typed)
        names = tuple(map(self._regulars.spelt, parts))
        # A name that is refused stays in the field, to be put right.
        taken = self._on_typed(names)
        self._field.fill("")
        for part, name in zip(parts, names, strict=True):
            self._shown[name] = None
            if name_key(name) != name_key(part):
                this_session().say(f"{part} is {name}")
        return taken

    def view(
        self, width: float, marks: Mapping[str, str], at_the_table: Iterable[Badge] = ()
    ) -> ft.Control:
        """`marks` has a word or a number for each name that has been taken."""
        self._shown.update(dict.fromkeys(marks))
        names = (*self._shown, *self._found())
        known = self._regulars.by_name
        colours = {name: known[name].colour for name in names if name in known}
        colours |= {badge.name: badge.colour for badge in at_the_table}
        shown = badges(names, tuple(colours.get(name, theme.GUEST_COLOUR) for name in names))
        each = size_of_each(width, max(2, int(width // _LEAST_TILE)), scale.GAP)
        tiles = [self._tile(badge, marks.get(badge.name), each) for badge in shown]
        add = button("Add", self.take_typed, name="Add them", fit=scale.SHORT_LABEL)
        more = len(self._offered) > _REGULARS_SHOWN
        return stack(
            [
                self._field.row(add),
                ft.Row(tiles, wrap=True, spacing=scale.GAP, run_spacing=scale.GAP),
                hint("Type a name to find anyone else who has played.") if more else None,
            ]
        )

    def _found(self) -> list[str]:
        """By what is being typed, among those who have no tile yet."""
        if not self.typed:
            return []
        found = (player.name for player in matching(self._offered, self.typed))
        return [name for name in found if name not in self._shown][:_MATCHES_SHOWN]

    def _tile(self, badge: Badge, mark: str | None, width: float) -> ft.Control:
        ink = theme.ON_GREEN if mark else theme.INK
        face = min(scale.DISC, width / 5)
        size = scale.TEXT if len(mark or "") < 3 else scale.CAPTION
        note = fitted(mark or "", size, ink, 600)
        room = width - face - 2 * (scale.GAP + scale.SMALL_GAP) - ems(mark or "") * size
        large = grown(scale.LARGE_TEXT, scale.HEADING)
        name = name_text(badge, large, ink, room=room, depth=scale.LARGE_DISC, expand=True)
        return pressable(
            ft.Row([disc(badge, face), name, note], spacing=scale.SMALL_GAP),
            f"{self._verb} {badge.name}",
            Do(self._on_tap, badge.name),
            chosen=bool(mark),
            width=width,
            height=_TILE_HEIGHT,
            padding=ft.Padding.symmetric(horizontal=scale.GAP),
            bgcolor=theme.GREEN if mark else theme.TINT,
            **theme.rounded(scale.KEY_CORNER),
        )

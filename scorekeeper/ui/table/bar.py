"""The bar over the table: the way home, undo and redo, the sheet and the menu."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import Badge, name_text
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.frames import BAR, stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted

_WIDE, _ROOM_FOR_A_STEP = 700, 100
# Wide, and narrow. Each keeps its width whatever it says, so that nothing moves under a finger.
_UNDO, _SHEET, _REDO = (230, 112), (96, 64), (96, scale.TOUCH)


@dataclass(frozen=True)
class BarKey:
    """One of the bar's keys. `step` is what it would undo or redo."""

    label: str
    press: Do
    step: str = ""
    # The player whose name the step begins with.
    whose: Badge | None = None
    repeats: bool = False

    @property
    def name(self) -> str:
        return f"{self.label} {self.step}".strip()


@dataclass(frozen=True)
class Bar:
    """A key that cannot be used is absent."""

    back: Do
    # The longest that fits is shown.
    titles: tuple[str, ...]
    redo: BarKey | None
    undo: BarKey | None
    sheet: BarKey | None
    # Only where there is room, since the menu has it too.
    shortcut: BarKey | None
    menu: Do


def table_bar(bar: Bar, width: float) -> ft.Control:
    narrow = width < _WIDE
    gap = scale.SMALL_GAP if narrow else scale.GAP
    shortcut = None if narrow else bar.shortcut
    # Undo's place is kept while there is a Redo, or Redo would slide under the finger.
    slots = [(bar.redo, _REDO), (bar.undo, _UNDO)] if bar.redo else []
    others = (None if bar.redo else bar.undo, _UNDO), (bar.sheet, _SHEET), (shortcut, _SHEET)
    slots += [(key, widths) for key, widths in others if key]
    keys = [(key, widths[narrow]) for key, widths in slots]
    room = width - 2 * (scale.TOUCH + gap) - sum(each + gap for _, each in keys)
    parts = [
        _round_key("Back", ft.Icons.ARROW_BACK, bar.back),
        _title(bar.titles, room),
        *(
            ft.Container(
                _key(key, each) if key else None, width=each, key=f"{each} {key and key.label}"
            )
            for key, each in keys
        ),
        _round_key("Game menu", ft.Icons.MORE_VERT, bar.menu),
    ]
    return ft.Row(parts, height=BAR, spacing=gap)


@memo
def _title(titles: tuple[str, ...], room: float) -> ft.Control:
    title = next((title for title in titles if ems(title) * scale.SMALL_TEXT <= room), "")
    return fitted(title, scale.HEADING, theme.CHALK, 700, room=room, width=room)


@memo
def _round_key(name: str, icon: ft.IconData, press: Do) -> ft.Control:
    return _pill(ft.Icon(icon, theme.CHALK, scale.HEADING), name, press, scale.TOUCH)


@memo
def _key(bar_key: BarKey, width: float) -> ft.Control:
    room = width - scale.GAP
    face: ft.Control = fitted(
        bar_key.label, scale.TEXT, theme.CHALK, 700, room=room, style=TIGHT, text_align=CENTRE
    )
    if bar_key.step and width >= _ROOM_FOR_A_STEP:
        face = stack([face, _step(bar_key, room - scale.GAP)], 0, tight=True, width=room)
    return _pill(face, bar_key.name, bar_key.press, width, repeats=bar_key.repeats)


def _step(bar_key: BarKey, room: float) -> ft.Control:
    size, ink = scale.SMALL_TEXT, theme.FAINT_CHALK
    if whose := bar_key.whose:
        saying = "{}" + bar_key.step.removeprefix(whose.name)
        return name_text(
            whose, size, ink, 500, room=room, least=scale.CAPTION, saying=saying, text_align=CENTRE
        )
    step = bar_key.step.removeprefix("the ")
    if ems(step) * scale.CAPTION > room:
        step = step.partition(" of ")[0]
    return fitted(step, size, ink, 500, room=room, text_align=CENTRE)


def _pill(
    face: ft.Control, name: str, press: Do, width: float, *, repeats: bool = False
) -> ft.Control:
    """Not a Material button, whose animations would hold up the next tap."""
    return pressable(
        face,
        name,
        press,
        repeats=repeats,
        width=width,
        height=scale.TOUCH,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.RAISED,
        **theme.rounded(scale.TOUCH),
    )

"""The bar over the table: the way home, undo and redo, the sheet and the menu."""

from dataclasses import dataclass
from typing import NamedTuple

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.notice import notice_within
from scorekeeper.ui.parts.text import CENTRE, TIGHT, first_that_fits, fitted, span
from scorekeeper.ui.table.layout import Layout, Size

_MIDDLE = ft.MainAxisAlignment.CENTER


class _Widths(NamedTuple):
    """Each key keeps its width whatever it says, so that nothing moves under a finger."""

    undo: float
    redo: float
    sheet: float
    # With none, the shortcut is left to the menu.
    shortcut: float
    gap: float


# By the least width of bar for each.
_WIDTHS = {
    1100: _Widths(230, 96, 96, 96, scale.GAP),
    730: _Widths(176, 56, 68, 84, scale.SMALL_GAP),
    630: _Widths(112, 48, 64, 76, scale.SMALL_GAP),
    340: _Widths(112, 48, 64, 0, scale.SMALL_GAP),
    0: _Widths(100, 48, 56, 0, scale.SMALL_GAP),
}


@dataclass(frozen=True)
class BarKey:
    """One of the bar's keys. `step` is what it would undo or redo."""

    label: str
    press: Do
    step: str = ""
    # The player whose name the step begins with.
    whose: str = ""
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


def table_bar(bar: Bar, layout: Layout) -> ft.Control:
    height = _key_height(layout)
    room = _title_room(bar, layout)
    parts = [
        _round_key("Back", ft.Icons.ARROW_BACK, bar.back, height),
        ft.Container(width=room) if layout.notice_line else _title(bar.titles, room, scale.HEADING),
        *(
            ft.Container(
                _key(key, Size(width, height)) if key else None,
                width=width,
                key=f"{width} {key and key.label}",
            )
            for key, width in _slots(bar, layout)
        ),
        _round_key("Game menu", ft.Icons.MORE_VERT, bar.menu, height),
    ]
    keys = ft.Row(parts, height=layout.bar, spacing=_widths(layout).gap)
    if not layout.notice_line:
        return keys
    title = _title(bar.titles, layout.width - scale.GAP, scale.TEXT)
    return stack([keys, ft.Row([title], height=layout.notice_line, alignment=_MIDDLE)], 0)


def table_notice(bar: Bar, layout: Layout) -> ft.Control | None:
    """It lies over the game's title."""
    if layout.notice_line:
        height = layout.notice_line - scale.HAIR
        return notice_within(layout.width, height, left=layout.edge, top=layout.bar)
    height = _key_height(layout)
    return notice_within(
        _title_room(bar, layout),
        height,
        left=layout.edge + height + _widths(layout).gap,
        top=(layout.bar - height) / 2,
    )


def _widths(layout: Layout) -> _Widths:
    return next(widths for least, widths in _WIDTHS.items() if layout.width >= least)


def _key_height(layout: Layout) -> float:
    return min(scale.TOUCH, layout.bar - scale.SMALL_GAP)


def _slots(bar: Bar, layout: Layout) -> list[tuple[BarKey | None, float]]:
    widths = _widths(layout)
    slots: list[tuple[BarKey | None, float]] = []
    if bar.redo:
        slots.append((bar.redo, widths.redo))
    # Undo's place is kept while there is a Redo, or Redo would slide under the finger.
    if bar.redo or bar.undo:
        slots.append((bar.undo, widths.undo))
    if bar.sheet:
        slots.append((bar.sheet, widths.sheet))
    if bar.shortcut and widths.shortcut:
        slots.append((bar.shortcut, widths.shortcut))
    return slots


def _title_room(bar: Bar, layout: Layout) -> float:
    gap = _widths(layout).gap
    keys = sum(width + gap for _, width in _slots(bar, layout))
    return max(0, layout.width - 2 * (_key_height(layout) + gap) - keys)


@memo
def _title(titles: tuple[str, ...], room: float, size: float) -> ft.Control:
    title = first_that_fits(titles, room, scale.SMALL_TEXT)
    return fitted(title, size, theme.CHALK, 700, room=room, width=room)


@memo
def _round_key(name: str, icon: ft.IconData, press: Do, across: float) -> ft.Control:
    return _pill(ft.Icon(icon, theme.CHALK, scale.HEADING), name, press, Size(across, across))


@memo
def _key(bar_key: BarKey, size: Size) -> ft.Control:
    room = size.width - scale.GAP
    face = fitted(
        bar_key.label, scale.TEXT, theme.CHALK, 700, room=room, style=TIGHT, text_align=CENTRE
    )
    room -= scale.GAP
    if step := first_that_fits(_ways_to_say(bar_key), room):
        small = min(scale.SMALL_TEXT, room / ems(step))
        face.spans = [span(f"\n{step}", small, theme.FAINT_CHALK, 500)]
        face.overflow = ft.TextOverflow.CLIP
    return _pill(face, bar_key.name, bar_key.press, size, repeats=bar_key.repeats)


def _ways_to_say(bar_key: BarKey) -> list[str]:
    """The longest first. A name is whole, or left out."""
    step = bar_key.step.removeprefix("the ")
    if bar_key.whose:
        return [step, step.removeprefix(f"{bar_key.whose}’s ")]
    return [step, step.partition(" of ")[0]]


def _pill(
    face: ft.Control, name: str, press: Do, size: Size, *, repeats: bool = False
) -> ft.Control:
    """Not a Material button, whose animations would hold up the next tap."""
    return pressable(
        face,
        name,
        press,
        repeats=repeats,
        width=size.width,
        height=size.height,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.RAISED,
        **theme.rounded(scale.TOUCH),
    )

"""The two sides' totals."""

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import Badge, name_text
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, first_that_fits, fitted, span, spoken
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.positions import Position
from scorekeeper.ui.wording import number

_MOST_PIPS = 11
_LOWEST_TAB = 28
_TALLEST_TAB = 68
# Under the names: for the place to go under the total, and for the race to the target.
_ROOM_FOR_TWO_LINES = 90
_ROOM_FOR_PIPS = 110
# Of width to height, for the place to go beside the total all the same.
_SQUAT = 2.2


@memo
def totals(
    sides: tuple[Badge, ...], positions: tuple[Position, ...], target: int | None, size: Size
) -> ft.Control:
    gap = scale.GAP if size.height > _ROOM_FOR_PIPS else scale.SMALL_GAP
    each = Size(size_of_each(size.width, len(sides), gap), size.height)
    pips = target if target and target <= _MOST_PIPS else 0
    tab = Size(each.width - scale.GAP, min(_TALLEST_TAB, max(_LOWEST_TAB, size.height * 0.3)))
    largest = min(scale.TITLE, tab.height * 0.6, each.width / 11)
    name_size = min(fit(side.names, max(scale.TEXT, largest), *tab).size for side in sides)
    cards = [
        _side(*side, pips, each, tab.height, name_size)
        for side in zip(sides, positions, strict=True)
    ]
    return ft.Row(cards, spacing=gap)


def _side(
    side: Badge, position: Position, pips: int, size: Size, depth: float, name_size: float
) -> ft.Control:
    room = size.width - scale.GAP
    tab = ft.Container(
        name_text(side, name_size, theme.ON_KEY, room=room, depth=depth, text_align=CENTRE),
        height=depth,
        alignment=ft.Alignment.CENTER,
        bgcolor=side.fill,
        **theme.rounded(ft.BorderRadius(scale.KEY_CORNER, scale.KEY_CORNER, 0, 0)),
    )
    below = Size(room, size.height - depth)
    dots = " ".join("●" if pip < position.total else "○" for pip in range(pips))
    has_pips = dots and below.height >= _ROOM_FOR_PIPS and ems(dots) * scale.CAPTION <= room
    free = Size(room, below.height - (scale.TITLE if has_pips else 0))
    is_tall = free.height >= _ROOM_FOR_TWO_LINES and free.width < free.height * _SQUAT
    lines = _stacked(position, free) if is_tall else [_in_one_line(position, free)]
    if has_pips:
        lines.append(_centred(dots, scale.LARGE_TEXT, theme.GREEN, 400, room))
    figures = stack(lines, 0, height=below.height, alignment=ft.MainAxisAlignment.CENTER)
    return ft.Container(
        spoken(position.said_of(side.name), stack([tab, figures], 0)),
        width=size.width,
        height=size.height,
        bgcolor=theme.PAPER,
        **theme.rounded(scale.KEY_CORNER),
    )


def _centred(words: str, size: float, ink: str, weight: int, room: float) -> ft.Control:
    return fitted(words, size, ink, weight, room=room, text_align=CENTRE, style=TIGHT)


def _stacked(position: Position, size: Size) -> list[ft.Control]:
    small = min(scale.TITLE, size.height * 0.16)
    large = (size.height - small - scale.LARGE_GAP) * 0.86
    return [
        _centred(number(position.total), large, theme.INK, 800, size.width),
        _centred(position.place_and_gap, small, theme.INK, 700, size.width),
    ]


def _in_one_line(position: Position, size: Size) -> ft.Control:
    total = number(position.total)
    large = min(size.height * 0.86, size.width / 2 / ems(total))
    room = size.width - large * ems(total)
    place = first_that_fits([f"  {position.place_and_gap}"], room) or f"  {position.place}"
    small = min(max(scale.TEXT, large / 4), room / ems(place))
    spans = [span(place, small, theme.INK, 700)]
    return fitted(total, large, weight=800, spans=spans, text_align=CENTRE, style=TIGHT)

"""The top of a sheet's column: a name, its total and its place."""

from typing import NamedTuple

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import Badge, name_text
from scorekeeper.ui.parts.line_breaks import LINE_HEIGHT
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown, span, spoken
from scorekeeper.ui.table.positions import Position
from scorekeeper.ui.wording import number

# With its margin.
NAME_TAB = 36
ROOM_FOR_A_TALL_HEAD = 330
_ROOM_FOR_ONE_LINE = 124


class HeadSize(NamedTuple):
    """The measurements of one column's head."""

    width: float
    total: float
    tab: float = NAME_TAB

    @classmethod
    def on_a_sheet(cls, height: float | None, width: float, tab: float = NAME_TAB) -> "HeadSize":
        is_tall = not height or height >= ROOM_FOR_A_TALL_HEAD
        return cls(width, scale.TOTAL if is_tall else scale.TITLE, tab)

    @property
    def gap_is_beside_the_place(self) -> bool:
        return self.width >= _ROOM_FOR_ONE_LINE

    @property
    def height(self) -> float:
        under = scale.TEXT + (0 if self.gap_is_beside_the_place else scale.SMALL_TEXT)
        return round(self.tab + (self.total + under) * LINE_HEIGHT + scale.GAP)


def name_tab(badge: Badge, width: float, height: float) -> ft.Control:
    size = grown(scale.LARGE_TEXT, scale.HEADING)
    depth = height - scale.SMALL_GAP
    name = name_text(
        badge, size, theme.ON_KEY, room=width - scale.GAP, depth=depth, text_align=CENTRE
    )
    return ft.Container(
        name,
        width=width - scale.SMALL_GAP,
        height=depth,
        margin=ft.Margin(scale.HAIR, scale.SMALL_GAP, scale.HAIR, 0),
        alignment=ft.Alignment.CENTER,
        bgcolor=badge.fill,
        **theme.rounded(scale.KEY_CORNER),
    )


def column_head(badge: Badge, position: Position, size: HeadSize) -> ft.Control:
    ink = theme.ON_KEY if position.leads else theme.INK
    total = fitted(
        number(position.total), size.total, ink, 800, room=size.width - scale.GAP, style=TIGHT
    )
    place = fitted(position.place, scale.TEXT, ink, 700, style=TIGHT, text_align=CENTRE)
    if position.gap:
        joint = " · " if size.gap_is_beside_the_place else "\n"
        small = scale.SMALL_TEXT if size.width > scale.HUGE else scale.CAPTION
        place.spans = [span(joint + position.gap, small, theme.PENCIL, 500)]
    centred = ft.CrossAxisAlignment.CENTER
    figures = ft.Container(
        ft.Column([total, place], spacing=0, horizontal_alignment=centred),
        width=size.width - scale.SMALL_GAP,
        height=size.height - size.tab - scale.SMALL_GAP,
        bgcolor=theme.BID if position.leads else None,
        **theme.rounded(scale.KEY_CORNER),
    )
    lines = ft.Column(
        [name_tab(badge, size.width, size.tab), figures],
        spacing=scale.HAIR,
        width=size.width,
        horizontal_alignment=centred,
    )
    return spoken(position.said_of(badge.name), lines)

"""One player's row of the pad: with a number line, or at rest with something to read."""

from dataclasses import dataclass, replace

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.grid import HEADING, ROW_INSET, Grid, LineLayout
from scorekeeper.ui.games.nomination.row_names import Who, name_above, name_beside
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.keys import Key, key_control, key_line
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.motion import arriving
from scorekeeper.ui.parts.text import (
    CENTRE,
    RIGHT,
    TIGHT,
    fitted,
    span,
    spoken,
)
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.positions import Position
from scorekeeper.ui.wording import number, signed

_ROOM_FOR_AN_INSET = 480
# For the last round's points and the gap to the leader, beside a name and a total.
_ROOM_FOR_EVERY_FIGURE = 300
_PLACE_AND_GAP = 104
_LARGEST_SLIP = 130
_SLIP_OPENS_IN = 350
# In radians, by turns, as paper would lie.
_SLIP_TILTS = (-0.05, 0.04)
_FOLD = ft.LinearGradient(list(theme.FOLDED_SLIP), stops=[0.5, 0.5])


@dataclass(frozen=True)
class LastRound:
    """How one player did in the round before."""

    number: int
    points: int
    made: bool


@memo
def heading(words: str) -> ft.Control:
    inset = ft.Margin(scale.GAP, 0, 0, 0)
    small = fitted(
        words.upper(), scale.SMALL_TEXT, theme.FAINT_CHALK, 700, height=HEADING, margin=inset
    )
    return spoken(words, small)


@memo
def line_row(
    row: Size, layout: LineLayout, who: Who, keys: tuple[Key, ...], ground: str
) -> ft.Control:
    ground = theme.KEY if who.in_turn else ground
    if layout.under_the_name:
        line = key_line(keys, layout.key.width, layout.key.height, layout.gap)
        parts = [name_above(who, layout.name), line]
        return _row(row, ft.Column(parts, spacing=0, alignment=ft.MainAxisAlignment.CENTER), ground)
    name = Size(layout.name.width - layout.gap, layout.name.height)
    drawn = [
        *name_beside(who, name, layout.gap),
        *(Do(key_control, key, *layout.key) for key in keys),
    ]
    return _row(row, ft.Row(reusing(drawn), spacing=layout.gap), ground)


@memo
def resting_row(grid: Grid, who: Who, last: LastRound | None) -> ft.Control:
    row = grid.row
    size = min(scale.HUGE * 0.7 if grid.wide else scale.DISC, (row.height - scale.INSET) * 0.8)
    has_room = row.width >= _ROOM_FOR_EVERY_FIGURE
    figures = []
    if last and (has_room or not who.position):
        figures.append(_points(who.badge, last, size * (0.7 if who.position else 1)))
    if who.position:
        figures.append(_total(who.badge, who.position, size, with_the_gap=has_room))
    ground = theme.BID_ROW
    if last:
        ground = theme.MADE_ROW if last.made else theme.MISSED_ROW
    width = sum(figure.width or 0 for figure in figures)
    return _resting(row, replace(who, position=None), list(figures), width, ground)


@memo
def bid_row(grid: Grid, who: Who, bid: int) -> ft.Control:
    size = min(scale.HUGE, grid.row.height * 0.8)
    has_room = grid.row.width >= _ROOM_FOR_EVERY_FIGURE
    small = scale.LARGE_TEXT if has_room else scale.CAPTION
    size = size if has_room else min(size, scale.TITLE)
    width = size * ems(str(bid)) + small * ems("bid  ") + scale.GAP
    words = fitted(
        "bid  ",
        small,
        theme.FAINT_CHALK,
        600,
        spans=[span(str(bid), size, theme.BID, 800)],
        width=width - scale.GAP,
        text_align=RIGHT,
    )
    said = spoken(f"{who.badge.name} bid {bid}", words)
    return _resting(grid.row, who, [said], width, theme.BID_ROW)


@memo
def slip_row(grid: Grid, who: Who, slip: int | None, tilt: int, open_it: Do) -> ft.Control:
    """A slip with no number is still folded, and a touch anywhere on its row opens it."""
    row = grid.row
    name = who.badge.name
    height = min(_LARGEST_SLIP, row.height * 0.86)
    size = Size(min(height * 1.35, row.width / 4), height)
    is_folded = slip is None
    was_folded = ft.use_memo(lambda: is_folded, [])
    ink = theme.ON_FOLDED_SLIP if is_folded else theme.ON_KEY
    face = fitted("?" if is_folded else str(slip), min(size) * 0.78, ink, 800, style=TIGHT)
    paper: ft.Control = ft.Container(
        spoken("" if is_folded else f"{name} drew {slip}", face, live_region=was_folded),
        width=size.width * (0.7 if is_folded else 1),
        height=size.height,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.SLIP,
        gradient=_FOLD if is_folded else None,
        border=ft.Border.all(1, theme.CARD_EDGE),
        rotate=_SLIP_TILTS[tilt % 2],
        **theme.rounded(scale.BAR_CORNER),
    )
    if was_folded and not is_folded:
        paper = arriving(paper, _SLIP_OPENS_IN)
    held = ft.Container(paper, width=size.width, alignment=ft.Alignment.CENTER)
    drawn = _resting(row, who, [held], size.width, theme.RAISED if is_folded else theme.BID_ROW)
    if not is_folded:
        return drawn
    key = pressable(
        ft.Container(), f"Open {name}’s slip", open_it, width=row.width, height=row.height
    )
    return ft.Stack([drawn, key])


def _resting(row: Size, who: Who, right: list[ft.Control], width: float, ground: str) -> ft.Control:
    gap = scale.GAP if row.width >= _ROOM_FOR_EVERY_FIGURE else scale.SMALL_GAP
    inset = scale.LARGE_GAP if row.width >= _ROOM_FOR_AN_INSET else ROW_INSET
    name = Size(row.width - width - 2 * inset - gap * len(right) - scale.SMALL_GAP, row.height)
    left = reusing(name_beside(who, name, gap))
    return _row(row, ft.Row([*left, *right], spacing=gap), ground, inset)


def _row(row: Size, content: ft.Control, ground: str, inset: float = ROW_INSET) -> ft.Control:
    return ft.Container(
        content,
        width=row.width,
        height=row.height,
        padding=ft.Padding.symmetric(horizontal=inset),
        bgcolor=ground,
        **theme.rounded(scale.CARD_CORNER),
    )


def _points(badge: Badge, last: LastRound, size: float) -> ft.Text:
    points = signed(last.points)
    ink = theme.MADE_KEY if last.made else theme.CHALK
    width = size * max(ems(points), ems("+4")) + scale.GAP
    figure = fitted(points, size, ink, 800, width=width, text_align=CENTRE, style=TIGHT)
    figure.semantics_label = f"{badge.name}, round {last.number}: {points}"
    return figure


def _total(badge: Badge, position: Position, size: float, *, with_the_gap: bool) -> ft.Text:
    meaning = position.place_and_gap if with_the_gap else position.place
    ink = theme.BID if position.leads else theme.CHALK
    width = max(size * 2.4, _PLACE_AND_GAP) if with_the_gap else scale.LARGE_DISC
    total = number(position.total)
    small = min(size * 0.36, width / ems(meaning))
    return fitted(
        total,
        min(size, (width - scale.SMALL_GAP) / ems(total)),
        ink,
        800,
        spans=[span(f"\n{meaning}", small, theme.FAINT_CHALK, 600)],
        width=width,
        style=TIGHT,
        text_align=CENTRE,
        semantics_label=position.said_of(badge.name),
    )

"""One player's row of the pad: with a number line, or at rest with something to read."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.games.nomination.grid import ROW_INSET, Grid, LineLayout
from scorekeeper.ui.parts.badges import Badge, disc, name_text
from scorekeeper.ui.parts.keys import Key, key_line
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.motion import arriving
from scorekeeper.ui.parts.text import CENTRE, RIGHT, TIGHT, fitted, grown, span, spoken
from scorekeeper.ui.table.layout import Size

_ROOM_FOR_AN_INSET = 300
_LARGEST_SLIP, _SLIP_OPENS_IN = 130, 350
# In radians, by turns, as paper would lie.
_SLIP_TILTS = (-0.05, 0.04)
_FOLD = ft.LinearGradient(list(theme.FOLDED_SLIP), stops=[0.5, 0.5])


@dataclass(frozen=True)
class Who:
    """The left of a row."""

    badge: Badge
    caption: str = ""
    # Ends the caption, in yellow.
    figure: str = ""
    # Read out with the name, where there is no sheet to give it.
    total: int | None = None
    # Their row is then pale.
    in_turn: bool = False


@dataclass(frozen=True)
class LabelledFigure:
    """A number to read from across the table, and what it is."""

    number: str
    meaning: str
    ink: str = theme.CHALK
    # So that it does not read as part of the figure beside it.
    small: bool = False


@memo
def line_row(
    row: Size, layout: LineLayout, who: Who, keys: tuple[Key, ...], ground: str
) -> ft.Control:
    line = key_line(keys, layout.key.width, layout.key.height, layout.gap)
    ground = theme.KEY if who.in_turn else ground
    if not layout.under_the_name:
        return _row(row, ft.Row([_name_beside(who, layout.name), line], spacing=0), ground)
    return _row(
        row, ft.Column([_name_above(who, layout.name), line], spacing=0, tight=True), ground
    )


@memo
def figures_row(
    grid: Grid, who: Who, figures: tuple[LabelledFigure, ...], ground: str
) -> ft.Control:
    row = grid.row
    size = min(scale.HUGE * 0.7 if grid.wide else scale.DISC, (row.height - scale.INSET) * 0.68)
    each = max(size * 1.7, scale.SHORT_LABEL)
    drawn = [_labelled(who, figure, size, each) for figure in figures]
    return _resting(row, who, drawn, each * len(figures), ground)


@memo
def bid_row(grid: Grid, who: Who, bid: int) -> ft.Control:
    size = min(scale.HUGE, grid.row.height * 0.8)
    width = size * ems(str(bid)) + scale.SHORT_LABEL
    words = fitted(
        "bid  ",
        scale.LARGE_TEXT,
        theme.FAINT_CHALK,
        600,
        spans=[span(str(bid), size, theme.BID, 800)],
        width=width - scale.GAP,
        text_align=RIGHT,
    )
    said = spoken(f"{who.badge.name} bid {bid}", words)
    return _resting(grid.row, who, [said], width, theme.BID_ROW)


@memo
def slip_row(grid: Grid, who: Who, slip: int | None, position: int, opening: bool) -> ft.Control:
    """A slip with no number is still folded. `opening` lets one that is open unfold first."""
    row, name = grid.row, who.badge.name
    height = min(_LARGEST_SLIP, row.height * 0.86)
    size = Size(min(height * 1.35, row.width / 4), height)
    folded = slip is None
    ink = theme.ON_FOLDED_SLIP if folded else theme.ON_KEY
    face = fitted("?" if folded else str(slip), size.height * 0.78, ink, 800, style=TIGHT)
    paper: ft.Control = ft.Container(
        spoken(
            f"{name}’s slip is folded" if folded else f"{name} drew {slip}",
            face,
            live_region=opening,
        ),
        width=size.width * (0.6 if folded else 1),
        height=size.height,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.SLIP,
        gradient=_FOLD if folded else None,
        border=ft.Border.all(1, theme.CARD_EDGE),
        rotate=_SLIP_TILTS[position % 2],
        **theme.rounded(scale.BAR_CORNER),
    )
    if opening and not folded:
        paper = arriving(paper, _SLIP_OPENS_IN)
    held = ft.Container(paper, width=size.width, alignment=ft.Alignment.CENTER)
    return _resting(row, who, [held], size.width, theme.KEY if who.in_turn else theme.BID_ROW)


def _resting(row: Size, who: Who, right: list[ft.Control], width: float, ground: str) -> ft.Control:
    name = Size(row.width - width - 2 * ROW_INSET - scale.GAP, row.height)
    return _row(row, ft.Row([_name_beside(who, name), *right], spacing=0), ground)


def _row(row: Size, content: ft.Control, ground: str) -> ft.Control:
    return ft.Container(
        content,
        width=row.width,
        height=row.height,
        padding=ft.Padding.symmetric(horizontal=ROW_INSET),
        alignment=ft.Alignment.CENTER_LEFT,
        bgcolor=ground,
        **theme.rounded(scale.CARD_CORNER),
    )


@memo
def _name_beside(who: Who, size: Size) -> ft.Control:
    name_size = grown(min(scale.DISC, size.width / 8 + 2, size.height * 0.36), size.height * 0.4)
    name_size = max(name_size, scale.TEXT)
    across = min(size.height - scale.LARGE_GAP, name_size * 1.55)
    has_room = size.width >= scale.LONG_LABEL
    mark = disc(who.badge, across) if has_room else _dot(who.badge, Size(scale.SMALL_GAP, across))
    gap = scale.GAP if has_room else scale.SMALL_GAP
    inset = scale.GAP if size.width > _ROOM_FOR_AN_INSET else 0
    room = size.width - inset - (across if has_room else scale.SMALL_GAP) - 2 * gap
    lines = [_name(who, name_size, room)]
    if who.caption:
        lines.append(_caption(who, name_size * 0.68, room))
    words = ft.Column(lines, spacing=scale.HAIR, tight=True, width=room)
    return ft.Row(
        [mark, words], spacing=gap, width=size.width - inset, margin=ft.Margin(inset, 0, 0, 0)
    )


@memo
def _name_above(who: Who, size: Size) -> ft.Control:
    name_size = min(scale.HEADING, size.height * 0.85)
    caption = ems(who.caption) * name_size * 0.85 + ems(who.figure) * name_size * 1.2
    room = size.width - caption - name_size - 3 * scale.GAP
    parts = [
        _dot(who.badge, Size(name_size * 0.8, name_size * 0.8)),
        ft.Container(_name(who, name_size, room), expand=True),
        *([_caption(who, name_size * 0.85, None)] if who.caption else []),
    ]
    inset = ft.Margin.symmetric(horizontal=scale.SMALL_GAP)
    return ft.Row(parts, spacing=scale.GAP, height=size.height, margin=inset)


def _dot(badge: Badge, size: Size) -> ft.Control:
    return ft.Container(
        width=size.width, height=size.height, bgcolor=badge.fill, **theme.rounded(size.width)
    )


def _name(who: Who, size: float, room: float) -> ft.Control:
    name = name_text(
        who.badge, size, theme.ON_KEY if who.in_turn else theme.CHALK, room=room, style=TIGHT
    )
    said = who.badge.name if who.total is None else f"{who.badge.name} total {who.total}"
    return spoken(said, name)


def _caption(who: Who, size: float, room: float | None) -> ft.Control:
    ink = theme.ON_KEY if who.in_turn else theme.FAINT_CHALK
    caption = fitted(who.caption, size, ink, 600, room=room, style=TIGHT)
    if who.figure:
        caption.spans = [span(f" {who.figure}", max(size, scale.CAPTION) * 1.35, theme.BID, 800)]
    return spoken(f"{who.badge.name}: {who.caption} {who.figure}".strip(), caption)


def _labelled(who: Who, figure: LabelledFigure, size: float, width: float) -> ft.Control:
    number = fitted(
        figure.number,
        min(size * (0.7 if figure.small else 1), (width - scale.SMALL_GAP) / ems(figure.number)),
        figure.ink,
        800,
        spans=[span(f"\n{figure.meaning}", size * 0.28, theme.FAINT_CHALK, 600)],
        width=width,
        style=TIGHT,
        text_align=CENTRE,
    )
    return spoken(f"{who.badge.name}, {figure.meaning}: {figure.number}", number)

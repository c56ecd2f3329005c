"""One player's row of the pad: with a number line, or at rest with something to read."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.grid import HEADING, ROW_INSET, Grid, LineLayout
from scorekeeper.ui.parts.badges import Badge, disc, name_text
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.keys import Key, key_control, key_line
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import LINE_HEIGHT
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.motion import arriving
from scorekeeper.ui.parts.text import (
    CENTRE,
    RIGHT,
    TIGHT,
    first_that_fits,
    fitted,
    grown,
    span,
    spoken,
)
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.positions import Position
from scorekeeper.ui.wording import number, signed

_ROOM_FOR_A_DISC = 150
_ROOM_FOR_AN_INSET = 480
# For the last round's points and the gap to the leader, beside a name and a total.
_ROOM_FOR_EVERY_FIGURE = 300
_PLACE_AND_GAP = 104
# Times the size of the words before it.
_BID_IN_A_CAPTION = 1.3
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
    # Where nothing else on the screen gives it.
    position: Position | None = None
    # Their row is then pale.
    in_turn: bool = False


@dataclass(frozen=True)
class LastRound:
    """How one player did in the round before."""

    number: int
    points: int
    went_well: bool


class _Caption(NamedTuple):
    """What goes with a name, as it fits."""

    words: str
    size: float
    ink: str
    spans: list[ft.TextSpan]
    said: str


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
        parts = [_name_above(who, layout.name), line]
        return _row(row, ft.Column(parts, spacing=0, alignment=ft.MainAxisAlignment.CENTER), ground)
    name = Size(layout.name.width - layout.gap, layout.name.height)
    drawn = [
        *_name_beside(who, name, layout.gap),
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
        ground = theme.MADE_ROW if last.went_well else theme.MISSED_ROW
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
    left = reusing(_name_beside(who, name, gap))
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


def _name_beside(who: Who, size: Size, gap: float) -> list[Do]:
    """Its parts go straight into the row."""
    name_size = grown(min(scale.DISC, size.width / 8 + 2, size.height * 0.38), size.height * 0.42)
    name_size = max(name_size, scale.TEXT)
    height = min(size.height - scale.GAP, name_size * 1.55)
    if size.width >= _ROOM_FOR_A_DISC:
        mark = Do(disc, who.badge, height)
        room = size.width - height - gap
    else:
        mark = Do(_dot, who.badge, Size(scale.SMALL_GAP, height))
        room = size.width - scale.SMALL_GAP - gap
    return [mark, Do(_name_over_a_caption, who, name_size, Size(room, size.height))]


def _name_over_a_caption(who: Who, name_size: float, size: Size) -> ft.Control:
    # With a standing in them, captions differ so in length that only a small size suits all.
    small = max(scale.CAPTION, name_size * 0.68)
    small = min(small, scale.SMALL_TEXT) if who.position else small
    caption = _caption(who, small, size.width)
    under = small * LINE_HEIGHT * (_BID_IN_A_CAPTION if who.figure else 1) if caption else 0
    margin = scale.GAP if size.height > scale.SHORT_LABEL - scale.GAP else 0
    name = _name(who, name_size, Size(size.width, size.height - under - margin))
    if not caption:
        return name
    # One text, since every control slows a change of step.
    name.spans = [span(f"\n{caption.words}", caption.size, caption.ink, 600), *caption.spans]
    if who.caption:
        name.semantics_label = (
            f"{name.semantics_label}{',' if who.position else ':'} {caption.said}"
        )
    return name


@memo
def _name_above(who: Who, size: Size) -> ft.Control:
    name_size = min(scale.HEADING, size.height * 0.85)
    dot = name_size * 0.7
    room = size.width - dot - 5 * scale.SMALL_GAP
    # The name shrinks to leave room for the caption, but is not cut for it.
    for_the_words = ems(f"{_captions(who)[0]}  {who.figure}") * scale.CAPTION
    name_ems = ems(who.badge.name)
    name_room = min(
        room, name_ems * name_size, max(name_ems * scale.SMALL_TEXT, room - for_the_words)
    )
    caption = _caption(who, min(scale.SMALL_TEXT, name_size * 0.85), room - name_room)
    parts = [
        _dot(who.badge, Size(dot, dot)),
        _name(who, name_size, Size(name_room, 0)),
        ft.Container(expand=True),
    ]
    if caption:
        words = fitted(
            caption.words, caption.size, caption.ink, 600, spans=caption.spans, style=TIGHT
        )
        parts.append(spoken(f"{who.badge.name}: {caption.said}" if who.caption else "", words))
    inset = ft.Margin.symmetric(horizontal=scale.SMALL_GAP)
    return ft.Row(parts, spacing=scale.SMALL_GAP, height=size.height, margin=inset)


def _dot(badge: Badge, size: Size) -> ft.Control:
    return ft.Container(
        width=size.width, height=size.height, bgcolor=badge.fill, **theme.rounded(size.width)
    )


def _name(who: Who, size: float, room: Size) -> ft.Text:
    ink = theme.ON_KEY if who.in_turn else theme.CHALK
    name = name_text(who.badge, size, ink, room=room.width, depth=room.height, width=room.width)
    name.semantics_label = who.position.said_of(who.badge.name) if who.position else who.badge.name
    return name


def _captions(who: Who) -> list[str]:
    """The longest first. Their standing comes before the step's own words."""
    standings = [""]
    if position := who.position:
        with_the_gap = ", ".join(filter(None, (position.in_brief, position.gap)))
        standings = [with_the_gap, position.in_brief, ""]
    return [" · ".join(filter(None, (standing, who.caption))) for standing in standings]


def _caption(who: Who, size: float, room: float) -> _Caption | None:
    figure = f" {who.figure}" if who.figure else ""
    for_the_figure = ems(figure) * _BID_IN_A_CAPTION
    if not (words := first_that_fits(_captions(who), room - for_the_figure * scale.CAPTION)):
        return None
    size = max(scale.CAPTION, min(size, room / (ems(words) + for_the_figure)))
    ink = theme.ON_KEY if who.in_turn else theme.FAINT_CHALK
    spans = [span(figure, size * _BID_IN_A_CAPTION, theme.BID, 800)] if figure else []
    return _Caption(words, size, ink, spans, who.caption + figure)


def _points(badge: Badge, last: LastRound, size: float) -> ft.Text:
    points = signed(last.points)
    ink = theme.MADE_KEY if last.went_well else theme.CHALK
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

"""A player's name and caption in their row of the pad, beside its keys or above them."""

from dataclasses import dataclass
from typing import NamedTuple

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import Badge, disc, name_text
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import LINE_HEIGHT
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import (
    TIGHT,
    first_that_fits,
    fitted,
    grown,
    span,
    spoken,
)
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.positions import Position
from scorekeeper.ui.wording import dotted

_ROOM_FOR_A_DISC = 150
# Times the size of the words before it.
_BID_IN_A_CAPTION = 1.3
# A lower row cannot hold two lines of a name over a bid of that size.
_ROOM_FOR_A_LARGE_BID = 44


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


class _Caption(NamedTuple):
    """What goes with a name, as it fits."""

    words: str
    size: float
    ink: str
    spans: list[ft.TextSpan]
    said: str


def name_beside(who: Who, size: Size, gap: float) -> list[Do]:
    """Its parts go straight into the row."""
    name_size = grown(min(scale.DISC, size.width / 8 + 2, size.height * 0.38), size.height * 0.42)
    name_size = max(name_size, scale.TEXT)
    height = min(size.height - scale.GAP, name_size * 1.55)
    if size.width >= _ROOM_FOR_A_DISC:
        margin = max(0, min(scale.SMALL_GAP, scale.GAP - gap))
        mark = Do(disc, who.badge, height, margin)
        room = size.width - height - 2 * margin - gap
    else:
        mark = Do(_dot, who.badge, Size(scale.SMALL_GAP, height))
        room = size.width - scale.SMALL_GAP - gap
    return [mark, Do(_name_over_a_caption, who, name_size, Size(room, size.height))]


def _name_over_a_caption(who: Who, name_size: float, size: Size) -> ft.Control:
    small = max(scale.CAPTION, name_size * 0.68)
    if who.position:
        # These captions differ so in length that only a small size suits them all.
        small = min(small, scale.SMALL_TEXT)
    figure_scale = _BID_IN_A_CAPTION if size.height >= _ROOM_FOR_A_LARGE_BID else 1
    caption = _caption(who, small, size.width, figure_scale)
    under = small * LINE_HEIGHT if caption else 0
    if who.figure:
        under *= figure_scale
    margin = scale.GAP if size.height > scale.SHORT_LABEL - scale.GAP else 0
    name = _name(who, name_size, Size(size.width, size.height - under - margin))
    if not caption:
        return name
    # One text, since every control slows a change of step.
    name.spans = [span(f"\n{caption.words}", caption.size, caption.ink, 600), *caption.spans]
    if who.caption:
        joint = ", " if who.position else ": "
        name.semantics_label = f"{name.semantics_label}{joint}{caption.said}"
    return name


@memo
def name_above(who: Who, size: Size) -> ft.Control:
    name_size = min(scale.HEADING, size.height * 0.85)
    dot = name_size * 0.7
    room = size.width - dot - 5 * scale.SMALL_GAP
    # The name shrinks to leave room for the caption, but is not cut for it.
    for_the_words = ems(f"{_captions(who)[0]}  {who.figure}") * scale.CAPTION
    name_ems = ems(who.badge.name)
    name_room = min(
        room, name_ems * name_size, max(name_ems * scale.SMALL_TEXT, room - for_the_words)
    )
    small = min(scale.SMALL_TEXT, name_size * 0.85)
    caption = _caption(who, small, room - name_room, _BID_IN_A_CAPTION)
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
    return [dotted(standing, who.caption) for standing in standings]


def _caption(who: Who, size: float, room: float, figure_scale: float) -> _Caption | None:
    figure = f" {who.figure}" if who.figure else ""
    for_the_figure = ems(figure) * figure_scale
    if not (words := first_that_fits(_captions(who), room - for_the_figure * scale.CAPTION)):
        return None
    size = max(scale.CAPTION, min(size, room / (ems(words) + for_the_figure)))
    ink = theme.ON_KEY if who.in_turn else theme.FAINT_CHALK
    spans = [span(figure, size * figure_scale, theme.BID, 800)] if figure else []
    return _Caption(words, size, ink, spans, who.caption + figure)

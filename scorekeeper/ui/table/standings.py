"""Everyone in order, with their place, total and gap to the leader."""

from dataclasses import dataclass
from math import ceil

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import Badge, disc, name_text
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import LINE_HEIGHT
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.text import RIGHT, TIGHT, fitted, grown, span, spoken
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.positions import Position, positions
from scorekeeper.ui.wording import number

# A row that holds a total which can be read from across the table.
_EASY_ROW = 60
_LEAST_ROW = 32
_TITLE = 30
_TALLEST_ROW = 150
_NARROWEST_COLUMN = 270
_ROOM_FOR_A_DISC = 340
_LARGEST_NAME = 40
_USUAL_TOTAL = 64


@dataclass(frozen=True)
class _Row:
    """One player or side."""

    badge: Badge
    position: Position
    # What a screen reader says of the place and of the total. Either can be said elsewhere.
    place_said: str
    total_said: str


def least_height(rows: int, width: float) -> float:
    return _TITLE + scale.GAP + ceil(rows / _columns_for(width)) * _LEAST_ROW


def easy_height(rows: int, width: float) -> float:
    return _TITLE + scale.GAP + ceil(rows / _columns_for(width)) * _EASY_ROW


def _columns_for(width: float) -> int:
    """The most that can lie side by side."""
    return 2 if width >= 2 * _NARROWEST_COLUMN + scale.MARGIN else 1


def standings_card(game: AnyGame, badges: tuple[Badge, ...], size: Size) -> ft.Control:
    return _card(_title(game), _rows(game, badges, says_totals=True), size)


def standings_list(
    game: AnyGame, badges: tuple[Badge, ...], each: Size, *, says_totals: bool = False
) -> ft.Control:
    """For a card that holds other things too."""
    return _column(
        _rows(game, badges, says_totals=says_totals), each, _widest(game.standing.totals)
    )


def _title(game: AnyGame) -> str:
    if game.decided:
        return "Final standings"
    if not (played := len(game.standing.lines)):
        return f"Before the first {game.unit}"
    return f"After {game.round_name(played - 1).lower()}"


def _rows(game: AnyGame, badges: tuple[Badge, ...], *, says_totals: bool) -> tuple[_Row, ...]:
    everyone = positions(game)
    rows = []
    for column in game.standing.ranked:
        badge = badges[column]
        position = everyone[column]
        final = f"{position.place}: {badge.name}, {position.total}".removeprefix(": ")
        total_said = position.said_of(badge.name) if says_totals else ""
        rows.append(_Row(badge, position, final if game.over else "", total_said))
    return tuple(rows)


def _widest(totals: tuple[int, ...]) -> float:
    """In font sizes. Digits count as the widest one, so that names seldom change size."""
    return ems("4") * max(2, *(len(str(total)) for total in totals))


@memo
def _card(title: str, rows: tuple[_Row, ...], size: Size) -> ft.Control:
    inset = scale.LARGE_GAP if size.width >= _ROOM_FOR_A_DISC else scale.GAP
    room = Size(size.width - 2 * inset, size.height - _TITLE - scale.GAP)
    columns = 1 if room.height >= _EASY_ROW * len(rows) else _columns_for(size.width)
    lines = ceil(len(rows) / columns)
    each = Size(
        size_of_each(room.width, columns, inset),
        min(_TALLEST_ROW, size_of_each(room.height, lines, 0)),
    )
    widest = _widest(tuple(row.position.total for row in rows))
    drawn = [_column(rows[at : at + lines], each, widest) for at in range(0, len(rows), lines)]
    heading = ft.Container(
        spoken(title, fitted(title.upper(), scale.SMALL_TEXT, theme.PENCIL, 700)),
        height=_TITLE,
        padding=ft.Padding(inset, scale.GAP, 0, 0),
    )
    body = ft.Row(drawn, spacing=inset, vertical_alignment=ft.CrossAxisAlignment.START)
    return ft.Container(
        stack([heading, body], 0),
        width=size.width,
        height=size.height,
        padding=ft.Padding.symmetric(horizontal=inset),
        bgcolor=theme.PAPER,
        **theme.rounded(scale.CARD_CORNER),
    )


@memo
def _column(rows: tuple[_Row, ...], each: Size, widest_total: float) -> ft.Control:
    is_ruled = [False, *(not row.position.leads for row in rows[:-1])]
    parts = [
        Do(_row, row, each, widest_total, is_ruled=ruled)
        for row, ruled in zip(rows, is_ruled, strict=True)
    ]
    return ft.Column(reusing(parts), spacing=scale.HAIR)


def _row(row: _Row, size: Size, widest_total: float, *, is_ruled: bool) -> ft.Control:
    position = row.position
    ink = theme.ON_KEY if position.leads else theme.INK
    is_wide = size.width >= _ROOM_FOR_A_DISC
    gap = scale.LARGE_GAP if is_wide else scale.SMALL_GAP
    total_size = min(
        size.height * 0.84, max(_USUAL_TOTAL, size.height * 0.6), size.width * 0.4 / widest_total
    )
    total_width = total_size * widest_total
    place_size = min(scale.TITLE, max(scale.TEXT, size.height * 0.26), size.width * 0.065)
    place_width = place_size * ems("10th")
    across = min(scale.TOUCH, size.height * 0.66)
    room = size.width - place_width - total_width - 4 * gap - (across + gap if is_wide else 0)
    place = fitted(position.place, place_size, ink, 700, width=place_width)
    total = fitted(
        number(position.total),
        total_size,
        ink,
        800,
        width=total_width,
        text_align=RIGHT,
        style=TIGHT,
    )
    parts = [
        spoken(row.place_said, place),
        *([disc(row.badge, across)] if is_wide else []),
        _name(row, Size(room, size.height), ink),
        spoken(row.total_said, total),
    ]
    return ft.Container(
        ft.Row(parts, spacing=gap),
        width=size.width,
        height=size.height - scale.HAIR,
        padding=ft.Padding.symmetric(horizontal=gap),
        bgcolor=theme.BID if position.leads else None,
        border=RULED if is_ruled and not position.leads else None,
        **theme.rounded(scale.KEY_CORNER if position.leads else 0),
    )


def _name(row: _Row, size: Size, ink: str) -> ft.Control:
    gap = row.position.gap
    small = min(scale.HEADING, max(scale.CAPTION, size.height * 0.2))
    depth = size.height - scale.SMALL_GAP - (small * LINE_HEIGHT if gap else 0)
    large = grown(
        min(_LARGEST_NAME, max(scale.LARGE_TEXT, size.height * 0.34)), depth / LINE_HEIGHT
    )
    name = name_text(row.badge, large, ink, room=size.width, depth=depth, width=size.width)
    if gap:
        name.spans = [span(f"\n{gap}", small, theme.PENCIL, 500)]
    return spoken(f"{row.badge.name}: {gap}" if gap else "", name)

"""A player's row of keys, and the size that lets every row be seen."""

from dataclasses import dataclass, replace
from math import ceil

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import TOUCH
from scorekeeper.ui.parts.keys import GAP, Key, key_line, per_line, share
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import ems, fitted, spoken

ROW_GAP = 6
_NAME_LINE = 24
_TALLEST_KEY = 72
_LIT = {lit: ft.Border.all(2, theme.BID if lit else ft.Colors.TRANSPARENT) for lit in (True, False)}


@dataclass(frozen=True)
class PlayerRow:
    name: str
    note: str
    remark: str
    keys: tuple[Key, ...]
    ground: str
    accent: str
    lit: bool = False


@dataclass(frozen=True)
class Shape:
    """`beside` is the width of the name to the left of the keys, or 0 if it is above them."""

    width: float
    height: float
    beside: float
    per_line: int
    key_width: float
    key_height: float


def shape(width: float, height: float, players: int, keys: int) -> Shape:
    """Names go above their keys unless the rows would then not fit, or the pad is wide."""
    each = (height + ROW_GAP) / players - ROW_GAP
    above = _shape(width, each, keys, 0)
    name_room = min(170, width - 16 - min(keys, 8) * (TOUCH + GAP) + GAP)
    if name_room < 90:
        return above
    beside = _shape(width, each, keys, name_room)
    better = beside.height < above.height or (width >= 700 and beside.height == above.height)
    return beside if better else above


def _shape(width: float, each: float, keys: int, beside: float) -> Shape:
    room = width - (16 if beside or width < 400 else 24) - beside
    across = per_line(keys, room)
    lines = ceil(keys / across)
    around = (6 if beside else _NAME_LINE + 10) + GAP * (lines - 1)
    spare = each - around - TOUCH * lines
    key_height = min(_TALLEST_KEY, TOUCH + max(0, spare) * 0.6 // lines)
    height = min(max(each, around + key_height * lines), around + key_height * lines + 40)
    key_width = min(share(room, across), key_height * 1.6)
    return Shape(width, int(height), beside, across, key_width, key_height)


@memo
def player_row(row: PlayerRow, size: Shape) -> ft.Control:
    lines = [
        key_line(row.keys[at : at + size.per_line], size.key_width, size.key_height, row.accent)
        for at in range(0, len(row.keys), size.per_line)
    ]
    name = _name(replace(row, keys=(), lit=False), size)
    content: ft.Control
    if size.beside:
        content = ft.Row([name, ft.Column(lines, spacing=GAP, tight=True)], spacing=0)
    else:
        keys = lines[0] if len(lines) == 1 else ft.Column(lines, spacing=GAP, tight=True)
        content = ft.Column([name, keys], spacing=0, alignment=ft.MainAxisAlignment.SPACE_EVENLY)
    side = 6 if size.beside or size.width < 400 else 10
    return ft.Container(
        content,
        height=size.height,
        padding=ft.Padding(side, 0, side, 0),
        bgcolor=row.ground,
        border=_LIT[row.lit],
        **theme.rounded(16),
    )


@memo
def _name(row: PlayerRow, size: Shape) -> ft.Control:
    said = ", ".join(filter(None, (row.name, row.note, row.remark)))
    return spoken(said, (_name_beside if size.beside else _name_above)(row, size))


def _name_above(row: PlayerRow, size: Shape) -> ft.Control:
    small = 15 if size.width >= 400 else 13
    room = size.width - 44 - ems(row.note + row.remark) * small * 0.88
    tall = 22 if size.key_height > TOUCH + 6 else 18
    name = fitted(
        row.name, tall, theme.CHALK, 700, room=room, least=14, expand=True, expand_loose=True
    )
    named = ft.Row([name, fitted(row.note, small, theme.FAINT_CHALK)], spacing=10, expand=True)
    remark = fitted(row.remark, small, row.accent, 600)
    return ft.Row([named, remark], height=tall + 6, margin=ft.Margin(4, 0, 6, 0))


def _name_beside(row: PlayerRow, size: Shape) -> ft.Control:
    room = size.beside - 10
    # A barred bid's reason is too long for this column; the status line carries it.
    remark = row.remark if len(row.remark) < 14 else ""
    detail = " · ".join(filter(None, (row.note, remark)))
    name = fitted(row.name, 20, theme.CHALK, 700, room=room, least=14)
    under = fitted(detail, 14, row.accent if remark else theme.FAINT_CHALK, room=room * 1.15)
    return ft.Column(
        [name, under] if detail else [name],
        width=size.beside - 4,
        margin=ft.Margin(4, 0, 0, 0),
        spacing=0,
        tight=True,
    )

"""A few rows of a sheet, with the cells in question lit."""

import re
from collections.abc import Collection, Sequence

import flet as ft

from scorekeeper.exchange import dates
from scorekeeper.exchange.spreadsheet.questions import TableQuestion
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.rules.words import count
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.frames import roomy, stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.text import fitted, grown, hint

_ROWS_SHOWN = 4
_LONGEST_CELL = 18
_MOST_COLUMNS = 16
# As a workbook's dates are held, however it shows them.
_A_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_RULE = ft.BorderSide(1, theme.RULE)
_NO_RULE = ft.BorderSide.none()


def shortened(cell: str) -> str:
    words = " ".join(cell.split()).removesuffix(" 00:00:00")
    if _A_DAY.fullmatch(words) and (read := dates.moment(words)):
        return f"{read.day} {read:%b %Y}"
    return f"{words[: _LONGEST_CELL - 1]}…" if len(words) > _LONGEST_CELL else words


def sample_for(question: TableQuestion, width: float) -> ft.Control:
    table = question.table
    in_question = set(question.rows)
    rows = _around(table.rows, question.rows)
    lit_rows = in_question or {row.number for row in rows if question.columns}
    grid = cell_grid(table.headings, rows, width, lit_rows, question.columns)
    unseen = len(in_question - {row.number for row in rows})
    more = hint(f"and {count(unseen, f'more {table.unit}')} like these") if unseen else None
    return stack([grid, more], scale.SMALL_GAP)


def cell_grid(
    headings: Row,
    rows: Sequence[Row],
    width: float,
    lit_rows: Collection[int] = (),
    lit_columns: Sequence[int] = (),
) -> ft.Control:
    """Nothing scrolls sideways: the first column and the lit ones come before any other."""
    size = grown(scale.LARGE_TEXT if roomy() else scale.SMALL_TEXT, scale.HEADING)
    inset = scale.LARGE_GAP if roomy() else scale.GAP
    filled = sorted({at for row in (headings, *rows) for at in row.cells})
    widths: dict[int, float] = {}
    for at in list(dict.fromkeys((*filled[:1], *lit_columns, *filled)))[:_MOST_COLUMNS]:
        widest = max(ems(shortened(row.at(at))) for row in (headings, *rows))
        needed = widest * size + 2 * inset + scale.HAIR
        if sum(widths.values()) + needed <= width or not widths:
            widths[at] = min(needed, width)

    def cell(row: Row, at: int) -> ft.Control:
        is_lit = row.number in lit_rows and (at in lit_columns or not lit_columns)
        ground = theme.IN_HAND if is_lit else None
        weight = 700 if row is headings else 500
        return ft.Container(
            fitted(shortened(row.at(at)), size, weight=weight),
            width=widths[at],
            height=size + 2 * inset,
            padding=ft.Padding.only(left=inset),
            alignment=ft.Alignment.CENTER_LEFT,
            bgcolor=theme.TINT if row is headings else ground,
            border=ft.Border(
                left=_RULE if at == min(widths) else _NO_RULE,
                top=_RULE if row is shown[0] else _NO_RULE,
                right=_RULE,
                bottom=_RULE,
            ),
        )

    shown = [headings, *rows] if headings.cells else rows
    lines = [ft.Row([cell(row, at) for at in sorted(widths)], spacing=0) for row in shown]
    unseen = len(filled) - len(widths)
    more = hint(f"and {count(unseen, 'more column')}") if unseen > 0 else None
    return stack([stack(lines, 0), more], scale.SMALL_GAP)


def _around(rows: Sequence[Row], numbers: Sequence[int]) -> Sequence[Row]:
    """A lone row is shown with those beside it."""
    first = next((at for at, row in enumerate(rows) if numbers and row.number >= numbers[0]), 0)
    is_a_run = len(numbers) > 2 and numbers[1] - numbers[0] == 1
    start = first if is_a_run else max(0, first - 1)
    return rows[start : start + _ROWS_SHOWN]

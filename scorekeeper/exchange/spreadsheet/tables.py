"""Finding a sheet's tables: their headings, and the rows below that are not summaries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet.cells import Cells, amount, names_a_game, names_a_round, words
from scorekeeper.exchange.spreadsheet.grid import Grid, Row
from scorekeeper.rules.words import sentence
from scorekeeper.store.sync.plan import Review

_ROWS_BEFORE_HEADINGS = 30
_SUMMARY = re.compile(
    r"((grand|sub|running|season|game)-?)?(totals?|sum|averages?|avg)|mean|overall"
)
# These are a summary only in the first cell, since they could be a note.
_SUMMARY_LABEL = re.compile(
    r"(totals?|average)-.*|.*-totals?|(games-)?(wins|won|played)|(best|highest|lowest|worst)(-.*)?"
)
_DATE_PARTS = ("year", "month", "day")


@dataclass(eq=False)
class Table:
    """Headings and rows, all of one length."""

    sheet: str
    headings: Cells
    rows: list[Row]
    # What its rows are in the file: a sheet with games across is turned.
    unit: str = "row"
    # By row number: why it is left out, or the index of its game.
    fates: dict[int, str | int] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"Sheet {self.sheet}" if self.sheet else "The sheet"

    def name_of(self, number: int) -> str:
        where = f"{self.unit} {number if self.unit == 'row' else column_letters(number - 1)}"
        return f"Sheet {self.sheet}, {where}" if self.sheet else sentence(where)

    def key_of(self, topic: str, number: int) -> str:
        return ":".join(filter(None, (topic, words(self.sheet), str(number))))


def column_letters(index: int) -> str:
    more, letter = divmod(index, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + letter)


def tables_in(grid: Grid, review: Review) -> Iterator[Table]:
    """Another begins wherever the headings come again, perhaps with other players."""
    candidates = [
        at for at, (_, cells) in enumerate(grid.rows[:_ROWS_BEFORE_HEADINGS]) if _could_head(cells)
    ]
    if not candidates:
        return
    first = max(candidates, key=lambda at: (sum(map(bool, grid.rows[at][1])), -at))
    top = grid.rows[first][1]
    again = [
        at
        for at, (_, cells) in enumerate(grid.rows)
        if words(cells[0]) == words(top[0]) and (top[0] or cells == top) and _could_head(cells)
    ]
    for number, cells in grid.rows[: again[0]]:
        if sum(amount(cell) is not None for cell in cells) > 1:
            where = Table(grid.name, (), []).name_of(number)
            review.note(f"{where} is left out: it lies above the headings.")
    for start, end in pairwise([*again, len(grid.rows)]):
        if rows := grid.rows[start + 1 : end]:
            yield _table(grid.name, grid.rows[start][1], rows, review)


def _could_head(cells: Cells) -> bool:
    filled = [cell for cell in cells if cell]
    return (
        len(filled) > 1
        and all(amount(cell) is None for cell in filled[:1])
        and (3 * sum(amount(cell) is not None for cell in filled) < len(filled))
        and not (dates.moment(filled[0]) and cells[0])
    )


def _table(sheet: str, headings: Cells, rows: list[Row], review: Review) -> Table:
    table = Table(sheet, headings, rows)
    if across := _what_runs_across(headings):
        turned = list(zip_longest(headings, *(cells for _, cells in rows), fillvalue=""))
        columns: list[Row] = [(n, cells) for n, cells in enumerate(turned[1:], 2) if any(cells)]
        table = Table(sheet, (across, *turned[0][1:]), columns, "column")
    width = max(len(cells) for cells in (table.headings, *(cells for _, cells in table.rows)))
    table.headings = _padded(table.headings, width)
    table.rows = [(number, _padded(cells, width)) for number, cells in table.rows]
    _join_date_parts(table)
    for number, cells in table.rows:
        if label := _summary_label(cells):
            table.fates[number] = "A summary"
            review.note(f"{table.name_of(number)} is left out: {quoted(label)} is a summary.")
    return table


def _what_runs_across(headings: Cells) -> str:
    """A heading for them, if the headings are dates, rounds or games."""
    across = [cell for cell in headings[1:] if cell]
    if 2 * sum(bool(dates.moment(cell)) for cell in across) >= len(across):
        return "Date"
    numbered = [cell for cell in across if not _is_summary(cell)]
    if numbered and all(map(names_a_round, numbered)):
        return "Round"
    return "Game number" if numbered and all(map(names_a_game, numbered)) else ""


def _padded(cells: Cells, width: int) -> Cells:
    return (*cells, *[""] * (width - len(cells))) if len(cells) < width else cells


def _summary_label(cells: Cells) -> str:
    if _SUMMARY_LABEL.fullmatch(words(cells[0])):
        return cells[0]
    return next((cell for cell in cells if len(cell) > 2 and _is_summary(cell)), "")


def _is_summary(cell: str) -> bool:
    return cell[0].isalpha() and bool(_SUMMARY.fullmatch(words(cell)))


def _join_date_parts(table: Table) -> None:
    """Columns for the year, month and day become one more, for the date."""
    named = [words(heading) for heading in table.headings]
    if "date" not in named and all(part in named for part in _DATE_PARTS):
        parts = [named.index(part) for part in _DATE_PARTS]
        table.headings = (*table.headings, "Date")
        table.rows = [
            (number, (*cells, " ".join(cells[at] for at in parts).strip()))
            for number, cells in table.rows
        ]

"""A sheet's cells. Only the filled ones are kept, so that an empty one takes no memory."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass

from scorekeeper.exchange.csv_export import from_text
from scorekeeper.exchange.errors import BadFile

MOST_COLUMNS = 2000


class Spanned(str):
    """The text of a merged cell, in each cell that it covers but the first."""


@dataclass(frozen=True, slots=True)
class Row:
    """Its number in the file, and its cells by their column, from the left."""

    number: int
    cells: dict[int, str]

    def at(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")


@dataclass(frozen=True)
class Tab:
    """A CSV file, or one sheet of a workbook, without its empty rows."""

    rows: list[Row]
    name: str = ""
    hidden: bool = False


def filled_row(number: int, cells: Iterable[tuple[int, str]]) -> Row:
    # Most cells repeat, and a large file has millions.
    filled = {at: sys.intern(from_text(text)) for at, cell in cells if (text := cell.strip())}
    if filled and max(filled) >= MOST_COLUMNS:
        raise BadFile(f"row {number} is too wide: the limit is {MOST_COLUMNS:,} columns")
    return Row(number, filled)


def column_letters(column: int) -> str:
    more, letter = divmod(column, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + letter)

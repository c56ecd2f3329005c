"""Columns that say one thing between them: a day, month and year, or a name and a surname."""

from calendar import month_name
from collections.abc import Callable
from dataclasses import replace

from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.tabs import Row

_MONTH_NUMBERS = range(1, 13)


def with_its_parts_joined(table: DataTable) -> DataTable:
    return _with_whole_names(_with_whole_dates(table))


def _with_whole_dates(table: DataTable) -> DataTable:
    headed = {cells.words(text): at for at, text in table.headings.cells.items()}
    if "date" in headed or not headed.keys() >= {"day", "month", "year"}:
        return table
    parts = [headed["day"], headed["month"], headed["year"]]
    return _joined(table, parts, "Date", _date_from)


def _date_from(day: str, month: str, year: str) -> str:
    """With the month in words, so that no order is left to be worked out."""
    number = cells.whole(month)
    if number is not None and number in _MONTH_NUMBERS:
        month = month_name[number]
    return f"{day} {month} {year}"


def _with_whole_names(table: DataTable) -> DataTable:
    texts = table.headings.cells
    first_names = [at for at, text in texts.items() if headings.heads_first_names(text)]
    surnames = [at for at, text in texts.items() if headings.heads_surnames(text)]
    if len(first_names) != 1 or len(surnames) != 1:
        return table
    return _joined(table, first_names + surnames, "Name", "{} {}".format)


def _joined(
    table: DataTable, parts: list[int], heading: str, join: Callable[..., str]
) -> DataTable:
    """The whole takes the place of its leftmost part."""

    def with_the_whole(row: Row, whole: str) -> Row:
        texts = {at: cell for at, cell in row.cells.items() if at not in parts}
        if whole:
            texts[min(parts)] = whole
        return Row(row.number, dict(sorted(texts.items())))

    rows = []
    for row in table.rows:
        whole = join(*map(row.at, parts)).strip()
        rows.append(with_the_whole(row, whole))
    return replace(table, headings=with_the_whole(table.headings, heading), rows=rows)

"""Every sheet's cells, from an .xlsx workbook."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook

from scorekeeper.exchange.errors import BadFile
from scorekeeper.exchange.spreadsheet.grid import Grid, Row, tidy_rows

MOST_UNPACKED = 20_000_000
MOST_SHEETS = 200
# With the empty ones, which a few bytes can make millions of.
MOST_CELLS = 2_000_000
_CELLS_AN_EMPTY_ROW = 4

_TOO_LARGE = "save the sheets that you need as CSV, and import those"
_NOT_A_WORKBOOK = "this is damaged, or is not an .xlsx workbook: save it as .xlsx or CSV"


def read_workbook(data: bytes) -> list[Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            # Reading stops at the size that each part declares, so these cannot be understated.
            unpacked = sum(part.file_size for part in archive.infolist())
    except BadZipFile:
        raise BadFile(_NOT_A_WORKBOOK) from None
    if unpacked > MOST_UNPACKED:
        limit = MOST_UNPACKED // 1_000_000
        raise BadFile(f"the workbook unpacks to over the limit of {limit} MB: {_TOO_LARGE}")
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_grids(data))
    except BadFile:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a part that it cannot read.
        raise BadFile(_NOT_A_WORKBOOK) from error


def _grids(data: bytes) -> Iterator[Grid]:
    cells = 0
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        if len(book.worksheets) > MOST_SHEETS:
            raise BadFile(f"the workbook has over the limit of {MOST_SHEETS} sheets: {_TOO_LARGE}")
        for sheet in book.worksheets:
            # Some programs state a sheet's size wrongly.
            sheet.reset_dimensions()
            rows: list[Row] = []
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
                cells += len(row) or _CELLS_AN_EMPTY_ROW
                if cells > MOST_CELLS:
                    raise BadFile(f"the workbook has over {MOST_CELLS:,} cells: {_TOO_LARGE}")
                rows += tidy_rows([(number, map(_as_typed, row))]) if row else ()
            yield Grid(sheet.title, rows)


def _as_typed(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)

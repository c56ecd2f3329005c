"""An .xlsx workbook's tabs.

openpyxl's own rows are padded with empty cells, and tell of neither merged cells nor formulas with
no saved value. So this reads each sheet through the parser that lies under them.
"""

import io
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from itertools import islice
from typing import IO, Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange

from scorekeeper.exchange.errors import BadFile
from scorekeeper.exchange.spreadsheet.cells import amount
from scorekeeper.exchange.spreadsheet.tabs import Row, Spanned, Tab, filled_row

MOST_UNPACKED = 20_000_000
MOST_SHEETS = 200
MOST_CELLS = 2_000_000
# No more than a tableful can share one score.
_MOST_SPANNED = 10
# Before this it is a score, in a cell that has the format of a date.
_FIRST_YEAR_OF_A_DATE = 1910

_TOO_LARGE = "save the sheets that you need as CSV, and import those"
_NOT_A_WORKBOOK = "this is damaged, or is not an .xlsx workbook: save it as .xlsx or CSV"


class _LimitedArchive(ZipFile):
    """Only the parts that are read count towards the limit, so photos do not."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._sizes: dict[str, int] = {}

    def open(self, name: Any, *arguments: Any, **options: Any) -> IO[bytes]:
        # Reading stops at the size that a part declares, so that cannot be understated.
        self._sizes[name] = self.getinfo(name).file_size
        if sum(self._sizes.values()) > MOST_UNPACKED:
            limit = MOST_UNPACKED // 1_000_000
            raise BadFile(f"the workbook unpacks to over the limit of {limit} MB: {_TOO_LARGE}")
        return super().open(name, *arguments, **options)


class _SheetParser(WorkSheetParser):
    """Gives a formula itself where no value was saved for it."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        # A formula that gives empty text has that type.
        if cell["value"] is None and element.get("t") != "str":
            formula = element.find(FORMULA_TAG)
            cell["value"] = None if formula is None else f"={formula.text or '…'}"
        return cell


def read_workbook(data: bytes) -> list[Tab]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_tabs(data))
    except BadFile:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a part that it cannot read.
        raise BadFile(_NOT_A_WORKBOOK) from error


def _tabs(data: bytes) -> Iterator[Tab]:
    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = _LimitedArchive(data)
    reader.read()
    book = reader.wb
    if len(book.worksheets) > MOST_SHEETS:
        raise BadFile(f"the workbook has over the limit of {MOST_SHEETS} sheets: {_TOO_LARGE}")
    cells_read = 0
    for sheet in book.worksheets:
        rows: dict[int, Row] = {}
        with sheet._get_source() as source:
            parser: Any = _SheetParser(
                source,
                reader.shared_strings,
                data_only=True,
                epoch=book.epoch,
                date_formats=book._date_formats,
                timedelta_formats=book._timedelta_formats,
            )
            for number, cells in parser.parse():
                cells_read += len(cells)
                if cells_read > MOST_CELLS:
                    raise BadFile(f"the workbook has over {MOST_CELLS:,} cells: {_TOO_LARGE}")
                texts = (
                    (each["column"] - 1, _as_typed(each["value"], book.epoch)) for each in cells
                )
                if (row := filled_row(number, texts)).cells:
                    rows[number] = row
        _mark_spanned(rows, parser.merged_cells.mergeCell if parser.merged_cells else ())
        yield Tab(list(rows.values()), sheet.title, hidden=sheet.sheet_state != "visible")


def _mark_spanned(rows: dict[int, Row], merges: Iterable[CellRange]) -> None:
    """A number that is merged over several cells may belong to each."""
    for merge in merges:
        first = rows.get(merge.min_row)
        text = first.at(merge.min_col - 1) if first else ""
        if amount(text) is None:
            continue
        covered = (
            (number, column)
            for number in range(merge.min_row, merge.max_row + 1)
            for column in range(merge.min_col - 1, merge.max_col)
        )
        for number, column in islice(covered, 1, _MOST_SPANNED):
            if number in rows:
                cells = {**rows[number].cells, column: Spanned(text)}
                rows[number] = Row(number, dict(sorted(cells.items())))


def _as_typed(value: object, epoch: datetime) -> str:
    if isinstance(value, datetime) and value.year < _FIRST_YEAR_OF_A_DATE:
        value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)

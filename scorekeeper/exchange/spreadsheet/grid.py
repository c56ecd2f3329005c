"""One sheet's cells, from a CSV file."""

import codecs
import csv
import io
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import chardet

from scorekeeper.exchange.csv_export import from_text
from scorekeeper.exchange.errors import BadFile, quoted
from scorekeeper.exchange.spreadsheet.cells import Cells
from scorekeeper.store.sync.plan import Review

MOST_COLUMNS = 2000
_WESTERN, _CENTRAL = "cp1252", "cp1250"
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", _WESTERN, _CENTRAL]
_SEPARATORS = ",;\t|"
_LINES_SAMPLED = 50

# Its number in the file, and its cells.
Row = tuple[int, Cells]


@dataclass(frozen=True)
class Grid:
    """A sheet, without its empty rows. Only a workbook's has a name."""

    name: str
    rows: list[Row]


def tidy_rows(rows: Iterable[tuple[int, Iterable[str]]]) -> Iterator[Row]:
    for number, row in rows:
        # Most cells repeat, and a large file has millions.
        cells = [sys.intern(from_text(cell.strip())) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise BadFile(f"row {number} is too wide: the limit is {MOST_COLUMNS:,} columns")
        if cells:
            yield number, tuple(cells)


def read_csv(data: bytes, review: Review) -> Grid:
    lines = io.StringIO(_decoded(data, review), newline="").readlines()
    separator = max(_SEPARATORS, key=lambda each: _regularity(lines, each))
    return Grid("", list(tidy_rows(_rows(lines, separator, review))))


def _decoded(data: bytes, review: Review) -> str:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    if not encoding:
        raise BadFile("this is not a game file, a CSV file or an .xlsx workbook")
    encoding = codecs.lookup(encoding).name
    if encoding in (_WESTERN, _CENTRAL):
        # Nothing in the bytes tells these two apart, so the user is shown both.
        readings = {page: data.decode(page, "replace") for page in (encoding, _WESTERN, _CENTRAL)}
        spellings = zip(*(re.split(r"[\s,;|]", text) for text in readings.values()), strict=False)
        if differing := next((pair for pair in spellings if pair[0] != pair[1]), None):
            options = dict(zip(readings, map(quoted, differing), strict=True))
            asked = "Which spelling is right?"
            encoding = review.ask("file", "letters", asked, options, doubtful=encoding == _CENTRAL)
    return data.decode(encoding, "replace")


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """How many of the first rows have their usual number of cells, if that is several."""
    sampled = islice((line for line in lines if line.strip()), _LINES_SAMPLED)
    counts = Counter(re.sub(r'"[^"]*"', "", line).count(separator) for line in sampled)
    del counts[0]
    return counts.total(), max(counts, default=0)


def _rows(lines: list[str], separator: str, review: Review) -> Iterator[tuple[int, list[str]]]:
    """A quote that is never closed would swallow the rows below it, so its row is read alone."""
    start, number = 0, 0
    while start < len(lines):
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        read = 0
        try:
            for row in reader:
                swallowed = lines[start + read + 1 : start + reader.line_num]
                if any(line.count(separator) >= max(2, len(row) - 1) for line in swallowed):
                    break
                number, read = number + 1, reader.line_num
                yield number, row
            else:
                return
        except csv.Error:
            pass
        number, start = number + 1, start + read + 1
        yield number, _read_alone(lines[start - 1], number, separator, review)


def _read_alone(line: str, number: int, separator: str, review: Review) -> list[str]:
    if len(line) > csv.field_size_limit():
        raise BadFile(f"row {number} is far too long")
    if line.count('"') % 2:
        text = f"Row {number} has a quote mark that is never closed."
        options = {"read": "Read it without quotes", "leave-out": "Leave the row out"}
        if review.ask("row", f"quote:{number}", text, options) == "leave-out":
            return []
        line = line.replace('"', "")
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))

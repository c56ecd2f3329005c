"""A CSV file's one tab."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import chardet

from scorekeeper.exchange.errors import BadFile
from scorekeeper.exchange.spreadsheet.questions import WhichSpelling
from scorekeeper.exchange.spreadsheet.tabs import Row, Tab, filled_row
from scorekeeper.store.sync.review import Review

_WESTERN = "cp1252"
_CENTRAL = "cp1250"
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", _WESTERN, _CENTRAL]
_WORD_WITH_AN_ACCENT = re.compile(rb"(?<![\w\x80-\xff])\w*+[\x80-\xff][\w\x80-\xff]*")
_SEPARATORS = ",;\t|"
_LINES_SAMPLED = 50
_LONGEST_LINE = 200_000


class CsvFile:
    """Its cells depend on which letters it is written in, and that can be a question."""

    def __init__(self, data: bytes) -> None:
        found = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
        if not found:
            raise BadFile("this is not a game file, a CSV file or an .xlsx workbook")
        self._data = data
        self._encoding = codecs.lookup(found).name
        self._spellings = _spellings(data) if self._encoding in (_WESTERN, _CENTRAL) else None
        self._read: dict[str, Tab] = {}

    def tabs(self, review: Review) -> list[Tab]:
        encoding = review.ask(WhichSpelling(self._spellings)) if self._spellings else self._encoding
        if encoding not in self._read:
            self._read = {encoding: Tab(list(self._rows(encoding)))}
        return [self._read[encoding]]

    def _lines(self, encoding: str) -> Iterator[str]:
        text = io.TextIOWrapper(io.BytesIO(self._data), encoding, "replace", newline="")
        while line := text.readline(_LONGEST_LINE):
            if len(line) == _LONGEST_LINE:
                raise csv.Error("limit")
            yield line

    def _rows(self, encoding: str) -> Iterator[Row]:
        number = 0
        try:
            sample = list(islice(filter(str.strip, self._lines(encoding)), _LINES_SAMPLED))
            separator = max(_SEPARATORS, key=lambda each: _regularity(sample, each))
            lines = self._lines(encoding)
            for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
                number += 1
                if (row := filled_row(number, enumerate(cells))).cells:
                    yield row
        except csv.Error as error:
            if "limit" in str(error):
                raise BadFile("a row is far too long, or has a quote mark left open") from None
            raise BadFile(
                f"row {number + 1} has a quote mark that is not closed properly"
            ) from None


def _spellings(data: bytes) -> dict[str, str] | None:
    """The first word that the two read differently. Nothing in the bytes tells them apart."""
    for word in _WORD_WITH_AN_ACCENT.finditer(data):
        spellings = {page: word[0].decode(page, "replace") for page in (_WESTERN, _CENTRAL)}
        if spellings[_WESTERN] != spellings[_CENTRAL]:
            return spellings
    return None


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """How many of the lines have it, and how often the one with most does."""
    counts = Counter(re.sub(r'"[^"]*"', "", line).count(separator) for line in lines)
    del counts[0]
    return counts.total(), max(counts, default=0)

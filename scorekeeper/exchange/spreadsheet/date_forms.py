"""Two ways in which a column's dates can look plain, and be other days than they seem."""

import re
from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.exchange import dates
from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.questions import YearFirst
from scorekeeper.exchange.spreadsheet.row_questions import SwappedDates
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.store.sync.review import Review
from scorekeeper.when import When, full_date

_THREE_PAIRS_OF_DIGITS = re.compile(r"\d\d-\d\d-\d\d")
# As a workbook's own dates are read.
_YEAR_MONTH_DAY = re.compile(r"(\d{4})-(\d\d)-(\d\d)")


class DateForms:
    """For one column of dates."""

    def __init__(self, table: DataTable, column: Column, review: Review) -> None:
        self._table = table
        self._column = column
        self._review = review
        written = [text for text in column.values if dates.moment(text)]
        self._year_may_be_first = all(map(_could_start_with_its_year, written))
        self._some_may_be_swapped = _are_half_converted(written)

    def as_meant(self, row: Row) -> str:
        typed = row.at(self._column.at)
        if self._year_may_be_first and _could_start_with_its_year(typed):
            question = YearFirst(self._table, self._column.at, typed)
            if self._review.ask(question) == YearFirst.FIRST:
                return _with_its_century(typed)
        if self._some_may_be_swapped and self._is_swapped(row, typed):
            return _swapped(typed)
        return typed

    def _is_swapped(self, row: Row, typed: str) -> bool:
        read = dates.moment(typed)
        if not read or _swapped(typed) == typed:
            return False
        place = self._table.place("swapped", row.number, full_date(read.date()))
        # Every row of one date has one answer.
        place = replace(place, key=self._table.key("swapped", read.date()))
        answer = self._review.ask_at(place, SwappedDates(self._table, self._column.at))
        return answer == SwappedDates.SWAP


def _with_its_century(typed: str) -> str:
    return f"20{typed}"


def _could_start_with_its_year(typed: str) -> bool:
    read = _THREE_PAIRS_OF_DIGITS.fullmatch(typed) and dates.moment(_with_its_century(typed))
    return bool(read and read.date() <= When.now().day)


def _swapped(typed: str) -> str:
    return _YEAR_MONTH_DAY.sub(r"\1-\3-\2", typed)


def _are_half_converted(written: Sequence[str]) -> bool:
    """A spreadsheet that expects the other order converts each date that it can, wrongly."""
    converted = [text for text in written if _YEAR_MONTH_DAY.match(text)]
    still_text = [text for text in written if not _YEAR_MONTH_DAY.match(text)]
    could_not_be_converted = all(dates.comes_day_first(text) is not None for text in still_text)
    days = (read.day for text in converted if (read := dates.moment(text)))
    could_be_swapped = all(day <= dates.MONTHS for day in days)
    return bool(still_text) and could_not_be_converted and could_be_swapped

"""The day of each of a table's rows. A blank date repeats the one above."""

from dataclasses import replace
from datetime import date, timedelta

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.date_forms import DateForms
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping
from scorekeeper.exchange.spreadsheet.questions import NoDates
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.row_questions import DoubtfulDates, UnreadableDates
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.store.sync.review import LEAVE_OUT, TYPED, Question, Review
from scorekeeper.when import DAY, When

# How a spreadsheet counts days, and the counts that could be a game's.
_DAY_ZERO = date(1899, 12, 30)
_DAY_COUNTS = range(20_000, 80_000)


class Dating:
    """Goes down one table."""

    def __init__(
        self, mapping: ColumnMapping, day_first: bool | None, review: Review, *, file_is_dated: bool
    ) -> None:
        self._table = mapping.table
        self._column = mapping.first(Role.DATE)
        dated = mapping.columns(Role.DATE)
        self._forms = DateForms(self._table, dated[0], review) if dated else None
        self._day_first = day_first
        self._review = review
        self._file_is_dated = file_is_dated
        self._latest = When.now().day + DAY
        # The row whose date the next blank one repeats.
        self._dated_row: Row | None = None
        # The dates that raised no question, by how they are typed.
        self._plain: dict[str, When] = {}
        self._near: date | None = None

    def is_dated(self, row: Row) -> bool:
        return bool(row.at(self._column))

    def pass_over(self, row: Row) -> None:
        """For a row with no scores, which may have the date of those below it."""
        if self.is_dated(row):
            self._dated_row = row

    def when(self, row: Row) -> When | None:
        """None if the row is left out."""
        if self._column is None or self._forms is None:
            question = NoDates(self._table, takes_any_date=not self._file_is_dated)
            return _answered(self._review.ask(question), None)
        if self.is_dated(row) or not self._dated_row:
            self._dated_row = row
        dated = self._dated_row
        typed = self._forms.as_meant(dated)
        when = self._plain.get(typed) or self._checked(dated, self._column, typed)
        if when:
            self._near = when.day
        return When(when.day) if when and dated is not row else when

    def _checked(self, row: Row, column: int, typed: str) -> When | None:
        table = self._table
        when = self._date_in(typed)
        order = dates.comes_day_first(typed)
        question: Question
        if not when:
            question = UnreadableDates(table, column)
        elif when.day > self._latest:
            question = DoubtfulDates(table, column, "future", "A date is in the future")
        elif None not in (order, self._day_first) and order != self._day_first:
            problem = "A date has its day and month the other way round"
            question = DoubtfulDates(table, column, "other-way", problem)
        else:
            self._plain[typed] = when
            return when
        place = table.place("date", row.number, quoted(typed) if typed else "blank")
        place = replace(place, near=self._near or self._first_day(column))
        return _answered(self._review.ask_at(place, question), when)

    def _first_day(self, column: int) -> date | None:
        days = (self._date_in(row.at(column)) for row in self._table.rows[:20])
        return next((when.day for when in days if when and when.day <= self._latest), None)

    def _date_in(self, typed: str) -> When | None:
        if (days := cells.whole(typed)) is not None and days in _DAY_COUNTS:
            return When(_DAY_ZERO + timedelta(days))
        read = dates.moment(typed, day_first=bool(self._day_first))
        return dates.when(read) if read else None


def _answered(answer: str, as_read: When | None) -> When | None:
    if answer.startswith(TYPED):
        return When(date.fromisoformat(answer.removeprefix(TYPED)))
    return None if answer == LEAVE_OUT else as_read

"""Reading each row by its columns' roles, and asking about whatever cannot be read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.cells import Cells
from scorekeeper.exchange.spreadsheet.guess_roles import player_name
from scorekeeper.exchange.spreadsheet.roles import Layout, Role
from scorekeeper.exchange.spreadsheet.tables import Table
from scorekeeper.exchange.spreadsheet.titles import Title, title_named
from scorekeeper.rules.names import name_key, tidy
from scorekeeper.store.sync.plan import TYPED, Review
from scorekeeper.when import DAY, When, full_date

LEAVE_OUT = {"leave-out": "Leave the row out"}
# Answers for every row that has no date.
ANY_DATE = "date"
# How a spreadsheet counts days, and the counts that could be a game's.
_DAY_ZERO, _DAY_COUNTS = date(1899, 12, 30), range(20_000, 80_000)


@dataclass(frozen=True, slots=True)
class ScoreRow:
    """What one row says."""

    number: int
    when: When
    game_numbers: tuple[str, ...]
    round: str
    title: Title | None
    scores: list[tuple[str, int]]
    # False if it has a score that cannot be read, so that its game is left out.
    sound: bool
    winner: str
    notes: tuple[str, ...]


class _LeftOut(Exception):
    """Why a row is not read, in a few words."""


class RowReader:
    """Reads one table. A blank date or game number repeats the one above."""

    def __init__(
        self, table: Table, layout: Layout, day_first: bool | None, review: Review
    ) -> None:
        self._table, self._layout, self._day_first, self._review = table, layout, day_first, review
        self._columns = {role: layout.columns(role) for role in Role}
        self._scores = layout.scores
        self._latest = When.now().day + DAY
        self._day: When | _LeftOut | None = None
        self._game_numbers: tuple[str, ...] = ()
        self._number = 0
        self._spellings: dict[str, str] = {}

    def rows(self) -> Iterator[ScoreRow]:
        table = self._table
        for self._number, row in table.rows:
            if self._number not in table.fates:
                try:
                    yield self._read(row)
                except _LeftOut as why:
                    table.fates[self._number] = str(why)

    def _cells(self, row: Cells, role: Role) -> tuple[str, ...]:
        return tuple(row[column] for column in self._columns[role])

    def _cell(self, row: Cells, role: Role) -> str:
        return row[self._columns[role][0]] if self._columns[role] else ""

    def _read(self, row: Cells) -> ScoreRow:
        typed = self._typed_scores(row)
        if not any(cells.has_digits(cell) for _, cell in typed):
            self._remember(row)
            if any(cell for _, cell in typed) or not self._cell(row, Role.DATE):
                self._review.note(f"{self._name} is left out: it has no scores.")
            raise _LeftOut("No scores")
        title, when = self._title(row), self._when(row)
        scores = [(name, self._score(name, cell)) for name, cell in typed if cells.has_digits(cell)]
        if any(cell and not cells.has_digits(cell) for _, cell in typed):
            self._review.note("A word or a dash in place of a score means that they did not play.")
        return ScoreRow(
            number=self._number,
            when=when,
            game_numbers=self._game_numbers,
            round=self._cell(row, Role.ROUND),
            title=title,
            scores=[(name, score) for name, score in scores if isinstance(score, int)],
            sound=all(score != "leave-out" for _, score in scores),
            winner=self._cell(row, Role.WINNER),
            notes=self._cells(row, Role.NOTE),
        )

    @property
    def _name(self) -> str:
        return self._table.name_of(self._number)

    def _typed_scores(self, row: Cells) -> list[tuple[str, str]]:
        if players := self._columns[Role.PLAYER]:
            return [(tidy(player_name(self._layout.headings[at])), row[at]) for at in players]
        names = [self._as_first_spelt(name) for name in self._cells(row, Role.NAME)]
        each = len(names) // len(self._scores)
        sides = (
            " & ".join(filter(None, names[at : at + each])) for at in range(0, len(names), each)
        )
        return [(tidy(side), row[at]) for side, at in zip(sides, self._scores, strict=True)]

    def _as_first_spelt(self, name: str) -> str:
        """A stray full stop would otherwise split one player's points between two."""
        letters = "".join(filter(str.isalnum, name_key(name)))
        first = self._spellings.setdefault(letters, name) if letters else name
        if name_key(first) == name_key(name):
            return name
        text = f"{self._table.name} has both {quoted(first)} and {quoted(name)}."
        options = {"same": "One player", "different": "Two players"}
        answer = self._review.ask("row", f"spelling:{name_key(name)}", text, options)
        return first if answer == "same" else name

    def _score(self, name: str, cell: str) -> int | str:
        """Or the answer that takes its place."""
        if name and (score := cells.whole(cell)) is not None:
            return score
        key = f"{self._table.key_of('score', self._number)}:{name_key(name)}"
        if not name:
            options = {"leave-out": "Leave the game out", "absent": "Leave the score out"}
            return self._review.ask("row", key, f"{self._name} has a score but no name.", options)
        text = f"{self._name}: {name}’s score is {quoted(cell)}, which is not a whole number."
        options = {"leave-out": "Leave the game out", "absent": "They did not play"}
        answer = self._review.ask("row", key, text, options, typed="number")
        if not answer.startswith(TYPED):
            return answer
        score = cells.whole(answer.removeprefix(TYPED))
        return self._review.reject(key, "Nor is the answer.") if score is None else score

    def _title(self, row: Cells) -> Title | None:
        named = self._cell(row, Role.GAME)
        if named and not title_named(named):
            text = f"{quoted(named)} is not a game that is kept here."
            options = {"leave-out": "Leave its rows out", "count": "Count them"}
            key = f"game-named:{cells.words(named)}"
            if self._review.ask("row", key, text, options, doubtful=False) == "leave-out":
                self._remember(row)
                raise _LeftOut("Another game")
        return title_named(named)

    def _remember(self, row: Cells) -> None:
        """For the rows below, from one that is itself left out."""
        if typed := self._cell(row, Role.DATE):
            self._day, self._game_numbers = self._date_in(typed), ()

    def _when(self, row: Cells) -> When:
        typed, above = self._cell(row, Role.DATE), self._day
        if typed or not above:
            self._day = self._checked_date(typed)
        if any(numbers := self._cells(row, Role.GAME_NUMBER)) or self._day != above:
            self._game_numbers = numbers
        if not isinstance(self._day, When):
            raise _LeftOut("Needs a date")
        clock = self._cell(row, Role.TIME)
        return (clock and dates.at_time(self._day.day, clock)) or self._day

    def _date_in(self, typed: str) -> When | None:
        if (days := cells.whole(typed)) is not None and days in _DAY_COUNTS:
            return When(_DAY_ZERO + timedelta(days))
        read = dates.moment(typed, day_first=bool(self._day_first))
        return dates.when(read) if read else None

    def _checked_date(self, typed: str) -> When | _LeftOut:
        when, other_way = self._date_in(typed), dates.comes_day_first(typed)
        key, options = self._table.key_of("date", self._number), LEAVE_OUT
        if not self._columns[Role.DATE]:
            key, options = (
                self._table.key_of("date", 0).removesuffix(":0"),
                {"leave-out": "Leave it out"},
            )
            text = f"{self._table.name} has no dates."
        elif not when:
            text = (
                f"{self._name}: {quoted(typed)} is not a date."
                if typed
                else f"{self._name} has no date."
            )
        elif when.day > self._latest:
            text = f"{self._name}: {full_date(when.day)} is in the future."
            options = {**LEAVE_OUT, "keep": "Keep that date"}
        elif None not in (other_way, self._day_first) and other_way != self._day_first:
            text = f"{self._name}: {quoted(typed)} has its day and month the other way round."
            options = {"keep": f"It is {full_date(when.day)}", **LEAVE_OUT}
        else:
            return when
        shared = None if when else ANY_DATE
        answer = self._review.ask("row", key, text, options, typed="date", otherwise=shared)
        if answer.startswith(TYPED):
            with suppress(ValueError):
                return When(date.fromisoformat(answer.removeprefix(TYPED)))
            answer = self._review.reject(key, "Give it as 2025-12-26.")
        return when if when and answer == "keep" else _LeftOut()

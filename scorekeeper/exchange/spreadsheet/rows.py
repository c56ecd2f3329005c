"""Reading a table's rows by its columns' roles. Each is read, or is named as left out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.column import is_a_title, summary_label
from scorekeeper.exchange.spreadsheet.dating import Dating
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping
from scorekeeper.exchange.spreadsheet.roles import LABEL_ROLES, Role
from scorekeeper.exchange.spreadsheet.row_questions import (
    FailedLabels,
    MaybeASummary,
    OtherGames,
    StrayLabel,
)
from scorekeeper.exchange.spreadsheet.scores import ScoreReader, Scores
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.exchange.spreadsheet.titles import names_a_title
from scorekeeper.store.sync.review import LEAVE_OUT, Review
from scorekeeper.when import When


class Labels(NamedTuple):
    """What tells one game from another. Within a day, a blank one repeats the one above."""

    day: date
    time: str = ""
    game_numbers: tuple[str, ...] = ()
    title: str = ""


@dataclass(frozen=True, slots=True)
class ScoreRow:
    """What one row says."""

    number: int
    labels: Labels
    when: When
    # Whether the date is written in this very row.
    is_dated: bool
    # Whether an empty row, or one that is left out, lies just above it.
    follows_a_gap: bool
    round: str
    scores: Scores
    winner: str
    notes: tuple[str, ...]


class _RowLeftOut(Exception):
    """Why a row is not read, as a clause."""


class RowReader:
    """Goes down one table."""

    def __init__(self, mapping: ColumnMapping, dating: Dating, review: Review) -> None:
        self._mapping = mapping
        self._table = mapping.table
        self._dating = dating
        self._review = review
        self._scores = ScoreReader(mapping, review)
        self._columns = {role: [c.at for c in mapping.columns(role)] for role in Role}
        self._label_columns = [at for role in LABEL_ROLES for at in self._columns[role]]
        self._columns_taken_as_written = [
            at for role in (Role.NAME, Role.ROUND, Role.GAME_NUMBER) for at in self._columns[role]
        ]
        self._roles = {column.at: role for column, role in mapping.roles.items()}
        rounds = mapping.columns(Role.ROUND)
        self._rounds_are_numbered = bool(rounds) and rounds[0].mostly(cells.has_digits)
        # An empty row says nothing in a file that is double-spaced.
        steps = (below.number - above.number for above, below in pairwise(self._table.rows))
        self._spacing = min(steps, default=1)
        self._above: ScoreRow | None = None
        self._labels: Labels | None = None
        # Each as it is first spelt.
        self._titles: dict[str, str] = {}
        # A label with no scores, until it is known whether any row lies under it.
        self._stray: Row | None = None
        self._leaving_out_under: Row | None = None

    def rows(self) -> Iterator[ScoreRow]:
        for row in self._table.rows:
            try:
                self._above = self._read(row)
            except _RowLeftOut as why:
                self._table.left_out[row.number] = str(why)
            else:
                yield self._above

    def _cell(self, row: Row, role: Role) -> str:
        columns = self._columns[role]
        return row.at(columns[0]) if columns else ""

    def _read(self, row: Row) -> ScoreRow:
        if summary := summary_label(row, self._table, self._label_columns):
            raise _RowLeftOut(f"{quoted(summary)} is a summary")
        if not self._scores.has_scores(row):
            self._pass_over(row)
            raise _RowLeftOut("it has no scores")
        self._check_what_it_lies_under()
        self._check_for_failed_formulas(row)
        if not (when := self._dating.when(row)):
            raise _RowLeftOut("it has no date that can be used")
        if time := self._cell(row, Role.TIME):
            when = dates.at_time(when.day, time) or when
        labels = self._labels_of(row, when, time)
        self._labels = labels
        self._check_the_game(row, labels.title)
        self._check_for_a_summary(row)
        scores = self._scores.read(row)
        if scores.are_sound and not scores.by_side:
            raise _RowLeftOut("it has no player’s score")
        return ScoreRow(
            number=row.number,
            labels=labels,
            when=when,
            is_dated=self._dating.is_dated(row),
            follows_a_gap=bool(self._above and row.number - self._above.number > self._spacing),
            round=self._round_of(row),
            scores=scores,
            winner=self._cell(row, Role.WINNER),
            notes=tuple(row.at(column) for column in self._columns[Role.NOTE]),
        )

    def _pass_over(self, row: Row) -> None:
        role = self._roles.get(min(row.cells))
        if is_a_title(row) and role not in (Role.NAME, Role.ROUND, Role.NOTE):
            self._stray = row
        self._dating.pass_over(row)

    def _check_what_it_lies_under(self) -> None:
        if stray := self._stray:
            self._stray = None
            place = self._table.place("label", stray.number, quoted(*stray.cells.values()))
            answer = self._review.ask_at(place, StrayLabel(self._table))
            self._leaving_out_under = stray if answer == StrayLabel.BELOW else None
        if self._leaving_out_under:
            raise _RowLeftOut(f"it lies under {quoted(*self._leaving_out_under.cells.values())}")

    def _check_for_failed_formulas(self, row: Row) -> None:
        """Dates and scores have questions of their own."""
        for column in self._columns_taken_as_written:
            if cells.is_a_failed_formula(cell := row.at(column)):
                place = self._table.place("failed", row.number, quoted(cell))
                if self._review.ask_at(place, FailedLabels(self._table, column)) == LEAVE_OUT:
                    raise _RowLeftOut(f"{quoted(cell)} cannot be read")

    def _labels_of(self, row: Row, when: When, typed_time: str) -> Labels:
        above = self._labels if self._labels and self._labels.day == when.day else Labels(when.day)
        numbers = [cells.label(row.at(column)) for column in self._columns[Role.GAME_NUMBER]]
        time = when.started.isoformat() if when.started else cells.label(typed_time)
        title = self._cell(row, Role.GAME)
        if not (numbers or time or title):
            return above
        numbers_above = above.game_numbers or ("",) * len(numbers)
        return Labels(
            when.day,
            time or above.time,
            tuple(own or last for own, last in zip(numbers, numbers_above, strict=True)),
            self._titles.setdefault(cells.words(title), title) if title else above.title,
        )

    def _round_of(self, row: Row) -> str:
        label = self._cell(row, Role.ROUND)
        if not label and self._mapping.has_a_row_a_player and self._above:
            return self._above.round
        return cells.label(label)

    def _check_the_game(self, row: Row, title: str) -> None:
        if title and not names_a_title(title):
            place = self._table.place("game", row.number, quoted(title))
            # Every row of one name has one answer.
            place = replace(place, key=f"game-named:{cells.words(title)}")
            question = OtherGames(self._table, self._columns[Role.GAME][0])
            if self._review.ask_at(place, question) == LEAVE_OUT:
                raise _RowLeftOut(f"{quoted(title)} is another game")

    def _check_for_a_summary(self, row: Row) -> None:
        """For a row that is labelled like none of the others."""
        # In a row that has its date, any other cell is a remark on that game.
        is_dated = self._dating.is_dated(row)
        label_cells = map(row.at, self._label_columns if is_dated else row.cells)
        label = self._cell(row, Role.ROUND)
        repeats_the_round = not label and self._mapping.has_a_row_a_player
        if self._rounds_are_numbered and not cells.has_digits(label) and not repeats_the_round:
            question = MaybeASummary(self._table, "no-round", "A row is not numbered as a round")
        elif label := next(filter(headings.mentions_a_summary, label_cells), ""):
            question = MaybeASummary(self._table, "summary", "A row is labelled like a summary")
        else:
            return
        place = self._table.place("sum", row.number, quoted(label) if label else "")
        if self._review.ask_at(place, question) == LEAVE_OUT:
            raise _RowLeftOut("it is a summary")

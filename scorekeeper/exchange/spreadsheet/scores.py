"""Who scored what in one row."""

from dataclasses import dataclass, field

from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.column import is_a_remark
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping, Side
from scorekeeper.exchange.spreadsheet.questions import CommaInAName, SameSpelling
from scorekeeper.exchange.spreadsheet.row_questions import (
    A_FAILED_FORMULA,
    MergedScores,
    NamelessScores,
    UnreadableScores,
)
from scorekeeper.exchange.spreadsheet.tabs import Row, Spanned
from scorekeeper.rules.names import name_key, tidy
from scorekeeper.store.sync.questions import NOBODY, NotAPerson, person_key
from scorekeeper.store.sync.review import LEAVE_OUT, TYPED, Review


@dataclass(slots=True)
class Scores:
    """One row's."""

    by_side: list[tuple[str, int]] = field(default_factory=list)
    # False if one cannot be read, so that the whole game is left out.
    are_sound: bool = True


class _GameLeftOut(Exception):
    """The answer about a score that cannot be read."""


class ScoreReader:
    """For the rows of one table."""

    def __init__(self, mapping: ColumnMapping, review: Review) -> None:
        self._mapping = mapping
        self._table = mapping.table
        self._review = review
        self._sides = {side.score.at: side for side in mapping.sides}
        self._players = {at: self._player_over(side) for at, side in self._sides.items()}
        # By its letters alone.
        self._first_spellings: dict[str, str] = {}
        # By how it is typed.
        self._names: dict[str, str] = {}

    def has_scores(self, row: Row) -> bool:
        if is_a_remark(row):
            return False
        return any(at in self._sides and not cells.says_absent(c) for at, c in row.cells.items())

    def read(self, row: Row) -> Scores:
        scores = Scores()
        for at, cell in row.cells.items():
            if at not in self._sides or cells.says_absent(cell):
                continue
            name = self._players[at] or self._name_beside(row, self._sides[at])
            if self._review.answers and self._is_nobody(name):
                continue
            try:
                score = self._score(row, at, name)
            except _GameLeftOut:
                scores.are_sound = False
                continue
            if score is not None:
                scores.by_side.append((name, score))
        return scores

    def _is_nobody(self, name: str) -> bool:
        if self._review.answers.get(person_key(name)) != NOBODY:
            return False
        self._review.ask(NotAPerson(name))
        return True

    def _player_over(self, side: Side) -> str:
        if side.names:
            return ""
        name = headings.player_headed(side.score.heading)
        return name or self._table.column_name(side.score.at).capitalize()

    def _name_beside(self, row: Row, side: Side) -> str:
        names = []
        for column in side.names:
            typed = row.at(column.at)
            if typed not in self._names:
                self._names[typed] = self._as_first_spelt(self._as_meant(tidy(typed), row), row)
            names.append(self._names[typed])
        return " & ".join(filter(None, names))

    def _as_meant(self, name: str, row: Row) -> str:
        if "," not in name.strip(","):
            return name
        answer = self._review.ask(CommaInAName(self._table, name, row.number))
        return tidy(name.replace(",", " & ")) if answer == CommaInAName.PAIR else name

    def _as_first_spelt(self, name: str, row: Row) -> str:
        """A stray full stop would otherwise split one player's points between two."""
        letters = "".join(filter(str.isalnum, name_key(name)))
        first = self._first_spellings.setdefault(letters, name) if letters else name
        if name_key(first) == name_key(name):
            return first
        answer = self._review.ask(SameSpelling(self._table, first, name, row.number))
        return first if answer == SameSpelling.SAME else name

    def _score(self, row: Row, column: int, name: str) -> int | None:
        """None if they did not play."""
        table = self._table
        cell = row.cells[column]
        if not name:
            place = table.place("score", row.number, quoted(cell))
            return _answered(self._review.ask_at(place, NamelessScores(table, [column])))
        if isinstance(cell, Spanned):
            place = table.place("merged", row.number, quoted(cell))
            question = MergedScores(table, self._mapping.score_columns)
            if self._review.ask_at(place, question) != MergedScores.EACH:
                return None
        if (score := cells.whole(cell)) is not None:
            return score
        place = table.place("score", row.number, quoted(cell), name_key(name))
        unreadable = UnreadableScores(table, column, *_problem_with(cell))
        return _answered(self._review.ask_at(place, unreadable))


def _answered(answer: str) -> int | None:
    if answer == LEAVE_OUT:
        raise _GameLeftOut
    return cells.whole(answer.removeprefix(TYPED)) if answer.startswith(TYPED) else None


def _problem_with(cell: str) -> tuple[str, str]:
    """Its kind, as an answer names it, and in words."""
    if cells.is_a_failed_formula(cell):
        return "formula", A_FAILED_FORMULA
    if cells.has_digits(cell):
        return "not-whole", "a score that is not a whole number"
    return "words", "a word in place of a score"

"""Which rows make one game. They are taken in the file's order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from scorekeeper.exchange.errors import check_count
from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.game_ends import GameEnds, Rows, names_in
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping
from scorekeeper.exchange.spreadsheet.questions import RowMeaning, SplitsTheGames
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.row_questions import NewGame
from scorekeeper.exchange.spreadsheet.rows import Labels, ScoreRow
from scorekeeper.exchange.spreadsheet.sum_rows import without_sums
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.review import Review
from scorekeeper.when import DAY, When

# No game is as short as two rounds, and two games on one night are common.
_FEWEST_ROUNDS = 3
_SHORTEST_GAME = timedelta(minutes=10)


@dataclass(frozen=True, eq=False)
class SheetGame:
    """The rows of one game."""

    table: DataTable
    rows: Rows
    # Whether the last of a player's rows has their total, rather than all of them together.
    has_running_totals: bool = False

    @property
    def when(self) -> When:
        return self.rows[0].when

    def leave_out(self, why: str) -> None:
        self.table.left_out.update({row.number: why for row in self.rows})

    def totals(self) -> list[tuple[str, int]]:
        if len(self.rows) == 1:
            # A name that comes twice is kept, for the rules to refuse.
            return self.rows[0].scores.by_side
        totals: dict[str, int] = {}
        for row in self.rows:
            for name, score in row.scores.by_side:
                totals[name] = score if self.has_running_totals else totals.get(name, 0) + score
        return list(totals.items())


class TangledGames(Exception):
    """A day's rows give a game of one player, so they are not in the order of their games."""


class Grouping:
    """For one table."""

    def __init__(self, mapping: ColumnMapping, review: Review) -> None:
        self._mapping = mapping
        self._table = mapping.table
        self._review = review
        self._ends = GameEnds(mapping, review)
        self._has_rounds = bool(mapping.columns(Role.ROUND))
        self._has_a_row_a_player = mapping.has_a_row_a_player

    def games(self, rows: Iterable[ScoreRow]) -> list[SheetGame]:
        if self._has_a_row_a_player:
            groups = self._split_by_other_columns(self._groups(rows))
        else:
            groups = self._groups(without_sums(rows, self._table, self._review))
        meaning = self._meaning(groups)
        games = []
        for group in groups:
            for part in self._games_in(group, meaning):
                games.append(SheetGame(self._table, part, meaning == RowMeaning.TOTALS))
        return sorted(games, key=lambda game: game.rows[0].number)

    def _games_in(self, group: Rows, meaning: str) -> list[Rows]:
        if meaning == RowMeaning.GAMES:
            parts = self._ends.whole_games(group)
        else:
            parts = self._ends.games_in_rounds(group)
        if self._has_a_row_a_player and len(parts) > 1 and any(map(_has_one_player, parts)):
            raise TangledGames
        return parts

    def _groups(self, rows: Iterable[ScoreRow]) -> list[Rows]:
        """Rows that nothing but their order tells apart. No game is in two groups."""
        names_are_in_cells = len(self._mapping.sides[0].names) > 0 and not self._has_a_row_a_player
        groups: dict[object, Rows] = defaultdict(list)
        above: ScoreRow | None = None
        labels: Labels | None = None
        for row in rows:
            if not (above and self._goes_on_from(above, row)):
                labels = self._labels_of(row)
            groups[labels, names_in([row]) if names_are_in_cells else None].append(row)
            check_count(len(groups))
            above = row
        return list(groups.values())

    def _labels_of(self, row: ScoreRow) -> Labels:
        """A round may have a time of its own."""
        return row.labels._replace(time="") if self._has_rounds and row.labels.time else row.labels

    def _goes_on_from(self, above: ScoreRow, row: ScoreRow) -> bool:
        if self._labels_of(row) == self._labels_of(above):
            return True
        if row.labels.game_numbers != above.labels.game_numbers:
            return False
        if row.when.day == above.when.day + DAY and _is_the_next_round(above, row):
            # The game passed midnight, or its date was dragged down.
            question = NewGame(
                self._table, "The rounds go on under the next day’s date", "next-day"
            )
        elif _are_minutes_apart(above.when, row.when):
            question = NewGame(self._table, "The time is only minutes from the one above", "time")
        else:
            return False
        return self._review.ask_at(self._table.place("starts", row.number), question) != NewGame.NEW

    def _split_by_other_columns(self, groups: list[Rows]) -> list[Rows]:
        """One such as Group or Venue may be all that tells a night's tables apart."""
        for column in self._mapping.columns(Role.LEFT_OUT) + self._mapping.columns(Role.NOTE):
            if not column.values or headings.explains_a_score(column.heading):
                continue
            split = [part for group in groups for part in _split(group, column)]
            if len(split) > len(groups) and not any(map(_has_one_player, split)):
                first = next(group for group in groups if len(_split(group, column)) > 1)
                numbers = [row.number for row in first]
                question = SplitsTheGames(self._table, column, numbers)
                if self._review.ask(question) == SplitsTheGames.SEVERAL:
                    groups = split
        return groups

    def _meaning(self, groups: Sequence[Rows]) -> str:
        in_doubt = [group for group in groups if self._could_be_rounds(group)]
        if not in_doubt:
            return RowMeaning.GAMES
        if self._has_rounds and self._mapping.score_role is Role.ROUND_SCORE:
            return RowMeaning.POINTS
        says_totals = self._has_rounds and self._mapping.score_role is Role.RUNNING_TOTAL
        if says_totals and all(map(_rounds_go_up, in_doubt)):
            return RowMeaning.TOTALS
        numbers = [row.number for row in in_doubt[0]]
        return self._review.ask(RowMeaning(self._table, numbers, self._mapping.score_columns))

    def _could_be_rounds(self, group: Rows) -> bool:
        if self._has_a_row_a_player:
            return len(next(self._ends.turns(group))) < len(group)
        if len(group) < 2:
            return False
        has_a_blank_date = not all(row.is_dated for row in group)
        is_numbered = self._has_rounds or any(group[0].labels.game_numbers)
        return has_a_blank_date or is_numbered or len(group) >= _FEWEST_ROUNDS


def _has_one_player(rows: Rows) -> bool:
    return len(names_in(rows)) < 2


def _split(group: Rows, column: Column) -> list[Rows]:
    """By that column's cells, of which a blank one repeats the one above."""
    if group[0].number not in column.cells:
        return [group]
    names_the_opponent = headings.may_head_a_side(column.heading)
    parts: dict[frozenset[str], Rows] = defaultdict(list)
    label: frozenset[str] = frozenset()
    for row in group:
        if cell := column.cells.get(row.number):
            label = frozenset([name_key(cell), *(names_in([row]) if names_the_opponent else ())])
        parts[label].append(row)
    return list(parts.values())


def _round_number(row: ScoreRow) -> int | None:
    return cells.whole(cells.words(row.round).rpartition("-")[2])


def _is_the_next_round(above: ScoreRow, row: ScoreRow) -> bool:
    before = _round_number(above)
    number = _round_number(row)
    return before is not None and number is not None and abs(number - before) == 1


def _are_minutes_apart(one: When, other: When) -> bool:
    if not (one.started and other.started):
        return False
    return timedelta() < abs(other.started - one.started) < _SHORTEST_GAME


def _rounds_go_up(group: Rows) -> bool:
    """Unless they do, a player's last row may not be their latest."""
    latest: dict[frozenset[str], int] = {}
    for row in group:
        number = _round_number(row)
        if number is None or number <= latest.get(names_in([row]), -1):
            return False
        latest[names_in([row])] = number
    return True

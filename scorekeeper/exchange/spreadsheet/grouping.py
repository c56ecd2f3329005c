"""Which rows make one game. They are taken in the file's order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.exchange.errors import check_count, quoted
from scorekeeper.exchange.spreadsheet import cells, doubts
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping
from scorekeeper.exchange.spreadsheet.questions import RowMeaning
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.row_questions import AboveOrBelow, MaybeASummary, NewGame
from scorekeeper.exchange.spreadsheet.rows import ScoreRow
from scorekeeper.exchange.spreadsheet.table import Table
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.review import LEAVE_OUT, Review

# No game is as short as two rounds, and two games on one night are common.
_FEWEST_ROUNDS = 3

Rows = list[ScoreRow]


@dataclass(frozen=True, eq=False)
class SheetGame:
    """The rows of one game."""

    table: Table
    rows: Rows
    # Whether the last of a player's rows has their total, rather than all of them together.
    has_running_totals: bool = False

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
        self._has_rounds = bool(mapping.columns(Role.ROUND))
        self._has_a_row_a_player = mapping.has_a_row_a_player
        self._gaps_may_end_games = not (self._has_rounds or mapping.columns(Role.GAME_NUMBER))

    def games(self, rows: Iterable[ScoreRow]) -> list[SheetGame]:
        groups = self._groups(self._without_unlabelled_sums(rows))
        meaning = self._meaning(groups)
        games = []
        for group in groups:
            parts = self._games(group) if meaning == RowMeaning.GAMES else self._rounds(group)
            if (
                self._has_a_row_a_player
                and len(parts) > 1
                and min(map(len, map(_names, parts))) < 2
            ):
                raise TangledGames
            games += [SheetGame(self._table, part, meaning == RowMeaning.TOTALS) for part in parts]
        return sorted(games, key=lambda game: game.rows[0].number)

    def _without_unlabelled_sums(self, rows: Iterable[ScoreRow]) -> Iterator[ScoreRow]:
        if self._has_a_row_a_player:
            yield from rows
            return
        since_a_date = doubts.Sums()
        since_a_sum = doubts.Sums()
        spans = (doubts.Sums(), since_a_date, since_a_sum)
        for row in rows:
            scores = dict(row.scores.by_side)
            if row.is_dated:
                since_a_date.clear()
            elif not row.round and any(span.are(scores) for span in spans):
                problem = "A row has no label, and is the sum of those above it"
                question = MaybeASummary(self._table, "sums", problem)
                if self._review.ask_at(self._table.place("sum", row.number), question) == LEAVE_OUT:
                    self._table.left_out[row.number] = "it is a summary"
                    since_a_sum.clear()
                    continue
            for span in spans:
                span.add(scores)
            yield row

    def _groups(self, rows: Iterable[ScoreRow]) -> list[Rows]:
        """Rows that nothing but their order tells apart. No game is in two groups."""
        names_are_in_cells = len(self._mapping.sides[0].names) > 0 and not self._has_a_row_a_player
        groups: dict[object, Rows] = defaultdict(list)
        for row in rows:
            # A round may have a time of its own.
            labels = row.labels._replace(time="") if self._has_rounds else row.labels
            groups[labels, _names([row]) if names_are_in_cells else None].append(row)
            check_count(len(groups))
        return list(groups.values())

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
            return len(next(self._turns(group))) < len(group)
        if len(group) < 2:
            return False
        has_a_blank_date = not all(row.is_dated for row in group)
        is_numbered = self._has_rounds or any(group[0].labels.game_numbers)
        return has_a_blank_date or is_numbered or len(group) >= _FEWEST_ROUNDS

    def _turns(self, rows: Rows) -> Iterator[Rows]:
        """The rows in which each player has one score: a round, or a whole game."""
        if not self._has_a_row_a_player:
            yield from ([row] for row in rows)
            return
        turn: Rows = []
        names: frozenset[str] = frozenset()
        for row in rows:
            if turn and (row.round != turn[-1].round or names & _names([row])):
                yield turn
                turn = []
                names = frozenset()
            turn.append(row)
            names |= _names([row])
        yield turn

    def _games(self, group: Rows) -> list[Rows]:
        """Where each turn is a whole game."""
        turns = list(self._turns(group))
        if not self._has_a_row_a_player or self._has_rounds:
            return turns
        for above, below in pairwise(turns):
            self._settle_the_boundary(above, below)
        return [part for turn in turns for part in self._split_at_gaps(turn)]

    def _settle_the_boundary(self, above: Rows, below: Rows) -> None:
        """The last player of one game could be the first of the next, if they are not in it."""
        while len(above) > 2 and not _names(above[-1:]) <= _names(below):
            last = above[-1]
            place = self._table.place("between", last.number, last.scores.by_side[0][0])
            if self._review.ask_at(place, AboveOrBelow(self._table)) == AboveOrBelow.ABOVE:
                return
            below.insert(0, above.pop())

    def _split_at_gaps(self, game: Rows) -> list[Rows]:
        parts: list[Rows] = [[]]
        for index, row in enumerate(game):
            leaves_two_games = len(parts[-1]) > 1 and len(game) - index > 1
            if leaves_two_games and self._starts_a_game(row, self._break_before(row, None)):
                parts.append([])
            parts[-1].append(row)
        return parts

    def _rounds(self, group: Rows) -> list[Rows]:
        """Where each turn is a round."""
        games = []
        while group:
            games.append(self._first_game(group))
            group = group[len(games[-1]) :]
        return games

    def _first_game(self, rows: Rows) -> Rows:
        turns = self._turns(rows)
        game = next(turns)
        players = _names(game)
        # Who has a score in each round so far.
        entered = {game[0].round: players}
        has_turned = False
        for turn in turns:
            label = turn[0].round
            question = self._break_before(turn[0], game[-1])
            # Once a game's rounds have turned back, only its first can begin another.
            may_begin = not has_turned or label == game[0].round
            if self._has_rounds and may_begin and self._comes_again(turn, entered):
                question = _round_again(self._table, game[-1].round, label)
                has_turned = True
            if self._starts_a_game(turn[0], question):
                return game
            if (newcomer := self._newcomer_in(turn, players)) is not None:
                question = NewGame(self._table, "Someone new has a score in mid-game", "newcomer")
                if self._starts_a_game(turn[newcomer], question):
                    return game + turn[:newcomer]
            game += turn
            players |= _names(turn)
            entered[label] = entered.get(label, frozenset()) | _names(turn)
        return game

    def _newcomer_in(self, turn: Rows, players: frozenset[str]) -> int | None:
        """With a row a player, theirs may be the first of the next game."""
        if not self._has_a_row_a_player or len(turn) == 1:
            return None
        return next((at for at, row in enumerate(turn) if not _names([row]) <= players), None)

    def _comes_again(self, turn: Rows, entered: dict[str, frozenset[str]]) -> bool:
        """In a table sorted by player, each has every round, and none has come again."""
        before = entered.get(turn[0].round)
        is_one_players = self._has_a_row_a_player and len(turn) == 1
        return bool(before and (not is_one_players or before & _names(turn)))

    def _break_before(self, row: ScoreRow, above: ScoreRow | None) -> NewGame | None:
        """For rounds with no labels, of which nothing else would tell where a game ends."""
        if self._gaps_may_end_games and row.follows_a_gap:
            return NewGame(self._table, "The rows go on after a gap", "gap")
        if not self._has_rounds and above and row.is_dated and not above.is_dated:
            return NewGame(self._table, "The same date is written again", "date")
        return None

    def _starts_a_game(self, row: ScoreRow, question: NewGame | None) -> bool:
        place = self._table.place("starts", row.number)
        return question is not None and self._review.ask_at(place, question) == NewGame.NEW


def _names(rows: Iterable[ScoreRow]) -> frozenset[str]:
    return frozenset(name_key(name) for row in rows for name, _ in row.scores.by_side)


def _round_again(table: Table, before: str, label: str) -> NewGame:
    sign = f"Round {quoted(label)} comes again, after {quoted(before)}"
    return NewGame(table, sign, f"{cells.words(before)}-{cells.words(label)}")


def _rounds_go_up(group: Rows) -> bool:
    """Unless they do, a player's last row may not be their latest."""
    latest: dict[frozenset[str], int] = {}
    for row in group:
        number = cells.whole(cells.words(row.round).rpartition("-")[2])
        if number is None or number <= latest.get(_names([row]), -1):
            return False
        latest[_names([row])] = number
    return True

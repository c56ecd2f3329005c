"""Where one game ends and the next begins, among rows that nothing but their order tells apart."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.row_questions import AboveOrBelow, NewGame
from scorekeeper.exchange.spreadsheet.rows import ScoreRow
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.review import Review

Rows = list[ScoreRow]


class GameEnds:
    """For one table."""

    def __init__(self, mapping: ColumnMapping, review: Review) -> None:
        self._table = mapping.table
        self._review = review
        self._has_rounds = bool(mapping.columns(Role.ROUND))
        self._has_a_row_a_player = mapping.has_a_row_a_player
        self._gaps_may_end_games = not (self._has_rounds or mapping.columns(Role.GAME_NUMBER))

    def turns(self, rows: Rows) -> Iterator[Rows]:
        """The rows in which each player has one score: a round, or a whole game."""
        if not self._has_a_row_a_player:
            yield from ([row] for row in rows)
            return
        turn: Rows = []
        names: frozenset[str] = frozenset()
        for row in rows:
            if turn and (row.round != turn[-1].round or names & names_in([row])):
                yield turn
                turn = []
                names = frozenset()
            turn.append(row)
            names |= names_in([row])
        yield turn

    def whole_games(self, group: Rows) -> list[Rows]:
        """Where each turn is a whole game."""
        turns = list(self.turns(group))
        if not self._has_a_row_a_player or self._has_rounds:
            return turns
        for above, below in pairwise(turns):
            self._settle_the_boundary(above, below)
        return [part for turn in turns for part in self._split_at_breaks(turn)]

    def _settle_the_boundary(self, above: Rows, below: Rows) -> None:
        """The last player of one game could be the first of the next, if they are not in it."""
        while len(above) > 2 and not names_in(above[-1:]) <= names_in(below):
            last = above[-1]
            place = self._table.place("between", last.number, last.scores.by_side[0][0])
            if self._review.ask_at(place, AboveOrBelow(self._table)) == AboveOrBelow.ABOVE:
                return
            below.insert(0, above.pop())

    def _split_at_breaks(self, game: Rows) -> list[Rows]:
        parts: list[Rows] = [[]]
        for index, row in enumerate(game):
            leaves_two_games = len(parts[-1]) > 1 and len(game) - index > 1
            question = self._break_before(row, game[index - 1]) if leaves_two_games else None
            if self._starts_a_game(row, question):
                parts.append([])
            parts[-1].append(row)
        return parts

    def games_in_rounds(self, group: Rows) -> list[Rows]:
        """Where each turn is a round."""
        games = []
        while group:
            games.append(self._first_game(group))
            group = group[len(games[-1]) :]
        return games

    def _first_game(self, rows: Rows) -> Rows:
        turns = self.turns(rows)
        game = next(turns)
        players = names_in(game)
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
            players |= names_in(turn)
            entered[label] = entered.get(label, frozenset()) | names_in(turn)
        return game

    def _newcomer_in(self, turn: Rows, players: frozenset[str]) -> int | None:
        """With a row a player, theirs may be the first of the next game."""
        if not self._has_a_row_a_player or len(turn) == 1:
            return None
        return next((at for at, row in enumerate(turn) if not names_in([row]) <= players), None)

    def _comes_again(self, turn: Rows, entered: dict[str, frozenset[str]]) -> bool:
        """In a table sorted by player, each has every round, and none has come again."""
        before = entered.get(turn[0].round)
        is_one_players = self._has_a_row_a_player and len(turn) == 1
        return bool(before and (not is_one_players or before & names_in(turn)))

    def _break_before(self, row: ScoreRow, above: ScoreRow) -> NewGame | None:
        """For rows with no labels, of which nothing else would tell where a game ends."""
        if self._gaps_may_end_games and row.follows_a_gap:
            return NewGame(self._table, "The rows go on after a gap", "gap")
        if not self._has_rounds and row.is_dated and not above.is_dated:
            return NewGame(self._table, "The same date is written again", "date")
        return None

    def _starts_a_game(self, row: ScoreRow, question: NewGame | None) -> bool:
        place = self._table.place("starts", row.number)
        return question is not None and self._review.ask_at(place, question) == NewGame.NEW


def names_in(rows: Iterable[ScoreRow]) -> frozenset[str]:
    return frozenset(name_key(name) for row in rows for name, _ in row.scores.by_side)


def _round_again(table: DataTable, before: str, label: str) -> NewGame:
    sign = f"Round {quoted(label)} comes again, after {quoted(before)}"
    return NewGame(table, sign, f"{cells.words(before)}-{cells.words(label)}")

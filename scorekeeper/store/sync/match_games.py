"""Which stored game a game file's game is, where none of its ids is known here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from sqlmodel import Session, col, func, select

from scorekeeper.rules.copies import Comparison, compare, half_alike
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.stored_game import StoredGame, to_stored_games
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import same_result
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.same_result import TIME_TESTS, StoredResults, result_key

# How many of the latest games an undated one is compared with, round by round.
_LATEST = 200

# Whether a stored game is the file's, whose players have those names here.
_Test = Callable[[StoredGame, IncomingGame, Sequence[str]], bool]


class GameMatcher:
    """Each stored game answers for one game of the file at most."""

    def __init__(
        self,
        session: Session,
        games: Sequence[IncomingGame],
        seatings: Sequence[Sequence[Player]],
        ids: GameIds,
    ) -> None:
        self._session = session
        self._games = games
        self._seatings = seatings
        known = [ids.of(game) for game in games]
        self._taken = {uid for uids in known for uid in uids}
        waiting = (i for i, game in enumerate(games) if not (known[i] or game.copy_of))
        # In an order that every device would give them.
        self._waiting = sorted(waiting, key=lambda index: games[index].uid)
        self._matches: dict[int, str] = {}

    def matches(self) -> dict[int, str]:
        """The stored game's id, by the index of the file's game."""
        if candidates := self._candidates():
            self._match_totals(StoredResults(candidates))
            by_table: dict[frozenset[str], list[StoredGame]] = defaultdict(list)
            for stored in candidates:
                by_table[frozenset(stored.game.players)].append(stored)
            for test in (_continues_or_repeats, _has_the_same_start, _has_a_slip_put_right):
                self._match_sheets(by_table, test)
        return self._matches

    def _candidates(self) -> list[StoredGame]:
        """Those that the file's unknown games might be."""
        waiting = [self._games[index] for index in self._waiting]
        days = {game.when.day for game in waiting if game.when}
        conditions = []
        if not any(game.only_totals or _may_have_another_id(game) for game in waiting):
            conditions.append(func.json_array_length(GameRow.sheet, "$.past_totals") > 0)
        found = same_result.games_on(self._session, days, *conditions, but=self._taken)
        if any(not game.when for game in waiting):
            counted = select(GameRow).where(col(GameRow.copy_of).is_(None))
            latest = self._session.exec(counted.order_by(col(GameRow.id).desc()).limit(_LATEST))
            found += to_stored_games(self._session, latest.all())
        return found

    def _unmatched(self) -> Iterator[tuple[int, IncomingGame, list[str]]]:
        for index in self._waiting:
            if index not in self._matches:
                yield index, self._games[index], [player.name for player in self._seatings[index]]

    def _may_be(self, game: IncomingGame, stored: StoredGame) -> bool:
        """A game from another device is never taken for one that was deleted here."""
        free = stored.uid not in self._taken and stored.game.kind == game.kind
        return free and not (stored.deleted and game.has_own_id)

    def _take(self, index: int, stored: StoredGame) -> None:
        self._taken.add(stored.uid)
        self._matches[index] = stored.uid

    def _match_totals(self, results: StoredResults) -> None:
        """Where one of the two is only totals."""
        for times_match in TIME_TESTS:
            for index, game, names in self._unmatched():
                if not (game.when and game.results):
                    continue
                key = result_key(game.when.day, names, game.results)
                for stored in results.like(key, game.when, times_match):
                    if self._may_be(game, stored) and (game.only_totals or stored.game.past_totals):
                        self._take(index, stored)
                        break

    def _match_sheets(self, by_table: dict[frozenset[str], list[StoredGame]], test: _Test) -> None:
        """For games with rounds, among the same players on the same day."""
        for index, game, names in self._unmatched():
            if game.only_totals or not _may_have_another_id(game):
                continue
            for stored in by_table.get(frozenset(names), ()):
                same_day = not game.when or game.when.day == stored.when.day
                if same_day and self._may_be(game, stored) and test(stored, game, names):
                    self._take(index, stored)
                    break


def _may_have_another_id(game: IncomingGame) -> bool:
    """One that was typed has no id. Format 1, which kept no ancestry, could change a game's."""
    return not game.has_own_id or version_vector.is_unknown(game.ancestry)


def _continues_or_repeats(stored: StoredGame, game: IncomingGame, names: Sequence[str]) -> bool:
    if game.has_own_id:
        return False
    typed = game.game(names)
    same_start = bool(stored.game.rounds) == bool(typed.rounds)
    return same_start and compare(stored.game, typed) is not Comparison.DISAGREES


def _has_the_same_start(stored: StoredGame, game: IncomingGame, _names: Sequence[str]) -> bool:
    return bool(game.when and game.when.started and game.when.started == stored.when.started)


def _has_a_slip_put_right(stored: StoredGame, game: IncomingGame, names: Sequence[str]) -> bool:
    at_no_other_time = not game.when or game.when.is_same_as(stored.when)
    return not game.has_own_id and at_no_other_time and half_alike(stored.game, game.game(names))

"""Two results are one game if they have the same day, players and totals, at no other time."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from typing import Any

from sqlmodel import Session, col, select

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import name_key
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games.results import Result, results_of
from scorekeeper.store.games.stored_game import StoredGame, to_stored_games
from scorekeeper.when import When

_BATCH = 500

# A day, and each player's name with their total.
ResultKey = tuple[date, frozenset[tuple[str, int]]]


def result_key(day: date, names: Iterable[str], results: Iterable[Result]) -> ResultKey:
    totals = (result.total for result in results)
    return day, frozenset(zip(map(name_key, names), totals, strict=True))


def have_one_time(one: When, other: When) -> bool:
    return one.started == other.started


def times_agree(one: When, other: When) -> bool:
    return one.is_same_as(other)


# Games with the very same time are paired first, so that one with no time takes none of those.
TIME_TESTS = (have_one_time, times_agree)


def games_on(
    session: Session, days: Collection[date], *conditions: Any, but: Collection[str] = ()
) -> list[StoredGame]:
    """Deleted games too, which come last. The order is the same on every device."""
    query = select(GameRow.id, GameRow.uid, col(GameRow.day))
    query = query.where(col(GameRow.copy_of).is_(None), *conditions)
    rows = session.exec(query) if days else ()
    ids = [id_ for id_, uid, day in rows if day in days and uid not in but]
    found: list[StoredGame] = []
    for start in range(0, len(ids), _BATCH):
        batch = select(GameRow).where(col(GameRow.id).in_(ids[start : start + _BATCH]))
        found += to_stored_games(session, session.exec(batch).all())
    return sorted(found, key=lambda stored: (stored.deleted, stored.uid))


class StoredResults:
    """Finished games, found by their results."""

    def __init__(self, games: Iterable[StoredGame]) -> None:
        self._by_key: dict[ResultKey, list[StoredGame]] = defaultdict(list)
        for stored in games:
            if stored.game.decided:
                key = result_key(stored.when.day, stored.game.players, results_of(stored.game))
                self._by_key[key].append(stored)

    def like(
        self, key: ResultKey, when: When, times_match: Callable[[When, When], bool]
    ) -> Sequence[StoredGame]:
        return [stored for stored in self._by_key.get(key, ()) if times_match(stored.when, when)]


def already_here(db: Database, game: AnyGame, when: When) -> StoredGame | None:
    with db.reading() as session:
        that_day = games_on(session, [when.day], ~col(GameRow.deleted), GameRow.day == when.day)
    key = result_key(when.day, game.players, results_of(game))
    return next(iter(StoredResults(that_day).like(key, when, times_agree)), None)

"""A period's records. Each is found by one function, and each game lists those that it wants."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, select
from sqlmodel import Session, col, func

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, ResultRow
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats.leaderboard import Period, Placings, within

# A record that more people share is not worth the name.
MOST_HOLDERS = 2

_player, _started = col(ResultRow.player_id), col(ResultRow.started)
_game, _day = col(ResultRow.game_id), col(ResultRow.day)


@dataclass(frozen=True)
class Best:
    """A record, and the game in which it was set."""

    figure: int
    holders: tuple[Player, ...]
    uid: str
    day: date


@dataclass(frozen=True)
class Results:
    """Those of one kind of game in one period."""

    session: Session
    where: list[ColumnElement[bool]]
    board: Sequence[Placings]


RecordFinder = Callable[[Results], Best | None]


def find(
    db: Database,
    kind: str,
    period: Period,
    board: Sequence[Placings],
    wanted: Iterable[RecordFinder],
) -> dict[RecordFinder, Best]:
    """`board` is that period's, by player."""
    with db.reading() as session:
        results = Results(session, within(kind, period), board)
        found = {finder: finder(results) for finder in wanted}
    return {
        finder: best for finder, best in found.items() if best and len(best.holders) <= MOST_HOLDERS
    }


def best_score(results: Results) -> Best | None:
    """Under the rules most played, since no others' totals compare."""
    key = col(ResultRow.rules_key)
    played = select(key).where(*results.where, key.is_not(None)).group_by(key)
    usual = results.session.connection().scalar(played.order_by(func.count().desc()).limit(1))
    return _highest(results, ResultRow.total, key == usual) if usual else None


def longest_run(results: Results) -> Best | None:
    return _highest(results, ResultRow.run)


def biggest_comeback(results: Results) -> Best | None:
    return _highest(results, ResultRow.comeback)


def most_wins_running(results: Results) -> Best | None:
    runs = [placings.wins_running for placings in results.board]
    if (longest := max(runs, default=0)) <= 1:
        return None
    holders = [each for each, run in zip(results.board, runs, strict=True) if run == longest]
    last_win = holders[0].places.index(b"\1" * longest) + longest - 1
    theirs = select(_game).where(
        *results.where, _player == holders[0].players[0].id, col(ResultRow.place).is_not(None)
    )
    game = results.session.connection().execute(
        theirs.order_by(_day, _started, _game).offset(last_win).limit(1)
    )
    return _best(results, longest, [each.players[0] for each in holders], game.scalar_one())


def most_feats(results: Results) -> Best | None:
    if not (most := max((placings.feats for placings in results.board), default=0)):
        return None
    holders = [placings.players[0] for placings in results.board if placings.feats == most]
    theirs = select(_game).where(*results.where, _player == holders[0].id, col(ResultRow.feats) > 0)
    game = results.session.connection().execute(
        theirs.order_by(_day.desc(), _started.desc()).limit(1)
    )
    return _best(results, most, holders, game.scalar_one())


def _highest(results: Results, field: int, *also: ColumnElement[bool]) -> Best | None:
    connection, where = results.session.connection(), (*results.where, *also)
    figure = connection.scalar(select(func.max(field)).where(*where))
    if not figure or figure <= 1:
        return None
    reached = select(_player, _game).where(*where, col(field) == figure).order_by(_day, _started)
    rows = connection.execute(reached).all()
    ids = list(dict.fromkeys(player for player, _ in rows))[: MOST_HOLDERS + 1]
    named = lookup.by_id(results.session, ids)
    return _best(results, figure, [named[player] for player in ids], rows[0].game_id)


def _best(results: Results, figure: int, holders: list[Player], game: int) -> Best:
    row = results.session.get_one(GameRow, game)
    return Best(figure, tuple(holders), row.uid, row.day)

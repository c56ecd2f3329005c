"""A period's records. Each kind is found by one function, and a game lists those that it wants."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import attrgetter, itemgetter

from sqlalchemy import ColumnElement, select
from sqlmodel import Session, col, func

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, ResultRow
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats.leaderboard import Placings, Selection

TITLES_SHOWN = 3
_LIKELIEST = 50

_player = col(ResultRow.player_id)
_started = col(ResultRow.started)
_game = col(ResultRow.game_id)
_day = col(ResultRow.day)
_place = col(ResultRow.place)


@dataclass(frozen=True)
class Best:
    """A record, and a game in which it was set."""

    figure: int
    holders: tuple[Player, ...]
    uid: str
    day: date
    # For a best score, what those games are called.
    title: str = ""


@dataclass(frozen=True)
class Scope:
    """The results of some games of one kind."""

    session: Session
    where: list[ColumnElement[bool]]
    board: Sequence[Placings]


RecordFinder = Callable[[Scope], list[Best]]


def find(
    db: Database,
    selection: Selection,
    board: Sequence[Placings],
    wanted: Iterable[RecordFinder],
) -> list[tuple[RecordFinder, Best]]:
    """`board` is that selection's, by player."""
    with db.reading() as session:
        scope = Scope(session, selection.conditions(), board)
        return [(finder, best) for finder in wanted for best in finder(scope)]


def best_scores(scope: Scope) -> list[Best]:
    """One for each of the most played games by name, since their totals do not compare."""
    title = col(ResultRow.title)
    total = col(ResultRow.total)
    placed = _place.is_not(None)
    played = select(title, func.max(total)).where(*scope.where, placed).group_by(title)
    usual = played.order_by(func.count().desc(), title).limit(TITLES_SHOWN)
    return [
        _reached(scope, best, total == best, title == name, placed, title=name)
        for name, best in scope.session.connection().execute(usual).all()
    ]


def longest_run(scope: Scope) -> list[Best]:
    return _highest(scope, ResultRow.run)


def biggest_comeback(scope: Scope) -> list[Best]:
    return _highest(scope, ResultRow.comeback)


def most_wins_running(scope: Scope) -> list[Best]:
    contenders = sorted(scope.board, key=attrgetter("wins"), reverse=True)
    if len(contenders) > _LIKELIEST:
        # A streak among the likeliest rules out everyone who has fewer wins in all.
        least, _ = _longest_streaks(scope, contenders[:_LIKELIEST])
        contenders = [placings for placings in contenders if placings.wins >= max(2, least)]
    longest, last_wins = _longest_streaks(scope, contenders)
    if longest < 2:
        return []
    earliest = select(_game).where(_game.in_(last_wins.values())).order_by(_day, _started, _game)
    game = scope.session.connection().execute(earliest.limit(1)).scalar_one()
    named = lookup.by_id(scope.session, last_wins)
    return [_best(scope, longest, [named[player] for player in last_wins], game)]


def _longest_streaks(scope: Scope, among: Sequence[Placings]) -> tuple[int, dict[int, int]]:
    """The most wins running and, for each player who has had that, the game that first made it."""
    players = [placings.players[0].id for placings in among]
    query = select(_player, _place, _game).where(*scope.where, _place.is_not(None))
    query = query.where(_player.in_(players)).order_by(_player, _day, _started, _game)
    # Straight from the driver, since wrapping each row would take longer than reading it.
    results = scope.session.connection().execute(query).cursor.fetchall()
    longest = 0
    last_wins: dict[int, int] = {}
    for player, theirs in groupby(results, itemgetter(0)):
        streak = 0
        for _, place, game in theirs:
            if place != 1:
                streak = 0
                continue
            streak += 1
            if streak > longest:
                longest = streak
                last_wins = {}
            if streak == longest:
                last_wins.setdefault(player, game)
    return longest, last_wins


def most_bostons(scope: Scope) -> list[Best]:
    most = max((placings.bostons for placings in scope.board), default=0)
    if not most:
        return []
    holders = [placings.players[0] for placings in scope.board if placings.bostons == most]
    theirs = select(_game).where(*scope.where, _player == holders[0].id, col(ResultRow.bostons) > 0)
    latest = theirs.order_by(_day.desc(), _started.desc()).limit(1)
    game = scope.session.connection().execute(latest).scalar_one()
    return [_best(scope, most, holders, game)]


def _highest(scope: Scope, field: int) -> list[Best]:
    """One of anything is no record."""
    figures = select(col(field)).where(*scope.where, col(field) > 1)
    figure = scope.session.connection().scalar(figures.order_by(col(field).desc()).limit(1))
    return [_reached(scope, figure, col(field) == figure)] if figure else []


def _reached(scope: Scope, figure: int, *where: ColumnElement[bool], title: str = "") -> Best:
    reached = select(_day, _started, _game, _player).where(*scope.where, *where)
    rows = sorted(scope.session.connection().execute(reached).cursor.fetchall())
    ids = list(dict.fromkeys(player for *_, player in rows))
    named = lookup.by_id(scope.session, ids)
    _, _, first_game, _ = rows[0]
    return _best(scope, figure, [named[player] for player in ids], first_game, title)


def _best(scope: Scope, figure: int, holders: list[Player], game: int, title: str = "") -> Best:
    row = scope.session.get_one(GameRow, game)
    return Best(figure, tuple(holders), row.uid, row.day, title)

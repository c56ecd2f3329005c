"""A period's records. Each kind is found by one function, and a game lists those that it wants."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain, count, islice
from operator import attrgetter

from sqlalchemy import ColumnElement, select
from sqlmodel import Session, col, func

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, ResultRow
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats.leaderboard import Placings, Selection

TITLES_SHOWN = 3

_player = col(ResultRow.player_id)
_started = col(ResultRow.started)
_game = col(ResultRow.game_id)
_day = col(ResultRow.day)
_place = col(ResultRow.place)
_WIN = b"\1"
_LIKELIEST = 50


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
    ask = scope.session.connection().execute
    placed = (*scope.where, _place.is_not(None))
    by_wins = sorted(scope.board, key=attrgetter("wins"), reverse=True)
    # The run of one of the likeliest rules out everyone with fewer wins than that.
    forms = _forms(scope, by_wins[:_LIKELIEST])
    least = max(2, _longest_run(forms))
    forms |= _forms(scope, [each for each in by_wins[_LIKELIEST:] if each.wins >= least])
    if (longest := _longest_run(forms)) < 2:
        return []
    forms = {player: form for player, form in sorted(forms.items()) if _WIN * longest in form}

    def last_win(player: Player) -> tuple[date, datetime, int]:
        theirs = select(_day, _started, _game).where(*placed, _player == player.id)
        at = forms[player].index(_WIN * longest) + longest - 1
        day, started, game = ask(theirs.order_by(_day, _started, _game).offset(at).limit(1)).one()
        return day, started, game

    *_, game = min(map(last_win, islice(forms, _LIKELIEST)))
    return [_best(scope, longest, list(forms), game)]


def _forms(scope: Scope, board: Sequence[Placings]) -> dict[Player, bytes]:
    """Each player's places in the order played, a byte a game."""
    games = dict(sorted((placings.players[0], placings.games) for placings in board))
    theirs = *scope.where, _place.is_not(None), _player.in_([player.id for player in games])
    in_order = select(_place).where(*theirs).order_by(_player, _day, _started, _game)
    places = chain.from_iterable(scope.session.connection().execute(in_order).cursor.fetchall())
    return {player: bytes(islice(places, played)) for player, played in games.items()}


def _longest_run(forms: Mapping[Player, bytes]) -> int:
    everyone = b" ".join(forms.values())
    return next(length for length in count() if _WIN * (length + 1) not in everyone)


def most_bostons(scope: Scope) -> list[Best]:
    if not (most := max((placings.bostons for placings in scope.board), default=0)):
        return []
    holders = [placings.players[0] for placings in scope.board if placings.bostons == most]
    theirs = select(_game).where(*scope.where, _player == holders[0].id, col(ResultRow.bostons) > 0)
    latest = scope.session.connection().execute(
        theirs.order_by(_day.desc(), _started.desc()).limit(1)
    )
    return [_best(scope, most, holders, latest.scalar_one())]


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
    return _best(scope, figure, [named[player] for player in ids], rows[0][2], title)


def _best(scope: Scope, figure: int, holders: list[Player], game: int, title: str = "") -> Best:
    row = scope.session.get_one(GameRow, game)
    return Best(figure, tuple(holders), row.uid, row.day, title)

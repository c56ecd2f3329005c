"""A period's records. Each kind is found by one function, and a game lists those that it wants."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, count, islice
from operator import attrgetter

from sqlalchemy import ColumnElement, select
from sqlmodel import Session, col, func

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, ResultRow
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats.leaderboard import Period, Placings, within

TITLES_SHOWN = 3

_player, _started = col(ResultRow.player_id), col(ResultRow.started)
_game, _day, _place = col(ResultRow.game_id), col(ResultRow.day), col(ResultRow.place)
_WIN, _LIKELIEST = b"\1", 50


@dataclass(frozen=True)
class Best:
    """A record, and the game in which it was first set."""

    figure: int
    holders: tuple[Player, ...]
    uid: str
    day: date
    # For a best score, what those games are called.
    title: str = ""


@dataclass(frozen=True)
class Results:
    """Those of one kind of game in one period."""

    session: Session
    where: list[ColumnElement[bool]]
    board: Sequence[Placings]


RecordFinder = Callable[[Results], list[Best]]


def find(
    db: Database,
    kind: str,
    period: Period,
    board: Sequence[Placings],
    wanted: Iterable[RecordFinder],
) -> list[tuple[RecordFinder, Best]]:
    """`board` is that period's, by player."""
    with db.reading() as session:
        results = Results(session, within(kind, period), board)
        return [(finder, best) for finder in wanted for best in finder(results)]


def best_scores(results: Results) -> list[Best]:
    """One for each of the most played games by name, since their totals do not compare."""
    title, total, placed = col(ResultRow.title), col(ResultRow.total), _place.is_not(None)
    played = select(title, func.max(total)).where(*results.where, placed).group_by(title)
    usual = played.order_by(func.count().desc(), title).limit(TITLES_SHOWN)
    return [
        _reached(results, best, total == best, title == name, placed, title=name)
        for name, best in results.session.connection().execute(usual).all()
    ]


def longest_run(results: Results) -> list[Best]:
    return _highest(results, ResultRow.run)


def biggest_comeback(results: Results) -> list[Best]:
    return _highest(results, ResultRow.comeback)


def most_wins_running(results: Results) -> list[Best]:
    ask, placed = results.session.connection().execute, (*results.where, _place.is_not(None))
    by_wins = sorted(results.board, key=attrgetter("wins"), reverse=True)
    # The run of one of the likeliest rules out everyone with fewer wins than that.
    forms = _forms(results, by_wins[:_LIKELIEST])
    least = max(2, _longest_run(forms))
    forms |= _forms(results, [each for each in by_wins[_LIKELIEST:] if each.wins >= least])
    if (longest := _longest_run(forms)) < 2:
        return []
    forms = {player: form for player, form in sorted(forms.items()) if _WIN * longest in form}
    first, form = next(iter(forms.items()))
    theirs = select(_game).where(*placed, _player == first.id).order_by(_day, _started, _game)
    last_win = ask(theirs.offset(form.index(_WIN * longest) + longest - 1).limit(1)).scalar_one()
    return [_best(results, longest, list(forms), last_win)]


def _forms(results: Results, board: Sequence[Placings]) -> dict[Player, bytes]:
    """Each player's places in the order played, a byte a game."""
    games = dict(sorted((placings.players[0], placings.games) for placings in board))
    theirs = *results.where, _place.is_not(None), _player.in_([player.id for player in games])
    in_order = select(_place).where(*theirs).order_by(_player, _day, _started, _game)
    places = chain.from_iterable(results.session.connection().execute(in_order).cursor.fetchall())
    return {player: bytes(islice(places, played)) for player, played in games.items()}


def _longest_run(forms: Mapping[Player, bytes]) -> int:
    everyone = b" ".join(forms.values())
    return next(length for length in count() if _WIN * (length + 1) not in everyone)


def most_bostons(results: Results) -> list[Best]:
    if not (most := max((placings.bostons for placings in results.board), default=0)):
        return []
    holders = [placings.players[0] for placings in results.board if placings.bostons == most]
    theirs = select(_game).where(
        *results.where, _player == holders[0].id, col(ResultRow.bostons) > 0
    )
    latest = results.session.connection().execute(
        theirs.order_by(_day.desc(), _started.desc()).limit(1)
    )
    return [_best(results, most, holders, latest.scalar_one())]


def _highest(results: Results, field: int) -> list[Best]:
    """One of anything is no record."""
    figures = select(col(field)).where(*results.where, col(field) > 1)
    figure = results.session.connection().scalar(figures.order_by(col(field).desc()).limit(1))
    return [_reached(results, figure, col(field) == figure)] if figure else []


def _reached(results: Results, figure: int, *where: ColumnElement[bool], title: str = "") -> Best:
    reached = select(_day, _started, _game, _player).where(*results.where, *where)
    rows = sorted(results.session.connection().execute(reached).cursor.fetchall())
    ids = list(dict.fromkeys(player for *_, player in rows))
    named = lookup.by_id(results.session, ids)
    return _best(results, figure, [named[player] for player in ids], rows[0][2], title)


def _best(results: Results, figure: int, holders: list[Player], game: int, title: str = "") -> Best:
    row = results.session.get_one(GameRow, game)
    return Best(figure, tuple(holders), row.uid, row.day, title)

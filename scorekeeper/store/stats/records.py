"""A period's records. Each kind is found by one function, and a game lists those that it wants."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, chain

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
_WIN = b"\1"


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
    board = sorted(results.board, key=lambda placings: placings.players[0].id)
    in_order = select(_place).where(*placed).order_by(_player, _day, _started, _game)
    # A byte a game, with one player's games after another's.
    places = bytes(chain.from_iterable(ask(in_order).cursor.fetchall())) if board else b""
    ends = accumulate(placings.games for placings in board)
    forms = {p.players[0]: places[end - p.games : end] for p, end in zip(board, ends, strict=True)}
    longest = 1
    while longer := {
        player: form for player, form in forms.items() if _WIN * (longest + 1) in form
    }:
        longest, forms = longest + 1, longer
    if longest == 1:
        return []
    first, form = next(iter(forms.items()))
    theirs = select(_game).where(*placed, _player == first.id).order_by(_day, _started, _game)
    last_win = ask(theirs.offset(form.index(_WIN * longest) + longest - 1).limit(1)).scalar_one()
    return [_best(results, longest, list(forms), last_win)]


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
    figure = results.session.connection().scalar(select(func.max(field)).where(*results.where))
    return [_reached(results, figure, col(field) == figure)] if figure and figure > 1 else []


def _reached(results: Results, figure: int, *where: ColumnElement[bool], title: str = "") -> Best:
    reached = select(_day, _started, _game, _player).where(*results.where, *where)
    rows = sorted(results.session.connection().execute(reached).cursor.fetchall())
    ids = list(dict.fromkeys(player for *_, player in rows))
    named = lookup.by_id(results.session, ids)
    return _best(results, figure, [named[player] for player in ids], rows[0][2], title)


def _best(results: Results, figure: int, holders: list[Player], game: int, title: str = "") -> Best:
    row = results.session.get_one(GameRow, game)
    return Best(figure, tuple(holders), row.uid, row.day, title)

"""One player's results over all their games."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import PlayerRow, ResultRow
from scorekeeper.store.games.stored_game import get_row
from scorekeeper.store.players.lookup import PLAYER_COLUMNS, Player

RECENT_GAMES = 20
# A first or a best is news only after so many games, and a drought only after so long.
GAMES_BEFORE_NEWS = 5
DROUGHT = timedelta(days=60)

_player = col(ResultRow.player_id)
_place = col(ResultRow.place)
_day = col(ResultRow.day)
_total = col(ResultRow.total)
_title = col(ResultRow.title)
_started = col(ResultRow.started)
_when = tuple_(_day, _started)


class Summary(NamedTuple):
    """A player's games of every kind that gave them a place."""

    games: int = 0
    wins: int = 0
    last: date | None = None


@dataclass(frozen=True)
class Career:
    """A player's finished games of one kind."""

    bids: int
    made: int
    # What the game that they have played most is called, and their best score at it.
    title: str
    best: int
    # Their last games of it, oldest first: each total, and whether it won.
    recent: tuple[tuple[int, bool], ...]


@dataclass(frozen=True)
class Meeting:
    """A player's games with one other. `ahead` counts wins when they were partners."""

    other: Player
    partners: bool
    games: int
    ahead: int
    behind: int


@dataclass(frozen=True)
class News:
    """What made one game rare for one of its players."""

    name: str
    best_ever: bool
    first_win: bool
    # When they last won, if this win ends a long wait.
    first_win_since: date | None


def summaries(db: Database) -> dict[int, Summary]:
    query = (
        select(_player, func.count(), func.count().filter(_place == 1), func.max(_day))
        .where(_place.is_not(None))
        .group_by(col(ResultRow.kind), _player)
    )
    found: dict[int, Summary] = {}
    with db.reading() as session:
        for player, games, wins, last in session.connection().execute(query):
            other = found.get(player, Summary(last=last))
            found[player] = Summary(
                games + other.games, wins + other.wins, max(last, other.last or last)
            )
    return found


def kinds_played(db: Database, player: int) -> list[str]:
    """The latest first."""
    last_days: dict[str, date] = {}
    with db.reading() as session:
        for kind in GAMES:
            if day := session.exec(select(func.max(_day)).where(*_of(kind, player))).one():
                last_days[kind] = day
    return sorted(last_days, key=lambda kind: last_days[kind], reverse=True)


def career(db: Database, kind: str, player: int) -> Career | None:
    """None until a game has given them a place."""
    query = select(_title, _total, _place).add_columns(col(ResultRow.bids), col(ResultRow.made))
    query = query.where(*_of(kind, player)).order_by(_day, _started, col(ResultRow.game_id))
    with db.reading() as session:
        results = session.connection().execute(query).cursor.fetchall()
    bids = 0
    made = 0
    scores_by_title: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    for title, total, place, its_bids, its_made in results:
        bids += its_bids
        made += its_made
        if place:
            scores_by_title[title].append((total, place == 1))
    if not scores_by_title:
        return None
    usual = max(sorted(scores_by_title), key=lambda title: len(scores_by_title[title]))
    scores = scores_by_title[usual]
    best = max(total for total, _ in scores)
    return Career(bids, made, usual, best, tuple(scores[-RECENT_GAMES:]))


def meetings(db: Database, kind: str, player: int) -> list[Meeting]:
    """The most frequent first."""
    other = aliased(ResultRow)
    theirs = col(other.place)
    who = col(other.player_id)
    partners = col(ResultRow.column) == other.column
    met = (
        Select[Any](
            who.label("who"),
            partners.label("partners"),
            func.count().label("games"),
            func.count().filter((_place < theirs) | (partners & (_place == 1))).label("ahead"),
            func.count().filter((_place > theirs) | (partners & (_place > 1))).label("behind"),
        )
        .join_from(ResultRow, other, col(other.game_id) == ResultRow.game_id)
        .where(*_of(kind, player), who != player, _place.is_not(None), theirs.is_not(None))
        .group_by(who, partners)
        .subquery()
    )
    query = (
        PLAYER_COLUMNS.add_columns(met.c.partners, met.c.games, met.c.ahead, met.c.behind)
        .join_from(met, PlayerRow, met.c.who == PlayerRow.id)
        .order_by(met.c.games.desc(), col(PlayerRow.key))
    )
    with db.reading() as session:
        return [
            Meeting(Player(*other), were_partners, games, ahead, behind)
            for *other, were_partners, games, ahead, behind in session.connection().execute(query)
        ]


def news(db: Database, uid: str) -> list[News]:
    with db.reading() as session:
        game = get_row(session, uid, even_deleted=True)
        results = session.exec(select(ResultRow).where(ResultRow.game_id == game.id)).all()
        return [_news(session, result) for result in results]


def _news(session: Session, result: ResultRow) -> News:
    last_win = _last_win_before(session, result)
    is_overdue = result.place == 1 and _losses(session, last_win, result) >= GAMES_BEFORE_NEWS
    first_win_since = None
    if is_overdue and last_win and result.day - last_win.day > DROUGHT:
        first_win_since = last_win.day
    return News(
        name=session.get_one(PlayerRow, result.player_id).name,
        best_ever=_is_their_best(session, result),
        first_win=is_overdue and not last_win,
        first_win_since=first_win_since,
    )


def _is_their_best(session: Session, result: ResultRow) -> bool:
    alike = (_title == result.title) & _place.is_not(None)
    figures = select(func.count().filter(alike), func.max(_total).filter(alike))
    games, best = session.exec(figures.where(*_before(result))).one()
    return bool(result.place) and games >= GAMES_BEFORE_NEWS and result.total > best


def _last_win_before(session: Session, result: ResultRow) -> ResultRow | None:
    wins = select(ResultRow).where(*_before(result), _place == 1)
    return session.exec(wins.order_by(_day.desc(), _started.desc()).limit(1)).first()


def _losses(session: Session, after: ResultRow | None, before: ResultRow) -> int:
    losses = select(func.count()).where(*_before(before), _place > 1)
    if after:
        losses = losses.where(_when > (after.day, after.started))
    return session.exec(losses).one()


def _before(result: ResultRow) -> tuple[ColumnElement[bool], ...]:
    """That player's earlier results."""
    return *_of(result.kind, result.player_id), _when < (result.day, result.started)


def _of(kind: str, player: int) -> tuple[ColumnElement[bool], ...]:
    return col(ResultRow.kind) == kind, _player == player

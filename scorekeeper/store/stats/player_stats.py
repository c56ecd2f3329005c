"""One player's results over all their games."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, desc, select, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import col, func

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
_when = tuple_(_day, col(ResultRow.started))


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
    with db.reading() as session:
        latest = {
            kind: session.connection().scalar(select(func.max(_day)).where(*_of(kind, player)))
            for kind in GAMES
        }
    return sorted(
        (kind for kind in GAMES if latest[kind]),
        key=lambda kind: latest[kind] or date.min,
        reverse=True,
    )


def career(db: Database, kind: str, player: int) -> Career | None:
    """None until a game has given them a place."""
    title = col(ResultRow.title)
    placed = _place.is_not(None)
    sums = func.count(_place), func.sum(ResultRow.bids), func.sum(ResultRow.made)
    query = select(title, func.max(_total).filter(placed), *sums).where(*_of(kind, player))
    with db.reading() as session:
        ask = session.connection().execute
        # Grouped by something that no index is sorted by, so that the player's own is used.
        titles = ask(query.group_by(title.concat(""))).all()
        if not any(games for _, _, games, _, _ in titles):
            return None
        name, best, *_ = max(titles, key=lambda row: row[2])
        latest = select(_total, _place).where(*_of(kind, player), placed, title.concat("") == name)
        newest_first = map(desc, (*_when.clauses, col(ResultRow.game_id)))
        recent = ask(latest.order_by(*newest_first).limit(RECENT_GAMES)).all()
    bids, made = (sum(int(row[at]) for row in titles) for at in (3, 4))
    return Career(
        bids, made, name, best, tuple((total, place == 1) for total, place in reversed(recent))
    )


def meetings(db: Database, kind: str, player: int) -> list[Meeting]:
    """The most frequent first."""
    other = aliased(ResultRow)
    theirs = col(other.place)
    who = col(other.player_id)
    partners = col(ResultRow.column) == other.column
    met = (
        select(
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
            Meeting(Player(*row[:-4]), *row[-4:]) for row in session.connection().execute(query)
        ]


def news(db: Database, uid: str) -> list[News]:
    found = []
    with db.reading() as session:
        game = get_row(session, uid, even_deleted=True)
        ask = session.connection().execute
        for result in ask(select(ResultRow).where(col(ResultRow.game_id) == game.id)).all():
            earlier = (*_of(game.kind, result.player_id), _when < (game.day, game.started))
            alike = (col(ResultRow.title).concat("") == result.title) & _place.is_not(None)
            games, best = ask(select(func.count(), func.max(_total)).where(*earlier, alike)).one()
            wins = select(*_when.clauses).where(*earlier, _place == 1)
            won = ask(wins.order_by(*map(desc, _when.clauses)).limit(1)).first()
            lost = select(func.count()).where(
                *earlier, _place > 1, *([_when > tuple(won)] if won else [])
            )
            overdue = result.place == 1 and ask(lost).scalar_one() >= GAMES_BEFORE_NEWS
            found.append(
                News(
                    name=session.get_one(PlayerRow, result.player_id).name,
                    best_ever=bool(result.place)
                    and games >= GAMES_BEFORE_NEWS
                    and result.total > best,
                    first_win=overdue and not won,
                    first_win_since=won.day
                    if overdue and won and game.day - won.day > DROUGHT
                    else None,
                )
            )
    return found


def _of(kind: str, player: int) -> tuple[ColumnElement[bool], ...]:
    return col(ResultRow.kind) == kind, _player == player

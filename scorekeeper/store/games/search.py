"""Finding games."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, SeatRow, StepRow
from scorekeeper.store.games.stored_game import StoredGame, get_row, to_stored_games
from scorekeeper.when import is_this_evening

# More than a night's games.
_LONGEST_CHAIN = 60


@dataclass(frozen=True)
class Search:
    """Which games to find."""

    kind: str | None = None
    player: int | None = None
    since: date | None = None
    before: date | None = None
    deleted: bool = False


@dataclass(frozen=True)
class SearchResults:
    """Some of the games that were found, and how many there are in all."""

    games: list[StoredGame]
    total: int


def find(db: Database, search: Search, limit: int, skip: int = 0) -> SearchResults:
    """Newest first."""
    where = [col(GameRow.deleted) == search.deleted]
    if search.kind:
        where.append(col(GameRow.kind) == search.kind)
    if search.player:
        seat = select(SeatRow.seat).where(
            SeatRow.game_id == GameRow.id, SeatRow.player_id == search.player
        )
        where.append(seat.exists())
    if search.since:
        where.append(col(GameRow.day) >= search.since)
    if search.before:
        where.append(col(GameRow.day) < search.before)
    newest_first = col(GameRow.day).desc(), col(GameRow.started).desc(), col(GameRow.id).desc()
    with db.reading() as session:
        rows = session.exec(
            select(GameRow).where(*where).order_by(*newest_first).limit(limit).offset(skip)
        ).all()
        return SearchResults(to_stored_games(session, rows), _count(session, *where))


def in_progress(db: Database, limit: int) -> SearchResults:
    """Most recently played first."""
    where = ~col(GameRow.deleted), ~col(GameRow.over)
    with db.reading() as session:
        rows = session.exec(
            select(GameRow).where(*where).order_by(col(GameRow.touched).desc()).limit(limit)
        ).all()
        return SearchResults(to_stored_games(session, rows), _count(session, *where))


def has_games(db: Database) -> bool:
    with db.reading() as session:
        return session.exec(select(GameRow.id).limit(1)).first() is not None


def last_played(db: Database) -> str | None:
    """The id of the game that a watcher is shown. A later change to an old one does not count."""
    playing = select(GameRow.touched, GameRow.uid).where(~col(GameRow.deleted), ~col(GameRow.over))
    # Only recent games have steps, so this does not look at every finished one.
    ended = select(GameRow.ended, GameRow.uid).where(
        col(GameRow.id).in_(select(StepRow.game_id)),
        col(GameRow.ended).is_not(None),
        col(GameRow.deleted).is_not(True),
    )
    queries = (
        playing.order_by(col(GameRow.touched).desc()).limit(1),
        ended.order_by(col(GameRow.ended).desc()).limit(1),
    )
    with db.reading() as session:
        found = [row for query in queries for row in session.exec(query)]
    return max(found)[1] if found else None


def is_tonights_latest(db: Database, uid: str) -> bool:
    """Whether it belongs to this evening, and no game has followed it."""
    with db.reading() as session:
        row = get_row(session, uid, even_deleted=True)
        is_followed = _count(
            session, col(GameRow.follows) == row.id, col(GameRow.deleted).is_not(True)
        )
        return not is_followed and is_this_evening(row.ended or row.started)


def chain(db: Database, uid: str) -> list[StoredGame]:
    """This game, then the one from whose end screen it was started, and so on."""
    with db.reading() as session:
        rows = [get_row(session, uid, even_deleted=True)]
        while (before := rows[-1].follows) and len(rows) < _LONGEST_CHAIN:
            rows.append(session.get_one(GameRow, before))
        return to_stored_games(session, [row for row in rows if not row.deleted])


def never_exported(db: Database) -> int:
    """How many finished games have no copy outside this store."""
    with db.reading() as session:
        return _count(
            session, ~col(GameRow.deleted), col(GameRow.over).is_(True), ~col(GameRow.exported)
        )


def _count(session: Session, *where: ColumnElement[bool]) -> int:
    return session.exec(select(func.count()).select_from(GameRow).where(*where)).one()

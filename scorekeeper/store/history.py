"""Finding games, deleting them and bringing them back."""

from dataclasses import dataclass
from datetime import datetime

from sqlmodel import col, func, or_, select

from scorekeeper.rules.game import Kind
from scorekeeper.store.database import Database
from scorekeeper.store.entries import Entry, game_row, to_entries
from scorekeeper.store.games import OpenGame
from scorekeeper.store.rows import GameRow, SeatRow


@dataclass(frozen=True)
class Search:
    kind: Kind | None = None
    player: int | None = None
    since: datetime | None = None
    before: datetime | None = None
    deleted: bool = False


@dataclass(frozen=True)
class Found:
    entries: list[Entry]
    total: int


def find(db: Database, search: Search, limit: int, skip: int = 0) -> Found:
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
        where.append(col(GameRow.started) >= search.since)
    if search.before:
        where.append(col(GameRow.started) < search.before)
    newest_first = col(GameRow.started).desc(), col(GameRow.id).desc()
    with db.reading() as session:
        rows = session.exec(
            select(GameRow).where(*where).order_by(*newest_first).limit(limit).offset(skip)
        ).all()
        total = session.exec(select(func.count()).select_from(GameRow).where(*where)).one()
        return Found(to_entries(session, rows), total)


def in_progress(db: Database, limit: int) -> Found:
    """Most recently played first."""
    where = ~col(GameRow.deleted), ~col(GameRow.over)
    with db.reading() as session:
        rows = session.exec(
            select(GameRow).where(*where).order_by(col(GameRow.touched).desc()).limit(limit)
        ).all()
        total = session.exec(select(func.count()).select_from(GameRow).where(*where)).one()
        return Found(to_entries(session, rows), total)


def never_exported(db: Database) -> int:
    """How many finished games have no copy outside this store."""
    where = ~col(GameRow.deleted), col(GameRow.over), ~col(GameRow.exported)
    with db.reading() as session:
        return session.exec(select(func.count()).select_from(GameRow).where(*where)).one()


def set_deleted(db: Database, uid: str, *, deleted: bool) -> None:
    with db.writing() as session:
        stored = OpenGame(session, game_row(session, uid, even_deleted=True))
        stored.row.deleted = deleted
        stored.summarise()


def keep_copy(db: Database, uid: str) -> None:
    """Settles a dispute: this copy counts and the others are deleted."""
    with db.writing() as session:
        original = game_row(session, uid).copy_of or uid
        copies = select(GameRow).where(or_(GameRow.uid == original, GameRow.copy_of == original))
        for row in session.exec(copies).all():
            row.deleted = row.uid != uid
            row.copy_of = uid if row.deleted else None
            OpenGame(session, row).summarise()

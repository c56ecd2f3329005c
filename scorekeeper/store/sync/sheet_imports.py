"""The spreadsheets that have been imported, and taking their games out again."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import date

from sqlmodel import Session, col, delete, func, select

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, ResultRow, SheetImportRow
from scorekeeper.store.sync import version_vector
from scorekeeper.store.sync.contents import SheetImport
from scorekeeper.store.sync.disputes import Copies

_BATCH = 500
_COUNTS = (~col(GameRow.deleted), col(GameRow.copy_of).is_(None))


@dataclass(frozen=True)
class ImportedSheet:
    """An import that still has games here."""

    source: SheetImport
    games: int
    # How many of them have been edited in the app.
    edited: int
    first_day: date
    last_day: date


def listed(db: Database) -> list[ImportedSheet]:
    """The latest first."""
    query = (
        select(
            GameRow.import_uid,
            func.count(),
            func.count(col(GameRow.before_edits)),
            func.min(GameRow.day),
        )
        .add_columns(func.max(GameRow.day))
        .where(col(GameRow.import_uid) > "", *_COUNTS)
        .group_by(col(GameRow.import_uid))
    )
    with db.reading() as session:
        figures = {uid: rest for uid, *rest in session.connection().execute(query)}
        sources = every(session).values()
    return [ImportedSheet(each, *figures[each.uid]) for each in sources if each.uid in figures]


def remove(db: Database, uid: str) -> int:
    """Moves its games to Deleted games. Returns how many there were."""
    with db.writing() as session:
        rows = session.exec(select(GameRow).where(GameRow.import_uid == uid, *_COUNTS)).all()
        withdraw(session, rows)
        return len(rows)


def withdraw(session: Session, rows: Sequence[GameRow]) -> None:
    """Deletes games in such a way that a sheet which has them brings them back."""
    for row in rows:
        if row.disputed:
            copies = Copies(session, row)
            copies.delete_all()
            copies.write()
        row.deleted = True
        row.withdrawn = True
        version_vector.note_change(session, row)
    for start in range(0, len(rows), _BATCH):
        batch = [row.id for row in rows[start : start + _BATCH]]
        session.exec(delete(ResultRow).where(col(ResultRow.game_id).in_(batch)))


def every(session: Session) -> dict[str, SheetImport]:
    """By id, the latest first."""
    rows = session.exec(select(SheetImportRow).order_by(col(SheetImportRow.imported).desc()))
    return {row.uid: _from_row(row) for row in rows}


def of(session: Session, game: GameRow) -> SheetImport | None:
    row = session.get(SheetImportRow, game.import_uid) if game.import_uid else None
    return _from_row(row) if row else None


def record(session: Session, sources: Iterable[SheetImport]) -> None:
    """One that is known already takes the name and date of its latest version."""
    known = every(session)
    for source in sources:
        if source.uid not in known or source.is_later_than(known[source.uid]):
            known[source.uid] = source
            session.merge(SheetImportRow(**asdict(source)))


def _from_row(row: SheetImportRow) -> SheetImport:
    return SheetImport(row.uid, row.name, row.imported)

"""The spreadsheets that have been imported, and taking their games out again."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence, Set
from dataclasses import asdict, dataclass
from datetime import date
from itertools import chain

from sqlmodel import Session, col, delete, func, insert, select, update

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import AlsoInRow, GameRow, ResultRow, SheetImportRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.copies import Copies
from scorekeeper.store.sync.contents import SheetImport

_BATCH = 500
_COUNTS = (~col(GameRow.deleted), col(GameRow.copy_of).is_(None))
# A game that has since been made the user's own is in no sheet.
_IS_SHARED = (
    col(GameRow.uid) == AlsoInRow.game_uid,
    col(GameRow.import_uid) != AlsoInRow.import_uid,
)
_SHARED_GAMES = select(GameRow.import_uid, GameRow.uid).where(*_IS_SHARED, *_COUNTS)


@dataclass(frozen=True)
class ImportedSheet:
    """An import that still has games here."""

    source: SheetImport
    games: int
    # How many of them have been edited in the app.
    edited: int
    first_day: date
    last_day: date
    # How many of them another sheet has too, so that they would stay.
    shared: int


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
        sources = [each for each in every(session).values() if each.uid in figures]
        shared = Counter(owner for owner, _ in set(session.exec(_SHARED_GAMES)))
    sheets = []
    for source in sources:
        games, edited, first_day, last_day = figures[source.uid]
        sheets.append(ImportedSheet(source, games, edited, first_day, last_day, shared[source.uid]))
    return sheets


def remove(db: Database, uid: str) -> int:
    """Moves its games to Deleted games, but for any that another sheet has. Returns how many."""
    with db.writing() as session:
        hand_over(session, uid)
        record_also_in(session, uid, set())
        rows = session.exec(select(GameRow).where(GameRow.import_uid == uid, *_COUNTS)).all()
        withdraw(session, rows)
        return len(rows)


def games_of_each(session: Session) -> dict[str, set[str]]:
    """By its id, the ids of the games that each import brought, or found here from another."""
    own = select(GameRow.import_uid, GameRow.uid)
    own = own.where(col(GameRow.import_uid) > "", col(GameRow.copy_of).is_(None))
    shared = select(AlsoInRow.import_uid, AlsoInRow.game_uid).where(*_IS_SHARED)
    games: dict[str, set[str]] = defaultdict(set)
    for source, game in chain(session.exec(own), session.exec(shared)):
        games[source or ""].add(game)
    return games


def take_over(session: Session, uid: str, earlier: Sequence[str]) -> None:
    """The games of a sheet's earlier versions become those of its latest."""
    others = [each for each in earlier if each != uid]
    theirs = update(GameRow).where(col(GameRow.import_uid).in_(others))
    session.exec(theirs.values(import_uid=uid))
    session.exec(delete(AlsoInRow).where(col(AlsoInRow.import_uid).in_(others)))


def record_also_in(session: Session, uid: str, games: Set[str]) -> None:
    """Records which of `games` came from other sheets, in place of what was known of this one."""
    session.exec(delete(AlsoInRow).where(col(AlsoInRow.import_uid) == uid))
    from_others = select(GameRow.uid).where(col(GameRow.import_uid) != uid, *_COUNTS)
    shared = games & set(session.exec(from_others)) if games else ()
    if rows := [{"import_uid": uid, "game_uid": game} for game in shared]:
        session.connection().execute(insert(AlsoInRow), rows)


def hand_over(session: Session, uid: str, but: Container[str] = ()) -> None:
    """Each of an import's games that another sheet has too becomes that sheet's."""
    query = select(GameRow, AlsoInRow.import_uid).where(GameRow.import_uid == uid, *_IS_SHARED)
    for row, other in session.exec(query.where(*_COUNTS).order_by(AlsoInRow.import_uid)).all():
        if row.uid not in but:
            row.import_uid = other
            version_vector.note_change(session, row)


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

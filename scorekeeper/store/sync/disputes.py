"""Settling a dispute between the copies of one game."""

from sqlmodel import col, select

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameAliasRow, GameRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.copies import Copies
from scorekeeper.store.games.stored_game import StoredGame, find_row, get_row, to_stored_games


def open_disputes(db: Database) -> list[list[StoredGame]]:
    """Each is a game's copies, the one that counts first."""
    with db.reading() as session:
        rivals = select(GameRow).where(col(GameRow.copy_of) > "", col(GameRow.disputed))
        games = {rival.copy_of: rival for rival in session.exec(rivals)}
        return [to_stored_games(session, Copies(session, rival).live) for rival in games.values()]


def keep_all(db: Database, uid: str) -> None:
    """Settles a dispute: each copy is a game of its own. Every device gives them the same ids."""

    def content(row: GameRow) -> str:
        return version_vector.digest(row.sheet, row.day.isoformat(), str(row.started))

    with db.writing() as session:
        copies = Copies(session, get_row(session, uid))
        kept, *others = sorted(copies.live, key=content)
        copies.prefer(kept, others)
        for row in others:
            own_uid = version_vector.digest(kept.uid, content(row))
            if not (find_row(session, own_uid) or session.get(GameAliasRow, own_uid)):
                copies.rivals.remove(row)
                row.uid = own_uid
                row.copy_of = None
                row.deleted = False
                row.ancestry = "{}"
                version_vector.note_change(session, row)
                Copies(session, row).write()
        copies.write()


def keep_copy(db: Database, uid: str) -> str:
    """Settles a dispute: this copy counts and the others are deleted. Returns the game's id."""
    with db.writing() as session:
        chosen = get_row(session, uid)
        copies = Copies(session, chosen)
        if losers := [row for row in copies.live if row is not chosen]:
            copies.prefer(chosen, losers)
            copies.write()
        return chosen.uid

"""The copies of one game. Of those not deleted exactly one counts, and it has the game's id."""

from collections.abc import Iterable
from uuid import uuid4

from sqlmodel import Session, col, select

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameAliasRow, GameRow
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.stored_game import StoredGame, find_row, get_row, to_stored_games
from scorekeeper.store.sync import version_vector


class Copies:
    """A game's main copy and its rivals, deleted or not."""

    def __init__(self, session: Session, any_copy: GameRow) -> None:
        self.session = session
        uid = any_copy.copy_of or any_copy.uid
        self.main = get_row(session, uid, even_deleted=True)
        rivals = select(GameRow).where(GameRow.copy_of == uid).order_by(col(GameRow.id))
        self.rivals = list(session.exec(rivals))

    @property
    def live(self) -> list[GameRow]:
        """The main copy first."""
        return [row for row in (self.main, *self.rivals) if not row.deleted]

    def prefer(self, chosen: GameRow, losers: Iterable[GameRow]) -> None:
        """The user's choice, which descends from all of them so that it is never asked again."""
        self.retire(losers, in_favour_of=chosen)
        version_vector.note_change(self.session, chosen)

    def retire(self, losers: Iterable[GameRow], in_favour_of: GameRow) -> None:
        for loser in losers:
            self._replace(loser, in_favour_of)

    def retire_superseded(self) -> bool:
        """Deletes each copy from which another descends. Returns whether there was one."""
        before = self.live
        for row in reversed(before):
            for other in self.live:
                if other is not row and version_vector.includes(
                    version_vector.of(other), version_vector.of(row)
                ):
                    self._replace(row, other)
                    break
        return len(self.live) < len(before)

    def delete_all(self) -> None:
        self.retire(self.live[1:], in_favour_of=self.main)
        self.main.deleted = True

    def take_over(self, other: "Copies") -> list[GameRow]:
        """Another game's copies become deleted copies of this. Returns those that were not."""
        live = other.live
        other.main.uid = uuid4().hex
        for row in (other.main, *other.rivals):
            row.deleted = True
            row.copy_of = self.main.uid
            self.rivals.append(row)
        other.write()
        return live

    def write(self) -> None:
        for row in (self.main, *self.rivals):
            row.disputed = not row.deleted and len(self.live) > 1
            row.withdrawn = row.withdrawn and row.deleted
            GameEditor(self.session, row).write_results()

    def _replace(self, loser: GameRow, winner: GameRow) -> None:
        loser.deleted = True
        version_vector.absorb(winner, version_vector.of(loser))
        if loser is not self.main:
            return
        # The two swap ids, by way of a spare one because ids are unique.
        main_uid = loser.uid
        rival_uid = winner.uid
        for row, uid in ((loser, uuid4().hex), (winner, main_uid), (loser, rival_uid)):
            row.uid = uid
            self.session.flush()
        loser.copy_of = main_uid
        winner.copy_of = None
        self.rivals = [loser if row is winner else row for row in self.rivals]
        self.main = winner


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


def delete_copy(session: Session, row: GameRow) -> str:
    """In a dispute, this chooses another copy. Returns the id that would bring it back."""
    copies = Copies(session, row)
    if others := [other for other in copies.live if other is not row]:
        copies.prefer(others[0], [row])
    else:
        version_vector.note_change(session, row)
    row.deleted = True
    copies.write()
    return row.uid


def bring_back(db: Database, uid: str) -> None:
    """A copy that had lost a dispute opens it again."""
    with db.writing() as session:
        row = get_row(session, uid, even_deleted=True)
        if not row.deleted:
            return
        copies = Copies(session, row)
        row.deleted = False
        if row is not copies.main:
            copies.prefer(row, [copies.main] if copies.main.deleted else [])
        else:
            version_vector.note_change(session, row)
        copies.write()

"""The copies of one game. Of those not deleted exactly one counts, and it has the game's id."""

from collections.abc import Iterable
from uuid import uuid4

from sqlmodel import Session, col, select

from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.stored_game import get_row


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
            if descendant := self._descendant_of(row):
                self._replace(row, descendant)
        return len(self.live) < len(before)

    def _descendant_of(self, row: GameRow) -> GameRow | None:
        ancestry = version_vector.of(row)
        for other in self.live:
            if other is not row and version_vector.includes(version_vector.of(other), ancestry):
                return other
        return None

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

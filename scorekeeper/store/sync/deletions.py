"""A deletion meeting a copy of its game, whichever of the two is in the file.

One rule serves both ways: by default a copy outlasts a deletion only if it has a change that the
deleter never saw. An answer against that default is itself a change, so that it travels.
"""

from collections.abc import Iterable

from sqlmodel import Session, select

from scorekeeper.store.db.tables import DeletionRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.copies import Copies
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.sheet_json import dumped, loaded
from scorekeeper.store.games.version_vector import Ancestry, has_unseen_changes, includes
from scorekeeper.store.sync.contents import Deletion
from scorekeeper.store.sync.plan import Outcome, PlannedGame, described
from scorekeeper.store.sync.questions import BRING_BACK, DELETE, DeletedElsewhere, DeletedHere
from scorekeeper.store.sync.review import Review


def apply_deletion(copies: Copies, deletion: Deletion, review: Review) -> PlannedGame | None:
    """None if the game is deleted already, or was brought back after that deletion."""
    session = copies.session
    live = copies.live
    if not live:
        copies.main.withdrawn = copies.main.withdrawn and deletion.withdrawn
        version_vector.absorb(copies.main, deletion.ancestry)
        return None
    if any(includes(version_vector.of(row), deletion.ancestry) for row in live):
        return None
    unseen = [row for row in live if has_unseen_changes(version_vector.of(row), deletion.ancestry)]
    game = described(GameEditor(session, copies.main))
    offer = DeletedElsewhere(copies.main.uid, game, changed_here=bool(unseen))
    deletes = review.ask(offer) == DELETE
    if deletes:
        copies.delete_all()
        copies.main.withdrawn = deletion.withdrawn
    elif unseen:
        copies.retire([row for row in live if row not in unseen], in_favour_of=unseen[0])
    version_vector.absorb(copies.main, deletion.ancestry)
    if deletes == bool(unseen):
        version_vector.note_change(session, copies.main)
    copies.write()
    outcome = Outcome.DELETED if deletes else Outcome.KEPT
    return PlannedGame.as_stored(outcome, GameEditor(session, copies.main), offer)


def meet_a_copy(deleted: GameEditor, uid: str, ancestry: Ancestry, review: Review) -> DeletedHere:
    """Brings the game back, if that is the answer. `uid` is the copy's."""
    row = deleted.row
    changed_since = has_unseen_changes(ancestry, by=version_vector.of(row))
    offer = DeletedHere(uid, described(deleted), changed_since=changed_since)
    comes_back = review.ask(offer) == BRING_BACK
    row.deleted = not comes_back
    version_vector.absorb(row, ancestry)
    if comes_back != changed_since:
        version_vector.note_change(deleted.session, row)
    return offer


def remembered(session: Session) -> list[Deletion]:
    """The deletions of games that have never been here."""
    rows = session.exec(select(DeletionRow).order_by(DeletionRow.uid))
    return [loaded(Deletion, row.deletion) for row in rows]


def remember(session: Session, deletions: Iterable[Deletion]) -> None:
    rows = {row.uid: row for row in session.exec(select(DeletionRow))}
    for deletion in deletions:
        uid = deletion.ids[0]
        if uid in rows:
            rows[uid].deletion = dumped(_both(loaded(Deletion, rows[uid].deletion), deletion))
        else:
            rows[uid] = DeletionRow(uid=uid, deletion=dumped(deletion))
            session.add(rows[uid])


def forget(session: Session, deletion: Deletion) -> None:
    session.delete(session.get_one(DeletionRow, deletion.ids[0]))


def _both(one: Deletion, other: Deletion) -> Deletion:
    return Deletion(
        tuple(dict.fromkeys(one.ids + other.ids)),
        version_vector.merged(one.ancestry, other.ancestry),
        one.withdrawn and other.withdrawn,
    )

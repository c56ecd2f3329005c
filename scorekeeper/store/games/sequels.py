"""A game that is started from another's end screen, and taking that back."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from scorekeeper.rules import waiting
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import waiting_list
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.stored_game import get_row
from scorekeeper.store.sync import disputes
from scorekeeper.when import is_this_evening


@dataclass(frozen=True)
class WayBack:
    """From a game in which nothing is written yet, to the one that it follows."""

    uid: str
    step: str


def of(db: Database, uid: str) -> str | None:
    """The unfinished game that was started from this one's end screen."""
    with db.reading() as session:
        row = unfinished(session, get_row(session, uid, even_deleted=True))
        return row.uid if row else None


def unfinished(session: Session, before: GameRow) -> GameRow | None:
    followers = select(GameRow).where(GameRow.follows == before.id).order_by(col(GameRow.id).desc())
    return next((row for row in session.exec(followers) if not (row.over or row.deleted)), None)


def move_the_list_on(sequel: GameEditor) -> None:
    session, before = sequel.session, _before(sequel)
    if before and sequel.game.has_partners:
        was = waiting_list.read(session)
        sequel.row.waiting_before = waiting_list.remembered(session, was)
        waiting_list.write(
            session, waiting.after_a_game(was, _still_here(before), sequel.game.players)
        )


def is_blank(sequel: GameEditor) -> bool:
    return not (sequel.game.rounds or sequel.game.over or sequel.game.note)


def way_back(sequel: GameEditor) -> WayBack | None:
    if not is_blank(sequel) or not (before := _before(sequel)):
        return None
    is_changed = sequel.game.has_partners and sequel.game.players != before.game.players
    return WayBack(before.row.uid, "the changeover" if is_changed else "the rematch")


def take_back(db: Database, uid: str) -> None:
    with db.writing() as session:
        sequel = GameEditor(session, get_row(session, uid))
        if not way_back(sequel):
            raise Refusal("this game has begun")
        discard(sequel)


def discard(sequel: GameEditor) -> None:
    """Deletes it, and puts those who sat down for it back on the list."""
    session, before = sequel.session, _before(sequel)
    if before and sequel.row.waiting_before:
        was = waiting_list.recalled(session, sequel.row.waiting_before)
        now, players = waiting_list.read(session), (_still_here(before), sequel.game.players)
        waiting_list.write(session, waiting.taken_back(now, was, *players))
    disputes.delete_copy(session, sequel.row)


def _still_here(before: GameEditor) -> tuple[str, ...]:
    return before.game.players if is_this_evening(before.row.ended or before.row.started) else ()


def _before(sequel: GameEditor) -> GameEditor | None:
    row = sequel.session.get(GameRow, sequel.row.follows) if sequel.row.follows else None
    return GameEditor(sequel.session, row) if row and not row.deleted else None

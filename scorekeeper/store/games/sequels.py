"""A game that is started from another's end screen, and taking that back."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.stored_game import StoredGame, get_row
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


def later_game_in_play(db: Database, uid: str) -> StoredGame | None:
    """One that is on this evening, and that a next game from this one would not replace."""
    playing = select(GameRow).where(~col(GameRow.deleted), ~col(GameRow.over))
    with db.reading() as session:
        finished = get_row(session, uid)
        ended = finished.ended or finished.started
        for row in session.exec(playing.order_by(col(GameRow.touched).desc())):
            if not is_this_evening(row.touched):
                break
            other = GameEditor(session, row)
            is_later = row.touched > ended or row.started > finished.started
            if is_later and not (row.follows == finished.id and is_blank(other)):
                return other.stored
    return None


def is_blank(sequel: GameEditor) -> bool:
    game = sequel.game
    return not (game.rounds or game.over or game.note or sequel.next_step(redo=False))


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
        disputes.delete_copy(session, sequel.row)


def _before(sequel: GameEditor) -> GameEditor | None:
    row = sequel.session.get(GameRow, sequel.row.follows) if sequel.row.follows else None
    return GameEditor(sequel.session, row) if row and not row.deleted else None

"""A game that is started from another's end screen, and taking that back."""

from dataclasses import dataclass

from sqlalchemy import and_, func
from sqlmodel import Session, col, select

from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, StepRow
from scorekeeper.store.games.copies import delete_copy
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.stored_game import StoredGame, get_row
from scorekeeper.when import is_this_evening

_has_a_step = select(StepRow.id).where(StepRow.game_id == GameRow.id, ~col(StepRow.undone)).exists()
# A next game with nothing written in it. Losing one loses nothing.
IS_BLANK = and_(
    col(GameRow.follows).is_not(None),
    func.json_array_length(GameRow.sheet, "$.rounds") == 0,
    col(GameRow.note_key) == "",
    ~col(GameRow.over),
    ~_has_a_step,
)


@dataclass(frozen=True)
class WayBack:
    """From a game in which nothing is written yet, to the one that it follows."""

    uid: str
    step: str


def in_progress_after(db: Database, uid: str) -> str | None:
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
            is_later = row.touched > ended or row.started > finished.started
            would_give_way = row.follows == finished.id and is_blank(session, row)
            if is_later and not would_give_way:
                return GameEditor(session, row).stored
    return None


def is_blank(session: Session, row: GameRow) -> bool:
    blank = select(GameRow.id).where(GameRow.id == row.id, IS_BLANK)
    return session.exec(blank).first() is not None


def way_back(next_game: GameEditor) -> WayBack | None:
    session = next_game.session
    if not (next_game.row.follows and is_blank(session, next_game.row)):
        return None
    row = session.get(GameRow, next_game.row.follows)
    if not row or row.deleted:
        return None
    game = next_game.game
    is_a_changeover = game.has_partners and game.players != GameEditor(session, row).game.players
    return WayBack(row.uid, "the changeover" if is_a_changeover else "the rematch")


def take_back(db: Database, uid: str) -> None:
    with db.writing() as session:
        next_game = GameEditor(session, get_row(session, uid))
        if not way_back(next_game):
            raise Refusal("this game has begun")
        delete_copy(session, next_game.row)

"""Starting and changing one game. Each change is one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from sqlmodel import col, delete, func, select

from scorekeeper.rules import named_winner
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.waiting import Names
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, PlayerRow, SeatRow, StepRow
from scorekeeper.store.games import next_games, version_vector, waiting_list
from scorekeeper.store.games.copies import Copies, delete_copy
from scorekeeper.store.games.draft import Draft
from scorekeeper.store.games.editor import GameEditor, Step
from scorekeeper.store.games.results import insert_all, seat_values
from scorekeeper.store.games.sheet_json import to_sheet, to_text
from scorekeeper.store.games.stored_game import StoredGame, get_row, when_of, when_values
from scorekeeper.store.players import lookup
from scorekeeper.store.search_key import search_key
from scorekeeper.when import When

STEPS_KEPT_FOR = timedelta(days=7)
# Whatever the clock says.
GAMES_WITH_STEPS = 100


@dataclass(frozen=True)
class GameState:
    """A game with the names of the steps that Undo and Redo would take."""

    stored: StoredGame
    undo: str | None
    redo: str | None
    # Whose name the first of those begins with.
    undo_seat: int | None = None
    # For Undo, once there is no step left.
    way_back: next_games.WayBack | None = None


def create(
    db: Database,
    game: AnyGame,
    *,
    follows: str | None = None,
    when: When | None = None,
    arrivals: Sequence[Names] = (),
) -> str:
    """`arrivals` wait for the table. A blank game that already follows that one gives way."""
    now = datetime.now(UTC)
    with db.writing() as session:
        before = get_row(session, follows) if follows else None
        if before and (next_game := next_games.unfinished(session, before)):
            other = GameEditor(session, next_game)
            # Two screens that ask for the same game start only one.
            if replace(other.game, seed=game.seed) == game:
                return next_game.uid
            if next_games.is_blank(session, next_game):
                delete_copy(session, next_game)
        players = lookup.find_or_add(session, game.players)
        if game.has_partners and not game.over:
            game = replace(game, players=tuple(player.name for player in players))
            waiting_list.note_a_new_game(session, game, before, arrivals)
        row = GameRow(
            uid=uuid4().hex,
            kind=game.kind,
            **when_values(when or When.at(now)),
            touched=now,
            seconds=None if game.rounds or game.over else 0,
            note_key=search_key(game.note),
            over=game.over,
            sheet=to_text(to_sheet(game)),
            ancestry="{}",
            follows=before.id if before else None,
        )
        _unhide(players)
        session.add(row)
        session.flush()
        insert_all(session, SeatRow, seat_values(row.id, [player.id for player in players]))
        editor = GameEditor(session, row)
        editor.note_edit()
        editor.write_results()
        return row.uid


def _unhide(players: Sequence[PlayerRow]) -> None:
    for player in players:
        if player.hidden:
            player.hidden = False
            player.revision += 1


def load(db: Database, uid: str) -> GameState:
    with db.reading() as session:
        return _state(GameEditor(session, get_row(session, uid)))


def change(db: Database, uid: str, step: Step, edit: Callable[[AnyGame], AnyGame]) -> GameState:
    """The edit sees the stored game, read under the write lock, never the screen's."""
    with db.writing() as session:
        editor = GameEditor(session, get_row(session, uid))
        before = editor.game
        edited = named_winner.kept_if_the_tie_stands(before, edit(before))
        if edited == before:
            return _state(editor)
        editor.take_step(step, edited)
        editor.note_edit()
        waiting_list.note_new_players(session, editor.row, before, editor.game, is_undoing=False)
        return GameState(editor.stored, editor.named(step), None, step.seat)


def warm_up(db: Database, uid: str) -> None:
    """Takes a step and keeps none of it, so that the first tap finds its statements compiled."""
    with db.reading() as session:
        editor = GameEditor(session, get_row(session, uid))
        editor.take_step(Step(""), editor.game)
        editor.note_edit()
        session.flush()


def change_date(db: Database, uid: str, when: When) -> GameState:
    with db.writing() as session:
        editor = GameEditor(session, get_row(session, uid))
        if when != when_of(editor.row):
            editor.take_step(Step("the change of date"), editor.game, when)
            editor.note_edit()
        return _state(editor)


def undo_or_redo(db: Database, uid: str, *, redo: bool) -> GameState:
    with db.writing() as session:
        editor = GameEditor(session, get_row(session, uid))
        if step := editor.next_step(redo=redo):
            before = editor.game
            editor.undo_or_redo(step)
            editor.note_edit()
            waiting_list.note_new_players(
                session, editor.row, before, editor.game, is_undoing=not redo
            )
        return _state(editor)


def delete_game(db: Database, uid: str) -> str:
    """Returns the id that would bring it back."""
    with db.writing() as session:
        row = get_row(session, uid)
        waiting_list.note_a_deletion(session, row)
        return delete_copy(session, row)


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


def load_draft(db: Database, uid: str) -> Draft | None:
    with db.reading() as session:
        editor = GameEditor(session, get_row(session, uid))
    return Draft.read(editor.row.draft, editor.game) if editor.row.draft else None


def save_draft(db: Database, uid: str, draft: Draft | None) -> None:
    with db.writing() as session:
        get_row(session, uid).draft = draft.text if draft else None


def drop_old_steps(db: Database) -> None:
    """A game that ended long ago can still be corrected, but no longer undone."""
    latest = (
        select(StepRow.game_id)
        .group_by(col(StepRow.game_id))
        .order_by(func.max(StepRow.id).desc())
        .limit(GAMES_WITH_STEPS)
    )
    ended = select(GameRow.id).where(
        GameRow.id == StepRow.game_id,
        col(GameRow.over),
        GameRow.touched < datetime.now(UTC) - STEPS_KEPT_FOR,
    )
    with db.writing() as session:
        session.exec(delete(StepRow).where(col(StepRow.game_id).not_in(latest), ended.exists()))


def _state(editor: GameEditor) -> GameState:
    undo = editor.next_step(redo=False)
    redo = editor.next_step(redo=True)
    return GameState(
        editor.stored,
        editor.named(undo) if undo else None,
        editor.named(redo) if redo else None,
        undo.seat if undo else None,
        next_games.way_back(editor),
    )

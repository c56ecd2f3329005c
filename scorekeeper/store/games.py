"""Starting and changing one game. Each change is one transaction and one undo step."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from sqlmodel import Session, bindparam, col, delete, insert, select

from scorekeeper.rules.game import AnyGame
from scorekeeper.store.database import Database
from scorekeeper.store.entries import Entry, enrol, game_row, seated, to_entry
from scorekeeper.store.rows import GameRow, PlayerRow, ResultRow, SeatRow, StepRow
from scorekeeper.store.sheets import (
    Sheet,
    from_text,
    patch_between,
    patched,
    to_game,
    to_sheet,
    to_text,
)
from scorekeeper.store.summaries import insert_all, result_values, rewrite, seat_values

STEPS_KEPT = timedelta(days=7)

_END_REDO = delete(StepRow).where(col(StepRow.game_id) == bindparam("game"), col(StepRow.undone))
_ADD_STEP = insert(StepRow)


@dataclass(frozen=True)
class Step:
    """With a seat, the step is that player's: "bid" reads "Ann’s bid", whatever Ann's name."""

    name: str
    seat: int | None = None


@dataclass(frozen=True)
class State:
    """A game with the names of the steps that Undo and Redo would take."""

    entry: Entry
    undo: str | None
    redo: str | None


def create(db: Database, game: AnyGame) -> str:
    now = datetime.now(UTC)
    with db.writing() as session:
        row = GameRow(
            uid=uuid4().hex, kind=game.kind, started=now, touched=now, sheet=to_text(to_sheet(game))
        )
        players = [enrol(session, name) for name in game.players]
        for player in players:
            player.hidden = False
        session.add(row)
        session.flush()
        insert_all(session, SeatRow, seat_values(row.id, [player.id for player in players]))
        return row.uid


def load(db: Database, uid: str) -> State:
    with db.reading() as session:
        return OpenGame(session, game_row(session, uid)).state()


def change(db: Database, uid: str, step: Step, edit: Callable[[AnyGame], AnyGame]) -> State:
    """The edit sees the stored game, read under the write lock, never the screen's."""
    with db.writing() as session:
        stored = OpenGame(session, game_row(session, uid))
        edited = edit(stored.game)
        if edited == stored.game:
            return stored.state()
        stored.take_step(step, edited)
        return State(to_entry(stored.row, stored.game), stored.named(step), None)


def retrace(db: Database, uid: str, *, redo: bool) -> State:
    with db.writing() as session:
        stored = OpenGame(session, game_row(session, uid))
        stored.retrace(redo=redo)
        return stored.state()


def drop_old_steps(db: Database) -> None:
    """A game that ended a week ago can still be corrected, but no longer undone."""
    ended = select(GameRow.id).where(
        GameRow.id == StepRow.game_id,
        col(GameRow.over),
        GameRow.touched < datetime.now(UTC) - STEPS_KEPT,
    )
    with db.writing() as session:
        session.exec(delete(StepRow).where(ended.exists()))


class OpenGame:
    """One game inside a transaction."""

    def __init__(self, session: Session, row: GameRow) -> None:
        self.session, self.row = session, row
        seats = seated(session, [row.id])[row.id]
        self.sheet: Sheet = {**from_text(row.sheet), "players": list(seats.values())}
        self.game = to_game(row.kind, self.sheet, list(seats))

    def state(self) -> State:
        undo, redo = (self._next_step(redo=redo) for redo in (False, True))
        return State(
            to_entry(self.row, self.game),
            self.named(undo) if undo else None,
            self.named(redo) if redo else None,
        )

    def named(self, step: Step | StepRow) -> str:
        return step.name if step.seat is None else f"{self.game.players[step.seat]}’s {step.name}"

    def take_step(self, step: Step, game: AnyGame) -> None:
        ids = self.sheet["players"]
        if game.players != self.game.players:
            players = [enrol(self.session, name) for name in game.players]
            ids = [player.id for player in players]
            game = replace(game, players=tuple(player.name for player in players))
        back = self._become({**to_sheet(game), "players": ids}, game)
        taken = {"game_id": self.row.id, "name": step.name, "seat": step.seat, "patch": back}
        connection = self.session.connection()
        connection.execute(_END_REDO, {"game": self.row.id})
        connection.execute(_ADD_STEP, taken)

    def retrace(self, *, redo: bool) -> None:
        if step := self._next_step(redo=redo):
            sheet = patched(self.sheet, from_text(step.patch))
            names = [self.session.get_one(PlayerRow, player).name for player in sheet["players"]]
            step.patch = self._become(sheet, to_game(self.row.kind, sheet, names))
            step.undone = not redo

    def summarise(self) -> None:
        results = result_values(self.row.id, to_entry(self.row, self.game), self.sheet["players"])
        rewrite(self.session, ResultRow, self.row.id, results)

    def _become(self, sheet: Sheet, game: AnyGame) -> str:
        """Returns the patch that leads back."""
        row, back = self.row, patch_between(sheet, self.sheet)
        self.sheet, self.game = sheet, game
        if "players" in back:
            rewrite(self.session, SeatRow, row.id, seat_values(row.id, sheet["players"]))
        if row.over or game.over:
            self.summarise()
        row.sheet = to_text({field: sheet[field] for field in sheet if field != "players"})
        row.over, row.exported, row.touched = game.over, False, datetime.now(UTC)
        return to_text(back)

    def _next_step(self, *, redo: bool) -> StepRow | None:
        return self.session.exec(
            select(StepRow)
            .where(StepRow.game_id == self.row.id, StepRow.undone == redo)
            .order_by(col(StepRow.id) if redo else col(StepRow.id).desc())
            .limit(1)
        ).first()

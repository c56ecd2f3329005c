"""One game inside a transaction. Each change to it is one undo step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from sqlmodel import Session, bindparam, col, delete, insert, select

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.past import Remarks
from scorekeeper.store.db.tables import GameRow, PlayerRow, ResultRow, SeatRow, StepRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.draft import Draft
from scorekeeper.store.games.results import result_values, results_of, rewrite, seat_values
from scorekeeper.store.games.sheet_json import (
    Sheet,
    adapter,
    dumped,
    from_text,
    patch_between,
    patched,
    to_game,
    to_json,
    to_sheet,
    to_text,
)
from scorekeeper.store.games.stored_game import (
    StoredGame,
    seated,
    to_stored_game,
    when_of,
    when_values,
)
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player, to_player
from scorekeeper.store.search_key import search_key
from scorekeeper.when import When

# Any longer between two entries is not time spent playing.
LONG_BREAK = timedelta(minutes=20)

_END_REDO = delete(StepRow).where(col(StepRow.game_id) == bindparam("game"), col(StepRow.undone))
_ADD_STEP = insert(StepRow)


@dataclass(frozen=True)
class Step:
    """What a change is called. With a seat, "bid" reads "Ann’s bid", whatever Ann's name."""

    name: str
    seat: int | None = None


class GameEditor:
    """A game's row, with its players and sheet read."""

    def __init__(self, session: Session, row: GameRow) -> None:
        self.session = session
        self.row = row
        self.players = seated(session, [row.id])[row.id]
        self.sheet = from_text(row.sheet)
        self.game = to_game(row.kind, self.sheet, [player.name for player in self.players])
        self._as_opened = self.game

    @property
    def stored(self) -> StoredGame:
        return to_stored_game(self.row, self.game, self.players)

    @property
    def player_ids(self) -> list[int]:
        return [player.id for player in self.players]

    def named(self, step: Step | StepRow) -> str:
        return step.name if step.seat is None else f"{self.game.players[step.seat]}’s {step.name}"

    def take_step(self, step: Step, game: AnyGame, when: When | None = None) -> None:
        """Writes the step and its result. The caller notes where the change came from."""
        players = self.players
        if game.players != self.game.players:
            players = [to_player(row) for row in lookup.find_or_add(self.session, game.players)]
            game = replace(game, players=tuple(player.name for player in players))
        if game.kind != self.row.kind:
            self._store_as_another_kind(game, players, when or when_of(self.row))
            return
        back = self._store(game, players, when or when_of(self.row))
        taken = {"game_id": self.row.id, "name": step.name, "seat": step.seat, "patch": back}
        connection = self.session.connection()
        connection.execute(_END_REDO, {"game": self.row.id})
        connection.execute(_ADD_STEP, taken)

    def undo_or_redo(self, step: StepRow) -> None:
        there = patched(self._snapshot(), from_text(step.patch))
        players = [to_player(self.session.get_one(PlayerRow, id_)) for id_ in there["players"]]
        game = to_game(self.row.kind, there, [player.name for player in players])
        step.patch = self._store(game, players, adapter(When).validate_python(there["when"]))
        step.undone = not step.undone

    def next_step(self, *, redo: bool) -> StepRow | None:
        return self.session.exec(
            select(StepRow)
            .where(StepRow.game_id == self.row.id, StepRow.undone == redo)
            .order_by(col(StepRow.id) if redo else col(StepRow.id).desc())
            .limit(1)
        ).first()

    def write_results(self) -> None:
        """A deleted game has none, and nor has a rival copy."""
        row = self.row
        results = () if row.deleted or row.copy_of else results_of(self.game)
        values = result_values(row.id, row.kind, when_of(row), self.player_ids, results)
        rewrite(self.session, ResultRow, row.id, values)

    def _snapshot(self) -> Sheet:
        """All that a step can change."""
        return {**self.sheet, "players": self.player_ids, "when": to_json(when_of(self.row))}

    def _store(self, game: AnyGame, players: Sequence[Player], when: When) -> str:
        """Returns the patch that leads back."""
        row = self.row
        before = self._snapshot()
        was_stopped = self.game.stopped
        self.game = game
        self.players = list(players)
        self.sheet = to_sheet(game)
        if when != when_of(row):
            row.sqlmodel_update(when_values(when))
        back = patch_between(self._snapshot(), before)
        if "players" in back:
            rewrite(self.session, SeatRow, row.id, seat_values(row.id, self.player_ids))
        # Under other seats or rules, a correction's entries would mean something else.
        is_redefined = "players" in back or "rules" in back
        if row.draft and (is_redefined or not Draft.read(row.draft, game).fits(game)):
            row.draft = None
        if row.over or game.over:
            self.write_results()
        now = datetime.now(UTC)
        self._keep_time(now, was_stopped=was_stopped)
        row.note_key = search_key(game.note)
        row.sheet = to_text(self.sheet)
        row.over = game.over
        row.touched = now
        return to_text(back)

    def _store_as_another_kind(self, game: AnyGame, players: Sequence[Player], when: When) -> None:
        """As a past result can, by a newer sheet. No patch leads from one kind to the other."""
        self.row.kind = game.kind
        self.sheet = to_sheet(game)
        self._store(game, players, when)
        self.session.exec(delete(StepRow).where(col(StepRow.game_id) == self.row.id))

    def _keep_time(self, now: datetime, *, was_stopped: bool) -> None:
        """A game that is reopened long after it was played out keeps its end and its length."""
        row = self.row
        if row.over and not self.game.over:
            has_just_ended = row.ended and now - row.ended < LONG_BREAK
            if was_stopped or has_just_ended:
                row.ended = None
            elif not row.ended:
                row.ended = row.started
        elif not row.over and not row.ended:
            if self.game.over:
                row.ended = now
            pause = now - row.touched
            if row.seconds is not None and timedelta() < pause < LONG_BREAK:
                row.seconds += pause.total_seconds()

    def note_edit(self) -> None:
        """For a change that the user has made in the app."""
        if self.row.import_uid and self.row.before_edits is None:
            self.row.before_edits = dumped(Remarks.of(self._as_opened))
        self.note_change()

    def note_change(self, writer: str | None = None) -> None:
        remarks = []
        if self.game.note != self._as_opened.note:
            remarks.append(version_vector.NOTE)
        if self.game.tie_winner != self._as_opened.tie_winner:
            remarks.append(version_vector.WINNER)
        version_vector.note_change(self.session, self.row, remarks, writer)

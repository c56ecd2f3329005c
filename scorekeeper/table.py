"""One live game: ask the rules, save, then tell everyone who is watching."""

from collections.abc import Callable
from functools import partial
from typing import Generic, cast

from scorekeeper.rules.game import AnyGame, GameT
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.errors import Missing, StoreError
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.commands import GameState
from scorekeeper.store.games.draft import Draft
from scorekeeper.store.games.editor import Step
from scorekeeper.when import When

Edit = Callable[[GameT], GameT]
# Gives the game without what the table has yet to see.
Mask = Callable[[GameT], GameT]


class Table(Generic[GameT]):
    """A game that pages have open. Its state changes only once the store has made that durable."""

    def __init__(self, db: Database, uid: str, changed: Callable[[AnyGame, AnyGame], None]) -> None:
        self.uid = uid
        self.state = game_commands.load(db, uid)
        self.gone: Missing | None = None
        # Each is called with the game as it was.
        self.watchers: list[Callable[[GameT], None]] = []
        self._db = db
        self._changed = changed
        self.mask: Mask[GameT] | None = None

    @property
    def game(self) -> GameT:
        # A stored game never changes its kind.
        return cast(GameT, self.state.stored.game)

    @property
    def partly_shown(self) -> GameT | None:
        """While something is hidden, all that any screen may show of the game."""
        shown = self.mask(self.game) if self.mask else self.game
        return None if shown is self.game else shown

    def set_mask(self, mask: Mask[GameT] | None) -> None:
        self.mask = mask
        self._tell(self.game)

    async def edit(self, step: Step, edit: Edit[GameT]) -> None:
        any_edit = cast(Edit[AnyGame], edit)
        await self._write(partial(game_commands.change, self._db, self.uid, step, any_edit))

    async def change_date(self, when: When) -> None:
        await self._write(partial(game_commands.change_date, self._db, self.uid, when))

    async def undo_or_redo(self, *, redo: bool) -> None:
        await self._write(partial(game_commands.undo_or_redo, self._db, self.uid, redo=redo))

    def unsaved_correction(self) -> Draft | None:
        return game_commands.load_draft(self._db, self.uid)

    async def hold_correction(self, draft: Draft | None) -> None:
        await self._db.save(partial(game_commands.save_draft, self._db, self.uid, draft))

    def reload(self) -> None:
        """Catches up with a change made from outside the table, such as a rename or a restore."""
        state = self.state
        try:
            state = game_commands.load(self._db, self.uid)
            self.gone = None
        except Missing as missing:
            self.gone = missing
        except StoreError:
            # The last state that was read is the best that is known.
            return
        if self.gone or state != self.state:
            self._show(state)

    async def _write(self, write: Callable[[], GameState]) -> None:
        try:
            state = await self._db.save(write)
        except (Refusal, StoreError):
            self.reload()
            raise
        before = self.game
        self._show(state)
        self._changed(before, self.game)

    def _show(self, state: GameState) -> None:
        before = self.game
        self.state = state
        self._tell(before)

    def _tell(self, before: GameT) -> None:
        for watcher in list(self.watchers):
            watcher(before)

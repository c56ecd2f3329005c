"""One live game: ask the rules, save, then tell everyone who is watching."""

from collections.abc import Callable
from functools import partial
from typing import Any

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import games
from scorekeeper.store.database import Database
from scorekeeper.store.errors import Missing, StoreError
from scorekeeper.store.games import State, Step

Edit = Callable[[Any], AnyGame]
# Called with the game as it was, and whether the change was a tap on the pad.
Watcher = Callable[[AnyGame, bool], None]


class Table:
    """`state` is what may be shown: it changes only once the store has made it durable."""

    def __init__(self, db: Database, uid: str, moved_on: Callable[[bool], None]) -> None:
        self.uid = uid
        self.state = games.load(db, uid)
        self.gone: Missing | None = None
        self.watchers: list[Watcher] = []
        self._db = db
        self._moved_on = moved_on

    @property
    def game(self) -> AnyGame:
        return self.state.entry.game

    async def edit(self, step: Step, edit: Edit, *, tap: bool = False) -> None:
        await self._write(partial(games.change, self._db, self.uid, step, edit), tap=tap)

    async def retrace(self, *, redo: bool) -> None:
        await self._write(partial(games.retrace, self._db, self.uid, redo=redo), tap=False)

    def reload(self) -> None:
        """Catches up with a change made from outside the table, such as a rename or a restore."""
        state = self.state
        try:
            state, self.gone = games.load(self._db, self.uid), None
        except Missing as missing:
            self.gone = missing
        except StoreError:
            # The last state that was read is the best that is known.
            return
        if self.gone or state != self.state:
            self._show(state, tap=False)

    async def _write(self, write: Callable[[], State], *, tap: bool) -> None:
        before = self.game
        try:
            state = await self._db.keep(write)
        except (Refusal, StoreError):
            self.reload()
            raise
        self._show(state, tap=tap)
        if (before.in_hand, before.over) != (self.game.in_hand, self.game.over):
            self._moved_on(self.game.over and not before.over)

    def _show(self, state: State, *, tap: bool) -> None:
        before, self.state = self.game, state
        for watcher in list(self.watchers):
            watcher(before, tap)

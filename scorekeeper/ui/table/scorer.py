"""One page's place at a table: which round its pad is on, and how its taps get there."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.refusal import Cause, Refusal
from scorekeeper.store.games import Step
from scorekeeper.table import Edit, Table
from scorekeeper.ui.table.bounces import bounced
from scorekeeper.ui.visit import Visit

HOLD = 1.5


class Scorer:
    """The pad is on the round being `editing`, else the one just scored, else the one in hand."""

    def __init__(self, visit: Visit, table: Table) -> None:
        self.visit, self.table = visit, table
        self.editing: int | None = None
        self.draft: Any = None
        self.held: int | None = None
        self._release: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        table.watchers.append(self._changed)

    @property
    def game(self) -> Any:
        return self.table.game

    @property
    def index(self) -> int:
        return next(i for i in (self.editing, self.held, self.table.game.in_hand) if i is not None)

    @property
    def record(self) -> Any:
        return self.draft or self.game.round_at(self.index)

    @property
    def pad_in_use(self) -> bool:
        return bool(self.draft) or self.held is not None or not self.game.over

    def bounced(self, spot: Hashable) -> bool:
        return bounced(self.table, id(self), spot)

    async def tap(self, spot: Hashable, entry: Callable[[], tuple[Step, Edit]]) -> None:
        """`entry` is asked only once this page's earlier taps are in the game."""
        if self.bounced(spot):
            return
        async with self._turn:
            await self.table.edit(*entry(), tap=True)
        self.visit.notice = None
        self.visit.ask_device(self.visit.haptics.light_impact)

    async def retrace(self, redo: bool) -> None:
        if not self.draft and not self.bounced(("retrace", redo)):
            await self.table.retrace(redo=redo)

    def open(self, index: int) -> None:
        if index != self.editing and index < self.game.in_hand:
            self.keep_draft()
            self.editing, self.draft = index, self.game.rounds[index]

    def keep_draft(self) -> None:
        """Refuses whatever would throw away an unsaved correction."""
        if self.draft and self.draft != self.game.rounds[self.index]:
            unsaved = f"{self.game.unit} {self.index + 1}"
            raise Refusal(Cause.INCOMPLETE, f"save or cancel the correction of {unsaved} first")

    def redraft(self, change: Callable[[Any], object]) -> None:
        if self.draft:
            self.draft = change(self.draft)

    def cancel(self) -> None:
        self.editing = self.draft = None

    def draft_refusal(self) -> str | None:
        try:
            mishaps.correct(self.table.game, self.index, self.draft)
        except Refusal as refusal:
            return refusal.reason
        return None

    async def save(self) -> None:
        if draft := self.draft:
            index = self.index
            step = Step(f"the correction of {self.game.unit} {index + 1}")
            await self.table.edit(step, lambda game: mishaps.correct(game, index, draft))
            self.cancel()

    def close(self) -> None:
        if self._changed in self.table.watchers:
            self.table.watchers.remove(self._changed)
        self._hold(None)

    def _changed(self, before: AnyGame, tap: bool) -> None:
        game = self.table.game
        if self.draft and (self.index >= game.in_hand or game.players != before.players):
            self.cancel()
        just_scored = game.in_hand > before.in_hand or self.held == game.in_hand - 1
        still_last = len(game.rounds) == game.in_hand
        self._hold(game.in_hand - 1 if tap and just_scored and still_last else None)
        self.visit.redraw()

    def _hold(self, index: int | None) -> None:
        if self._release:
            self._release.cancel()
        self.held = index
        self._release = None if index is None else self.visit.later(HOLD, lambda: self._hold(None))

"""One page's place at a table: how its taps reach the game, and any correction in hand."""

from collections.abc import Callable
from typing import Generic

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import GameT
from scorekeeper.rules.record import Record
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games.draft import Draft
from scorekeeper.store.games.editor import Step
from scorekeeper.table import Edit, Table
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import new_totals


class Scorer(Generic[GameT]):
    """Whoever is keeping score on one page."""

    def __init__(self, session: PageSession, table: Table[GameT]) -> None:
        self.session = session
        self.table = table
        self.draft = table.unsaved_correction()
        self._drop_a_stale_draft()
        table.watchers.append(self._changed)

    @property
    def game(self) -> GameT:
        return self.table.game

    @property
    def shown(self) -> GameT:
        return self.table.partly_shown or self.game

    @property
    def drafted(self) -> GameT:
        """The game as the correction would leave it."""
        if not (draft := self.draft):
            return self.shown
        return mishaps.redrafted(self.game, draft.index, draft.opened, draft.changed)

    async def enter(self, step: Step, edit: Edit[GameT]) -> None:
        await self.table.edit(step, edit)
        self.session.notice = None
        self.session.ask_device(self.session.haptics.light_impact)

    async def undo_or_redo(self, redo: bool) -> None:
        self.session.notice = None
        if self.draft:
            await self.cancel()
        else:
            await self.table.undo_or_redo(redo=redo)

    def open(self, index: int) -> None:
        """Begins a correction."""
        if not (self.draft and self.draft.index == index):
            self.refuse_to_lose_the_draft()
            self.draft = Draft(index, self.game.round_at(index), self.game.round_at(index))
            self._drop_a_stale_draft()

    def refuse_to_lose_the_draft(self) -> None:
        if self.draft and self.draft.changed != self.draft.opened:
            raise Refusal(
                f"finish or cancel the change to {self.game.round_label(self.draft.index)} first"
            )

    async def redraft(self, change: Callable[[GameT, int], Record]) -> None:
        """`change` is given the drafted game and the index of the round, and returns the round."""
        if self.draft:
            index = self.draft.index
            self.draft = Draft(index, self.game.rounds[index], change(self.drafted, index))
            await self.table.hold_correction(self.draft)

    def draft_refusal(self, *, let_stand: bool = False) -> str | None:
        try:
            if self.draft:
                self.draft.applied_to(self.game, let_stand=let_stand)
        except Refusal as refusal:
            return refusal.reason
        return None

    async def save(self, *, let_stand: bool = False) -> None:
        if draft := self.draft:
            correction = f"the correction of {self.game.round_label(draft.index)}"
            step = Step(correction if draft.opened.scored else "the change of bids")
            before = self.game
            await self.enter(step, lambda game: draft.applied_to(game, let_stand=let_stand))
            await self.cancel()
            if before.standing.totals != self.game.standing.totals:
                corrected = f"{before.round_label(draft.index)} is corrected"
                self.session.say(f"{corrected}. {new_totals(before, self.game)}")

    async def cancel(self) -> None:
        if self.draft:
            self.draft = None
            await self.table.hold_correction(None)

    def close(self) -> None:
        if self._changed in self.table.watchers:
            self.table.watchers.remove(self._changed)

    def _changed(self, before: GameT) -> None:
        if (self.game.players, self.game.rules) != (before.players, before.rules):
            self.draft = None
        self._drop_a_stale_draft()
        self.session.redraw()

    def _drop_a_stale_draft(self) -> None:
        if self.draft and not self.draft.fits(self.game):
            self.draft = None

"""What both games' pads share."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Generic

import flet as ft

from scorekeeper.rules.game import GameT
from scorekeeper.rules.words import sentence
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import TIGHT, fitted, spoken
from scorekeeper.ui.table.layout import Layout, Size, Split
from scorekeeper.ui.table.scorer import Scorer

SECOND_DIGIT = 0.7
_SAVE_AND_CANCEL = 215


class Pad(ABC, Generic[GameT]):
    """The keys of one game, on one page."""

    def __init__(self, scorer: Scorer[GameT]) -> None:
        self.scorer = scorer
        self._tens: tuple[int, asyncio.Task[None]] | None = None

    @property
    def game(self) -> GameT:
        return self.scorer.game

    @property
    def touched_the_top(self) -> bool:
        """Whether the key last touched lay where the end screen usually has its buttons."""
        return False

    @abstractmethod
    def split(self, layout: Layout) -> Split:
        """The same all through a game, unless the number of players changes."""

    @abstractmethod
    def view(self, size: Size, *, alone: bool) -> ft.Control:
        """`alone` says that nothing lies beside it to show the totals."""

    @abstractmethod
    async def key_pressed(self, key: str) -> None: ...

    @abstractmethod
    def forget_choices(self) -> None:
        """After an undo or a change from the menu, the pad shows only what is stored."""

    def side(self, size: Size, sheet: Callable[[Size], ft.Control]) -> ft.Control:
        return sheet(size)

    def back_out(self) -> bool:
        """Closes whatever is open on the pad. Returns whether anything was."""
        return False

    async def type_digit(
        self, digit: int, most: int, enter: Callable[[int], Awaitable[None]]
    ) -> None:
        """A digit that could begin a two-digit number waits a moment for the second."""
        number = digit
        if self._tens and self._tens[1].cancel():
            number += 10 * self._tens[0]
        elif 0 < digit * 10 <= most:
            self._tens = digit, self.scorer.session.later(SECOND_DIGIT, lambda: enter(digit))
            return
        self._tens = None
        async with self.scorer.turn:
            await enter(number)

    def draft_bar(self, index: int, detail: str, width: float) -> list[ft.Control]:
        """What is being corrected and why it cannot be saved, then Cancel, then Save."""
        barred = self.scorer.draft_refusal()
        title = f"Correcting {self.game.unit} {index + 1}"
        below = fitted(
            sentence(barred or detail),
            scale.SMALL_TEXT,
            theme.RED if barred else theme.PENCIL,
            600,
            style=TIGHT,
        )
        below.no_wrap, below.max_lines = False, 2
        words = stack(
            [
                fitted(
                    title, scale.HEADING, weight=700, room=width - _SAVE_AND_CANCEL, style=TIGHT
                ),
                below,
            ],
            0,
            tight=True,
        )
        return [
            spoken(f"{title}: {barred or detail}", words, expand=True, live_region=True),
            button("Cancel", self._cancel, fit=scale.SHORT_LABEL),
            button("Save", self._save, look="main", barred=barred, fit=scale.SHORT_LABEL),
        ]

    async def _cancel(self) -> None:
        await self.scorer.cancel()
        self.forget_choices()

    async def _save(self) -> None:
        await self.scorer.save()
        self.forget_choices()

"""What both games' pads share."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Generic, NamedTuple

import flet as ft

from scorekeeper.rules.game import GameT
from scorekeeper.ui.table.layout import Layout, Size, Split
from scorekeeper.ui.table.scorer import Scorer


class ScoreViews(NamedTuple):
    """How a pad has the scores drawn."""

    # The sheet, or the standings where the sheet would be too small to read.
    at_a_glance: Callable[[Size], ft.Control]
    # For a pad that shows the totals itself.
    sheet_without_totals: Callable[[Size], ft.Control]


class Parts(NamedTuple):
    """What is drawn in each part of a split."""

    split: Split
    side: ft.Control | None
    pad: ft.Control


class Pad(ABC, Generic[GameT]):
    """The keys of one game, on one page."""

    def __init__(self, scorer: Scorer[GameT]) -> None:
        self.scorer = scorer
        # Digits that wait for Enter, and the game as it was when they were typed.
        self._typed = "", scorer.game

    @property
    def game(self) -> GameT:
        return self.scorer.game

    @property
    def typed(self) -> str:
        digits, game = self._typed
        return digits if game == self.game else ""

    @abstractmethod
    def view(self, layout: Layout, scores: ScoreViews) -> Parts | None:
        """None if it cannot fit. The split is the same all through a game of so many players."""

    @abstractmethod
    async def key_pressed(self, key: str) -> None: ...

    @abstractmethod
    def forget_choices(self) -> None:
        """After a change from the menu, the pad shows only what is stored."""

    def after_undo(self, before: GameT) -> None:
        self.forget_choices()

    def erase_a_digit(self) -> bool:
        """Returns whether there was one."""
        had = self.typed
        self._typed = had[:-1], self.game
        return bool(had)

    async def type_number(
        self, key: str, most: int, enter: Callable[[int], Awaitable[None]]
    ) -> bool:
        """What could have two digits waits for Enter. Returns whether the key was its to take."""
        typed = self.typed
        if key == "Enter" and typed:
            self._typed = "", self.game
            await enter(int(typed))
        elif not key.isdecimal():
            return False
        elif typed or 0 < int(key) * 10 <= most:
            self._typed = (typed + key)[:2], self.game
        else:
            await enter(int(key))
        return True

"""Naming the winner of a tie."""

from functools import partial

import flet as ft

from scorekeeper.rules import named_winner
from scorekeeper.rules.game import AnyGame
from scorekeeper.ui.parts.buttons import chips
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.table.panels.panel import Panel


class BreakTheTie(Panel[AnyGame]):
    """Offers those who are level."""

    title = "Name a winner"
    icon = ft.Icons.EMOJI_EVENTS

    def controls(self) -> list[ft.Control | None]:
        game = self.game
        choices: dict[int | None, str] = {c: game.column_names[c] for c in game.tied_columns}
        chosen = game.tie_winner if game.tie_winner in choices else None
        return [
            text("If you cut for it, say who won. The others are then second."),
            chips({**choices, None: "They share it"}, chosen, self._name),
        ]

    async def _name(self, column: int | None) -> None:
        await self.panels.apply("naming the winner", partial(named_winner.name, column=column))

"""The changeover at a table of partners: the winners stay, and two challengers sit down."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from scorekeeper.rules import changeovers, waiting
from scorekeeper.rules.game import AnyGame
from scorekeeper.ui.parts.people_grid import PeopleGrid
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.table.panels.panel import Panel, PanelHost


async def sit_down(panels: PanelHost[AnyGame], challengers: Sequence[str]) -> None:
    await panels.play_on(partial(changeovers.winners_stay, panels.table.game, challengers))


class WinnersStay(Panel[AnyGame]):
    """Asks for the challengers, when the list cannot supply two."""

    title = "Who plays next?"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        game, waits = self.game, waiting.everyone(panels.table.state.waiting)
        losers = [name for name in game.players if name not in game.winners]
        self._first: str | None = None
        self._people = PeopleGrid(
            panels.session.shared.db,
            game.kind,
            self._seat,
            self._seat,
            first=[*waits, *losers],
            without=game.winners,
        )

    def controls(self) -> list[ft.Control | None]:
        stay = f"{' & '.join(self.game.winners)} stay."
        asked = f"Who partners {self._first}?" if self._first else "Choose two challengers."
        marks = {self._first: "✓"} if self._first else {}
        # Each on one line, so that the names below do not move.
        lines = (
            text(words, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS) for words in (stay, asked)
        )
        return [*lines, self._people.view(self.width, marks)]

    def _seat(self, name: str) -> object:
        waiting.check_free(name, (), self.game.winners)
        if self._first in (None, name):
            self._first = None if self._first else name
            return None
        return sit_down(self.panels, (self._first, name))

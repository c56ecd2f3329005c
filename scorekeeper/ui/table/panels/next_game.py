"""Starting the next game from an end screen, unless another is being played."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.shared_state import new_seed
from scorekeeper.store.games import next_games
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.buttons import button, flow, main_key
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.table.panels.panel import Panel, PanelHost
from scorekeeper.ui.wording import progress, score_line


def play_on(panels: PanelHost[AnyGame], next_game: Callable[[int], AnyGame]) -> object:
    """`next_game` is given a seed."""

    async def start() -> None:
        uid = await panels.session.shared.start(next_game(new_seed()), follows=panels.table.uid)
        panels.session.move_on(f"/game/{in_route(uid)}")

    return unless_a_game_is_on(panels, start)


def unless_a_game_is_on(panels: PanelHost[AnyGame], start: Action) -> object:
    if other := next_games.later_game_in_play(panels.session.shared.db, panels.table.uid):
        panels.show(partial(AGameIsOn, other=other, start=start))
        return None
    return start()


class AGameIsOn(Panel[AnyGame]):
    """Asks before a second game is started."""

    title = "A game is already on"
    icon = ft.Icons.PLAY_CIRCLE_OUTLINE

    def __init__(self, panels: PanelHost[AnyGame], other: StoredGame, start: Action) -> None:
        super().__init__(panels)
        self._other = other
        self._start = start

    def controls(self) -> list[ft.Control | None]:
        game = self._other.game
        return [
            text(f"{game.title} · {progress(game)}", scale.LARGE_TEXT, weight=700),
            text(score_line(game), scale.LARGE_TEXT),
            flow([button("Start another as well", self._start)]),
        ]

    def footer(self) -> ft.Control:
        route = f"/game/{in_route(self._other.uid)}"
        return main_key("Go to that game", Do(self.panels.session.move_on, route))

"""Choosing the next four at a table of partners."""

from functools import partial

import flet as ft

from scorekeeper.rules import changeovers, waiting
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import check_names
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.waiting import Names
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist.sides import sides_row
from scorekeeper.ui.games.bid_whist.whos_got_next import change_the_list
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.people_grid import PeopleGrid
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.parts.text import text, wrapped
from scorekeeper.ui.table.panels.next_game import play_on
from scorekeeper.ui.table.panels.panel import Panel, PanelHost, ruled_off

_LINE = 36


class WhoPlaysNext(Panel[AnyGame]):
    """Any winners start in their chairs. The game begins once the last chair is filled."""

    title = "Who plays next?"
    icon = ft.Icons.GROUP
    fits_its_content = False

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        game = self.game
        self._winners = game.winners if len(game.winning_columns) == 1 else ()
        # An empty chair has no name.
        self._chairs = [name if name in self._winners else "" for name in game.players]
        waits = waiting.everyone(panels.evening.waiting)
        self._people = PeopleGrid(
            Regulars(panels.session.shared.db, game.kind, waiting.names_in),
            self._toggle,
            self._seat,
            first=[*self._winners, *waits, *game.players],
        )

    def controls(self) -> list[ft.Control | None]:
        chairs = self._chairs
        sides = [
            Badge(tuple(chairs[seat] or "?" for seat in seats), colour)
            for colour, seats in enumerate(self.game.columns)
        ]
        marks = {name: "stays" if name in self._winners else "✓" for name in chairs if name}
        asked = wrapped(
            self._question(),
            scale.LARGE_TEXT,
            weight=700,
            room=self.width,
            depth=_LINE,
            height=_LINE,
        )
        return [
            sides_row(sides, self.width),
            stack([asked, self._people.view(self.width, marks)], 0),
        ]

    def footer(self) -> ft.Control | None:
        standing = [name for name in self._winners if name not in self._chairs]
        return ruled_off([*map(self._waits_or_left, standing)]) if standing else None

    def _waits_or_left(self, name: str) -> ft.Control:
        if name in self.panels.evening.left:
            said = f"{name} has left."
            label = "Is still here"
            edit = partial(waiting.are_here, names=[name])
        else:
            said = f"{name} will wait to play."
            label = "Has left"
            edit = partial(waiting.leave, name=name)
        key = button(label, Do(change_the_list, self.panels, edit), name=f"{name} {label.lower()}")
        return flow([text(said), key])

    def _question(self) -> str:
        side = self._side_to_fill()
        if partner := "".join(self._chairs[seat] for seat in side):
            return f"Who partners {partner}?"
        if self._winners and set(self._winners) <= set(self._chairs):
            return "Tap two challengers, or a winner to free a chair."
        return "Tap two who will be partners."

    def _side_to_fill(self) -> tuple[int, ...]:
        """One that lacks a partner comes first."""
        sides = [side for side in self.game.columns if self._empty_chairs(side)]
        return min(sides, key=lambda side: len(self._empty_chairs(side)))

    def _empty_chairs(self, side: tuple[int, ...]) -> list[int]:
        return [seat for seat in side if not self._chairs[seat]]

    def _toggle(self, name: str) -> object:
        if name not in self._chairs:
            return self._seat((name,))
        self._chairs[self._chairs.index(name)] = ""
        return None

    def _seat(self, names: Names) -> object:
        check_names(names)
        for name in names:
            waiting.check_absent(name, self._chairs, "at the table")
        empty = self._empty_chairs(self._side_to_fill())
        if len(names) > len(empty):
            raise Refusal("type one name at a time")
        chairs = list(self._chairs)
        for seat, name in zip(empty, names, strict=False):
            chairs[seat] = name
        if all(chairs):
            return play_on(self.panels, partial(changeovers.with_players, self.game, chairs))
        self._chairs = chairs
        return None

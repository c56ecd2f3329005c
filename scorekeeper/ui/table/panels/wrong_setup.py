"""The wrong player, the wrong seats or the wrong rules."""

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.catalogue import PRESETS
from scorekeeper.rules.game import AnyGame
from scorekeeper.ui.parts.buttons import chips, question
from scorekeeper.ui.parts.people import NamePicker, movers
from scorekeeper.ui.parts.text import aside, text
from scorekeeper.ui.setup.options import option_controls, scoring_options
from scorekeeper.ui.table.panels.panel import Change, Place


class GiveSeat(Change):
    title = "Wrong player"
    step = "giving away the seat"

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.seat = 0
        self.player = NamePicker("Who really sits there", place.visit.club.db)

    def edit(self, game: AnyGame) -> AnyGame:
        return mishaps.give_seat(game, self.seat, self.player.value) if self.player.value else game

    def controls(self) -> list[ft.Control | None]:
        seats = chips(dict(enumerate(self.game.players)), self.seat, self.choose("seat"))
        return [question("Whose seat", seats), self.player.view(self.game.players)]


class Reseat(Change):
    title = "Wrong seats"
    step = "changing the seats"

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.order: list[str] = list(self.game.players)

    def edit(self, game: AnyGame) -> AnyGame:
        return mishaps.reseat(game, self.order)

    def controls(self) -> list[ft.Control | None]:
        rows = [
            ft.Row([text(name, 18, expand=True), *movers(seat, len(self.order), self._swap)])
            for seat, name in enumerate(self.order)
        ]
        return [aside("Clockwise from the top. Each player’s entries move with them."), *rows]

    def _swap(self, seat: int, other: int) -> None:
        self.order[seat], self.order[other] = self.order[other], self.order[seat]


class Rescore(Change):
    title = "Wrong rules"
    step = "changing the rules"

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.rules = self.game.rules

    def edit(self, game: AnyGame) -> AnyGame:
        return mishaps.change_rules(game, self.rules)

    def controls(self) -> list[ft.Control | None]:
        choose = self.choose("rules")
        # Nomination Whist's presets also set the rounds, which cannot change now.
        presets = {r: n for n, r in PRESETS[self.game.kind].items() if type(r) is type(self.rules)}
        return [
            chips(presets, self.rules, choose) if presets else None,
            *option_controls(scoring_options(self.rules), self.rules, choose),
        ]

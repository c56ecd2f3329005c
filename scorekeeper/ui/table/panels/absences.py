"""Someone leaves, comes back or joins."""

import flet as ft

from scorekeeper.rules.nomination import absences
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.ui.parts.buttons import chip, chips, flow, question
from scorekeeper.ui.parts.people import NamePicker
from scorekeeper.ui.table.panels.panel import Change, Place
from scorekeeper.ui.visit import Do


class Absences(Change):
    title = "Leave or join"
    step = "changing who plays"

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.changing: set[int] = set()
        self.newcomer = NamePicker("Newcomer’s name", place.visit.club.db)
        self.after = len(self.game.players) - 1

    def edit(self, game: NominationGame) -> NominationGame:
        newcomer = (self.after + 1, self.newcomer.value) if self.newcomer.value else None
        if not self.changing and not newcomer:
            return game
        return absences.change_places(game, self.index, set(game.absent) ^ self.changing, newcomer)

    def controls(self) -> list[ft.Control | None]:
        game = self.game
        moves = [
            chip(
                f"{name} {'comes back' if seat in game.absent else 'leaves'}",
                Do(self.changing.symmetric_difference_update, {seat}),
                chosen=seat in self.changing,
            )
            for seat, name in enumerate(game.players)
        ]
        seats = chips(dict(enumerate(game.players)), self.after, self.choose("after"))
        return [
            question(f"From round {self.index + 1}", flow(moves)),
            self.newcomer.view(game.players),
            question("Sits on the left of", seats) if self.newcomer.value else None,
        ]

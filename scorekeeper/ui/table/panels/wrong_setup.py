"""Putting right who played, where they sat, and when."""

from datetime import date, datetime

import flet as ft

from scorekeeper.local_time import local
from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.refusal import Refusal
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import chip, flow, question
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.people import NamePicker, movers
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.table.panels.panel import Change, Panel, Place


class GiveSeat(Change[AnyGame]):
    """Gives one seat to someone else."""

    title = "Replace a player"
    about = "Gives a seat, with its scores, to someone else"
    step = "the change of player"

    def __init__(self, place: Place[AnyGame]) -> None:
        super().__init__(place)
        self.seat: int | None = None
        self.name = NamePicker("Who has that seat", place.visit.club.db)

    def edit(self, game: AnyGame) -> AnyGame:
        if self.seat is None:
            raise Refusal("choose whose seat it is")
        return mishaps.give_seat(game, self.seat, self.name.value) if self.name.value else game

    def controls(self) -> list[ft.Control | None]:
        seats = [
            chip(name, Do(self._choose, s), chosen=s == self.seat)
            for s, name in enumerate(self.game.players)
        ]
        return [question("Whose seat", flow(seats)), self.name.view(self.game.players)]

    def _choose(self, seat: int) -> None:
        self.seat = seat


class Reseat(Change[AnyGame]):
    """Reorders the seats of the whole game."""

    title = "Correct the seating"
    about = "For an order that was wrong from the start"
    step = "the change of seats"

    def __init__(self, place: Place[AnyGame]) -> None:
        super().__init__(place)
        self.order = list(self.game.players)

    def edit(self, game: AnyGame) -> AnyGame:
        return mishaps.reseat(game, self.order)

    def controls(self) -> list[ft.Control | None]:
        rows = [
            ft.Row([text(name, 18, expand=True), *movers(seat, len(self.order), self._swap)])
            for seat, name in enumerate(self.order)
        ]
        return [hint("Clockwise round the table. Entries follow their player."), *rows]

    def _swap(self, one: int, other: int) -> None:
        self.order[one], self.order[other] = self.order[other], self.order[one]


class Redate(Panel[AnyGame]):
    """Moves the game to another day."""

    title = "Change the date"
    about = "For a game that was entered later"

    def controls(self) -> list[ft.Control | None]:
        played = local(self.place.table.state.entry.started).date()
        return [flow([date_button("Played on", played, self._move)])]

    async def _move(self, day: date) -> None:
        table = self.place.table
        await table.change_date(
            local(datetime.combine(day, local(table.state.entry.started).time()))
        )

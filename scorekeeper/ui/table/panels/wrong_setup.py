"""Putting right who played, and where they sat."""

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.refusal import Refusal
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import disc, seat_badges
from scorekeeper.ui.parts.buttons import chip, flow, question
from scorekeeper.ui.parts.people import NamePicker, movers
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.table.panels.panel import Change, PanelHost


class GiveSeat(Change[AnyGame]):
    """Gives one seat to someone else."""

    title = "Replace a player"
    icon = ft.Icons.SWITCH_ACCOUNT
    about = "Gives a seat, with its scores, to someone else"
    step = "the change of player"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self.seat: int | None = None
        self._regulars = Regulars(panels.session.shared.db, split=VIEWS[self.game.kind].names_in)
        self.picker = NamePicker("Who has that seat", self._regulars)

    def edit(self, game: AnyGame) -> AnyGame:
        if self.seat is None:
            raise Refusal("choose whose seat it is")
        name = self.picker.name
        if len(self._regulars.names_in(name)) > 1:
            raise Refusal("a seat is for one person")
        return mishaps.give_seat(game, self.seat, name) if name else game

    def controls(self) -> list[ft.Control | None]:
        seats = [
            chip(name, Do(self._choose, s), chosen=s == self.seat)
            for s, name in enumerate(self.game.players)
        ]
        return [
            question("Whose seat", flow(seats)),
            self.picker.view(self.game.players, on_one_line=not self.is_large),
        ]

    def _choose(self, seat: int) -> None:
        self.seat = seat


class Reseat(Change[AnyGame]):
    """Reorders the seats of the whole game."""

    title = "Correct the seating"
    icon = ft.Icons.LOW_PRIORITY
    about = "For an order that was wrong from the start"
    step = "the change of seats"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        game = self.game
        self.order = [game.players[seat] for seat in game.circle]
        self._as_opened = list(self.order)

    def edit(self, game: AnyGame) -> AnyGame:
        return game if self.order == self._as_opened else mishaps.reseat(game, self.order)

    def controls(self) -> list[ft.Control | None]:
        badges = {badge.name: badge for badge in seat_badges(self.panels.table.state.stored)}
        rows = [
            ft.Row(
                [
                    disc(badges[name], scale.DISC),
                    text(name, scale.LARGE_TEXT, weight=700, expand=True),
                    *movers(seat, len(self.order), self._swap),
                ]
            )
            for seat, name in enumerate(self.order)
        ]
        return [hint("Clockwise round the table. Entries follow their player."), *rows]

    def _swap(self, one: int, other: int) -> None:
        self.order[one], self.order[other] = self.order[other], self.order[one]

"""Set-up: who sits where, who starts, and under which rules."""

import secrets

import flet as ft

from scorekeeper.club import new_seed
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS
from scorekeeper.rules.catalogue import GAMES, new_game
from scorekeeper.rules.game import Kind
from scorekeeper.rules.nomination.legality import AT_THE_TABLE
from scorekeeper.store import games, rule_sets
from scorekeeper.store.database import Database
from scorekeeper.ui.parts.buttons import button, chips, flow
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, framed, side_by_side, stack
from scorekeeper.ui.parts.people import movers, name_buttons, regulars
from scorekeeper.ui.parts.text import aside, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.setup.house_rules import HouseRules
from scorekeeper.ui.visit import Visit

_AT_RANDOM = -1


class SetupScreen(Screen):
    def __init__(self, visit: Visit, kind: Kind) -> None:
        super().__init__(visit)
        self.kind = kind
        self.partners = kind == BidWhistGame.kind
        self.seats: list[Field] = []
        for _ in range(SEATS):
            self._add_seat()
        self.first = 0
        self.rules = HouseRules(self.club, kind)
        self._regulars: list[str] = []
        self._starting = False

    def load(self) -> None:
        self._regulars = regulars(self.db)
        self.rules.load()

    def view(self) -> ft.Control:
        seated = self._seated()
        players = len(seated) if len(seated) in AT_THE_TABLE else SEATS
        start = button("Start game", self._start, look="bright", fit=110)
        columns = side_by_side(self._seating(), stack([self._starter(), self.rules.view(players)]))
        return framed(self, GAMES[self.kind].title, columns, action=start, widest=1100)

    def _seating(self) -> ft.Control:
        names = [seat.value for seat in self.seats]
        rows = [seat.row(*movers(n, len(names), self._swap)) for n, seat in enumerate(self.seats)]
        hint = "Clockwise round the table. " + (
            "Partners sit opposite." if self.partners else "Empty seats are left out."
        )
        called = [name or f"Player {number}" for number, name in enumerate(names, 1)]
        sides = f"{' & '.join(called[::2])} against {' & '.join(called[1::2])}"
        add = button("Add a seat", self._add_seat, icon=ft.Icons.PERSON_ADD_ALT)
        return card(
            aside(hint),
            name_buttons(self._regulars, names, self._seat) if self._regulars else None,
            *rows,
            flow([add]) if self._room_for_more else None,
            text(sides, 17, weight=600) if self.partners else None,
            title="Players",
        )

    def _starter(self) -> ft.Control:
        seated = self._seated() or {0: "First seat"}
        first = self.first if self.first in (*seated, _AT_RANDOM) else min(seated)
        choice = chips({**seated, _AT_RANDOM: "Draw at random"}, first, self._choose_first)
        return card(choice, title="Who deals first" if self.partners else "Who bids first")

    @property
    def _room_for_more(self) -> bool:
        return not self.partners and len(self.seats) < AT_THE_TABLE[-1]

    def _seated(self) -> dict[int, str]:
        return {number: seat.value for number, seat in enumerate(self.seats) if seat.value}

    def _add_seat(self) -> None:
        if len(self.seats) < AT_THE_TABLE[-1]:
            self.seats.append(Field(f"Player {len(self.seats) + 1}"))

    def _seat(self, name: str) -> None:
        if name in self._seated().values():
            return
        if all(seat.value for seat in self.seats) and self._room_for_more:
            self._add_seat()
        if empty := next((seat for seat in self.seats if not seat.value), None):
            empty.fill(name)
        else:
            self.visit.say("every seat is taken")

    def _swap(self, one: int, other: int) -> None:
        names = self.seats[one].value, self.seats[other].value
        self.seats[other].fill(names[0])
        self.seats[one].fill(names[1])

    def _choose_first(self, seat: int) -> None:
        self.first = seat

    async def _start(self) -> None:
        seated, choice = self._seated(), self.rules.choice
        first = list(seated).index(self.first) if self.first in seated else 0
        if self.first == _AT_RANDOM and seated:
            first = secrets.randbelow(len(seated))
        game = new_game(choice, tuple(seated.values()), first, new_seed())

        def create(db: Database) -> str:
            rule_sets.remember(db, self.kind, choice)
            return games.create(db, game)

        if not self._starting:
            self._starting = True
            try:
                self.visit.go(f"/game/{await self.club.write(create)}")
            finally:
                self._starting = False

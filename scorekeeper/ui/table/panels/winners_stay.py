"""The changeover at a table of partners: the winners stay, and two challengers sit down."""

import flet as ft

from scorekeeper.rules import changeovers
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import name_key
from scorekeeper.shared_state import new_seed
from scorekeeper.store.games import search as game_search
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.buttons import button, flow, question
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.people import OFFERED, matching, person_button, regulars
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.records.periods import DateRange
from scorekeeper.ui.table.panels.panel import Panel, PanelHost

_GAMES_IN_A_NIGHT = 200


class WinnersStay(Panel[AnyGame]):
    """Offers the challengers, those who have waited longest first."""

    title = "Who plays next?"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        db, stored = panels.session.shared.db, panels.table.state.stored
        night = DateRange.around("night", stored.when.day).period
        played = game_search.find(
            db,
            game_search.Search(stored.game.kind, None, night.since, night.before),
            _GAMES_IN_A_NIGHT,
        )
        latest_first = dict.fromkeys(p for game in (stored, *played.games) for p in game.players)
        self.waiting = [p for p in reversed(latest_first) if p not in stored.players]
        self.losers = [p for p in stored.players if p.name not in stored.game.winners]
        self.others = [p for p in regulars(db, stored.game.kind) if p not in latest_first]
        self.first: str | None = None
        self.typed = Field("Someone else", on_submit=self._seat_typed)

    def controls(self) -> list[ft.Control | None]:
        asked = f"Who partners {self.first}?" if self.first else "Tap two challengers."
        groups = {
            "Not played yet tonight": matching(self.others, self.typed.value)[:OFFERED],
            "Waiting, longest first": self.waiting,
            "Just lost": self.losers,
        }
        seat = button("Seat", self._seat_typed, barred=None if self.typed.value else "type a name")
        return [
            hint(f"{' & '.join(self.game.winners)} stay."),
            # In one line, so that the names below do not move when it changes.
            text(
                asked, scale.LARGE_TEXT, weight=600, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS
            ),
            *(question(title, self._offer(people)) for title, people in groups.items() if people),
            self.typed.row(seat),
        ]

    def _offer(self, people: list[Player]) -> ft.Control:
        return flow(
            [
                person_button(
                    p, f"Seat {p.name}", Do(self._seat, p.name), chosen=p.name == self.first
                )
                for p in people
            ]
        )

    async def _seat_typed(self) -> None:
        name = self.typed.value
        self.typed.fill("")
        await self._seat(name)

    async def _seat(self, name: str) -> None:
        if not self.first:
            self.first = name
        elif name_key(name) != name_key(self.first):
            first, self.first = self.first, None
            game = changeovers.winners_stay(self.game, (first, name), new_seed())
            uid = await self.panels.session.shared.start(game, follows=self.panels.table.uid)
            self.panels.session.move_on(f"/game/{in_route(uid)}")

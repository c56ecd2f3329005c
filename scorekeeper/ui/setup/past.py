"""Entering a past result: a date, names and totals."""

import flet as ft

from scorekeeper.exchange.fields import whole_number
from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.past import Score, past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.buttons import button, chips, flow
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, framed
from scorekeeper.ui.parts.people import name_buttons, regulars
from scorekeeper.ui.parts.text import hint
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.seats import USUAL_SEATS
from scorekeeper.when import When


class PastResultScreen(Screen):
    """One game from before the app."""

    parent = "/history"

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.game, self.day = GAMES[USUAL_KIND], When.now().day
        self.regulars = regulars(self.db)
        self.names: list[Field] = []
        self.totals: list[Field] = []
        self._saving = False
        for _ in range(USUAL_SEATS):
            self._add_row()

    @property
    def _sides(self) -> list[tuple[list[Field], Field]]:
        """The names that share each total."""
        if self.game.has_partners:
            return [(self.names[0:2], self.totals[0]), (self.names[2:4], self.totals[1])]
        return [([name], total) for name, total in zip(self.names, self.totals, strict=True)]

    def view(self) -> ft.Control:
        rows = [
            ft.Row(
                [
                    ft.Container(field.row(), expand=3 if field in names else 2)
                    for field in (*names, total)
                ]
            )
            for names, total in self._sides
        ]
        can_grow = not self.game.has_partners and len(self.names) < self.game.table_sizes[-1]
        form = card(
            chips(
                {game: game.kind_title for game in GAMES.values()},
                self.game,
                lambda game: setattr(self, "game", game),
            ),
            flow([date_button("Played on", self.day, lambda day: setattr(self, "day", day))]),
            *rows,
            flow([button("Add a seat", self._add_row, icon=ft.Icons.ADD)]) if can_grow else None,
            name_buttons(self.regulars, self._seat, seated=(field.value for field in self.names)),
            hint("For many games at once, import a spreadsheet under Files."),
        )
        return framed(
            self,
            "A past result",
            form,
            actions=[button("Save", self._save, look="bright", fit=scale.SHORT_LABEL)],
            widest=scale.NARROW_PAGE,
        )

    def _add_row(self) -> None:
        self.names.append(Field(f"Player {len(self.names) + 1}"))
        self.totals.append(Field(f"Total {len(self.totals) + 1}"))

    def _seat(self, player: Player) -> None:
        if empty := next((field for field in self.names if not field.value), None):
            empty.fill(player.name)

    def _scores(self) -> list[Score]:
        scores = []
        for fields, typed in self._sides:
            names, total = tuple(field.value for field in fields), whole_number(typed.value)
            if isinstance(total, int):
                scores.append((names, total))
            elif any(names) or typed.value:
                raise Refusal(
                    f"the total for {' & '.join(names) or 'each player'} must be a whole number"
                )
        return scores

    async def _save(self) -> None:
        game, when = past_result(self.game, self._scores()), When(self.day)
        if not self._saving:
            self._saving = True
            try:
                uid = await self.shared.write(lambda db: game_commands.create(db, game, when=when))
            finally:
                self._saving = False
            self.session.move_on(f"/game/{in_route(uid)}")

"""Entering a past result: a date, names and totals."""

from datetime import date

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games import commands as game_commands
from scorekeeper.ui import scale
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.buttons import chips, flow, main_key
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.frames import card, framed
from scorekeeper.ui.parts.text import hint
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.past_form import PastForm
from scorekeeper.ui.table.panels.note import note_field
from scorekeeper.when import When


class PastResultScreen(Screen):
    """One game from before the app."""

    parent = "/history"

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self._form, self._day = PastForm(self.db, GAMES[USUAL_KIND]), When.now().day
        self._note = note_field("")
        self._saving = False

    def view(self) -> ft.Control:
        form = card(
            chips(
                {game: game.kind_title for game in GAMES.values()}, self._form.kind, self._choose
            ),
            flow([date_button("Played on", self._day, self._move)]),
            *self._form.controls(),
            self._note.row(),
            hint("For many games at once, import a spreadsheet under Files."),
        )
        return framed(
            self, "A past result", form, widest=scale.NARROW_PAGE, foot=main_key("Save", self._save)
        )

    def _choose(self, kind: type[AnyGame]) -> None:
        if kind is not self._form.kind:
            self._form.kind, self._form.rules_name = kind, ""

    def _move(self, day: date) -> None:
        self._day = day

    async def _save(self) -> None:
        game, when = mishaps.write_note(self._form.result(), self._note.lines), When(self._day)
        if not self._saving:
            self._saving = True
            try:
                uid = await self.shared.write(lambda db: game_commands.create(db, game, when=when))
            finally:
                self._saving = False
            self.session.move_on(f"/game/{in_route(uid)}")

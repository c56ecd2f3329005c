"""Entering a past result: a date, names and totals."""

from datetime import date

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.sync import same_result
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.buttons import button, chips, flow, main_key
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.frames import card, framed, page_width
from scorekeeper.ui.parts.score_tiles import score_tiles
from scorekeeper.ui.parts.text import hint, spoken, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.past_form import PastForm
from scorekeeper.ui.table.panels.note import note_field
from scorekeeper.ui.wording import score_line
from scorekeeper.when import When, full_date


class PastResultScreen(Screen):
    """One game from before the app."""

    parent = "/history"

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self._form = PastForm(self.db, GAMES[USUAL_KIND])
        self._day = When.now().day
        self._note = note_field("")
        self._saving = False
        # The same result, while the user is asked whether this is another game.
        self._twin: StoredGame | None = None

    def back_out(self) -> None:
        if self._twin:
            self._twin = None
        else:
            super().back_out()

    def view(self) -> ft.Control:
        if self._twin:
            return self._question(self._twin)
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

    def _question(self, twin: StoredGame) -> ft.Control:
        width = page_width(scale.NARROW_PAGE) - 2 * scale.INSET
        keys = [
            button("It is that game", Do(self._open, twin.uid)),
            button("It is another game: add it", self._add),
        ]
        question = card(
            text(f"{twin.game.title}, {full_date(twin.when.day)}"),
            spoken(score_line(twin.game), score_tiles(twin.game, width)),
            flow(keys),
            title="This result is here already",
        )
        return framed(self, "A past result", question, widest=scale.NARROW_PAGE)

    def _choose(self, kind: type[AnyGame]) -> None:
        if kind is not self._form.kind:
            self._form.kind = kind
            self._form.rules_name = ""

    def _move(self, day: date) -> None:
        self._day = day

    def _open(self, uid: str) -> None:
        self.session.move_on(f"/game/{in_route(uid)}")

    async def _save(self) -> None:
        if not self._saving:
            self._twin = same_result.already_here(self.db, self._form.result(), When(self._day))
            if not self._twin:
                await self._add()

    async def _add(self) -> None:
        game = mishaps.write_note(self._form.result(), self._note.lines)
        when = When(self._day)
        if not self._saving:
            self._saving = True
            try:
                uid = await self.shared.write(lambda db: game_commands.create(db, game, when=when))
            finally:
                self._saving = False
            self._open(uid)

"""A game's note, and its date."""

from datetime import date

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import LONGEST_GAME_NOTE, AnyGame
from scorekeeper.store.games.editor import Step
from scorekeeper.ui.parts.buttons import flow, main_key
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.table.panels.panel import Panel, PanelHost


def note_field(note: str) -> Field:
    return Field(
        "Note", note, multiline=True, min_lines=3, max_length=LONGEST_GAME_NOTE, autocorrect=True
    )


class NoteAndDate(Panel[AnyGame]):
    """The note is kept however the panel is closed."""

    title = "Note and date"
    about = "Where you were, and what happened"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self._as_opened, self._note = self.game.note, note_field(self.game.note)

    def controls(self) -> list[ft.Control | None]:
        played = self.panels.table.state.stored.when.day
        return [self._note.row(), flow([date_button("Played on", played, self._move)])]

    def footer(self) -> ft.Control:
        return main_key("Done", self.panels.close)

    def closed(self) -> None:
        if (note := self._note.value) != self._as_opened:
            table = self.panels.table
            self.panels.session.finish(
                lambda: table.edit(Step("the note"), lambda game: mishaps.write_note(game, note))
            )

    async def _move(self, day: date) -> None:
        table = self.panels.table
        await table.change_date(table.state.stored.when.moved_to(day))

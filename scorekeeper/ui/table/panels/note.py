"""A game's note, and its date."""

from datetime import date
from textwrap import shorten

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import LONGEST_GAME_NOTE, AnyGame
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, flow, main_key
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.text import hint
from scorekeeper.ui.table.panels.panel import Panel, PanelHost

_OFFERED = 60


def note_field(note: str) -> Field:
    return Field(
        "Note", note, multiline=True, min_lines=3, max_length=LONGEST_GAME_NOTE, autocorrect=True
    )


class NoteAndDate(Panel[AnyGame]):
    """The note is kept however the panel is closed."""

    title = "Note and date"
    icon = ft.Icons.EDIT_NOTE
    about = "Where, and what happened"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self._as_opened = self.game.note
        self._note = note_field(self.game.note)
        self._last_note = game_search.note_before(panels.session.shared.db, panels.table.uid)

    def controls(self) -> list[ft.Control | None]:
        played = self.panels.table.state.stored.when.day
        return [
            self._note.row(),
            self._same_again(),
            hint("Games with the same note, such as “Christmas 2026”, have a champion in History."),
            flow([date_button("Played on", played, self._move)]),
        ]

    def _same_again(self) -> ft.Control | None:
        """It stays while it is typed over, so that nothing moves, but it replaces no typing."""
        if self._as_opened or not (last := self._last_note):
            return None
        is_other = self._note.lines not in ("", last)
        key = button(
            f"Same as last game: “{shorten(last, _OFFERED, placeholder='…')}”",
            Do(self._note.fill, last),
            icon=ft.Icons.HISTORY,
            barred="a note is typed" if is_other else None,
        )
        return flow([key])

    def footer(self) -> ft.Control:
        return main_key("Done", self.panels.close)

    def closed(self) -> None:
        if (note := self._note.lines) != self._as_opened:
            table = self.panels.table
            self.panels.session.finish(
                lambda: table.edit(Step("the note"), lambda game: mishaps.write_note(game, note))
            )

    async def _move(self, day: date) -> None:
        table = self.panels.table
        await table.change_date(table.state.stored.when.moved_to(day))

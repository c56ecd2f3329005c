"""Correcting a past result."""

import flet as ft

from scorekeeper.rules import past
from scorekeeper.rules.game import AnyGame
from scorekeeper.ui.setup.past_form import PastForm
from scorekeeper.ui.table.panels.panel import Change, PanelHost


class CorrectPastResult(Change[AnyGame]):
    """A past result has only these to correct."""

    title = "Names and totals"
    icon = ft.Icons.EDIT
    about = "Correct who played, and what they scored"
    step = "the correction"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self._form = PastForm(panels.session.shared.db, type(self.game), self.game)

    def edit(self, game: AnyGame) -> AnyGame:
        return past.corrected(game, self._form.result())

    def controls(self) -> list[ft.Control | None]:
        return self._form.controls()

"""Files: export, import and the backups."""

import flet as ft

from scorekeeper.ui.actions import Do
from scorekeeper.ui.files.backups import BackupsCard
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.files.imports import ImportCard
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, framed, side_by_side, stack
from scorekeeper.ui.parts.text import hint
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Visit


class FilesScreen(Screen):
    """Games in and out."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.imports, self.backups = ImportCard(visit), BackupsCard(visit)

    def load(self) -> None:
        self.backups.load()

    def view(self) -> ft.Control:
        exports = card(
            hint(
                "A game file holds the games, players and saved rules. Deleted games stay behind."
            ),
            flow(
                [
                    button("Export game file", Do(export, self.visit, "json"), look="main"),
                    button("Export CSV", Do(export, self.visit, "csv")),
                ]
            ),
            title="Export all games",
        )
        return framed(
            self,
            "Files and backups",
            side_by_side(stack([exports, self.imports.view()]), self.backups.view()),
        )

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
from scorekeeper.ui.session import PageSession


class FilesScreen(Screen):
    """Games in and out."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.imports, self.backups = ImportCard(session), BackupsCard(session)

    def load(self) -> None:
        self.backups.load()

    def view(self) -> ft.Control:
        exports = card(
            hint(
                "A game file holds the games, players and saved rules. Deleted games stay behind."
            ),
            flow(
                [
                    button("Export game file", Do(export, self.session, "json"), look="main"),
                    button("Export CSV", Do(export, self.session, "csv")),
                ]
            ),
            title="Export all games",
        )
        return framed(
            self,
            "Files and backups",
            side_by_side(stack([exports, self.imports.view()]), self.backups.view()),
        )

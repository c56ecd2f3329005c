"""Files: import, the imported sheets, export and the backups."""

import flet as ft

from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.files.backups import BackupsCard
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.files.import_card import ImportCard
from scorekeeper.ui.files.sheets import SheetsCard
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, framed, pictured_heading
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession


class FilesScreen(Screen):
    """Games in and out."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.imports = ImportCard(self)
        self.sheets = SheetsCard(session, self.imports.forget)
        self.backups = BackupsCard(session)

    def load(self) -> None:
        self.imports.load()
        self.sheets.load()
        self.backups.load()

    def back_out(self) -> None:
        if self.imports.steps:
            self.imports.steps.back_out()
        else:
            self.session.back()

    def view(self) -> ft.Control:
        if self.imports.steps:
            return self.imports.steps.view()
        about = "A game file takes every game to another device. CSV opens in a spreadsheet."
        exports = card(
            pictured_heading(ft.Icons.IOS_SHARE, "Export all games", about),
            flow(
                [
                    button("Export game file", Do(export, self.session, "json"), look="main"),
                    button("Export CSV", Do(export, self.session, "csv")),
                ]
            ),
        )
        cards = self.imports.view(), self.sheets.view(), exports, self.backups.view()
        return framed(self, "Files and backups", *cards, widest=scale.NARROW_PAGE)

"""Files: export, import and the backups."""

import flet as ft

from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.files.backups import BackupsCard
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.files.imports import Import
from scorekeeper.ui.files.plan_page import PlanPage
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, framed, pictured_heading
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession


class FilesScreen(Screen):
    """Games in and out."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.imports, self.backups = Import(session), BackupsCard(session)
        self._plan_page: PlanPage | None = None

    def load(self) -> None:
        self.backups.load()

    def back_out(self) -> None:
        if self.imports.plan:
            self.imports.cancel()
        else:
            self.session.back()

    def view(self) -> ft.Control:
        if plan := self.imports.plan:
            self._plan_page = self._plan_page or PlanPage(self, self.imports)
            return self._plan_page.view(plan)
        self._plan_page = None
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
        cards = self.imports.card(), exports, self.backups.view()
        return framed(self, "Files and backups", *cards, widest=scale.NARROW_PAGE)

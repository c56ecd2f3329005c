"""Files: export, import and the backups."""

import flet as ft

from scorekeeper.ui.actions import Do
from scorekeeper.ui.files.backups import BackupsCard
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.files.imports import Import
from scorekeeper.ui.files.plan_page import PlanPage
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, framed, side_by_side, stack
from scorekeeper.ui.parts.text import hint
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
        exports = card(
            hint(
                "To have the same games on a phone and a tablet, export a game file on each and "
                "import it on the other. Corrections and deletions go with it."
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
            side_by_side(stack([exports, self.imports.card()]), self.backups.view()),
        )

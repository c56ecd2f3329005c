"""Picking a file to import, and saying what came of it."""

from typing import TYPE_CHECKING

import flet as ft

from scorekeeper.exchange import importing
from scorekeeper.exchange.errors import BadFile, check_size
from scorekeeper.exchange.plan import ImportPlan
from scorekeeper.rules.words import sentence
from scorekeeper.store.undo_point import UndoPoint
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, pictured_heading, warning
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.screen import Screen

if TYPE_CHECKING:
    from scorekeeper.ui.importing.steps import ImportSteps


class ImportCard:
    """One file at a time."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._session = screen.session
        self._db = screen.db
        # While there are any, they are on screen and nothing is stored.
        self.steps: ImportSteps | None = None
        self._busy: str | None = None
        self._pick = ft.PickFiles(self._session.picker, cancel_upload_on_window_blur=False)
        self._said: str | BadFile | None = None
        self._undo_point: UndoPoint | None = None
        self._session.on_pick = self._picked

    def load(self) -> None:
        if self._undo_point and not self._undo_point.holds(self._db):
            self._undo_point = None

    def forget(self) -> None:
        self._said = None
        self._undo_point = None

    def view(self) -> ft.Control:
        under_way = "an import is under way" if self._busy else None
        actions = [button("Import a file", None, look="main", barred=under_way, action=self._pick)]
        if self._undo_point:
            actions.append(button("Undo the import", self._undo))
        said: list[ft.Control] = []
        if self._busy:
            said = [text(self._busy), ft.ProgressBar()]
        elif isinstance(self._said, BadFile):
            said = [warning(f"{sentence(str(self._said))}.")]
        elif self._said:
            said = [text(self._said, weight=600)]
        about = "Old scores from a spreadsheet, or a game file. You see what it will do first."
        return card(pictured_heading(ft.Icons.INPUT, "Import", about), flow(actions), *said)

    async def _picked(self, file: ft.FilePickerFile) -> None:
        # Imported late, since the tablet should not wait for them at every start.
        from scorekeeper.ui.importing.steps import ImportSteps
        from scorekeeper.ui.importing.work import ImportWork

        session = self._session
        self.forget()
        try:
            check_size(file.size)
            self._say_busy("Reading")
            data = await session.host.read(session.picker, file)
            self._say_busy("Checking")
            opened = await importing.open_file(self._db, data, self._show_progress, name=file.name)
            work = ImportWork(session, file.name, opened)
            await work.start()
            self.steps = ImportSteps(self._screen, work, self._left_the_steps)
        except BadFile as complaint:
            self._said = complaint
        finally:
            self._busy = None

    def _left_the_steps(self, done: ImportPlan | None) -> None:
        self.steps = None
        if done:
            self._said = done.report
            self._undo_point = done.undo_point

    async def _undo(self) -> None:
        if point := self._undo_point:
            self._undo_point = None
            await self._session.shared.write(point.restore, long=True)
            self._said = "The import is undone."

    def _say_busy(self, words: str) -> None:
        self._busy = words
        self._session.redraw()

    def _show_progress(self, done: int, total: int) -> None:
        self._say_busy(f"Checking: {done / total:.0%}")

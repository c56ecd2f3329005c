"""Importing a file: picking it, planning, applying, and taking that back."""

from collections.abc import Awaitable
from typing import TypeVar

import flet as ft

from scorekeeper.exchange import importing
from scorekeeper.exchange.errors import BadFile, check_size
from scorekeeper.exchange.importing import OpenFile, Plan
from scorekeeper.rules.words import sentence
from scorekeeper.store.db import backups
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, pictured_heading, warning
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.session import PageSession

T = TypeVar("T")


class Import:
    """One file at a time, from picked to stored."""

    def __init__(self, session: PageSession) -> None:
        self.session, self._db = session, session.shared.db
        self.file_name = ""
        # While there is one, it is on screen and nothing is stored.
        self.plan: Plan | None = None
        self.busy: str | None = None
        self._pick = ft.PickFiles(session.picker, cancel_upload_on_window_blur=False)
        self._file: OpenFile | None = None
        self._answers: dict[str, str] = {}
        self._said: str | BadFile | None = None
        # The store's count of commits just after the import, while that can be undone.
        self._undoable_at: int | None = None
        session.on_pick = self._picked

    def card(self) -> ft.Control:
        under_way = "an import is under way" if self.busy else None
        actions = [button("Import a file", None, look="main", barred=under_way, action=self._pick)]
        if self._undoable_at == self._db.commits:
            actions.append(button("Undo the import", self._undo))
        said: list[ft.Control] = []
        if self.busy:
            said = [text(self.busy), ft.ProgressBar()]
        elif isinstance(self._said, BadFile):
            said = [warning(f"{sentence(str(self._said))}.")]
        elif self._said:
            said = [text(self._said, weight=600)]
        about = "Old scores from a spreadsheet, or a game file. You see what it will do first."
        return card(pictured_heading(ft.Icons.INPUT, "Import", about), flow(actions), *said)

    def cancel(self) -> None:
        self.plan = self._file = self._said = None

    async def answer(self, key: str, answer: str) -> None:
        self._answers[key] = answer
        await self._replan()

    async def apply(self) -> None:
        """With the answers on screen. A question that has arisen since is shown instead."""
        if not (self.plan and self._file) or self.busy:
            return
        shown = {question.key: question.answer for question in self.plan.review.unanswered}
        work = importing.apply(self._db, self._file, {**self._answers, **shown})
        try:
            done = await self._while_saying("Storing", work)
        finally:
            self.session.shared.refresh()
        if done.review.unanswered:
            self.plan = done
            self.session.say("the games here have changed, so there is more to check")
        else:
            self.cancel()
            self._said, self._undoable_at = done.report, self._db.commits if done.changes else None

    async def _picked(self, file: ft.FilePickerFile) -> None:
        self.cancel()
        self.file_name, self._answers, self._undoable_at = file.name, {}, None
        session = self.session
        try:
            check_size(file.size)
            data = await self._while_saying("Reading", session.host.read(session.picker, file))
            opening = importing.open_file(self._db, data, self._show_progress, name=file.name)
            self._file = await self._while_saying("Checking", opening)
            await self._replan()
        except BadFile as complaint:
            self.cancel()
            self._said = complaint

    async def _replan(self) -> None:
        """Of several answers in quick succession, the plan for the last is kept."""
        if file := self._file:
            answers = dict(self._answers)
            plan = await self._while_saying("Checking", importing.plan(self._db, file, answers))
            if self._file is file and answers == self._answers:
                self.plan = plan

    async def _undo(self) -> None:
        if self._undoable_at == self._db.commits:
            self._undoable_at = None
            made = (
                each
                for each in backups.listed(self._db)
                if each.occasion is backups.Occasion.IMPORT
            )
            await self.session.shared.restore(next(made))
            self._said = "The import is undone."

    async def _while_saying(self, words: str, work: Awaitable[T]) -> T:
        self.busy = words
        self.session.redraw()
        try:
            return await work
        finally:
            self.busy = None

    def _show_progress(self, done: int, total: int) -> None:
        self.busy = f"Checking: {done / total:.0%}"
        self.session.redraw()

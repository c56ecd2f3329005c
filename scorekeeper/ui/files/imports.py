"""Importing a file. A spreadsheet shows what was understood before any of it is stored."""

from dataclasses import replace

import flet as ft

from scorekeeper.exchange import porter
from scorekeeper.exchange.dates import UnsettledDates
from scorekeeper.exchange.errors import BadFile, check_size
from scorekeeper.exchange.porter import Hints, Reading
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.words import count, sentence
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, chip, flow
from scorekeeper.ui.parts.frames import card, warning
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import score_line, when

_PREVIEWED = 6


class ImportCard:
    """One file at a time, from picked to stored."""

    def __init__(self, session: PageSession) -> None:
        self.session = session
        self._pick = ft.PickFiles(session.picker, cancel_upload_on_window_blur=False)
        self._data, self._hints = b"", Hints()
        self._busy: str | None = None
        # What is to be said, asked or confirmed.
        self._outcome: str | BadFile | Reading | None = None
        session.on_pick = self._picked

    def view(self) -> ft.Control:
        pick = button(
            "Import a file",
            None,
            look="main",
            barred="an import is under way" if self._busy else None,
            action=self._pick,
        )
        return card(
            hint("A game file, or past results as CSV. Nothing is removed or counted twice."),
            flow([pick]),
            *([text(self._busy, scale.TEXT), ft.ProgressBar()] if self._busy else self._said()),
            title="Import",
        )

    def _said(self) -> list[ft.Control]:
        match self._outcome:
            case str() as report:
                return [text(report, weight=600)]
            case UnsettledDates() as doubt:
                orders = {"Day first": True, "Month first": False}
                answers = [
                    button(words, Do(self._read, replace(self._hints, day_first=first)))
                    for words, first in orders.items()
                ]
                return [text(f"In {doubt.example}, which comes first?", weight=600), flow(answers)]
            case BadFile() as complaint:
                return [warning(f"{sentence(str(complaint))}.")]
            case Reading() as reading:
                return self._preview(reading)
        return []

    def _preview(self, reading: Reading) -> list[ft.Control]:
        games = reading.delivery.games
        found = {game.kind for game in games}
        kinds = [
            chip(
                game.kind_title,
                Do(self._read, replace(self._hints, kind=kind)),
                chosen=kind in found,
            )
            for kind, game in GAMES.items()
        ]
        lines = [
            text(f"{when(game.started)}: {score_line(game.game())}", scale.TEXT)
            for game in games[:_PREVIEWED]
            if game.started
        ]
        more = [hint(f"and {len(games) - _PREVIEWED:,} more")] if len(games) > _PREVIEWED else []
        actions = [
            button("Add them", Do(self._store, reading), look="main"),
            button("Cancel", self._cancel),
        ]
        return [
            text(f"Understood as {count(len(games), 'past result')}:", weight=700),
            flow(kinds),
            *lines,
            *more,
            flow(actions),
        ]

    def _cancel(self) -> None:
        self._data, self._outcome = b"", None

    def _show(self, busy: str | None) -> None:
        self._busy = busy
        self.session.redraw()

    async def _picked(self, file: ft.FilePickerFile) -> None:
        self._cancel()
        check_size(file.size)
        self._show("Reading the file")
        try:
            self._data = await self.session.host.read(self.session.picker, file)
        finally:
            self._show(None)
        await self._read(Hints())

    async def _read(self, hints: Hints) -> None:
        self._show("Checking")
        try:
            reading = await porter.read(
                self.session.shared.db,
                self._data,
                hints,
                lambda done, total: self._show(f"Checking: {done / total:.0%}"),
            )
        except BadFile as complaint:
            self._outcome = complaint
            return
        finally:
            self._show(None)
        self._hints, self._outcome = hints, reading
        if reading.form == "json":
            await self._store(reading)

    async def _store(self, reading: Reading) -> None:
        if self._outcome is not reading:
            return
        self._cancel()
        self._show("Storing")
        try:
            self._outcome = await porter.store(self.session.shared.db, reading)
        finally:
            self._show(None)
            self.session.shared.refresh()

"""Games in and out, and the backups."""

import flet as ft

from scorekeeper.exchange import game_file, porter
from scorekeeper.rules.words import count
from scorekeeper.store import backups
from scorekeeper.ui.exports import export
from scorekeeper.ui.parts.bars import bar
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, framed, side_by_side, stack
from scorekeeper.ui.parts.text import aside, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Do, Visit
from scorekeeper.ui.wording import when


def backup_title(backup: backups.Backup) -> str:
    games = backups.games_in(backup)
    held = "unreadable" if games is None else count(games, "game")
    return f"{when(backup.made)}, {backup.occasion} ({held})"


class DataScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.backups: dict[backups.Backup, str] = {}
        self.progress: tuple[int, int] | None = None
        self.report: str | None = None
        self.chosen: backups.Backup | None = None
        self._pick = ft.PickFiles(visit.picker, cancel_upload_on_window_blur=False)
        visit.on_pick = self._import

    def load(self) -> None:
        self.backups = {backup: backup_title(backup) for backup in backups.listed(self.db)}

    def view(self) -> ft.Control:
        visit = self.visit
        out = card(
            aside("A game file holds everything, and can be imported. CSV is for spreadsheets."),
            flow(
                [
                    button("Export game file", Do(export, visit, "json"), look="main"),
                    button("Export CSV", Do(export, visit, "csv")),
                ]
            ),
            title="Export all games",
        )
        busy = "an import is under way" if self.progress else None
        pick = button("Import a game file", None, look="main", barred=busy, action=self._pick)
        into = card(
            aside("Adds the games that are new here. Nothing is removed or counted twice."),
            flow([pick]),
            self._progress_bar(*self.progress) if self.progress else None,
            text(self.report, weight=600) if self.report else None,
            title="Import",
        )
        kept = "They are lost with the games if this browser’s data is cleared, so export as well."
        saved = card(
            aside("Made after each finished game, and before an import, a merge or a restore."),
            aside(kept) if visit.host.fragile else None,
            *map(self._backup_row, self.backups),
            None if self.backups else text("The first will appear when a game is finished."),
            title="Backups",
        )
        return framed(self, "Files and backups", side_by_side(stack([out, into]), saved))

    def _progress_bar(self, done: int, total: int) -> ft.Control:
        if not total:
            return bar("Reading the file", "", 0)
        return bar(
            "Storing" if done == total else "Checking", f"{done:,} of {total:,}", done / total
        )

    def _backup_row(self, backup: backups.Backup) -> ft.Control:
        title = self.backups[backup]
        if backup != self.chosen:
            restore = button("Restore", Do(self._choose, backup), name=f"Restore {title}")
            return ft.Row([text(title, 15, expand=True), restore])
        confirm = button("Replace my games", Do(self._restore, backup), look="main")
        return stack(
            [
                text(title, 15, weight=600),
                aside("The games as they are now become a backup first."),
                flow([confirm, button("Cancel", Do(self._choose, None))]),
            ],
            6,
        )

    def _choose(self, backup: backups.Backup | None) -> None:
        self.chosen = backup

    async def _restore(self, backup: backups.Backup) -> None:
        if self.chosen == backup:
            self.chosen = None
            await self.club.restore(backup)
            self.visit.say("the backup is restored")

    async def _import(self, file: ft.FilePickerFile) -> None:
        def advance(done: int, total: int) -> None:
            self.progress = done, total
            self.visit.redraw()

        self.report = self.visit.notice = None
        game_file.check_size(file.size)
        advance(0, 0)
        try:
            data = await self.visit.host.read(self.visit.picker, file)
            self.report = await porter.import_file(self.db, data, advance)
        finally:
            self.progress = None
            self.club.refresh()

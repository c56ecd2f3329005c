"""The backups, each of which shows what it holds before it is restored."""

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.words import count, listed
from scorekeeper.store.db import backups
from scorekeeper.store.db.backup_contents import Contents, GamePreview, contents
from scorekeeper.store.db.backups import Backup
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, pictured_heading, stack
from scorekeeper.ui.parts.lists import RULED, list_row
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import day_and_time
from scorekeeper.when import When


def backup_title(backup: Backup, held: Contents | None) -> str:
    return f"{_made(backup)}, {_about(backup, held)}"


def _made(backup: Backup) -> str:
    return day_and_time(When.at(backup.made))


def _about(backup: Backup, held: Contents | None) -> str:
    games = count(held.games, "game") if held else "unreadable"
    return f"{backup.occasion.replace('-', ' ')} ({games})"


def _described(game: GamePreview) -> str:
    state = "" if game.over else " (in progress)"
    return (
        f"{day_and_time(game.when)}: {GAMES[game.kind].kind_title}, {listed(game.players)}{state}"
    )


class BackupsCard:
    """Lists them, with one open."""

    def __init__(self, session: PageSession) -> None:
        self.session = session
        self.backups: dict[Backup, Contents | None] = {}
        self.chosen: Backup | None = None

    def load(self) -> None:
        self.backups = {
            backup: contents(backup.path) for backup in backups.listed(self.session.shared.db)
        }

    def view(self) -> ft.Control:
        about = "One is made after each finished game, and before any large change."
        if self.session.host.fragile:
            about += " Clearing this browser’s data loses them too, so export as well."
        rows = list(map(self._row, self.backups, self.backups.values()))
        return card(
            pictured_heading(ft.Icons.HISTORY, "Backups", about), stack(rows, 0) if rows else None
        )

    def _row(self, backup: Backup, held: Contents | None) -> ft.Control:
        made = _made(backup)
        about = _about(backup, held)
        title = stack([text(made, scale.LARGE_TEXT, weight=700), hint(about)], 0, expand=True)
        if backup != self.chosen:
            cells = [title, text("Restore…", colour=theme.GREEN, weight=700)]
            return list_row(
                f"Restore {backup_title(backup, held)}", cells, Do(self._choose, backup)
            )
        restore = button("Replace my games", Do(self._restore, backup), look="main")
        parts = [
            ft.Row([title]),
            hint("Its latest games:"),
            *(text(_described(game)) for game in (held.latest if held else ())),
            hint("The games as they are now are kept in a backup first."),
            flow([restore, button("Cancel", Do(self._choose, None))]),
        ]
        inset = ft.Padding.symmetric(vertical=scale.GAP)
        return ft.Container(stack(parts, scale.SMALL_GAP), padding=inset, border=RULED)

    def _choose(self, backup: Backup | None) -> None:
        self.chosen = backup

    async def _restore(self, backup: Backup) -> None:
        if self.chosen == backup:
            self.chosen = None
            await self.session.shared.restore(backup)
            self.session.say("the backup is restored")

"""The backups, each of which shows what it holds before it is restored."""

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.words import count, listed
from scorekeeper.store.db import backups
from scorekeeper.store.db.backup_contents import Contents, GamePreview, contents
from scorekeeper.store.db.backups import Backup
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import day_and_time
from scorekeeper.when import When


def backup_title(backup: Backup, held: Contents | None) -> str:
    games = count(held.games, "game") if held else "unreadable"
    return f"{day_and_time(When.at(backup.made))}, {backup.occasion.replace('-', ' ')} ({games})"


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
        fragile = (
            "They are lost with the games if this browser’s data is cleared, so export as well."
        )
        return card(
            hint("Made after each finished game, and before an import, a merge or a restore."),
            hint(fragile) if self.session.host.fragile else None,
            *map(self._row, self.backups, self.backups.values()),
            None if self.backups else text("The first will appear when a game is finished."),
            title="Backups",
        )

    def _row(self, backup: Backup, held: Contents | None) -> ft.Control:
        title = backup_title(backup, held)
        if backup != self.chosen:
            return ft.Row(
                [
                    text(title, scale.TEXT, expand=True),
                    button("Restore…", Do(self._choose, backup), name=f"Restore {title}"),
                ]
            )
        games = [
            text(
                _described(game),
                scale.TEXT,
            )
            for game in (held.latest if held else ())
        ]
        actions = flow(
            [
                button("Replace my games", Do(self._restore, backup), look="main"),
                button("Cancel", Do(self._choose, None)),
            ]
        )
        return stack(
            [
                text(title, scale.TEXT, weight=700),
                hint("Its latest games:"),
                *games,
                hint("The games as they are now are kept in a backup first."),
                actions,
            ],
            scale.SMALL_GAP,
        )

    def _choose(self, backup: Backup | None) -> None:
        self.chosen = backup

    async def _restore(self, backup: Backup) -> None:
        if self.chosen == backup:
            self.chosen = None
            await self.session.shared.restore(backup)
            self.session.say("the backup is restored")

"""What is shown in place of everything else while the store cannot be used."""

import flet as ft

from scorekeeper.rules.words import sentence
from scorekeeper.store.db import backups
from scorekeeper.store.db.backup_contents import contents
from scorekeeper.store.db.errors import Damaged
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.files.backups import backup_title
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, scrolling
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession


class StoreErrorScreen(Screen):
    """Says why, and offers a backup if that would help."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.store_error = self.shared.store_error
        self.backup = (
            backups.newest_good(self.db) if isinstance(self.store_error, Damaged) else None
        )
        self.offer = backup_title(self.backup, contents(self.backup.path)) if self.backup else None

    def load(self) -> None:
        if not self.shared.store_error:
            self.session.show(self.session.route)

    def view(self) -> ft.Control:
        lines = [f"{sentence(str(self.store_error))}. Nothing has been changed."]
        actions = [button("Try again", self._try_again)]
        if isinstance(self.store_error, Damaged):
            backup = "There is no good backup."
            if self.backup:
                backup = f"The newest good backup: {self.offer}."
            kept = "If you go on, what is there now is kept in a folder beside the new store."
            lines += [backup, kept]
            actions.append(
                button("Start with no games", Do(self.shared.restore, None), look="danger")
            )
            if self.backup:
                restore = Do(self.shared.restore, self.backup)
                actions.insert(0, button("Restore that backup", restore, look="main"))
        notice = card(*map(text, lines), flow(actions), title="Your games cannot be opened")
        return scrolling([ft.Container(height=scale.MARGIN), notice], scale.NARROW_PAGE)

    async def _try_again(self) -> None:
        await self.shared.open_durably()
        self.session.show(self.session.route)

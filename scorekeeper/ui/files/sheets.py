"""The spreadsheets that have been imported, each of which can be removed."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorekeeper.local_time import local
from scorekeeper.rules.words import count
from scorekeeper.store.db import backups
from scorekeeper.store.sync import sheet_imports
from scorekeeper.store.sync.sheet_imports import ImportedSheet
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, flow, with_its_key
from scorekeeper.ui.parts.frames import card, pictured_heading, stack
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.paging import one_page, pager, within_the_list
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import span_of_days
from scorekeeper.when import full_date

_SHEETS_A_PAGE = 6


class SheetsCard:
    """Lists them, with one perhaps about to be removed."""

    def __init__(self, session: PageSession, on_removal: Callable[[], None]) -> None:
        self._session = session
        self._on_removal = on_removal
        self._sheets: list[ImportedSheet] = []
        self._chosen: str | None = None
        self._page = 0

    def load(self) -> None:
        self._sheets = sheet_imports.listed(self._session.shared.db)
        self._page = within_the_list(self._page, len(self._sheets), _SHEETS_A_PAGE)

    def view(self) -> ft.Control | None:
        if not self._sheets:
            return None
        about = "To correct one, change the sheet and import it again."
        shown = one_page(self._sheets, self._page, _SHEETS_A_PAGE)
        return card(
            pictured_heading(ft.Icons.TABLE_CHART_OUTLINED, "Imported sheets", about),
            stack([self._row(sheet) for sheet in shown], 0),
            pager(self._page, len(self._sheets), _SHEETS_A_PAGE, self._turn),
        )

    def _row(self, sheet: ImportedSheet) -> ft.Control:
        source = sheet.source
        games = count(sheet.games, "game")
        name = source.name or (
            "A sheet" if source.imported else "Past results from before version 4"
        )
        about = f"{games}, {span_of_days(sheet.first_day, sheet.last_day)}"
        if source.imported:
            about += f". Imported on {full_date(local(source.imported).date())}"
        title = stack([text(name, scale.LARGE_TEXT, weight=700), hint(about)], 0)
        parts: list[ft.Control]
        if source.uid != self._chosen:
            key = button(
                "Remove…", Do(self._choose, source.uid), look="danger", name=f"Remove {name}"
            )
            parts = [with_its_key(title, key)]
        else:
            going = count(sheet.games - sheet.shared, "game")
            keys = [
                button(f"Remove {going}", Do(self._remove, source.uid), look="danger"),
                button("Cancel", Do(self._choose, None)),
            ]
            parts = [title, text(_what_removing_does(sheet)), flow(keys)]
        inset = ft.Padding.symmetric(vertical=scale.GAP)
        return ft.Container(stack(parts, scale.GAP), padding=inset, border=RULED, key=source.uid)

    def _choose(self, uid: str | None) -> None:
        self._chosen = uid

    def _turn(self, page: int) -> None:
        self._page = page

    async def _remove(self, uid: str) -> None:
        if self._chosen == uid:
            self._chosen = None
            shared = self._session.shared
            remove = partial(sheet_imports.remove, shared.db, uid)
            games = await shared.write(
                lambda db: backups.with_backup(db, backups.Occasion.REMOVAL, remove), long=True
            )
            self._on_removal()
            self._session.say(f"{count(games, 'game')} moved to Deleted games")


def _what_removing_does(sheet: ImportedSheet) -> str:
    edited = f", with the {sheet.edited:,} typed or edited here" if sheet.edited else ""
    shared = f" Another sheet has {sheet.shared:,} too, which will stay." if sheet.shared else ""
    return f"Its games move to Deleted games{edited}.{shared}"

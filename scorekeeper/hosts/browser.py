"""The app alone in a browser. `bridge` is the JavaScript side, in assets/web/alone."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import flet as ft

from scorekeeper.club import Club
from scorekeeper.exchange.complaints import BadFile
from scorekeeper.hosts.start import upgrade_message
from scorekeeper.store import history
from scorekeeper.store.database import Disk
from scorekeeper.store.errors import FULL, StoreError
from scorekeeper.ui.app import open_page
from scorekeeper.ui.host import Host, Remarks

T = TypeVar("T")

_FAILURES = {
    "QuotaExceededError": FULL,
    "OtherTab": "Scorekeeper is open in another tab, so nothing was saved here",
}


def _raise_if(failure: str) -> None:
    if failure:
        raise StoreError(_FAILURES.get(failure, f"the browser would not save it ({failure})"))


class BrowserDisk(Disk):
    """Files in memory, whose changed blocks are written to IndexedDB in one transaction."""

    journal_mode = "MEMORY"
    backups_kept = (2, 2, 1)

    def __init__(self, bridge: Any) -> None:
        super().__init__(Path(bridge.folder))
        self._bridge = bridge

    async def catch_up(self) -> None:
        _raise_if(await self._bridge.catchUp())

    async def flush(self) -> None:
        _raise_if(await self._bridge.flush())

    async def in_background(self, work: Callable[[], T]) -> T:
        """There are no threads here, so the most that can be done is to draw first."""
        await asyncio.sleep(0.01)
        return work()


class BrowserHost(Host):
    """The edition that runs alone in a browser."""

    fragile = True

    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def remarks(self) -> Remarks:
        return Remarks(self._bridge.remarks.offline, self._bridge.remarks.storage)

    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes:
        if not (content := await self._bridge.readPicked()):
            raise BadFile("the file is empty, or cannot be read")
        return bytes(content.to_bytes())


async def open_club(page: ft.Page, bridge: Any) -> None:
    club = Club(BrowserDisk(bridge))

    def note_play(_message: str | None) -> None:
        with suppress(StoreError):
            bridge.notePlay(bool(history.in_progress(club.db, 0).total))

    club.watchers.append(note_play)
    await club.open_durably(lambda done, total: bridge.show(upgrade_message(done, total)))
    bridge.onRemarks(open_page(page, club, BrowserHost(bridge)).redraw)

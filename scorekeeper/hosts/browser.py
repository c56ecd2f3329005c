"""The app alone in a browser. `bridge` is the JavaScript side, in assets/web/alone."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import flet as ft

from scorekeeper.exchange.errors import BadFile
from scorekeeper.hosts.start import upgrade_message
from scorekeeper.shared_state import SharedState
from scorekeeper.store.db.connection import Database, Disk
from scorekeeper.store.db.errors import FULL, StoreError
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.ui.app import open_page
from scorekeeper.ui.board import board
from scorekeeper.ui.host import DeviceAdvice, Host

T = TypeVar("T")

# Long enough for a tap to be drawn first.
BOARD_DELAY = 0.2
FIRST_SCREEN_SENT = 0.15
_TAP_LOST = "Scorekeeper had to restart: if your last tap is not shown, tap it again"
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
        self.on_flush: Callable[[], None] = lambda: None
        self._bridge = bridge

    async def catch_up(self) -> None:
        _raise_if(await self._bridge.catchUp())

    async def flush(self) -> None:
        _raise_if(await self._bridge.flush())
        self.on_flush()

    async def in_background(self, work: Callable[[], T]) -> T:
        """There are no threads here, so the most that can be done is to draw first."""
        await asyncio.sleep(0.01)
        return work()


class CoverBoard:
    """Stores the board for the next start's cover, soon after each change has dropped it."""

    def __init__(self, db: Database, bridge: Any) -> None:
        self._db = db
        self._bridge = bridge
        self._waiting: asyncio.Task[None] | None = None

    def store_soon(self) -> None:
        if not (self._bridge.hasBoard() or self._waiting):
            self._waiting = asyncio.create_task(self._store())

    async def _store(self) -> None:
        await asyncio.sleep(BOARD_DELAY)
        with suppress(StoreError):
            await self._db.save(lambda: self._bridge.stageBoard(json.dumps(board(self._db))))
        self._waiting = None


class BrowserHost(Host):
    """The edition that runs alone in a browser."""

    fragile = True

    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def advice(self) -> DeviceAdvice:
        return DeviceAdvice(self._bridge.advice.offline, self._bridge.advice.storage)

    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes:
        if not (content := await self._bridge.readPicked()):
            raise BadFile("the file is empty, or cannot be read")
        return bytes(content.to_bytes())


async def open_app(page: ft.Page, bridge: Any) -> None:
    disk = BrowserDisk(bridge)
    shared = SharedState(disk)
    disk.on_flush = CoverBoard(shared.db, bridge).store_soon

    def note_play(_message: str | None) -> None:
        with suppress(StoreError):
            bridge.notePlay(bool(game_search.in_progress(shared.db, 0).total))

    shared.watchers.append(note_play)
    await shared.open_durably(lambda done, total: bridge.show(upgrade_message(done, total)))
    session = open_page(page, shared, BrowserHost(bridge))
    bridge.onAdvice(session.redraw)
    if bridge.advice.tapLost:
        session.say(_TAP_LOST, seconds=20)
    # Python is idle while Flutter draws the first screen.
    session.start(_warm_up(shared.db))


async def _warm_up(db: Database) -> None:
    await asyncio.sleep(FIRST_SCREEN_SENT)
    with suppress(StoreError):
        for stored in game_search.in_progress(db, 1).games:
            await db.save(partial(game_commands.warm_up, db, stored.uid))

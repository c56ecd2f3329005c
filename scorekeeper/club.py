"""Everything that the open pages share: the store, the live tables and the backups."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from scorekeeper.rules.game import AnyGame
from scorekeeper.store import backups, games, players
from scorekeeper.store.database import Database, Disk
from scorekeeper.store.errors import StoreError
from scorekeeper.table import Table

T = TypeVar("T")

# Long enough for a late tap to reopen the last round, and for the end screen to be drawn.
BACKUP_DELAY = 2.0


def new_seed() -> int:
    """Small enough to survive a JSON reader that holds numbers as doubles."""
    return secrets.randbits(48)


class Club:
    """`trouble` is why the store cannot be used."""

    def __init__(self, disk: Disk) -> None:
        self.db = Database(disk)
        self.trouble: StoreError | None = None
        self.watchers: list[Callable[[str | None], None]] = []
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._backups: set[asyncio.Task[None]] = set()
        self.open()

    def open(self) -> None:
        try:
            self.db.open()
        except StoreError as error:
            self.trouble = error
            return
        self.trouble = None
        # Housekeeping can wait for another day; a full disk must not hide the games.
        with suppress(StoreError):
            games.drop_old_steps(self.db)

    def table(self, uid: str) -> Table:
        if table := self._tables.get(uid):
            table.reload()
            if table.gone:
                raise table.gone
            return table
        table = self._tables[uid] = Table(self.db, uid, self._moved_on)
        return table

    async def write(self, change: Callable[[Database], T], *, long: bool = False) -> T:
        """Any change that is not a step in one game."""
        result = await self.db.keep(partial(change, self.db), long=long)
        self.refresh()
        return result

    def refresh(self) -> None:
        for table in list(self._tables.values()):
            table.reload()
        self._announce()

    async def start(self, game: AnyGame) -> str:
        return await self.write(lambda db: games.create(db, game))

    async def merge(self, player: int, into: int) -> None:
        await self.db.keep(partial(backups.make, self.db, "before-a-merge"), long=True)
        await self.write(lambda db: players.merge(db, player, into))

    async def restore(self, backup: backups.Backup | None) -> None:
        """With no backup, sets a damaged store aside and starts an empty one."""

        def replace_store(db: Database) -> None:
            if backup:
                backups.restore(db, backup)
            elif self.trouble:
                backups.set_aside(db)
                db.open(afresh=True)

        await self.db.keep(partial(replace_store, self.db), long=True)
        self.trouble = None
        self.refresh()

    def _announce(self, message: str | None = None) -> None:
        for watcher in list(self.watchers):
            watcher(message)

    def _moved_on(self, finished: bool) -> None:
        self._announce()
        if finished:
            task = asyncio.create_task(self._back_up())
            self._backups.add(task)
            task.add_done_callback(self._backups.discard)

    async def _back_up(self) -> None:
        await asyncio.sleep(BACKUP_DELAY)
        try:
            # The copy is made outside the queue of writes, so that no tap waits for it.
            await self.db.disk.aside(partial(backups.make, self.db, "after-a-game"))
            await self.db.keep(lambda: None)
        except StoreError as error:
            self._announce(f"the game is saved, but its backup failed: {error}")

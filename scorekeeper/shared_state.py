"""Everything that the open pages share: the store, the live tables and the backups."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from scorekeeper.rules.game import AnyGame
from scorekeeper.store import startup
from scorekeeper.store.db import backups
from scorekeeper.store.db.backups import Occasion
from scorekeeper.store.db.connection import Database, Disk
from scorekeeper.store.db.errors import StoreError
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.migrations import Progress, unwatched
from scorekeeper.store.players import commands as player_commands
from scorekeeper.table import Table

T = TypeVar("T")

# Long enough for the end screen to be drawn first.
BACKUP_DELAY = 2.0


def new_seed() -> int:
    """Small enough to survive a JSON reader that holds numbers as doubles."""
    return secrets.randbits(48)


class SharedState:
    """One store of games, and all who have it open."""

    def __init__(self, disk: Disk) -> None:
        self.db = Database(disk)
        # Why the store cannot be used.
        self.store_error: StoreError | None = None
        # Each is called when the store has changed, with any message for the user.
        self.watchers: list[Callable[[str | None], None]] = []
        self._tables: WeakValueDictionary[str, Table[AnyGame]] = WeakValueDictionary()
        self._backups: set[asyncio.Task[None]] = set()

    def open(self, progress: Progress = unwatched) -> None:
        try:
            startup.open_or_create(self.db, progress)
        except StoreError as error:
            self.store_error = error
        else:
            self.store_error = None

    async def open_durably(self, progress: Progress = unwatched) -> None:
        """For a disk on which a new or migrated store is not safe until it is flushed."""
        try:
            await self.db.save(partial(self.open, progress))
        except StoreError as error:
            self.store_error = error

    def close(self) -> None:
        if not self.store_error:
            self.db.checkpoint()
        self.db.close()

    def table(self, uid: str) -> Table[AnyGame]:
        if table := self._tables.get(uid):
            table.reload()
            if table.gone:
                raise table.gone
            return table
        table = Table(self.db, uid, self._game_changed)
        self._tables[uid] = table
        return table

    def partly_shown(self) -> dict[str, AnyGame]:
        """By id, each game that has something still hidden."""
        return {uid: t.partly_shown for uid, t in self._tables.items() if t.partly_shown}

    async def write(self, change: Callable[[Database], T], *, long: bool = False) -> T:
        """Any change that is not a step in one game."""
        try:
            return await self.db.save(partial(change, self.db), long=long)
        finally:
            self.refresh()

    def refresh(self) -> None:
        for table in list(self._tables.values()):
            table.reload()
        self._announce()

    async def start(self, game: AnyGame, follows: str | None = None) -> str:
        return await self.write(lambda db: game_commands.create(db, game, follows=follows))

    async def merge(self, player: int, into: int) -> None:
        merge = partial(player_commands.merge, self.db, player, into)
        await self.write(lambda db: backups.with_backup(db, Occasion.MERGE, merge), long=True)

    async def restore(self, backup: backups.Backup | None) -> None:
        """With no backup, puts a damaged store in quarantine and starts an empty one."""
        if backup:
            await self.db.save(partial(startup.restore, self.db, backup), long=True)
        elif self.store_error:
            await self.db.save(partial(startup.start_afresh, self.db), long=True)
        self.store_error = None
        self.refresh()

    def _announce(self, message: str | None = None) -> None:
        for watcher in list(self.watchers):
            watcher(message)

    def _game_changed(self, before: AnyGame, after: AnyGame) -> None:
        """Other screens show only scores, so an entry that scores nothing does not concern them."""
        rescored = (before.standing, before.players) != (after.standing, after.players)
        if rescored or before.over or after.over:
            self._announce()
        if after.over and not before.over:
            task = asyncio.create_task(self._back_up())
            self._backups.add(task)
            task.add_done_callback(self._backups.discard)

    async def _back_up(self) -> None:
        await asyncio.sleep(BACKUP_DELAY)
        try:
            # The copy is made outside the queue of writes, so that no tap waits for it.
            await self.db.disk.in_background(partial(backups.make, self.db, Occasion.GAME))
            await self.db.save(lambda: None)
        except StoreError as error:
            self._announce(f"the game is saved, but its backup failed: {error}")
        else:
            self._announce()

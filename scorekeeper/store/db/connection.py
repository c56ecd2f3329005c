"""The open store: its transactions, and the wait until they are durable."""

import asyncio
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar, cast

from sqlmodel import QueuePool, Session, create_engine

from scorekeeper.store.db.errors import Locked, StoreError, as_store_errors
from scorekeeper.store.db.file_format import address
from scorekeeper.store.search_key import search_key

T = TypeVar("T")

STORE = "games.db"
BACKUPS = "backups"
PRIVATE_FOLDER = 0o700
PRIVATE_FILE = 0o600
# A write waits for another program's in short spells, so that the screens stay alive meanwhile.
LOCK_SPELL = 0.1
LOCK_SPELLS = 75
CHECKPOINT_DELAY = 1.0


class Disk:
    """Where a store lives. This one is a real disk, on which a commit is already durable."""

    journal_mode = "WAL"
    # How many of the newest backups to keep, then one each for how many days and months.
    backups_kept = (5, 7, 6)

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    async def catch_up(self) -> None:
        """Returns once the files are as last flushed."""

    async def flush(self) -> None:
        """Returns once every commit is durable. On failure, none since the last can be read."""

    async def in_background(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)


class Database:
    """The connections to one store."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.path = disk.folder / STORE
        # Signs changes in each game's ancestry. A store that is copied or restored must never
        # sign two different changes alike, so it is new whenever the connections are.
        self.writer_id = secrets.token_hex(8)
        self._next_checkpoint: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        self._engine = create_engine("sqlite://", creator=self.connect, poolclass=QueuePool)

    def close(self) -> None:
        """Drops the connections. The next transaction opens a new one."""
        self._engine.dispose()
        self.writer_id = secrets.token_hex(8)

    def checkpoint(self) -> None:
        """Empties the log into the store's own file, which is then whole by itself."""
        with suppress(StoreError), as_store_errors(), closing(self.connect()) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            raise StoreError("the store of games cannot be reached just now: try again")
        connection = sqlite3.connect(
            address(self.path, "rw"),
            uri=True,
            timeout=LOCK_SPELL,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.execute(f"PRAGMA journal_mode = {self.disk.journal_mode}")
        connection.execute("PRAGMA synchronous = FULL")
        # On Apple's systems an ordinary sync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.create_function("search_key", 1, search_key)
        return connection

    @contextmanager
    def reading(self, begin: str = "BEGIN") -> Iterator[Session]:
        with as_store_errors(), Session(self._engine, expire_on_commit=False) as session:
            session.info["writer_id"] = self.writer_id
            session.connection().exec_driver_sql(begin)
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        if not self.path.exists():
            self._rescue()
        with self.reading("BEGIN IMMEDIATE") as session:
            yield session
            session.commit()

    async def save(self, write: Callable[[], T], *, long: bool = False) -> T:
        """Runs writes in the order asked, each returning only once it is durable."""
        async with self._turn:
            await self.disk.catch_up()
            result = await self._when_unlocked(write, long=long)
            try:
                await self.disk.flush()
            except Exception:
                self.close()
                raise
            if self.disk.journal_mode == "WAL" and not self._next_checkpoint:
                self._next_checkpoint = asyncio.create_task(self._checkpoint_soon())
            return result

    async def _checkpoint_soon(self) -> None:
        """So that a copy of the one file has every change. It waits until the tap is drawn."""
        try:
            await asyncio.sleep(CHECKPOINT_DELAY)
        finally:
            self._next_checkpoint = None
        async with self._turn:
            await self.disk.in_background(self.checkpoint)

    async def _when_unlocked(self, write: Callable[[], T], *, long: bool) -> T:
        for _ in range(LOCK_SPELLS):
            with suppress(Locked):
                return await self.disk.in_background(write) if long else write()
            await asyncio.sleep(LOCK_SPELL)
        raise Locked

    def _rescue(self) -> None:
        """A deleted file can still be read through a connection that was open at the time."""
        rescued = self.path.with_suffix(".rescued")
        with as_store_errors(), closing(self._engine.raw_connection()) as pooled:
            self.disk.folder.mkdir(mode=PRIVATE_FOLDER, parents=True, exist_ok=True)
            rescued.touch(mode=PRIVATE_FILE)
            with closing(sqlite3.connect(rescued)) as copy:
                cast(sqlite3.Connection, pooled.driver_connection).backup(copy)
        self.close()
        with as_store_errors():
            for leftover in self.disk.folder.glob(f"{STORE}-*"):
                leftover.unlink()
            rescued.rename(self.path)

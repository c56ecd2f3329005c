"""The open store: its transactions, and the wait until they are durable."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlmodel import QueuePool, Session, create_engine

from scorekeeper.store.errors import Damaged, plainly
from scorekeeper.store.identity import APPLICATION_ID, FORMAT, holds_store
from scorekeeper.store.rows import GameRow

T = TypeVar("T")

STORE = "games.db"
BACKUPS = "backups"


class Disk:
    """Where a store lives. This one is a real disk, on which a commit is already durable."""

    journal_mode = "WAL"
    # How many of the newest backups to keep, then one each for how many days and months.
    backups_kept = (5, 7, 6)

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    async def flush(self) -> None:
        """Returns once every commit is durable. On failure the files are as last flushed."""

    async def aside(self, work: Callable[[], T]) -> T:
        """Runs long work without holding up the screen."""
        return await asyncio.to_thread(work)


class Database:
    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.path = disk.folder / STORE
        self._turn = asyncio.Lock()
        self._engine = create_engine("sqlite://", creator=self.connect, poolclass=QueuePool)

    def open(self, *, afresh: bool = False) -> None:
        """Creates the store if there is none, unless backups show that there was one."""
        if holds_store(self.path):
            return
        with plainly():
            self.disk.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not afresh and any((self.disk.folder / BACKUPS).glob("*.db")):
                raise Damaged("the store of games is missing or empty")
        with self.writing() as session:
            connection = session.connection()
            GameRow.metadata.create_all(connection)
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")

    def close(self) -> None:
        """Drops the connections. The next transaction opens a new one."""
        self._engine.dispose()

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=1, isolation_level=None, check_same_thread=False
        )
        connection.execute(f"PRAGMA journal_mode = {self.disk.journal_mode}")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    @contextmanager
    def reading(self, begin: str = "BEGIN") -> Iterator[Session]:
        with plainly(), Session(self._engine, expire_on_commit=False) as session:
            session.connection().exec_driver_sql(begin)
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        with self.reading("BEGIN IMMEDIATE") as session:
            yield session
            session.commit()

    async def keep(self, write: Callable[[], T], *, long: bool = False) -> T:
        """Runs writes in the order asked, each returning only once it is durable."""
        async with self._turn:
            result = await self.disk.aside(write) if long else write()
            try:
                await self.disk.flush()
            except Exception:
                self.close()
                raise
            return result

"""Looking at a database file without touching it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from scorekeeper.store.errors import Damaged, StoreError, plainly

APPLICATION_ID = int.from_bytes(b"SCOR")
FORMAT = 1


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=2))


def holds_store(path: Path) -> bool:
    """False for a missing or empty file. Refuses a foreign, newer or damaged one."""
    with plainly():
        if not path.exists():
            return False
        with read_only(path) as connection:
            application, version, tables = connection.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if (application, version, tables) == (0, 0, 0):
                return False
            if application != APPLICATION_ID:
                raise StoreError(f"{path.name} belongs to another program, so it was left alone")
            if version > FORMAT:
                raise StoreError(
                    f"{path.name} was written by a newer Scorekeeper: update this one to open it"
                )
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged
    return True

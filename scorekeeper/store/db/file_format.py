"""Looking at a database file without touching it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from scorekeeper.store.db.errors import Damaged, StoreError, as_store_errors

APPLICATION_ID = int.from_bytes(b"SCOR")
FORMAT = 4
SQLITE_HEADER = b"SQLite format 3\0"


def address(path: Path, mode: Literal["ro", "rw"]) -> str:
    """Neither mode creates the file. The authority is empty, as a Windows share needs."""
    posix = path.absolute().as_posix()
    rooted = posix if posix.startswith("/") else f"/{posix}"
    return f"file://{quote(rooted, safe='/:', errors='surrogateescape')}?mode={mode}"


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(address(path, "ro"), uri=True, timeout=2))


def stored_format(path: Path) -> int | None:
    """None for a missing or empty file. Refuses a foreign, newer or damaged one."""
    with as_store_errors():
        if not path.exists():
            return None
        with read_only(path) as connection:
            application, version, tables = connection.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if (application, version, tables) == (0, 0, 0):
                return None
            if application != APPLICATION_ID:
                raise StoreError(f"{path.name} belongs to another program, so it was left alone")
            if version > FORMAT:
                raise StoreError(
                    f"{path.name} was written by a newer Scorekeeper: update this one to open it"
                )
            if version < 1 or connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged
    return int(version)

"""What can go wrong with the store, in words for the table."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError


class StoreError(Exception):
    """A failure to read or write the store. The message is a clause, like a refusal's."""


class Damaged(StoreError):
    """A store that only a backup can put right."""

    def __init__(self, reason: str = "the store of games is damaged") -> None:
        super().__init__(reason)


class Missing(StoreError):
    """A game or player that is not there."""


class Locked(StoreError):
    """Another program is writing to the store."""

    def __init__(self) -> None:
        super().__init__("another program has locked the store of games: close it and try again")


FULL = "the storage is full: free some space and try again"
_READ_ONLY = "the folder that holds the games cannot be written to"
_REASONS = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_IOERR: "the disk would not take the write: it may be full",
}


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged from error
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Locked from error
        raise StoreError(_REASONS.get(code, f"the store of games failed ({cause})")) from error
    except OSError as error:
        raise StoreError(f"the folder of games cannot be used ({error.strerror})") from error

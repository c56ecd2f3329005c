"""Verified copies of the store, made and restored with SQLite's backup API."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from scorekeeper.store.database import BACKUPS, STORE, Database
from scorekeeper.store.errors import LOCKED, Damaged, StoreError, plainly
from scorekeeper.store.identity import holds_store, read_only

Occasion = Literal["after-a-game", "before-an-import", "before-a-merge", "before-a-restore"]

_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"(\d{8}-\d{6}-\d{6})-([a-z-]+)\.db")
_ABANDONED_AFTER = 600


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    occasion: str


def listed(db: Database) -> list[Backup]:
    """Newest first."""
    found = []
    for path in sorted((db.disk.folder / BACKUPS).glob("*.db"), reverse=True):
        if name := _NAME.fullmatch(path.name):
            made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
            found.append(Backup(path, made, name[2].replace("-", " ")))
    return found


def games_in(backup: Backup) -> int | None:
    """None if the backup cannot be read."""
    with suppress(sqlite3.Error), read_only(backup.path) as connection:
        return int(connection.execute("SELECT count(*) FROM game WHERE deleted = 0").fetchone()[0])
    return None


def newest_good(db: Database) -> Backup | None:
    for backup in listed(db):
        with suppress(StoreError):
            if holds_store(backup.path):
                return backup
    return None


def make(db: Database, occasion: Occasion) -> None:
    _copy(db, occasion)
    _thin(db)


def restore(db: Database, backup: Backup) -> None:
    """What is replaced becomes a backup itself or, if it is damaged, is set aside."""
    try:
        if not holds_store(backup.path):
            raise Damaged
    except Damaged:
        raise StoreError("that backup is damaged: choose another") from None
    try:
        _copy(db, "before-a-restore")
    except Damaged:
        set_aside(db)
    with plainly(), read_only(backup.path) as source, closing(db.connect()) as store:
        source.backup(store, progress=_give_up_if_locked)
    _thin(db)


def set_aside(db: Database) -> None:
    db.close()
    with plainly():
        if files := sorted(db.disk.folder.glob(f"{STORE}*"), reverse=True):
            aside = db.disk.folder / f"damaged-{datetime.now(UTC):{_STAMP}}"
            aside.mkdir()
            for file in files:
                file.rename(aside / file.name)


def _copy(db: Database, occasion: Occasion) -> None:
    path = db.disk.folder / BACKUPS / f"{datetime.now(UTC):{_STAMP}}-{occasion}.db"
    partial = path.with_suffix(".partial")
    with plainly():
        if not db.path.exists():
            raise Damaged
        path.parent.mkdir(exist_ok=True)
        try:
            with read_only(db.path) as store, closing(sqlite3.connect(partial)) as copy:
                store.backup(copy, progress=_give_up_if_locked)
                copy.execute("PRAGMA journal_mode = DELETE")
            if not holds_store(partial):
                raise Damaged
            partial.rename(path)
        finally:
            partial.unlink(missing_ok=True)


def _give_up_if_locked(status: int, _remaining: int, _pages: int) -> None:
    # Left alone, the backup API waits for a lock for ever.
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise StoreError(LOCKED)


def _thin(db: Database) -> None:
    newest, days, months = db.disk.backups_kept
    backups = listed(db)
    kept = set(backups[:newest])
    for period, number in (("%Y%m%d", days), ("%Y%m", months)):
        last_of_each = {backup.made.strftime(period): backup for backup in reversed(backups)}
        kept.update(list(last_of_each.values())[::-1][:number])
    # A night of finished games must not push out the way back from an import, merge or restore.
    kept.update({backup.occasion: backup for backup in reversed(backups)}.values())
    with plainly():
        for backup in set(backups) - kept:
            backup.path.unlink(missing_ok=True)
        for partial in (db.disk.folder / BACKUPS).glob("*.partial*"):
            if datetime.now(UTC).timestamp() - partial.stat().st_mtime > _ABANDONED_AFTER:
                partial.unlink(missing_ok=True)

"""Verified copies of the store, made and restored with SQLite's backup API."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from scorekeeper.store.db.backup_contents import has_every_entry, has_every_game
from scorekeeper.store.db.connection import BACKUPS, PRIVATE_FILE, PRIVATE_FOLDER, STORE, Database
from scorekeeper.store.db.errors import Damaged, Locked, StoreError, as_store_errors
from scorekeeper.store.db.file_format import read_only, stored_format

T = TypeVar("T")


class Occasion(StrEnum):
    """Why a backup was made, as its file's name has it."""

    GAME = "after-a-game"
    IMPORT = "before-an-import"
    MERGE = "before-a-merge"
    REMOVAL = "before-a-removal"
    UPGRADE = "before-an-upgrade"
    RESTORE = "before-a-restore"


_STAMP = "%Y%m%d-%H%M%S-%f"
# Format 1 gave its backups no number.
_NAME = re.compile(r"(?:(\d+)_)?(\d{8}-\d{6}-\d{6})-([a-z-]+)\.db")
# Format 2 had a second name for what a restore replaced.
_OCCASIONS = {**{str(each): each for each in Occasion}, "between-restores": Occasion.RESTORE}
_ABANDONED_AFTER = 600


@dataclass(frozen=True, order=True)
class Backup:
    """One copy. They are numbered as they are made, since a clock can be wrong."""

    number: int
    made: datetime
    occasion: Occasion
    path: Path


def listed(db: Database) -> list[Backup]:
    """Newest first."""
    found = []
    for path in (db.disk.folder / BACKUPS).glob("*.db"):
        if (name := _NAME.fullmatch(path.name)) and name[3] in _OCCASIONS:
            made = datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC)
            found.append(Backup(int(name[1] or 0), made, _OCCASIONS[name[3]], path))
    return sorted(found, reverse=True)


def newest_good(db: Database) -> Backup | None:
    return next((backup for backup in listed(db) if _is_sound(backup.path)), None)


def make(db: Database, occasion: Occasion) -> None:
    _copy(db, occasion)
    _prune(db)


def with_backup(
    db: Database,
    occasion: Occasion,
    change: Callable[[], T],
    did_something: Callable[[T], bool] = bool,
) -> T:
    """Backs up first. If the change fails or does nothing, the backup is not kept."""
    backup = _copy(db, occasion)
    try:
        result = change()
    except Exception:
        backup.unlink(missing_ok=True)
        raise
    if did_something(result):
        _prune(db)
    else:
        backup.unlink(missing_ok=True)
    return result


def restore(db: Database, backup: Backup) -> None:
    """What is replaced is kept as a backup or, if damaged, in quarantine. None is pruned."""
    try:
        if not stored_format(backup.path):
            raise Damaged
    except Damaged:
        raise StoreError("that backup is damaged: choose another") from None
    try:
        _keep_what_a_restore_replaces(db)
    except Damaged:
        quarantine(db)
    with as_store_errors():
        db.path.touch(mode=PRIVATE_FILE)
        with read_only(backup.path) as source, closing(db.connect()) as store:
            source.backup(store, progress=_give_up_if_locked)
    db.close()


def quarantine(db: Database) -> None:
    """Moves a damaged store to a folder of its own."""
    db.close()
    with as_store_errors():
        if files := sorted(db.disk.folder.glob(f"{STORE}*"), reverse=True):
            folder = db.disk.folder / f"damaged-{datetime.now(UTC):{_STAMP}}"
            folder.mkdir(mode=PRIVATE_FOLDER)
            for file in files:
                file.rename(folder / file.name)


def _copy(db: Database, occasion: Occasion) -> Path:
    number = 1 + max((backup.number for backup in listed(db)), default=0)
    path = db.disk.folder / BACKUPS / f"{number:05}_{datetime.now(UTC):{_STAMP}}-{occasion}.db"
    partial = path.with_suffix(".partial")
    with as_store_errors():
        if not db.path.exists():
            raise Damaged
        path.parent.mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
        try:
            partial.touch(mode=PRIVATE_FILE)
            with read_only(db.path) as store, closing(sqlite3.connect(partial)) as copy:
                store.backup(copy, progress=_give_up_if_locked)
                copy.execute("PRAGMA journal_mode = DELETE")
            if not stored_format(partial):
                raise Damaged
            return partial.rename(path)
        finally:
            partial.unlink(missing_ok=True)


def _give_up_if_locked(status: int, _remaining: int, _pages: int) -> None:
    # Left alone, the backup API waits for a lock for ever.
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise Locked


def _keep_what_a_restore_replaces(db: Database) -> None:
    """Trying one backup after another adds a copy only when it has something new."""
    earlier = [backup.path for backup in listed(db) if backup.occasion is Occasion.RESTORE]
    if any(has_every_entry(path, of=db.path) and _is_sound(path) for path in earlier):
        return
    _copy(db, Occasion.RESTORE)


def _is_sound(path: Path) -> bool:
    with suppress(StoreError):
        return bool(stored_format(path))
    return False


def _prune(db: Database) -> None:
    newest, days, months = db.disk.backups_kept
    backups = listed(db)
    replaced = [backup for backup in backups if backup.occasion is Occasion.RESTORE]
    others = [backup for backup in backups if backup not in replaced]
    kept = {*others[:newest], *replaced[:newest]}
    kept.update(backup for backup in replaced if not has_every_game(db.path, of=backup.path))
    kept.update(_newest_of_each(others, lambda backup: f"{backup.made:%Y%m%d}")[:days])
    kept.update(_newest_of_each(others, lambda backup: f"{backup.made:%Y%m}")[:months])
    # A night of finished games must not push out the way back from an import, merge or restore.
    kept.update(_newest_of_each(backups, lambda backup: backup.occasion))
    with suppress(OSError):
        for backup in set(backups) - kept:
            backup.path.unlink(missing_ok=True)
        for partial in (db.disk.folder / BACKUPS).glob("*.partial*"):
            if abs(datetime.now(UTC).timestamp() - partial.stat().st_mtime) > _ABANDONED_AFTER:
                partial.unlink(missing_ok=True)


def _newest_of_each(backups: list[Backup], group: Callable[[Backup], str]) -> list[Backup]:
    newest: dict[str, Backup] = {}
    for backup in backups:
        newest.setdefault(group(backup), backup)
    return list(newest.values())

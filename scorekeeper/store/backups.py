"""Verified copies of the store, made and restored with SQLite's backup API."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TypeVar

from scorekeeper.store.database import BACKUPS, PRIVATE_FILE, PRIVATE_FOLDER, STORE, Database
from scorekeeper.store.errors import Damaged, Locked, StoreError, as_store_errors
from scorekeeper.store.identity import read_only, stored_format

T = TypeVar("T")

Occasion = Literal[
    "after-a-game",
    "before-an-import",
    "before-a-merge",
    "before-an-upgrade",
    "before-a-restore",
    "between-restores",
]

_STAMP = "%Y%m%d-%H%M%S-%f"
# Format 1 gave its backups no number.
_NAME = re.compile(r"(?:(\d+)_)?(\d{8}-\d{6}-\d{6})-([a-z-]+)\.db")
_RESTORES = ("before a restore", "between restores")
_ABANDONED_AFTER = 600
_GAMES_PREVIEWED = 5


@dataclass(frozen=True, order=True)
class Backup:
    """One copy. They are numbered as they are made, since a clock can be wrong."""

    number: int
    made: datetime
    occasion: str
    path: Path


@dataclass(frozen=True)
class Glimpse:
    """Enough of a game in a backup to know it again."""

    kind: str
    started: datetime
    over: bool
    players: list[str]


@dataclass(frozen=True)
class Contents:
    """What a backup holds."""

    games: int
    latest: list[Glimpse]


def listed(db: Database) -> list[Backup]:
    """Newest first."""
    found = []
    for path in (db.disk.folder / BACKUPS).glob("*.db"):
        if name := _NAME.fullmatch(path.name):
            made = datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC)
            found.append(Backup(int(name[1] or 0), made, name[3].replace("-", " "), path))
    return sorted(found, reverse=True)


def contents(backup: Backup) -> Contents | None:
    """None if the backup cannot be read. It uses only what every format has."""
    newest = "SELECT id, kind, started, over FROM game WHERE deleted = 0 ORDER BY started DESC"
    names = "SELECT name FROM seat JOIN player ON id = player_id WHERE game_id = ? ORDER BY seat"
    with suppress(sqlite3.Error, ValueError), read_only(backup.path) as connection:
        (games,) = connection.execute("SELECT count(*) FROM game WHERE deleted = 0").fetchone()
        latest = [
            Glimpse(
                kind,
                datetime.fromisoformat(started).replace(tzinfo=UTC),
                bool(over),
                [name for (name,) in connection.execute(names, [game])],
            )
            for game, kind, started, over in connection.execute(newest).fetchmany(_GAMES_PREVIEWED)
        ]
        return Contents(games, latest)
    return None


def newest_good(db: Database) -> Backup | None:
    for backup in listed(db):
        with suppress(StoreError):
            if stored_format(backup.path):
                return backup
    return None


def make(db: Database, occasion: Occasion) -> None:
    _copy(db, occasion)
    _thin(db)


def guarding(db: Database, occasion: Occasion, change: Callable[[], T]) -> T:
    """Backs up first. If the change fails, or its result is false, the backup is not kept."""
    backup = _copy(db, occasion)
    try:
        result = change()
    except Exception:
        backup.unlink(missing_ok=True)
        raise
    if result:
        _thin(db)
    else:
        backup.unlink(missing_ok=True)
    return result


def restore(db: Database, backup: Backup) -> None:
    """What is replaced becomes a backup itself or, if it is damaged, is put in quarantine."""
    try:
        if not stored_format(backup.path):
            raise Damaged
    except Damaged:
        raise StoreError("that backup is damaged: choose another") from None
    try:
        _copy(db, "between-restores" if db.as_restored else "before-a-restore")
    except Damaged:
        quarantine(db)
    with as_store_errors():
        db.path.touch(mode=PRIVATE_FILE)
        with read_only(backup.path) as source, closing(db.connect()) as store:
            source.backup(store, progress=_give_up_if_locked)
    db.close()
    _thin(db)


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


def _thin(db: Database) -> None:
    newest, days, months = db.disk.backups_kept
    backups = listed(db)
    # Looking through the backups must not push any of them out.
    others = [backup for backup in backups if backup.occasion not in _RESTORES]
    kept = set(others[:newest])
    for occasion in _RESTORES:
        kept.update([backup for backup in backups if backup.occasion == occasion][:newest])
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

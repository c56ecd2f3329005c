"""Opening a store: creating it, bringing it up to date, or putting a backup in its place."""

from contextlib import closing, suppress
from pathlib import Path

from scorekeeper.store import migrations
from scorekeeper.store.db import backups
from scorekeeper.store.db.connection import PRIVATE_FILE, PRIVATE_FOLDER, STORE, Database
from scorekeeper.store.db.errors import Damaged, Missing, StoreError, as_store_errors
from scorekeeper.store.db.file_format import APPLICATION_ID, FORMAT, read_only, stored_format
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.migrations import Progress, unwatched


def open_existing(db: Database, progress: Progress = unwatched) -> None:
    found = stored_format(db.path)
    if found is None and backups.listed(db):
        raise Damaged("the store of games is missing or empty")
    if found is None:
        raise Missing(f"there are no games in {db.disk.folder}")
    if found < FORMAT:
        backups.with_backup(db, backups.Occasion.UPGRADE, lambda: migrations.migrate(db, progress))
        db.checkpoint()
    # Housekeeping can wait for another day; a full disk must not hide the games.
    with suppress(StoreError), as_store_errors():
        for file in (*db.disk.folder.glob(f"{STORE}*"), *(b.path for b in backups.listed(db))):
            file.chmod(file.stat().st_mode & PRIVATE_FILE)
        game_commands.drop_old_steps(db)


def open_or_create(db: Database, progress: Progress = unwatched) -> None:
    try:
        open_existing(db, progress)
    except Missing:
        _create(db)


def open_a_copy(db: Database, original: Path, progress: Progress = unwatched) -> None:
    """For a trial, which must not even upgrade the store at `original`."""
    if stored_format(original):
        with as_store_errors(), read_only(original) as source:
            db.path.touch(mode=PRIVATE_FILE)
            with closing(db.connect()) as copy:
                source.backup(copy)
        migrations.migrate(db, progress)
    else:
        _create(db)


def start_afresh(db: Database) -> None:
    backups.quarantine(db)
    _create(db)


def restore(db: Database, backup: backups.Backup) -> None:
    backups.restore(db, backup)
    migrations.migrate(db)
    db.checkpoint()


def _create(db: Database) -> None:
    with as_store_errors():
        db.disk.folder.mkdir(mode=PRIVATE_FOLDER, parents=True, exist_ok=True)
        db.path.touch(mode=PRIVATE_FILE)
    with db.writing() as session:
        connection = session.connection()
        GameRow.metadata.create_all(connection)
        connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
    db.checkpoint()

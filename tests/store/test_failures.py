"""Each way in which a store can fail has its own words, and costs nothing that was stored."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import startup
from scorekeeper.store.db import backup_contents, backups, connection
from scorekeeper.store.db.connection import Database, Disk
from scorekeeper.store.db.errors import Damaged, Locked, Missing, StoreError, as_store_errors
from scorekeeper.store.db.file_format import stored_format
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.players import commands as player_commands
from scorekeeper.when import When
from tests.support.files import export
from tests.support.games import bid_whist, nomination, store

LOCKED = "another program has locked the store of games: close it and try again"
DAMAGED = "the store of games is damaged"


def failure(action, *arguments):
    with pytest.raises((StoreError, Refusal)) as raised:
        action(*arguments)
    return type(raised.value), str(raised.value)


def run(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def sqlite_error(code=None):
    error = sqlite3.OperationalError("odd")
    if code:
        error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "kind", "said"),
    [
        (sqlite_error(sqlite3.SQLITE_BUSY_SNAPSHOT), Locked, LOCKED),
        (sqlite_error(sqlite3.SQLITE_LOCKED), Locked, LOCKED),
        (sqlite_error(sqlite3.SQLITE_NOTADB), Damaged, DAMAGED),
        (
            sqlite_error(sqlite3.SQLITE_FULL),
            StoreError,
            "the storage is full: free some space and try again",
        ),
        (sqlite_error(), StoreError, "the store of games failed (odd)"),
        (
            OSError(errno.EIO, "I/O error"),
            StoreError,
            "the folder of games cannot be used (I/O error)",
        ),
    ],
    ids=lambda _: "case",
)
def test_the_words_for_a_failure(error, kind, said):
    def fail():
        with as_store_errors():
            raise error

    assert failure(fail) == (kind, said)


@pytest.mark.parametrize(
    ("change", "kind", "said"),
    [
        (
            "PRAGMA user_version = 5",
            StoreError,
            "games.db was written by a newer Scorekeeper: update this one to open it",
        ),
        (
            "PRAGMA application_id = 0",
            StoreError,
            "games.db belongs to another program, so it was left alone",
        ),
        ("PRAGMA user_version = 0", Damaged, DAMAGED),
    ],
    ids=["newer", "foreign", "no-format"],
)
def test_a_file_that_is_not_ours_to_open(db, change, kind, said):
    db.close()
    run(db.path, change)
    assert failure(stored_format, db.path) == (kind, said)


def test_a_store_that_is_missing(db, tmp_path):
    nowhere = Database(Disk(tmp_path / "a" / "b"))
    assert failure(startup.open_existing, nowhere) == (
        Missing,
        f"there are no games in {nowhere.disk.folder}",
    )
    assert failure(nowhere.connect) == (
        StoreError,
        "the store of games cannot be reached just now: try again",
    )
    startup.open_or_create(nowhere)
    assert (stored_format(nowhere.path), game_search.has_games(nowhere)) == (4, False)
    backups.make(db, "after-a-game")
    db.close()
    db.path.write_bytes(b"")
    assert failure(startup.open_or_create, db) == (
        Damaged,
        "the store of games is missing or empty",
    )


def test_what_is_not_there(db):
    uid = game_commands.delete_game(db, game_commands.create(db, nomination()))
    assert [
        failure(game_commands.load, db, uid),
        failure(player_commands.get, db, 9),
        failure(player_commands.set_colour, db, 1, 12),
    ] == [
        (Missing, "that game was deleted: History can bring it back"),
        (Missing, "there is no such player here"),
        (Refusal, "the colour must be from 0 to 11, not 12"),
    ]
    assert failure(export, db, "csv") == (Missing, "there are no games to export")


@pytest.mark.parametrize("sheet", ["{", '{"rounds": 3}'])
def test_a_sheet_that_cannot_be_read_is_damage(db, sheet):
    uid = game_commands.create(db, nomination())
    run(db.path, f"UPDATE game SET sheet = '{sheet}'")
    assert failure(game_commands.load, db, uid) == (Damaged, DAMAGED)


def test_every_connection_is_durable_and_checks_its_references(db):
    settings = "journal_mode", "synchronous", "fullfsync", "foreign_keys", "busy_timeout"
    with closing(db.connect()) as connection:
        found = [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in settings]
    assert found == ["wal", 2, 1, 1, 100]


async def test_a_write_gives_up_on_a_lock_that_is_never_lifted(db, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_SPELLS", 1)
    with closing(sqlite3.connect(db.path)) as other, pytest.raises(Locked):
        other.execute("BEGIN IMMEDIATE")
        await db.save(lambda: game_commands.create(db, nomination()))
    assert not game_search.has_games(db)


def test_a_restore_gives_up_on_a_lock(db):
    backups.make(db, "after-a-game")
    with closing(sqlite3.connect(db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert failure(backups.restore, db, backups.listed(db)[0]) == (Locked, LOCKED)


def test_restoring_over_damage_keeps_the_damaged_file(db):
    game_commands.create(db, nomination())
    backups.make(db, "after-a-game")
    db.close()
    db.path.write_bytes(b"rubbish" * 1000)
    startup.restore(db, backups.newest_good(db))
    assert game_search.has_games(db)
    assert [file.read_bytes()[:7] for file in db.disk.folder.glob("damaged-*/games.db")] == [
        b"rubbish"
    ]
    startup.restore(db, backups.listed(db)[0])
    assert [backup.occasion for backup in backups.listed(db)] == [
        "before-a-restore",
        "after-a-game",
    ]


def test_a_backup_shows_its_five_latest_games(db):
    for year in range(2020, 2027):
        uid = game_commands.create(db, bid_whist(), when=When(date(year, 1, 1)))
    game_commands.delete_game(db, uid)
    backups.make(db, "after-a-game")
    (backup,) = backups.listed(db)
    glimpses = [
        backup_contents.GamePreview(
            "bid-whist", When(date(year, 1, 1)), False, ["Ann", "Bob", "Cat", "Dan"]
        )
        for year in range(2025, 2020, -1)
    ]
    assert (backup.number, backup_contents.contents(backup.path)) == (
        1,
        backup_contents.Contents(6, glimpses),
    )
    assert abs((datetime.now(UTC) - backup.made).total_seconds()) < 3600
    run(backup.path, "UPDATE game SET started = 'never'")
    assert backup_contents.contents(backup.path) is None
    backup.path.write_bytes(b"rubbish" * 1000)
    assert (backup_contents.contents(backup.path), backups.newest_good(db)) == (None, None)


def test_a_backup_that_was_cut_short_is_cleared_away_once_it_is_old(db):
    backups.make(db, "after-a-game")
    old, fresh = (db.disk.folder / f"backups/{name}.partial" for name in ("old", "fresh"))
    for file in (old, fresh):
        file.touch()
    os.utime(old, (1e9, 1e9))
    backups.make(db, "after-a-game")
    assert (old.exists(), fresh.exists()) == (False, True)


@pytest.mark.linux
def test_everything_in_the_folder_is_private(tmp_path):
    db = store(tmp_path / "games", [nomination()])
    backups.make(db, "after-a-game")
    backups.quarantine(db)
    backups.restore(db, backups.listed(db)[0])
    assert {
        path.stat().st_mode & 0o077 for path in (db.disk.folder, *db.disk.folder.rglob("*"))
    } == {0}
    db.path.chmod(0o644)
    startup.open_existing(db)
    assert db.path.stat().st_mode & 0o777 == 0o600


@pytest.mark.linux
@pytest.mark.parametrize("lost", ["outer", "outer/games/games.db"])
def test_a_store_deleted_while_open_is_written_again_and_is_private(tmp_path, lost):
    db = store(tmp_path / "outer/games", [nomination()])
    (shutil.rmtree if (tmp_path / lost).is_dir() else os.unlink)(tmp_path / lost)
    game_commands.create(db, nomination())
    assert game_search.in_progress(store(db.disk.folder), 0).total == 2
    assert {path.stat().st_mode & 0o077 for path in (db.disk.folder, db.path)} == {0}

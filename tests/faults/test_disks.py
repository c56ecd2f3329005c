"""A store that cannot be written or read: a plain message, and nothing lost."""

import asyncio
import multiprocessing
import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from scorekeeper.store.db.errors import StoreError
from scorekeeper.store.games import commands as game_commands
from tests.support.games import nomination, store
from tests.support.pages import at_table, stored
from tests.support.server import run

NOBODY = 65534


@contextmanager
def full_disk(_):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield "may be full"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def lock(db):
    with closing(sqlite3.connect(db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield "locked the store"


@pytest.mark.parametrize("fault", [pytest.param(full_disk, marks=pytest.mark.linux), lock])
async def test_a_failed_write_shows_a_message_and_what_is_stored(db, fault, monkeypatch):
    monkeypatch.setattr("scorekeeper.store.db.connection.LOCK_SPELLS", 2)
    page = await at_table(db, nomination())
    await page.tap("Take the bids", "Ann bids 1")
    with fault(db) as message:
        await page.tap("Bob bids 1")
    assert (page.shows(message), page.shows("Bob to bid")) == (True, True)
    await page.tap("Bob bids 0")
    assert stored(page).rounds[0].bids == (1, 0, None, None)


async def test_a_tap_waits_for_another_programs_write(db):
    page = await at_table(db, nomination())
    await page.tap("Take the bids")
    with lock(db):
        tap = asyncio.create_task(page.tap("Ann bids 1"))
        await asyncio.sleep(0.3)
    await tap
    assert stored(page).rounds[0].bids == (1, None, None, None)


@pytest.mark.linux
def test_a_read_only_folder():
    def write_as_an_ordinary_user():
        if os.geteuid() == 0:
            os.setuid(NOBODY)
        with pytest.raises(StoreError, match="cannot be written to"):
            game_commands.create(store(folder), nomination())

    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        store(folder, [nomination()]).close()
        before = (folder / "games.db").read_bytes()
        folder.chmod(0o555)
        child = multiprocessing.get_context("fork").Process(target=write_as_an_ordinary_user)
        child.start()
        child.join()
        assert (child.exitcode, (folder / "games.db").read_bytes()) == (0, before)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 5", "newer Scorekeeper"),
        ("PRAGMA application_id = 7", "another program"),
    ],
)
@pytest.mark.parametrize("command", [["export"], ["--no-browser", "--port", "0"]])
def test_a_newer_or_foreign_file_is_refused_untouched(db, change, cause, command):
    db.close()
    with closing(sqlite3.connect(db.path)) as connection:
        connection.execute(change)
    before = db.path.read_bytes()
    result = run("--data-dir", db.disk.folder, *command)
    assert (result.returncode, cause in result.stderr.decode()) == (1, True)
    assert db.path.read_bytes() == before


def test_a_cut_off_file_is_left_for_the_app_to_restore(db):
    db.close()
    db.path.write_bytes(cut := db.path.read_bytes()[:6000])
    said = run("export", "--data-dir", db.disk.folder).stderr
    assert said.strip() == b"The store of games is damaged: start Scorekeeper to restore a backup."
    assert db.path.read_bytes() == cut

"""kill -9 at random moments of play, import and backup."""

import asyncio
import multiprocessing
import sqlite3
import sys
import time
from contextlib import closing
from itertools import count
from random import Random

from scorekeeper.shared_state import SharedState
from scorekeeper.store.db import backups
from scorekeeper.store.db.connection import Disk
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from tests.support.files import file_of, take_in
from tests.support.games import any_rules, club_night, next_tap, store

IMPORTED = 20


async def keep_busy(folder, dice, tell, file):
    """Tells each edit before it is made, and again when a screen would show it."""
    shared = SharedState(Disk(folder))
    shared.open()
    for number in count():
        table = shared.table(await shared.start(any_rules(dice)))
        table.watchers.append(lambda *_, table=table: tell(("shown", table.uid, table.game)))
        while not table.game.over:
            if dice.random() < 0.03:
                name = f"import-{dice.getrandbits(64)}-{number}".encode()
                await take_in(shared.db, file.replace(b'"id":"game', b'"id":"' + name))
            elif dice.random() < 0.05:
                backups.make(shared.db, "after-a-game")
            edit = next_tap(table.game, dice)
            tell(("tried", table.uid, edit(table.game)))
            await table.edit(Step("a tap"), edit)


def be_busy(folder, seed, pipe, file):
    pipe.send("started")
    asyncio.run(keep_busy(folder, Random(seed), pipe.send, file))


def heard_until_killed(folder, seed, file, seconds):
    # A fork spares each child its imports, but only Linux can be trusted with one.
    processes = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    listen, tell = processes.Pipe(duplex=False)
    child = processes.Process(target=be_busy, args=(folder, seed, tell, file))
    child.start()
    tell.close()
    listen.recv()
    heard, end = [], time.monotonic() + seconds
    while listen.poll(max(0, end - time.monotonic())) and time.monotonic() < end:
        heard.append(listen.recv())
    assert child.is_alive()
    child.kill()
    child.join()
    try:
        while True:
            heard.append(listen.recv())
    except (EOFError, OSError):
        return heard


def test_every_entry_that_was_shown_survives(tmp_path, dice, full):
    file = file_of([club_night(dice) for _ in range(IMPORTED)])
    shown_in_all = 0
    for kill in range(500 if full else 25):
        folder = tmp_path / str(kill // 25)
        heard = heard_until_killed(folder, dice.random(), file, dice.uniform(0, 0.5))
        db = store(folder)
        for uid, shown in {uid: game for what, uid, game in heard if what == "shown"}.items():
            assert game_commands.load(db, uid).stored.game in (shown, heard[-1][2])
            shown_in_all += 1
        stored_games = game_search.latest(db, game_search.Search(), 9999)
        assert (
            sum(stored_game.uid.startswith("import") for stored_game in stored_games) % IMPORTED
            == 0
        )
        db.close()
        for path in (db.path, *(backup.path for backup in backups.listed(db))):
            with closing(sqlite3.connect(path)) as connection:
                assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
    assert shown_in_all

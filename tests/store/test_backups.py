import asyncio
import shutil
from datetime import datetime, timedelta

import pytest

from scorekeeper import club as clubs
from scorekeeper.club import Club
from scorekeeper.rules import mishaps
from scorekeeper.store import backups, games, history
from scorekeeper.store.errors import StoreError
from scorekeeper.store.games import Step
from tests.support.games import nomination


def occasions(db):
    return [backup.occasion for backup in backups.listed(db)]


async def test_a_finished_game_and_a_merge_are_backed_up(db, monkeypatch):
    monkeypatch.setattr(clubs, "BACKUP_DELAY", 0)
    club = Club(db.disk)
    await club.start(nomination(players=("Anne", "Bob")))
    table = club.table(await club.start(nomination()))
    await table.edit(Step("stopping"), mishaps.stop)
    await asyncio.gather(*club._backups)
    await club.merge(1, 3)
    assert occasions(db) == ["before a merge", "after a game"]


def test_a_restore_keeps_what_it_replaces(db):
    games.create(db, nomination())
    backups.make(db, "after-a-game")
    games.create(db, nomination())
    backups.restore(db, backups.listed(db)[0])
    assert (history.in_progress(db, 0).total, occasions(db)[0]) == (1, "before a restore")
    backups.restore(db, backups.listed(db)[0])
    assert history.in_progress(db, 0).total == 2


def test_a_damaged_backup_is_passed_over_and_never_restored(db):
    for _ in range(2):
        backups.make(db, "after-a-game")
    newest, older = backups.listed(db)
    newest.path.write_bytes(newest.path.read_bytes()[:9000])
    assert backups.newest_good(db) == older
    with pytest.raises(StoreError, match="backup is damaged"):
        backups.restore(db, newest)


def test_a_year_of_backups_is_thinned(db):
    backups.make(db, "before-an-import")
    (first,) = backups.listed(db)
    for hours in range(10, 24 * 365, 20):
        stamp = f"{datetime.now() - timedelta(hours=24 + hours):%Y%m%d-%H%M%S-%f}"
        shutil.copy(first.path, first.path.with_name(f"{stamp}-after-a-game.db"))
    backups.make(db, "after-a-game")
    kept = backups.listed(db)
    assert first in kept
    assert len(kept) <= 18
    assert len({backup.made.strftime("%Y%m") for backup in kept}) == 6

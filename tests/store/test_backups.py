import asyncio
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules import mishaps
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import startup
from scorekeeper.store.db import backup_contents, backups, connection
from scorekeeper.store.db.errors import StoreError
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from tests.support.files import export, stored_games, take_in
from tests.support.games import nomination, store, with_bids
from tests.support.pages import shared_state


def occasions(db):
    return [backup.occasion.replace("-", " ") for backup in backups.listed(db)]


async def test_a_finished_game_and_a_merge_are_backed_up(db, monkeypatch):
    monkeypatch.setattr("scorekeeper.shared_state.BACKUP_DELAY", 0)
    shared = shared_state(db)
    await shared.start(nomination(players=("Anne", "Bob")))
    table = shared.table(await shared.start(nomination()))
    await table.edit(Step("stopping"), mishaps.stop)
    await asyncio.gather(*shared._backups)
    await shared.merge(1, 3)
    assert occasions(db) == ["before a merge", "after a game"]


def test_a_restore_keeps_what_it_replaces(db):
    game_commands.create(db, nomination())
    backups.make(db, "after-a-game")
    game_commands.create(db, nomination())
    backups.restore(db, backups.listed(db)[0])
    assert (game_search.in_progress(db, 0).total, occasions(db)[0]) == (1, "before a restore")
    backups.restore(db, backups.listed(db)[0])
    assert game_search.in_progress(db, 0).total == 2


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
    for hours in range(10, 24 * 365, 40):
        stamp = f"{datetime.now() - timedelta(hours=24 + hours):%Y%m%d-%H%M%S-%f}"
        shutil.copy(first.path, first.path.with_name(f"{stamp}-after-a-game.db"))
    backups.make(db, "after-a-game")
    kept = backups.listed(db)
    assert first in kept
    assert len(kept) <= 18
    assert len({backup.made.strftime("%Y%m") for backup in kept}) == 6


def test_looking_through_the_backups_keeps_them_and_the_way_back(db):
    for _ in range(5):
        game_commands.create(db, nomination())
        backups.make(db, "after-a-game")
    game_commands.create(db, nomination())
    originals = backups.listed(db)
    for backup in originals * 2:
        startup.restore(db, backup)
    assert set(originals) <= set(backups.listed(db))
    (way_back,) = (backup for backup in backups.listed(db) if backup.occasion == "before-a-restore")
    contents = backup_contents.contents(way_back.path)
    assert (contents.games, contents.latest[0].players, contents.latest[0].over) == (
        6,
        ["Ann", "Bob", "Cat", "Dan"],
        False,
    )


async def test_a_refused_merge_and_an_import_of_nothing_new_make_no_backup(db):
    game_commands.create(db, nomination())
    with pytest.raises(Refusal):
        await shared_state(db).merge(1, 2)
    await take_in(db, export(db))
    assert occasions(db) == []


@pytest.mark.parametrize("wrong_year", ["2036", "2020"])
def test_backups_are_in_the_order_they_were_made_whatever_the_clock_said(db, wrong_year):
    for _ in range(7):
        backups.make(db, "after-a-game")
        path = backups.listed(db)[0].path
        path.rename(path.with_name(path.name[:6] + wrong_year + path.name[10:]))
    backups.make(db, "after-a-game")
    assert [backup.number for backup in backups.listed(db)][:5] == [8, 7, 6, 5, 4]


async def test_soon_after_any_change_the_store_is_whole_by_itself(db, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "CHECKPOINT_DELAY", 0)
    shared = shared_state(db)
    table = shared.table(await shared.start(nomination()))
    await table.edit(Step("bid"), lambda game: with_bids(game, 1))
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
    (tmp_path / "copy").mkdir()
    shutil.copy(db.path, tmp_path / "copy")
    (stored_game,) = stored_games(store(tmp_path / "copy"))
    assert stored_game.game.rounds[0].bids == (1, None, None, None)


@given(
    st.lists(st.tuples(st.sampled_from(["restore", "reload", "look", "play"]), st.integers(0, 9)))
)
def test_the_games_from_before_any_restores_can_be_brought_back(steps):
    with tempfile.TemporaryDirectory() as folder:
        db = store(Path(folder))
        db.disk.backups_kept = (2, 2, 1)
        for _ in range(2):
            game_commands.create(db, nomination())
            backups.make(db, "after-a-game")
        game_commands.create(db, with_bids(nomination(), 1))
        before = stored_games(db)
        for step, pick in [("restore", 0), *steps]:
            if step == "restore":
                listed = backups.listed(db)
                startup.restore(db, listed[pick % len(listed)])
            elif step == "reload":
                db.close()
                db = connection.Database(db.disk)
                startup.open_existing(db)
            elif step == "look":
                game_commands.save_draft(db, stored_games(db)[0].uid, None)
            else:
                game_commands.create(db, nomination())
        restorable = []
        for backup in backups.listed(db):
            startup.restore(db, backup)
            restorable.append(stored_games(db))
        db.close()
        assert before in restorable


def test_games_that_a_restore_took_away_outlast_any_number_of_later_backups(db):
    backups.make(db, "after-a-game")
    (empty,) = backups.listed(db)
    lost = []
    for _ in range(7):
        lost.append(game_commands.create(db, nomination()))
        startup.restore(db, empty)
    for _ in range(7):
        backups.make(db, "after-a-game")
    found = []
    for backup in backups.listed(db):
        startup.restore(db, backup)
        found += [stored_game.uid for stored_game in stored_games(db)]
    assert sorted(found) == sorted(lost)


def test_a_backup_made_between_restores_by_version_2_is_still_offered(db):
    backups.make(db, "after-a-game")
    (backup,) = backups.listed(db)
    backup.path.rename(str(backup.path).replace("after-a-game", "between-restores"))
    assert occasions(db) == ["before a restore"]

"""Exactly which backups outlast the making of a new one."""

import pytest

from scorekeeper.store.db import backups
from scorekeeper.store.db.backups import Occasion
from scorekeeper.store.db.connection import BACKUPS
from scorekeeper.store.db.errors import StoreError
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.undo_point import after_an_import
from tests.support.files import sheet, stored_games, take_in
from tests.support.games import nomination

KINDS = [Occasion.IMPORT, Occasion.MERGE, Occasion.REMOVAL, Occasion.UPGRADE]


def made_on(db, *days):
    """Numbered from 1, each after a game."""
    (db.disk.folder / BACKUPS).mkdir(exist_ok=True)
    for number, day in enumerate(days, 1):
        name = f"{number:05}_{day.replace('-', '')}-2000{number:02}-000000-after-a-game.db"
        (db.disk.folder / BACKUPS / name).touch()


def numbers(db):
    return sorted(backup.number for backup in backups.listed(db))


def make(db, *occasions):
    """All on one day, even if midnight passes meanwhile."""
    for occasion in occasions:
        backups.make(db, occasion)
        newest = backups.listed(db)[0]
        name = f"{newest.number:05}_20010314-200000-000000-{occasion}.db"
        newest.path.rename(newest.path.with_name(name))


def test_the_newest_five_of_one_night_are_kept(db):
    make(db, *[Occasion.GAME] * 8)
    assert numbers(db) == [4, 5, 6, 7, 8]


@pytest.mark.parametrize("kind", KINDS)
def test_a_night_of_games_leaves_the_newest_backup_of_another_kind(db, kind):
    make(db, kind, kind, *[Occasion.GAME] * 6)
    assert numbers(db) == [2, 4, 5, 6, 7, 8]


def test_many_imports_leave_the_newest_backup_of_every_other_kind(db):
    make(db, Occasion.GAME, Occasion.MERGE, Occasion.REMOVAL, *[Occasion.IMPORT] * 6)
    assert numbers(db) == [1, 2, 3, 5, 6, 7, 8, 9]


def test_the_last_of_each_of_seven_days_with_a_backup_is_kept(db):
    made_on(db, *(f"2001-03-{day:02}" for day in range(1, 25, 3) for _ in range(2)))
    backups.make(db, Occasion.GAME)
    assert numbers(db) == [6, 8, 10, 12, 13, 14, 15, 16, 17]


def test_the_last_of_each_of_six_months_with_a_backup_is_kept(db):
    made_on(db, *(f"{year}-03-{day}" for year in range(2001, 2009) for day in (10, 20)))
    backups.make(db, Occasion.GAME)
    assert numbers(db) == [8, 10, 11, 12, 13, 14, 15, 16, 17]


def test_a_browser_keeps_two_and_two_days_and_one_month(db):
    db.disk.backups_kept = (2, 2, 1)
    made_on(db, "2001-01-05", "2001-02-05", "2001-02-05")
    backups.make(db, Occasion.GAME)
    assert numbers(db) == [3, 4]


def test_what_a_restore_replaced_takes_no_place_among_the_newest_five(db):
    make(db, *[Occasion.GAME] * 4, Occasion.RESTORE, Occasion.GAME)
    assert numbers(db) == [1, 2, 3, 4, 5, 6]


def test_what_restores_replaced_is_thinned_once_the_store_has_all_of_its_games(db):
    make(db, *[Occasion.RESTORE] * 7)
    assert numbers(db) == [3, 4, 5, 6, 7]


def test_a_change_that_does_nothing_pushes_out_no_backup(db):
    make(db, *[Occasion.GAME] * 5)
    backups.with_backup(db, Occasion.IMPORT, lambda: False)
    assert numbers(db) == [1, 2, 3, 4, 5]
    backups.with_backup(db, Occasion.IMPORT, lambda: True)
    assert numbers(db) == [2, 3, 4, 5, 6]


def test_a_file_of_the_users_own_among_the_backups_is_left_alone(db):
    make(db, Occasion.GAME)
    own = db.disk.folder / BACKUPS / "20010101-200000-000000-for-safety.db"
    own.touch()
    make(db, *[Occasion.GAME] * 5)
    assert own.exists()
    assert numbers(db) == [2, 3, 4, 5, 6]


async def test_undoing_an_import_takes_back_only_the_latest(db):
    await take_in(db, sheet("Date,Ann,Bob|D,9,2"), name="one.csv")
    await take_in(db, sheet("Date,Cat,Dan|D,5,6"), name="two.csv")
    backups.make(db, Occasion.GAME)
    after_an_import(db).restore(db)
    assert [stored.game.players for stored in stored_games(db)] == [("Ann", "Bob")]


@pytest.mark.parametrize(
    "change",
    [
        lambda db: game_commands.create(db, nomination(players=("Ann", "Bob"))),
        lambda db: game_commands.delete_game(db, stored_games(db)[0].uid),
        lambda db: player_commands.rename(db, 1, "Anne"),
        lambda db: player_commands.set_hidden(db, 1, hidden=True),
    ],
    ids=["a new game", "a deletion", "a new name", "hiding"],
)
async def test_an_import_cannot_be_undone_once_a_game_or_a_player_has_changed(db, change):
    await take_in(db, sheet("Date,Ann,Bob|D,9,2"))
    point = after_an_import(db)
    change(db)
    with pytest.raises(StoreError, match="have changed since the import"):
        point.restore(db)

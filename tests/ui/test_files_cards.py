"""Files: what the imported sheets, the exports and the backups say, and what their keys do."""

import csv
import json
import re

import flet as ft
import pytest

from scorekeeper.rules import mishaps
from scorekeeper.store.db import backups
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.sync.questions import ANOTHER
from tests.support.files import plan_of, sheet, stored_games, take_in, totals
from tests.support.games import nomination
from tests.support.pages import page_at, shared_state

OURS = sheet("Date,Ann,Bob|2024-12-27,9,2|2025-01-03,3,14|2025-01-10,8,5")
THEIRS = sheet("Date,Ann,Bob|2025-01-10,8,5|2025-02-07,1,6")


async def files(db):
    page = page_at(shared_state(db), "/data")
    await page.settle()
    return page


def keys(page, start):
    return [name for name in page.buttons() if name and name.startswith(start)]


async def test_a_game_that_two_sheets_have_is_not_counted_among_those_to_go(db):
    await take_in(db, OURS, name="ours.csv")
    (is_it_ours,) = (await plan_of(db, THEIRS, name="theirs.csv")).review.unanswered
    await take_in(db, THEIRS, {is_it_ours.key: ANOTHER}, name="theirs.csv")
    page = await files(db)
    assert page.shows("3 games, 27 December 2024 to 10 January 2025.")
    await page.tap("Remove ours.csv")
    assert page.shows("Its games move to Deleted games. Another sheet has 1 too, which will stay.")
    await page.tap("Remove 2 games")
    assert page.shows("2 games moved to Deleted games.")
    assert totals(db) == [{"Ann": 8, "Bob": 5}, {"Ann": 1, "Bob": 6}]
    await page.tap("Remove theirs.csv", "Remove 2 games")
    assert (totals(db), page.shows("Imported sheets")) == ([], False)


async def test_removing_a_sheet_warns_of_its_edited_games_and_is_backed_up(db):
    await take_in(db, OURS, name="ours.csv")
    uid = stored_games(db)[0].uid
    game_commands.change(db, uid, Step("note"), lambda game: mishaps.write_note(game, "Snow"))
    page = await files(db)
    await page.tap("Remove ours.csv")
    assert "Its games move to Deleted games, with the 1 typed or edited here." in page.drawn()
    await page.tap("Remove 3 games")
    assert "before a removal (3 games)" in page.drawn()


async def test_a_seventh_sheet_is_on_a_second_page_which_goes_with_it(db):
    for day in range(1, 8):
        await take_in(db, sheet(f"Date,Ann,Bob|2025-01-0{day},{day},20"), name=f"{day}.csv")
    page = await files(db)
    first_page = keys(page, "Remove")
    assert (len(first_page), page.shows("1 to 6 of 7")) == (6, True)
    await page.tap("Next")
    (last,) = keys(page, "Remove")
    assert last not in first_page
    await page.tap(last, "Remove 1 game")
    assert (keys(page, "Remove"), keys(page, ("Next", "Previous"))) == (first_page, [])


@pytest.fixture
def saved(monkeypatch):
    saved = {}

    async def save_file(_, file_name, src_bytes):
        saved[file_name] = src_bytes.decode("utf-8-sig")

    monkeypatch.setattr(ft.FilePicker, "save_file", save_file)
    return saved


async def test_each_export_key_saves_every_game_in_its_own_form(db, saved):
    await take_in(db, THEIRS)
    page = await files(db)
    await page.tap("Export game file", "Export CSV")
    (json_name, game_file), (csv_name, table) = saved.items()
    assert re.fullmatch(r"scorekeeper-\d{4}-\d\d-\d\d\.json", json_name)
    assert re.fullmatch(r"scorekeeper-\d{4}-\d\d-\d\d\.csv", csv_name)
    assert len(json.loads(game_file)["games"]) == 2
    assert [row["player"] for row in csv.DictReader(table.splitlines())] == ["Ann", "Bob"] * 2
    assert page.shows(f"Look for {csv_name} among your saved files.")


def backed_up_after_each(db, *tables):
    for players in tables:
        game_commands.create(db, nomination(players=players))
        backups.make(db, backups.Occasion.GAME)


def tables(db):
    return [each.game.players for each in stored_games(db)]


async def open_the_backup(page, about):
    (key,) = (name for name in keys(page, "Restore") if name.endswith(about))
    await page.tap(key)


async def test_a_backup_shows_its_own_games_and_cancel_restores_nothing(db):
    backed_up_after_each(db, ("Ann", "Bob"), ("Cat", "Dan"))
    page = await files(db)
    await open_the_backup(page, "after a game (1 game)")
    assert page.shows("Nomination Whist, Ann and Bob (in progress)")
    assert not page.shows("Cat and Dan")
    await page.tap("Cancel")
    assert (keys(page, "Replace"), len(tables(db))) == ([], 2)


async def test_the_backup_that_was_opened_is_restored_and_that_can_be_taken_back(db):
    backed_up_after_each(db, ("Ann", "Bob"), ("Cat", "Dan"))
    game_commands.create(db, nomination(players=("Eve", "Fay")))
    page = await files(db)
    await open_the_backup(page, "after a game (1 game)")
    await page.tap("Replace my games")
    assert (tables(db), page.shows("The backup is restored.")) == ([("Ann", "Bob")], True)
    await open_the_backup(page, "before a restore (3 games)")
    await page.tap("Replace my games")
    assert tables(db) == [("Ann", "Bob"), ("Cat", "Dan"), ("Eve", "Fay")]


def damage(db):
    db.close()
    (db.disk.folder / "games.db").write_bytes(b"scribble" * 1000)


async def test_a_damaged_store_offers_and_restores_the_newest_backup_that_is_good(db):
    backed_up_after_each(db, ("Ann", "Bob"), ("Cat", "Dan"), ("Eve", "Fay"))
    backups.listed(db)[0].path.write_bytes(b"scribble" * 1000)
    damage(db)
    page = await files(db)
    assert page.shows("The newest good backup:") and page.shows("after a game (2 games).")
    await page.tap("Restore that backup")
    assert tables(page.app.shared.db) == [("Ann", "Bob"), ("Cat", "Dan")]
    assert page.shows("Export all games")


async def test_try_again_opens_the_store_only_once_it_has_been_put_right(db):
    game_commands.create(db, nomination())
    db.close()
    file = db.disk.folder / "games.db"
    whole = file.read_bytes()
    damage(db)
    page = page_at(shared_state(db))
    await page.tap("Try again")
    assert (page.shows("There is no good backup."), keys(page, "Restore")) == (True, [])
    file.write_bytes(whole)
    await page.tap("Try again")
    assert page.shows("Resume Nomination Whist")

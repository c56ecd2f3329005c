"""An import's lists, counts and keys, each followed through to what is stored."""

from types import SimpleNamespace

import pytest

from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players import commands as player_commands
from tests.support.files import export, sheet, stored_games, take_in, totals, workbook
from tests.support.games import nomination, store
from tests.support.pages import page_at, shared_state

PLAIN = sheet("Date,Ann,Bob|D,9,2|2025-03-21,3,14")
DRAWS = sheet("Date,Ann,Bob|2025-03-01,9,2|2025-03-02,0,0|2025-03-03,3,14|2025-03-04,0,0")


@pytest.fixture
def pick(db, tmp_path):
    async def pick(data, name="ours.csv"):
        page = page_at(shared_state(db), "/data")
        await page.settle()
        (file := tmp_path / name).write_bytes(data)
        picked = SimpleNamespace(name=name, size=len(data), path=file)
        await page.app.act(lambda: page.app.on_pick(picked))
        await page.settle()
        return page

    return pick


def in_march(*days):
    rows = (f"2025-03-{day:02},{day * 7 % 11},{day * 5 % 13 + 20}" for day in days)
    return sheet("|".join(("Date,Ann,Bob", *rows)))


def listed(page, tag):
    return [int(name.split()[0]) for name in page.names() if f" Mar 2025, {tag}" in name]


def stored_days(db):
    return [each.when.day.day for each in stored_games(db)]


def tab(day, ann):
    return [["Date", "Ann", "Bob"], [f"2025-03-{day:02}", ann, 20]]


async def test_the_games_are_summed_up_and_listed_newest_first_five_to_a_page(pick):
    page = await pick(in_march(*range(1, 8)))
    assert page.shows("Nomination Whist · 7 games") and page.shows("1 March to 7 March 2025")
    assert listed(page, "to add") == [7, 6, 5, 4, 3]
    await page.tap("Next")
    assert (listed(page, "to add"), page.shows("6 to 7 of 7")) == ([2, 1], True)


async def test_games_that_are_here_already_are_counted_apart_and_open_with_a_tap(db, pick):
    await take_in(db, in_march(1, 2), name="ours.csv")
    page = await pick(in_march(1, 2, 3))
    assert (listed(page, "to add"), listed(page, "here already")) == ([3], [])
    await page.tap("2 games here already")
    assert listed(page, "here already") == [2, 1]
    await page.tap("Add 1 game")
    assert stored_days(db) == [1, 2, 3]


async def test_a_file_with_nothing_new_ends_with_done(db, pick):
    await take_in(db, PLAIN, name="ours.csv")
    page = await pick(PLAIN)
    await page.tap("Done")
    assert (page.shows("Import a file"), stored_days(db)) == (True, [14, 21])


async def test_a_game_that_is_to_go_is_on_the_first_page_however_old(db, pick):
    await take_in(db, in_march(1, 2), name="ours.csv")
    page = await pick(in_march(*range(2, 10)))
    assert (listed(page, "to remove"), listed(page, "to add")) == ([1], [9, 8, 7, 6])
    assert "Add 7 games and remove 1" in page.buttons()


async def test_saying_that_it_is_another_sheet_removes_nothing(db, pick):
    await take_in(db, in_march(1, 2), name="ours.csv")
    page = await pick(in_march(2, 3))
    await page.tap("No, it is another sheet", "Add 1 game")
    assert stored_days(db) == [1, 2, 3]


async def test_a_deleted_game_stays_deleted_unless_it_is_asked_for(db, pick):
    await take_in(db, PLAIN, name="ours.csv")
    game_commands.delete_game(db, stored_games(db)[0].uid)
    page = await pick(PLAIN)
    assert listed(page, "stays deleted") == [14]
    await page.tap("Bring it back", "Bring back 1 game")
    assert stored_days(db) == [14, 21]


async def test_which_game_it_is_can_be_changed_above_the_games(db, pick):
    page = await pick(PLAIN)
    await page.tap("Not Nomination Whist?", "Oh Hell")
    assert page.shows("Oh Hell · 2 games") and page.shows("Not Oh Hell?")
    await page.tap("Add 2 games")
    assert [each.game.title for each in stored_games(db)] == ["Oh Hell", "Oh Hell"]


async def test_one_answer_serves_every_row_that_has_the_problem(db, pick):
    page = await pick(DRAWS)
    await page.tap("Next")
    assert page.shows("For both:")
    await page.tap("It was not played", "Add 2 games")
    assert stored_days(db) == [1, 3]


async def test_rows_that_differ_are_answered_one_by_one(db, pick):
    page = await pick(DRAWS)
    await page.tap("Next", "They differ", "It was a draw: Row 5", "It was not played: Row 3")
    await page.tap("Step back")
    assert page.shows("Change It was a draw; It was not played")
    await page.tap("Next", "Add 3 games")
    assert stored_days(db) == [1, 3, 4]


async def test_a_step_back_takes_back_only_the_last_answer(db, pick):
    page = await pick(sheet("Date,Ann,Bob|2025-03-01,8o,2|2025-03-02,3,l4|2025-03-03,1,1"))
    await page.tap("Next", "3 Games")
    assert page.shows("The games depend on this answer.")
    await page.tap("Leave the game out")
    assert page.shows("Question 2 of 2")
    await page.tap("Step back")
    assert page.shows("Question 1 of 2")
    for score in ("80", "-14"):
        await page.tap("Type the score")
        await page.type("Score", score)
        await page.tap("Use it")
    await page.tap("Add 3 games")
    assert totals(db)[:2] == [{"Ann": 80, "Bob": 2}, {"Ann": 3, "Bob": -14}]


async def test_stepping_back_from_a_plain_sheet_passes_its_columns_and_leaves(db, pick):
    page = await pick(PLAIN)
    await page.tap("Step back", "Column “Ann”")
    assert page.shows("What is column “Ann”?") and "9, 3" in page.drawn()
    await page.tap("Step back")
    assert page.drawn("Column “Bob”") == ["Bob", "2", "14", "Player"]
    await page.tap("Step back")
    assert (page.shows("Import a file"), stored_games(db)) == (True, [])


async def test_a_tab_is_skipped_or_read_again_on_either_page_of_tabs(db, pick):
    tabs = {f"Week {day}": tab(day, day * 7 % 11) for day in range(1, 6)}
    page = await pick(workbook(**tabs), "ours.xlsx")
    await page.tap("1 Columns", "Skip this tab: Week 1", "Skip this tab: Week 2")
    assert page.shows("Tab “Week 2” is skipped")
    await page.tap("Read this tab: Week 1")
    turn = next(c for c in page.controls() if page.drawn(c) == ["Next"] and hasattr(c, "on_click"))
    await page.press(turn)
    await page.tap("Skip this tab: Week 5", "3 Games", "Add 3 games")
    assert stored_days(db) == [1, 3, 4]


async def test_a_name_that_is_pointed_at_a_player_says_so(db, pick):
    await take_in(db, sheet("Date,Margaret,Bob|2024-01-30,10,20"), name="old.csv")
    page = await pick(sheet("Date,Mum,Bob|D,9,2|2025-03-21,3,14|2025-03-28,8,1"))
    assert page.shows("Mum, new: 2 wins in 3 games") and page.shows("Bob: 1 win in 3 games")
    await page.tap("Mum, new", "The same as Margaret")
    assert page.drawn("Mum: The same")[-2:] == ["Mum", "The same as Margaret"]
    assert page.drawn("14 Mar 2025, to add")[2:] == ["9 Margaret", "2 Bob"]


@pytest.mark.parametrize(("answer", "name"), [("Call them Annie", "Annie"), ("Keep Ann", "Ann")])
async def test_a_rename_in_a_game_file_can_be_declined(db, pick, tmp_path, answer, name):
    other = store(tmp_path / "other", [nomination(players=("Ann", "Bob"))])
    await take_in(db, export(other))
    player_commands.rename(other, 1, "Annie")
    game_commands.create(other, nomination(players=("Cat", "Dan")))
    page = await pick(export(other), "theirs.json")
    await page.tap(answer, "Add 1 game")
    assert stored_games(db)[0].game.players == (name, "Bob")

"""Each field and key of a past result, followed through to the store."""

import flet as ft
import pytest

from scorekeeper.store.players import commands as player_commands
from tests.support.files import scores, stored_games
from tests.support.games import FOUR, NAMES, nomination, store
from tests.support.pages import page_at, shared_state, stored


async def filled_in(db, *rows):
    page = page_at(shared_state(db), "/past")
    for number, (name, total) in enumerate(rows, 1):
        await page.type(f"Player {number}", name)
        await page.type(f"Total {number}", total)
    return page


def labels(page):
    return [control.label for control in page.controls() if isinstance(control, ft.TextField)]


async def test_the_note_keeps_its_lines_and_the_rules_name_the_game(db):
    page = await filled_in(db, ("Ann", "9"), ("Bob", "2"))
    await page.type("Note", "Cornwall\nIt rained")
    await page.tap("Oh Hell", "Save")
    assert (stored(page).note, stored(page).title) == ("Cornwall\nIt rained", "Oh Hell")


async def test_a_second_game_with_the_same_result_has_its_own_note(db):
    for note in ("First", "Second"):
        page = await filled_in(db, ("Ann", "9"), ("Bob", "2"))
        await page.type("Note", note)
        await page.tap("Save")
    assert page.drawn("Ann\u00a09") == ["9 Ann", "2 Bob"]
    await page.tap("It is another game")
    assert sorted(each.game.note for each in stored_games(db)) == ["First", "Second"]


async def test_bid_whist_has_a_total_for_each_pair_and_rules_of_its_own(db):
    page = await filled_in(db)
    await page.tap("Oh Hell", "Bid Whist")
    for number, name in enumerate(FOUR, 1):
        await page.type(f"Player {number}", name)
    await page.type("Total 1", "-2")
    await page.type("Total 2", "7")
    assert ("Total 3" in labels(page), "Add a seat" in page.buttons()) == (False, False)
    await page.tap("Save")
    assert scores(stored(page)) == {"Ann & Bob": -2, "Cat & Dan": 7}
    assert stored(page).title == "Bid Whist"


async def test_tapping_the_game_that_is_chosen_keeps_its_rules(db):
    page = await filled_in(db, ("Ann", "9"), ("Bob", "2"))
    await page.tap("Oh Hell", "Nomination Whist, chosen", "Save")
    assert stored(page).title == "Oh Hell"


async def test_an_empty_row_is_left_out_and_nought_is_a_total(db):
    page = await filled_in(db, ("Ann", "0"), ("", ""), ("Cat", "12"))
    await page.tap("Save")
    assert scores(stored(page)) == {"Ann": 0, "Cat": 12}


@pytest.mark.parametrize("total", ["", "7.5", "seven"])
async def test_a_total_that_is_no_whole_number_is_refused_by_name(db, total):
    page = await filled_in(db, ("Ann", "9"), ("Bob", "2"), ("Cat", total))
    await page.tap("Save")
    assert page.shows("The total for Cat must be a whole number.")
    assert stored_games(db) == []


@pytest.mark.parametrize("row", [("", "5"), ("", "five"), ("ann", "5")])
async def test_a_total_needs_a_name_of_its_own(db, row):
    page = await filled_in(db, ("Ann", "9"), ("Bob", "2"), row)
    await page.tap("Save")
    assert (page.app.route, stored_games(db)) == ("/past", [])


async def test_seats_can_be_added_up_to_ten(db):
    page = await filled_in(db, ("Ann", "9"))
    await page.tap(*["Add a seat"] * 6)
    assert "Add a seat" not in page.buttons()
    await page.type("Player 10", "Jon")
    await page.type("Total 10", "40")
    await page.tap("Save")
    assert scores(stored(page)) == {"Ann": 9, "Jon": 40}


async def test_a_tapped_name_takes_the_first_free_row_once_and_a_fifth_gets_a_new_row(tmp_path):
    page = await filled_in(store(tmp_path, [nomination(players=NAMES[:5])]))
    await page.type("Player 2", "Kim")
    await page.tap("Seat Eve", "Seat Eve", "Seat Ann", "Seat Cat", "Seat Bob")
    for number in range(1, 6):
        await page.type(f"Total {number}", str(number))
    await page.tap("Save")
    assert scores(stored(page)) == {"Eve": 1, "Kim": 2, "Ann": 3, "Cat": 4, "Bob": 5}


async def test_a_typed_name_is_spelt_as_its_player_spells_it(tmp_path):
    db = store(
        tmp_path, [nomination(players=("Maggie", "Sam")), nomination(players=("Margaret", "Joe"))]
    )
    player_commands.merge(db, 1, 3)
    page = await filled_in(db, ("maggie", "9"), ("JOE", "2"))
    await page.tap("Save")
    assert scores(stored(page)) == {"Margaret": 9, "Joe": 2}


async def test_a_correction_of_one_total_keeps_everything_else(db):
    page = await filled_in(db, ("Ann", "9"), ("Bob", "2"), ("Cat", "-4"), ("Dan", "0"))
    await page.tap("Add a seat", "Oh Hell")
    await page.type("Player 5", "Eve")
    await page.type("Total 5", "30")
    await page.type("Note", "Cornwall")
    await page.tap("Save", "Correct")
    await page.type("Total 2", "20")
    await page.tap("Apply")
    game = stored(page)
    assert scores(game) == {"Ann": 9, "Bob": 20, "Cat": -4, "Dan": 0, "Eve": 30}
    assert (game.title, game.note) == ("Oh Hell", "Cornwall")

"""An import's steps, the imported sheets, and the card that settles a dispute."""

from types import SimpleNamespace

import pytest

from scorekeeper.exchange.spreadsheet.roles import ROLE_WORDS
from scorekeeper.rules.nomination import play
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.ui import theme
from scorekeeper.when import When
from tests.support.files import (
    export,
    file_of,
    sheet,
    stored_games,
    take_in,
    totals,
    typed,
    workbook,
)
from tests.support.games import FOUR, nomination, store
from tests.support.pages import page_at, shared_state


@pytest.fixture
async def page(db):
    page = page_at(shared_state(db), "/data")
    await page.settle()
    return page


@pytest.fixture
def pick(page, tmp_path):
    async def pick(data, name="ours.csv"):
        (file := tmp_path / name).write_bytes(data)
        picked = SimpleNamespace(name=file.name, size=len(data), path=file)
        await page.app.act(lambda: page.app.on_pick(picked))
        await page.settle()
        return page

    return pick


PLAIN = sheet("Date,Ann,Bob|D,9,2|2025-03-21,3,14")
ROUNDS = sheet("Date,Round,Ann,Bob|D,1,11,6|D,2,9,12")


async def test_a_plain_sheet_opens_at_its_people_and_games_and_stores_nothing_yet(db, pick):
    page = await pick(PLAIN)
    assert page.drawn("14 Mar 2025, to add") == ["14 Mar 2025", "to add", "9 Ann", "2 Bob"]
    assert ("Ann, new: 1 win in 2 games" in page.buttons(), stored_games(db)) == (True, [])
    await page.tap("Add 2 games")
    assert totals(db) == [{"Ann": 9, "Bob": 2}, {"Ann": 3, "Bob": 14}]
    assert (page.shows("2 games added."), page.shows("Undo the import")) == (True, False)


async def test_leaving_stores_nothing_and_one_files_answers_are_not_the_nexts(db, pick):
    page = await pick(ROUNDS)
    await page.tap("Next", "One round’s points", "Back")
    assert (page.app.route, page.shows("Import a file"), stored_games(db)) == ("/data", True, [])
    await pick(ROUNDS)
    await page.tap("3 Games")
    assert page.shows("What does each row hold?")


async def test_a_question_has_nothing_chosen_shows_each_result_and_can_be_answered_again(db, pick):
    page = await pick(ROUNDS)
    assert page.shows("Is this what the columns mean?")
    await page.tap("Next", "3 Games")
    assert [name for name in page.buttons() if "One game" in name or "2 games" in name] == [
        "The totals so far, One game, on 14 March 2025, Bob 12, Ann 9",
        "One round’s points, One game, on 14 March 2025, Ann 20, Bob 18",
        "A whole game’s scores, 2 games, starting with, Ann 11, Bob 6",
    ]
    assert page.drawn_on(theme.IN_HAND) == ["11", "6", "9", "12"]
    await page.tap("One round’s points", "Step back", "Change One round’s points", "The totals so")
    await page.tap("Add 1 game")
    assert totals(db) == [{"Ann": 9, "Bob": 12}]


async def test_two_taps_leave_out_a_name_that_is_no_person_and_one_puts_it_back(db, pick):
    page = await pick(sheet("Date,Ann,Bob,Pints|D,9,2,30"))
    await page.tap("Pints, new", "Not a person", "Put back Pints")
    assert page.shows("Pints, new: 1 win in 1 game")
    await page.tap("Pints, new", "Not a person", "Add 1 game")
    assert totals(db) == [{"Ann": 9, "Bob": 2}]


async def test_every_role_is_offered_for_a_column(pick):
    page = await pick(PLAIN)
    await page.tap("1 Columns", "Column “Ann”: Player")
    offered = {name.removesuffix(", chosen") for name in page.buttons()}
    assert offered >= set(ROLE_WORDS.values())


async def test_a_question_counts_its_rows_that_are_not_shown(pick):
    rounds = "|".join(f"D,{number},{number * 7 % 10},3" for number in range(1, 8))
    page = await pick(sheet(f"Date,Round,Ann,Bob|{rounds}"))
    await page.tap("Next")
    assert page.shows("and 3 more rows like these")


async def test_a_column_is_given_another_role(db, pick):
    page = await pick(sheet("Date,Ann,Bob,Beers|D,9,2,30"))
    await page.tap("1 Columns", "Column “Beers”: Player", "Note", "Next", "Add 1 game")
    assert (totals(db), stored_games(db)[0].game.note) == ([{"Ann": 9, "Bob": 2}], "30")


async def test_a_workbook_is_put_right_a_question_at_a_time(db, pick):
    await take_in(db, b"Date,Margaret,Bob\n2024-01-30,10,20\n")
    scores = [["Date", "Mum", "Bob"], ["2025-04-03", "8o", 2], ["2025-04-10", "9o", 1]]
    page = await pick(workbook(Scores=scores, League=[["Name", "Total"], ["Bob", 3], ["Mum", 170]]))
    await page.tap("Next")
    assert page.shows("Tab “Scores” · Question 1 of 2")
    await page.tap("Type the score: Row 2")
    await page.type("Score", "eighty")
    await page.tap("Use it")
    assert page.shows("A score is a whole number.")
    await page.type("Score", "80")
    await page.tap("Use it", "Leave the game out: Row 3", "Skip this tab", "Mum, new")
    assert [name for name in page.buttons() if "same as" in name] == ["The same as Margaret"]
    await page.tap("The same as Margaret", "1 tab and 1 row left out")
    assert page.shows("Tab “Scores”, row 3: its game has a score that cannot be read.")
    await page.tap("Add 1 game")
    assert totals(db)[1:] == [{"Margaret": 80, "Bob": 2}]


async def test_a_sheet_of_no_known_shape_opens_at_its_cause(pick):
    page = await pick(sheet("Date,Ann,Bob,,Date,Cat,Dan|D,9,2,,D,5,6"))
    assert (page.shows("two tables side by side"), page.shows("A sheet like this")) == (True, True)


async def test_a_corrected_sheet_shows_what_goes_and_any_of_it_can_be_kept(db, pick):
    await take_in(db, PLAIN, name="ours.csv")
    page = await pick(PLAIN.replace(b"9,2", b"2,9"))
    assert page.shows("Replaces ours.csv, imported on")
    assert page.drawn("14 Mar 2025, to remove")[2:] == ["9 Ann", "2 Bob"]
    await page.tap("Keep it")
    assert "Add 1 game" in page.buttons()
    await page.tap("Remove it", "Add 1 game and remove 1")
    assert totals(db) == [{"Ann": 2, "Bob": 9}, {"Ann": 3, "Bob": 14}]


async def test_what_has_changed_since_it_was_shown_is_shown_again_and_not_stored(db, pick):
    page = await pick(PLAIN)
    await take_in(db, sheet("Date,Ann,Bob|D,9,2"), name="theirs.csv")
    await page.tap("Add 2 games")
    assert (page.shows("changed meanwhile"), len(totals(db))) == (True, 1)
    await page.tap("Add 1 game")
    assert len(totals(db)) == 2


async def test_files_lists_each_sheet_and_removes_its_games(db, pick):
    await take_in(db, sheet("Date,Cat,Dan|D,5,6"), name="theirs.csv")
    page = await pick(PLAIN)
    await page.tap("Add 2 games", "Remove ours.csv", "Cancel")
    assert page.shows("2 games, 14 March to 21 March 2025. Imported on")
    await page.tap("Remove ours.csv", "Remove 2 games")
    assert (totals(db), len(stored_games(db, deleted=True))) == ([{"Cat": 5, "Dan": 6}], 2)
    assert [name for name in page.buttons() if name.startswith("Remove")] == ["Remove theirs.csv"]


async def test_one_tap_undoes_a_game_file(db, pick):
    page = await pick(file_of([nomination()]))
    await page.tap("Add 1 game", "Undo the import")
    assert (page.shows("The import is undone."), stored_games(page.app.shared.db)) == (True, [])


@pytest.mark.parametrize("since", ["another import", "a bid"])
async def test_an_import_is_not_undone_over_a_later_change_by_any_program(db, pick, since):
    page = await pick(file_of([nomination()]))
    await page.tap("Add 1 game")
    if since == "a bid":
        game_commands.change(db, "game-0", Step("bid"), lambda game: play.bid(game, 0, 0, 1))
    else:
        await take_in(db, PLAIN)
    before = stored_games(db)
    await page.tap("Undo the import")
    assert (stored_games(db), "Undo the import" in page.buttons()) == (before, False)
    assert page.shows("The games have changed since the import")


async def test_a_deletion_is_listed_and_can_be_declined(db, pick, tmp_path):
    other = store(tmp_path / "other", [nomination(), nomination()])
    await take_in(db, export(other))
    for uid in ("game-0", "game-1"):
        game_commands.delete_game(other, uid)
    page = await pick(export(other))
    await page.tap("Keep it", "Delete 1 game")
    assert (len(stored_games(db)), page.shows("1 game deleted and 1 game kept.")) == (1, True)


@pytest.mark.parametrize(("answer", "games"), [("It is that game", 1), ("It is another game", 2)])
async def test_a_result_typed_by_hand_that_is_here_already_is_a_question(db, answer, games):
    await take_in(db, f"Date,Ann,Bob\n{When.now().day},9,2".encode())
    page = page_at(shared_state(db), "/past")
    for label, words in [
        ("Player 1", "bob"),
        ("Total 1", "2"),
        ("Player 2", "Ann"),
        ("Total 2", "9"),
    ]:
        await page.type(label, words)
    await page.tap("Save")
    assert (page.shows("This result is here already"), len(totals(db))) == (True, 1)
    await page.tap(answer)
    assert (len(totals(db)), page.app.route.startswith("/game/")) == (games, True)


async def test_a_bad_file_says_why(pick):
    assert (await pick(b"PK\3\4")).shows("This is damaged, or is not an .xlsx workbook")


@pytest.mark.parametrize(
    ("answer", "bids"),
    [("Keep the stored copy", [0]), ("Keep the imported copy", [1]), ("They are two", [0, 1])],
)
async def test_a_dispute_is_marked_wherever_it_shows_and_has_three_answers(db, answer, bids):
    for bid in (0, 1):
        game = {"game": "nomination-whist", "id": "x", "players": FOUR}
        await take_in(db, typed({**game, "rounds": [{"bids": [bid, None, None, None]}]}))
    page = page_at(shared_state(db))
    await page.settle()
    assert page.shows("two copies disagree")
    await page.tap("Resume", "Two copies disagree")
    assert page.shows("They differ in round 1.")
    await page.tap(answer)
    assert sorted(each.game.rounds[0].bids[0] for each in stored_games(db)) == bids
    assert not any(each.disputed for each in stored_games(db))

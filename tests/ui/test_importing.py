"""The import's plan, and the card that settles a dispute."""

from datetime import date
from types import SimpleNamespace

import pytest

from scorekeeper.store.games import commands as game_commands
from tests.support.files import export, stored_games, take_in, typed, workbook
from tests.support.games import FOUR, nomination, store
from tests.support.pages import page_at, shared_state


@pytest.fixture
def pick(db, tmp_path):
    async def pick(data):
        (file := tmp_path / "old scores").write_bytes(data)
        page = page_at(shared_state(db), "/data")
        picked = SimpleNamespace(name=file.name, size=len(data), path=file)
        await page.app.act(lambda: page.app.on_pick(picked))
        await page.settle()
        return page

    return pick


def results(db):
    return [
        (each.when.day, dict(zip(each.game.players, each.game.past_totals, strict=True)))
        for each in stored_games(db)
    ]


async def test_nothing_is_stored_until_the_plan_is_taken_and_one_tap_undoes_it(db, pick):
    page = await pick(b"Date,Ann,Bob\n03/04/2025,9,2\n")
    assert (stored_games(db), page.shows("1 thing to check")) == ([], True)
    await page.tap_and_wait("Add 1 game", until="1 game added.")
    assert results(db) == [(date(2025, 4, 3), {"Ann": 9, "Bob": 2})]
    await page.tap_and_wait("Undo the import", until="The import is undone.")
    assert stored_games(page.app.shared.db) == []


async def test_an_import_cannot_be_undone_over_a_later_change(db, pick):
    page = await pick(b"Date,Ann,Bob\n2025-04-03,9,2\n")
    await page.tap_and_wait("Add 1 game", until="1 game added.")
    game_commands.create(page.app.shared.db, nomination())
    await page.tap("Undo the import")
    assert (len(stored_games(db)), "Undo the import" in page.buttons()) == (2, False)


async def test_going_back_from_a_plan_stores_nothing(db, pick):
    page = await pick(b"Date,Ann,Bob\n2025-04-03,9,2\n")
    await page.tap("Back")
    assert (page.app.route, page.shows("Import a file"), stored_games(db)) == ("/data", True, [])


async def test_a_column_is_given_another_role(db, pick):
    page = await pick(b"Date,Ann,Bob,Beers\n2025-04-03,9,2,30\n")
    assert page.shows("Row 2: Beers wins")
    await page.tap("Column Beers: Player")
    await page.tap_and_wait("Leave out", until="Row 2: Ann wins")
    await page.tap_and_wait("Add 1 game", until="1 game added.")
    assert results(db) == [(date(2025, 4, 3), {"Ann": 9, "Bob": 2})]


async def test_every_problem_is_listed_at_once_with_a_way_on(db, pick):
    await take_in(db, b"Date,Margaret,Bob\n2024-01-30,1,2\n")
    rows = [["Date", "Mum", "Bob"], ["Boxing Day", 4, 5], ["2025-04-03", "8o", 2]]
    page = await pick(workbook(Scores=rows))
    assert page.shows("2 things to check")
    await page.tap("Type the score")
    await page.type("Score", "80")
    await page.tap_and_wait("Use it", until="It is 80")
    await page.tap("The same as…")
    await page.tap_and_wait("It is Margaret", until="The same as Margaret")
    assert page.shows("1 new · 1 row left out · 1 to check")
    await page.tap_and_wait("Add 1 game", until="1 game added.")
    assert results(db)[1:] == [(date(2025, 4, 3), {"Margaret": 80, "Bob": 2})]


async def test_a_deletion_is_listed_and_can_be_declined(db, pick, tmp_path):
    other = store(tmp_path / "other", [nomination(), nomination()])
    await take_in(db, export(other))
    for uid in ("game-0", "game-1"):
        game_commands.delete_game(other, uid)
    page = await pick(export(other))
    await page.tap_and_wait("Keep it", until="1 to delete")
    await page.tap_and_wait("Import", until="1 game deleted.")
    assert [each.uid for each in stored_games(db)] == ["game-1"]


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

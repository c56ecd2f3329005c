from datetime import UTC, date, datetime
from functools import partial

import flet as ft

from scorekeeper.hosts.native import NativeHost
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players import commands as player_commands
from scorekeeper.ui.app import open_page
from scorekeeper.ui.host import DeviceAdvice
from scorekeeper.when import When
from tests.support.files import stored_games, take_in, typed
from tests.support.games import FOUR, club_night, nomination, store, with_round
from tests.support.headless import Headless
from tests.support.pages import at_table, page_at, shared_state, stored


def won_by(winner, loser):
    return with_round(nomination(1, players=(winner, loser)), (1, 1), (1, 0))


async def test_a_past_result(db):
    page = page_at(shared_state(db), "/past")
    for label, words in {
        "Player 1": "Ann",
        "Total 1": "71",
        "Player 2": "Bob",
        "Total 2": "-3",
    }.items():
        await page.type(label, words)
    await page.tap("Save")
    assert (stored(page).standing.totals, page.shows("Ann wins")) == ((71, -3), True)


async def test_the_leaderboard_opens_on_the_latest_year_and_steps_back(db):
    for year, winner, loser in ((2019, "Ann", "Bob"), (2021, "Bob", "Ann"), (2021, "Bob", "Cat")):
        game_commands.create(
            db, won_by(winner, loser), when=When.at(datetime(year, 6, 1, 12, tzinfo=UTC))
        )
    page = page_at(shared_state(db), "/leaders")
    await page.settle()
    assert page.shows("1. Bob: Games 2, Wins 2") and page.shows("Most wins running: 2, Bob")
    await page.tap("Earlier")
    assert page.shows("2019") and page.shows("1. Ann: Games 1, Wins 1") and not page.shows("Cat")
    await page.tap("All time", "Sort by Games", "2. Ann: Games 2", "Back")
    assert (page.app.route, page.shows("1st: Bob, 3 games")) == ("/leaders", True)


async def test_every_ranked_player_can_be_reached(tmp_path):
    page = page_at(
        shared_state(store(tmp_path, [won_by(f"W{n}", f"L{n}") for n in range(25)], hours_apart=0)),
        "/leaders",
    )
    await page.tap("Next", "Next")
    assert page.shows("41 to 50 of 50") and page.shows("26. L9")


async def test_an_open_leaderboard_follows_a_correction(tmp_path):
    board = page_at(shared := shared_state(store(tmp_path, [won_by("Ann", "Bob")])), "/leaders")
    table = page_at(shared, "/game/game-0")
    await table.tap("Round 1,", "Ann won 0", "Bob won 1", "Save")
    await board.settle()
    assert board.shows("1. Bob") and table.shows("Bob wins")


async def test_done_saves_a_name_and_a_colour(tmp_path, dice):
    db = store(tmp_path, [club_night(dice) for _ in range(8)])
    page = page_at(shared_state(db), "/player/1")
    await page.tap("Edit", "Colour mint")
    await page.type("Name", "Zed")
    await page.tap("Done")
    assert (player_commands.get(db, 1).name, player_commands.get(db, 1).colour) == ("Zed", 6)


async def test_a_game_with_any_id_opens_and_can_be_deleted(db):
    await take_in(db, typed({"game": "bid-whist", "id": "26/12/2026 50%?~", "players": FOUR}))
    page = page_at(shared_state(db), "/history")
    await page.tap("Bid Whist,", "Game menu", "Delete")
    assert (page.app.route, stored_games(db)) == ("/history", [])
    await page.tap("Undo")
    assert len(stored_games(db)) == 1


async def test_a_damaged_store_offers_a_fresh_start(db):
    db.close()
    db.path.write_bytes(db.path.read_bytes()[:6000])
    page = page_at(shared_state(db))
    await page.tap_and_wait("Start with no games", until="New Bid Whist game")
    assert len(list(db.disk.folder.glob("damaged-*/games.db"))) == 1


async def test_a_backup_appears_under_files_as_it_is_made(db, monkeypatch):
    monkeypatch.setattr("scorekeeper.shared_state.BACKUP_DELAY", 0)
    table = await at_table(db, nomination())
    files = page_at(table.app.shared, "/data")
    await table.tap("Game menu", "End the game", "Stop early")
    await files.wait_until_it_shows("after a game (1 game)")


async def test_advice_on_storage_is_urgent_only_before_the_first_game(db):
    class Unpromising(NativeHost):
        def advice(self):
            return DeviceAdvice("Ready.", "It may be deleted.")

    page = Headless(partial(open_page, shared=(shared := shared_state(db)), host=Unpromising()))
    said = []
    for _ in range(2):
        await page.settle()
        said.append(
            [page.shows(words) for words in ("Before your first", "may be deleted", "Ready.")]
        )
        await shared.start(nomination())
    assert said == [[True, True, True], [False, True, True]]


async def test_a_game_cannot_be_dated_after_today(db):
    page = page_at(shared_state(db), "/past")
    await page.tap("Played on")
    (calendar,) = (c for c in page.session.index.values() if isinstance(c, ft.DatePicker))
    assert calendar.last_date.date() == date.today()

import asyncio
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.hosts.native import NativeHost
from scorekeeper.ui.app import open_page
from scorekeeper.ui.host import DeviceAdvice
from tests.support.files import stored_games, take_in, typed
from tests.support.games import FOUR, nomination
from tests.support.headless import Headless
from tests.support.pages import at_table, page_at, shared_state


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


async def test_an_action_that_outlasts_its_page_is_finished_and_draws_nothing(db):
    page = await at_table(db, nomination(4))
    happened = []
    page.app.on_redraw = lambda: happened.append("drawn")
    page.app.finish(lambda: happened.append("saved"))
    page.close()
    await asyncio.sleep(0)
    assert happened == ["saved"]

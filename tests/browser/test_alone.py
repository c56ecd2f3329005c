"""The static site, with Python running in the browser."""

import json
import os
import re
import shutil
import signal
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.files import workbook
from tests.support.games import FOUR, club_night
from tests.support.static_host import BYTES_KEPT
from tests.support.tablet import COVER_TEXT, Tablet, context_options, starting, unwatched_options
from tests.support.waiting import until

SAMPLES = Path(__file__).parents[1] / "samples"
READY = "Ready for offline use."
NEW_VERSION = f"{READY} A new version will open at the next start between games."
# The calls to IndexedDB fail from the `at`th on, for as many as `lasting`.
FAIL = """([at, lasting]) => {
  self.originals ??= [
    ...["put", "delete", "get", "getAll"].map((name) => [IDBObjectStore.prototype, name]),
    [IDBDatabase.prototype, "transaction"],
  ].map(([owner, name]) => [owner, name, owner[name]]);
  self.calls = 0;
  for (const [owner, name, original] of self.originals)
    owner[name] = function (...parts) {
      if (self.calls++ >= at && lasting-- > 0) throw new DOMException("", "QuotaExceededError");
      return original.apply(this, parts);
    };
}"""
NO_NEW_BOARD = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key !== "board") return put.call(this, value, key);
  };
}"""
SPOIL = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("version")));
  const app = (await cache.keys()).find(({ url }) => url.endsWith("/app.zip"));
  await cache.put(app, new Response("spoilt"));
}"""
# Lays files in the site's storage as the released disk did.
STOCK = """async (files) => {
  const opening = indexedDB.open("scorekeeper /cards/", 1);
  opening.onupgradeneeded = () =>
    ["owner", "blocks"].map((s) => opening.result.createObjectStore(s));
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("blocks", "readwrite");
  for (const [path, bytes] of Object.entries(files))
    for (let at = 0; at < bytes.length; at += 16384)
      writing.objectStore("blocks")
        .put(new Uint8Array(bytes.slice(at, at + 16384)), [path, at / 16384]);
  await new Promise((resolve) => (writing.oncomplete = resolve));
}"""


def kill(context):
    """Every process of the browser that this test started, with no chance to tidy up."""
    session = context.browser.new_browser_cdp_session()
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        os.kill(process["id"], signal.SIGKILL)


def wait_for_the_board(tablet, headline):
    stored = f"import('./{version_of(tablet)}/alone/database.js').then((db) => db.storedBoard())"
    until(lambda: tablet.page.evaluate(f"{stored}.then((b) => b.headline, () => '')") == headline)


def version_of(tablet):
    return tablet.page.locator("script[type=module]").get_attribute("src").split("/")[0]


def test_a_game_is_finished_offline_after_the_browser_is_killed(playwright, host, tmp_path):
    def switch_on():
        options = {**unwatched_options(), **context_options()}
        return playwright.chromium.launch_persistent_context(tmp_path / "profile", **options)

    tablet = Tablet(context := switch_on(), host.url)
    tablet.sees(READY)
    assert all(url.startswith((host.url, "blob:")) for url in tablet.requests)
    assert 20e6 < tablet.page.evaluate(BYTES_KEPT) <= 39e6
    host.stop()
    tablet.start("Bid Whist", ("Zoë", "Ольга", "李雷", "Sam 🎲"))
    tablet.tap("Ольга to speak", "Bid 4 uptown", starting("Made 5"))
    tablet.sees("Ольга & Sam 🎲 total 5")
    tablet.tap("Sam 🎲 to speak", "Bid 3 downtown")
    tablet.offers("Undo Sam 🎲’s bid")
    kill(context)

    with switch_on() as context:
        tablet = Tablet(context, host.url)
        tablet.tap(starting("Resume"), starting("Made 3"))
        tablet.sees("Ольга & Sam 🎲 win")
        assert json.loads(tablet.download("Export all"))["games"][0]["totals"] == [0, 8]
        tablet.tap("It is saved")
        expect(tablet.button("Export all")).not_to_be_attached()
        tablet.go("/data")
        tablet.offers(re.compile(r"^Restore .*after a game \(1 game\)"))
        for route, sign in [
            ("/player/2", "Head to head"),
            ("/leaders", "Leaderboard"),
            ("/help/files", "Export"),
        ]:
            tablet.go(route)
            tablet.sees(re.compile(sign))


def test_a_new_version_installs_whole_and_between_games(host, visit, tmp_path):
    tablet = visit(host.url)
    tablet.sees(READY)
    old = version_of(tablet)
    tablet.start("Bid Whist", FOUR)
    tablet.tap("Bob to speak", "Bid 3 no trump")
    tablet.offers("Undo Bob’s bid")
    tablet.tap("Back")
    tablet.page.wait_for_url(re.compile("(#|cards)/$"))

    app = host.publish_again() / "app.zip"
    whole = app.read_bytes()
    app.write_bytes(whole[:1000])
    tablet.reload()
    until(lambda: any(path.endswith("/again/app.zip") for path in host.asked))
    tablet.sees(READY)
    app.write_bytes(whole)
    tablet.reload()
    tablet.sees(NEW_VERSION)
    tablet.reload()
    assert version_of(tablet) == old

    tablet.tap(starting("Resume"), "Game menu", starting("End the game"), starting("Stop early"))
    tablet.offers("Reopen")
    tablet.reload()
    assert version_of(tablet) == app.parent.name != old
    tablet.sees("Stopped after 0 hands")


def test_a_kept_version_that_cannot_start_is_replaced_even_in_mid_game(host, visit):
    tablet = visit(host.url)
    tablet.page.evaluate(SPOIL)
    tablet.page.reload()
    expect(tablet.text("Scorekeeper could not start")).to_be_visible()
    host.publish_again()
    tablet.page.evaluate("site => localStorage[`${site} last played`] = Date.now()", host.url)
    tablet.button("Try again").click()
    tablet.page.wait_for_function("site => localStorage[`${site} waiting`]", arg=host.url)
    with tablet.page.expect_navigation():
        tablet.button("Try again").click()
    tablet.wake()
    assert version_of(tablet) == "again"


def test_games_move_to_and_from_the_served_app(host, visit, serve, dice, tmp_path):
    laptop = visit(f"{serve(*(club_night(dice) for _ in range(40))).url}#/data")
    tablet, file = visit(f"{host.url}#/data"), tmp_path / "games.json"
    file.write_bytes(laptop.download("Export game file"))
    tablet.upload("Import a file", file)
    tablet.tap("Add 40 games")
    tablet.sees("40 games added.")
    tablet.reload()
    assert tablet.download("Export game file") == file.read_bytes()
    assert tablet.download("Export CSV").startswith(b"\xef\xbb\xbfgame_id")
    tablet.tap(re.compile(r"^Restore .*\(0 games\)"), "Replace my games")
    tablet.sees("The backup is restored.")
    tablet.go("/")
    tablet.start("Bid Whist", FOUR)
    tablet.reload()
    tablet.go("/data")
    file.write_bytes(tablet.download("Export game file"))
    laptop.upload("Import a file", file)
    laptop.tap("Add 1 game")
    laptop.sees("1 game added.")


def test_spreadsheets_import_with_no_network(host, visit, tmp_path):
    tablet = visit(f"{host.url}#/")
    tablet.sees(READY)
    tablet.page.context.set_offline(True)
    tablet.go("/data")
    rows = [["Date", "Zoë", "Łucja", "Total"], [date(2025, 3, 14), 80, 41, 121]]
    polish = "Date;Łucja;Michał;Notes\n14.03.2025;5;9;żółć, gęślą jaźń"
    for name, data, taps, winner in [
        ("a.xlsx", workbook(Scores=rows), [], "Zoë"),
        ("b.csv", (SAMPLES / "a-row-a-game-excel.csv").read_bytes(), [], "Zoë"),
        ("c.csv", polish.encode("cp1250"), ["Next", "“Łucja”"], "Michał"),
    ]:
        (file := tmp_path / name).write_bytes(data)
        tablet.upload("Import a file", file)
        tablet.tap(*taps)
        tablet.sees(starting(f"14 Mar 2025, to add: {winner} wins"))
        tablet.tap(starting("Add "))
        tablet.sees(re.compile("games? added"))


def test_a_full_store_and_a_second_tab_lose_nothing(host, visit):
    first = visit(host.url)
    first.sees(READY)
    first.start("Nomination Whist", FOUR)
    first.tap("Take the bids", "Ann bids 1")
    first.offers("Undo Ann’s bid")
    (python,) = first.page.workers
    python.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    first.tap("Bob bids 1")
    first.sees(starting("The storage is full"), "Bob to bid")
    python.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    first.tap("Bob bids 0")
    first.offers("Undo Bob’s bid")

    second = Tablet(first.page.context, first.page.url)
    expect(first.text("Open in another tab")).to_be_visible()
    second.tap("Cat bids 1")
    second.offers("Undo Cat’s bid")
    with first.page.expect_navigation():
        first.button("Use it here").click()
    first.wake()
    first.sees("Dan to bid")


def test_storage_that_fails_at_any_step_shows_only_what_is_stored(host, visit):
    tablet = visit(host.url)
    tablet.start("Nomination Whist", FOUR)
    (python,) = tablet.page.workers
    wait_for_the_board(tablet, "Dan deals 1 card")
    tablet.tap("Take the bids")
    python.evaluate(FAIL, [0, 0])
    tablet.tap("Ann bids 1")
    wait_for_the_board(tablet, "Bob to bid")
    # The last three calls stored the board. A connection that fails once is opened again.
    for at in range(python.evaluate("calls") - 3):
        wait_for_the_board(tablet, "Bob to bid")
        python.evaluate(FAIL, [at, 2])
        tablet.tap("Bob bids 1")
        tablet.sees(starting("The storage is full"), "1 bid of 1")
        python.evaluate(FAIL, [0, 0])
        tablet.tap("Cat bids 0")
        tablet.offers("Undo Cat’s bid")
        tablet.sees("Bob to bid")
        tablet.tap(starting("Undo"))
        tablet.offers("Undo Ann’s bid")
    wait_for_the_board(tablet, "Bob to bid")
    python.evaluate(FAIL, [3, 1000])
    with tablet.page.expect_event("load"):
        tablet.tap("Bob bids 1")
    tablet.wake()
    tablet.offers("Redo Cat’s bid")
    tablet.sees("1 bid of 1", "Bob to bid", starting("Scorekeeper had to restart"))


def test_the_cover_shows_the_game_in_play_and_never_a_deleted_one(host, visit):
    tablet = visit(host.url, script=COVER_TEXT)
    tablet.start("Nomination Whist", ("Ann", "<b>Bob"))
    tablet.tap("Take the bids", "Ann bids 1", "<b>Bob bids 1", "Count the tricks")
    tablet.tap("Ann won 1", "Take the bids", "<b>Bob bids 2")
    wait_for_the_board(tablet, "Ann to bid")
    tablet.reload()
    assert tablet.page.evaluate("onTheCover") == [
        *("♣", "Ann to bid", "Nomination Whist · Round 2 of 17"),
        *("Ann", "", "6", "<b>Bob", "2", "0"),
    ]
    # As when the app is closed straight after the deletion.
    tablet.page.workers[0].evaluate(NO_NEW_BOARD)
    tablet.tap("Game menu", starting("Delete"))
    tablet.sees("The game is deleted.")
    tablet.reload()
    assert tablet.page.evaluate("window.onTheCover") is None


@pytest.mark.parametrize("damaged", [False, True])
def test_a_format_1_store_opens_whole_or_offers_its_backup(browser, host, tmp_path, damaged):
    folder = shutil.copytree(SAMPLES / "format-1-killed", tmp_path / "killed")
    with closing(sqlite3.connect(folder / "games.db")) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")
    files = {
        f"/games/{file.relative_to(folder)}": list(file.read_bytes())
        for file in folder.rglob("*.db")
    }
    if damaged:
        files["/games/games.db"][4096:] = [7] * 40_000
    with browser.new_context(**context_options()) as context:
        (page := context.new_page()).goto(f"{host.url}version.json")
        page.evaluate(STOCK, files)
        page.close()
        tablet = Tablet(context, host.url)
        if damaged:
            tablet.tap("Restore that backup")
        else:
            tablet.tap(starting("Resume"))
            tablet.offers("Redo Cat’s bid")
        tablet.go("/data")
        assert len(json.loads(tablet.download("Export game file"))["games"]) == (
            5 if damaged else 7
        )

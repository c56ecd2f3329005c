"""The static site, with Python running in the browser."""

import json
import os
import re
import shutil
import signal

import pytest
from playwright.sync_api import expect

from tests.support.games import FOUR, club_night
from tests.support.static_host import StaticHost, build_site
from tests.support.tablet import Tablet, context_options, launch_options, starting

READY = "Ready for offline use."
NEW_VERSION = f"{READY} A new version will open at the next start between games."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site, tmp_path):
    with StaticHost(shutil.copytree(site, tmp_path / "site")) as host:
        yield host


def kill(context):
    """Every process of the browser that this test started, with no chance to tidy up."""
    session = context.browser.new_browser_cdp_session()
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        os.kill(process["id"], signal.SIGKILL)


def version_of(tablet):
    return tablet.page.locator("script[type=module]").get_attribute("src").split("/")[0]


def test_the_site_is_at_most_40_megabytes(site):
    assert sum(file.stat().st_size for file in site.rglob("*") if file.is_file()) <= 40_000_000


def test_a_game_is_finished_offline_after_the_browser_is_killed(playwright, host, tmp_path):
    def switch_on():
        options = {**launch_options(), **context_options()}
        return playwright.chromium.launch_persistent_context(tmp_path / "profile", **options)

    tablet = Tablet(context := switch_on(), host.url)
    tablet.sees(READY)
    assert all(url.startswith((host.url, "blob:")) for url in tablet.requests)
    host.stop()
    tablet.start("Bid Whist", ("Zoë", "Ольга", "李雷", "Sam 🎲"))
    tablet.tap("Bid 4 uptown", "Took 11 tricks")
    tablet.sees("Hand 2 in play")
    tablet.tap("Sam 🎲 to speak", "Bid 3 downtown")
    tablet.offers("Undo Sam 🎲’s bid")
    kill(context)

    with switch_on() as context:
        tablet = Tablet(context, host.url)
        tablet.tap(starting("Resume"), "Took 9 tricks")
        tablet.sees("Ольга & Sam 🎲 win", "1 finished game only in this browser")
        assert json.loads(tablet.download("Export all"))["games"][0]["totals"] == [0, 8]
        tablet.lacks("1 finished game only in this browser")
        tablet.go("/data")
        tablet.offers(re.compile(r"^Restore .*after a game \(1 game\)"))
        for route, sign in [
            ("/player/2", "Contracts"),
            ("/leaders", "Tonight"),
            ("/help/files", "Export"),
        ]:
            tablet.go(route)
            tablet.sees(re.compile(sign))
    host.start()


def test_a_new_version_installs_whole_and_between_games(host, visit, tmp_path):
    tablet = visit(host.url)
    tablet.sees(READY)
    old = version_of(tablet)
    tablet.start("Bid Whist", FOUR)
    tablet.tap("Bid 3 no trump")
    tablet.offers("Undo Bob’s bid")
    tablet.tap("Back")

    newer = "import bridge\nfrom scorekeeper.hosts import browser\nbrowser.run(bridge)\n"
    (app,) = build_site(host.root, newer).glob("cards/*/app.zip")
    whole = app.read_bytes()
    app.write_bytes(whole[:1000])
    tablet.reload()
    tablet.page.wait_for_timeout(3000)
    tablet.sees(READY)
    app.write_bytes(whole)
    for _ in range(2):
        tablet.reload()
        tablet.sees(NEW_VERSION)
        assert version_of(tablet) == old

    tablet.tap(starting("Resume"), "Game menu", "Stop early")
    tablet.offers("Reopen")
    tablet.reload()
    assert version_of(tablet) == app.parent.name != old
    tablet.offers("Reopen")


def test_games_move_to_and_from_the_served_app(host, visit, serve, dice, tmp_path):
    laptop = visit(f"{serve(*(club_night(dice) for _ in range(40))).url}#/data")
    tablet, file = visit(f"{host.url}#/data"), tmp_path / "games.json"
    file.write_bytes(laptop.download("Export game file"))
    tablet.upload("Import a game file", file)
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
    laptop.upload("Import a game file", file)
    laptop.sees("1 game added.")


def test_a_full_store_and_a_second_tab_lose_nothing(host, visit):
    first = visit(host.url)
    first.sees(READY)
    first.start("Nomination Whist", FOUR)
    first.tap("Ann bids 1")
    first.offers("Undo Ann’s bid")
    (python,) = first.page.workers
    python.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    first.tap("Bob bids 1")
    first.sees(starting("The storage is full"), starting("Bob to bid"))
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
    first.sees("Dan to bid · 2 of 1 bid so far")


def test_an_ipad_is_asked_to_install_first(browser, host):
    with browser.new_context(**context_options()) as context:
        context.add_init_script("navigator.standalone = false")
        Tablet(context, host.url).sees(re.compile("Before your first game.*Add to Home Screen"))

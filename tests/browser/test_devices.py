"""Browsers that cannot be run here, by stand-ins that behave as their sources say."""

import json
import re
import socket

import pytest
from playwright.sync_api import expect

from tests.support.games import nomination
from tests.support.relay import Relay
from tests.support.server import COMMAND_WITH_WIFI, NETWORK
from tests.support.tablet import starting

NO_STORAGE_MANAGER = "delete Navigator.prototype.storage;"
SAFARI = "navigator.standalone = false;"
# Safari grants the share sheet, like a wake lock, only just after a touch.
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  if (!window.touched) throw new DOMException("", "NotAllowedError");
  window.shared = files[0];
};"""
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
  if (!window.touched) throw new DOMException("", "NotAllowedError");
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""
FILMS = """navigator.audioSession = { type: "auto" };
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () { return play.call((window.film = this)); };"""
STORAGE = """
navigator.storage.persisted = async () => (window.checked = true) && "granted" in localStorage;
navigator.storage.persist = async () => {
  localStorage.asked = Number(localStorage.asked ?? 0) + 1;
  return false;
};"""
PROGRESS = """window.steps = [];
new MutationObserver(() => steps.push(document.querySelector("progress").position))
  .observe(document, { subtree: true, attributeFilter: ["value"] });"""


def test_an_ipad_is_led_to_install_first_and_then_exports_by_the_share_sheet(host, visit):
    tablet = visit(
        host.url,
        script=f"navigator.standalone = 'installed' in localStorage; {SHARE_SHEET}",
    )
    tablet.sees("Before your first game", re.compile("Tap Share, then Add to Home Screen"))
    assert tablet.page.workers[0].evaluate("navigator.userAgent").endswith(" iPad")
    tablet.page.evaluate("localStorage.installed = true")
    tablet.reload()
    tablet.sees(starting("This device may delete the games"))
    tablet.start("Nomination Whist", ("Ann", "Bob"))
    tablet.go("/data")
    tablet.tap("Export game file")
    expect(tablet.text("Your file is ready")).to_be_visible()
    tablet.page.evaluate("window.touched = true")
    tablet.button("Save it").click()
    kind, content = tablet.page.evaluate("async () => [shared.type, await shared.text()]")
    assert (kind, json.loads(content)["games"][0]["players"]) == (
        "application/json",
        ["Ann", "Bob"],
    )
    tablet.tap("Export CSV")
    tablet.page.wait_for_function("() => shared.type === 'text/csv'")


def test_a_first_visit_shows_progress_and_downloads_each_file_once_and_a_mac_is_no_ipad(
    host, visit
):
    tablet = visit(host.url, script=SAFARI + NO_STORAGE_MANAGER + PROGRESS, has_touch=False)
    tablet.sees(
        "Before your first game",
        re.compile("Choose File, then Add to Dock"),
        "Ready for offline use.",
    )
    steps = tablet.page.evaluate("steps")
    assert (steps == sorted(steps), len({round(step, 1) for step in steps}) > 5, steps[-1]) == (
        True,
        True,
        1,
    )
    large = [path for path in host.asked if path.endswith((".wasm", ".zip", "dart.js"))]
    assert sorted(path.split("/")[-1] for path in large) == [
        *("app.zip", "main.dart.wasm", "packages.zip"),
        *("pyodide.asm.wasm", "python_stdlib.zip", "skwasm.wasm"),
    ]


def test_firefox_is_asked_once_to_keep_the_games_and_its_answer_is_heeded(host, visit):
    tablet = visit(host.url, script=STORAGE + PROGRESS, user_agent="Gecko/20100101 Firefox/140.0")
    tablet.sees("Before your first game", starting("This device may delete"))
    tablet.page.reload()
    tablet.page.wait_for_function("() => window.checked")
    tablet.page.evaluate("localStorage.granted = true")
    tablet.reload()
    tablet.sees("Ready for offline use.")
    tablet.lacks(re.compile("may delete"))
    assert tablet.page.evaluate("[localStorage.asked, steps]") == ["1", []]


def test_the_screen_is_kept_awake_after_a_refusal_and_after_switching_apps(serve, visit):
    tablet = visit(f"{serve(nomination()).url}#/game/game-0", script=WAKE_LOCK)
    page = tablet.page
    page.wait_for_function("() => window.Wakelock?.enabled()")
    page.evaluate("window.touched = true")
    page.touchscreen.tap(300, 30)
    page.wait_for_function("() => locks.length === 1")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2")
    tablet.tap("Back")
    page.wait_for_function("() => locks[1].released")
    assert tablet.errors == []


def test_over_plain_http_a_film_with_sound_keeps_the_screen_awake(serve, visit, laptop_name):
    server = serve(nomination(), options=("--host", "127.0.0.2"))
    url = f"{server.url.replace('127.0.0.1', laptop_name)}#/game/game-0"
    tablet = visit(url, script=FILMS + PROGRESS)
    page = tablet.page
    page.wait_for_function("() => window.Wakelock?.enabled()")
    page.touchscreen.tap(300, 30)
    page.wait_for_function("() => window.film?.currentTime > 0.2")
    tracks = page.evaluate("film.srcObject.getTracks().map((track) => track.kind).sort()")
    assert (tracks, page.evaluate("film.muted || 'wakeLock' in navigator")) == (
        ["audio", "video"],
        False,
    )
    assert page.evaluate("[steps.at(-1), navigator.audioSession.type]") == [1, "ambient"]
    tablet.tap("Back")
    page.wait_for_function("() => film.paused")


def test_only_webkit_has_its_file_dialogs_replaced(serve, visit):
    replaced = """[HTMLInputElement.prototype.click, HTMLAnchorElement.prototype.click,
      URL.createObjectURL].map((method) => !String(method).includes("[native code]"))"""
    url = serve().url
    assert visit(url).page.evaluate(replaced) == [False] * 3
    assert visit(url, script=SAFARI).page.evaluate(replaced) == [True] * 3


def test_behind_https_the_link_is_encrypted_too(serve, visit):
    server = serve(nomination())
    with Relay("127.0.0.1", server.port, encrypted=True) as proxy:
        url = f"https://127.0.0.1:{proxy.port}/?key={server.key}#/game/game-0"
        tablet = visit(url, ignore_https_errors=True)
        tablet.tap("Take the bids", "Ann bids 1")
        tablet.offers("Undo Ann’s bid")


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "delete Intl.Locale"])
def test_a_browser_that_cannot_run_it_says_so(serve, browser, lack):
    with browser.new_context() as context:
        context.add_init_script(lack)
        (page := context.new_page()).goto(serve().url)
        expect(page.locator("#cover")).to_contain_text("It needs Safari 16.4")
        expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.parametrize("host", ["127.0.0.1", "LocalHost"])
def test_no_tablet_can_be_let_in_beyond_the_address_given(serve, visit, host):
    server = serve(options=("--host", host), command=COMMAND_WITH_WIFI)
    laptop = visit(server.url + "#/tablet")
    laptop.sees(starting("To let one in, start Scorekeeper without --host"))
    assert not laptop.button("Let tablets in").count()
    with socket.socket() as probe:
        assert probe.connect_ex((NETWORK, server.port)) != 0

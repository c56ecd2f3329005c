"""The page comes back by itself, and never reloads in a loop."""

import base64

import pytest
from playwright.sync_api import expect

from tests.support.games import nomination, with_bids
from tests.support.tablet import COVER_TEXT, Tablet, context_options, launch_options
from tests.support.waiting import until

CLIENTS = {"main.dart.wasm": "", "main.dart.js": "delete Intl.v8BreakIterator"}
SHARE_OF_PAPER = """async (png) => {
  const file = await fetch(`data:image/png;base64,${png}`);
  const picture = await createImageBitmap(await file.blob());
  const canvas = new OffscreenCanvas(60, 40).getContext("2d");
  canvas.drawImage(picture, 0, 0, 60, 40);
  const reds = canvas.getImageData(0, 0, 60, 40).data.filter((_, at) => at % 4 === 0);
  return reds.filter((red) => red > 200).length / reds.length;
}"""
LOSING_EVERY_CONTEXT = """const { getContext } = OffscreenCanvas.prototype;
OffscreenCanvas.prototype.getContext = function (...parts) {
  setTimeout(() => "cured" in localStorage || this.dispatchEvent(new Event("webglcontextlost")));
  return getContext.apply(this, parts);
};"""
NO_SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(url) { super("cured" in localStorage ? url : url + "/nowhere"); }
};"""


def table_is_drawn(page):
    picture = base64.b64encode(page.screenshot()).decode()
    return page.evaluate(SHARE_OF_PAPER, picture) > 0.3


@pytest.mark.parametrize("client", CLIENTS)
def test_the_table_is_drawn_again_after_the_graphics_have_crashed(playwright, serve, client):
    with playwright.chromium.launch(**launch_options()) as browser:
        context = browser.new_context(**context_options(device_scale_factor=0.5))
        context.add_init_script(CLIENTS[client])
        tablet = Tablet(context, f"{serve(nomination()).url}#/game/game-0")
        tablet.tap("Take the bids", "Ann bids 1")
        tablet.offers("Undo Ann’s bid")
        tablet.requests.clear()
        with tablet.page.expect_event("load"):
            browser.new_browser_cdp_session().send("Browser.crashGpuProcess")
        tablet.wake()
        until(lambda: table_is_drawn(tablet.page), "the table")
        assert any(url.endswith(client) for url in tablet.requests)
        tablet.tap("Bob bids 0")
        tablet.sees("Cat to bid")


@pytest.mark.parametrize(
    ("fault", "problem"),
    [
        (LOSING_EVERY_CONTEXT, "The screen cannot be drawn"),
        (NO_SOCKETS, "The computer cannot be reached"),
    ],
    ids=["graphics", "link"],
)
def test_a_fault_that_lasts_ends_in_a_button_and_not_a_loop(browser, serve, fault, problem):
    with browser.new_context(**context_options()) as context:
        context.add_init_script(fault)
        page, loads = context.new_page(), []
        page.on("request", lambda sent: sent.is_navigation_request() and loads.append(sent))
        page.goto(serve().url, wait_until="commit")
        expect(page.get_by_text(problem)).to_be_visible()
        assert len(loads) == 4
        page.evaluate("localStorage.cured = true")
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("#cover")).to_be_hidden()


def test_the_served_cover_shows_the_game_that_is_opening_and_no_other(serve, visit):
    server = serve(nomination(), with_bids(nomination(players=("Eve", "Fay")), 1))
    on_the_cover = [
        visit(f"{server.url}#{route}", script=COVER_TEXT).page.evaluate("window.onTheCover?.[3]")
        for route in ("/game/game-1", "/game/game-0")
    ]
    assert on_the_cover == ["Eve", None]

"""Writes the manual's pictures to assets/help, and every screen to dist/screenshots."""

import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.nomination import play
from tests.support.games import (
    NAMES,
    bid_whist,
    club_night,
    nomination,
    played,
    store,
    with_bids,
    with_hand,
)
from tests.support.server import Server
from tests.support.tablet import (
    LANDSCAPE,
    PHONE,
    PORTRAIT,
    SMALL,
    Tablet,
    context_options,
    launch_options,
    starting,
)

ROOT = Path(__file__).parent.parent
SIX = ("Margaret", "Joe", "Sam", "Priya", "Chris", "Ellie")
SIX_ROUNDS = played(nomination(players=SIX), Random(8), until=6)
TWO_HANDS = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 2, 3, "no-trump", 8)
CONTRACT = auction.bid(auction.bid(TWO_HANDS, 2, 3, Bid(3, "downtown")), 2, 0, Bid(4, "uptown"))
TABLES = {
    "nomination-whist": play.win(with_bids(SIX_ROUNDS, 2, 1, 0, 2, 1, 2), 6, 3, 1),
    "bid-whist": hands.name_trump(CONTRACT, 2, "spades"),
    "between-rounds": SIX_ROUNDS,
    "bidding": with_bids(played(nomination(), Random(8), until=10), 2, None, 1, 3),
    "ten-players": with_bids(nomination(7, 8, players=NAMES, packs=2), *[1] * 10),
    "large-hands": played(nomination(*range(26, 1, -1), players=NAMES[:2]), Random(3), until=2),
    "forced-bid": play.win(play.draw(played(nomination(), Random(5), until=9), 9), 9, 1, 2),
    "boston": with_hand(bid_whist(), 1, 5, "downtown", 12),
    "the-end": played(nomination(players=SIX), Random(4)),
    "winners-stay": with_hand(TWO_HANDS, 0, 4, "uptown", 10),
}
PAGES = (
    "new/nomination-whist",
    "history",
    "players",
    "player/1",
    "leaders",
    "data",
    "tablet",
    "past",
)
SCREENS = {
    "home": ("/",),
    **{name: (f"/game/game-{number}",) for number, name in enumerate(TABLES, 20)},
    **{route.split("/")[0]: (f"/{route}",) for route in (*PAGES, "help/nomination-whist")},
    "menu": ("/game/game-22", "Game menu"),
    "adjusting": ("/game/game-21", "Game menu", starting("Adjust points")),
    "correcting": ("/game/game-23", starting("Round 10,")),
    "challengers": ("/game/game-29", "Winners stay"),
    "more": ("/game/game-20", "More for Sam"),
    "house-rules": ("/new/bid-whist", "Change rules", "Scoring"),
    "picture": ("/picture/game-28",),
}
LOOKS = {"light": {}, "dark": {"color_scheme": "dark"}, "large-text": {}}
TWICE_THE_TEXT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontSize = "32px";
})"""


def shoot(tablet, screen, file):
    route, *taps = SCREENS[screen]
    tablet.go(route)
    tablet.catch_up()
    tablet.tap(*taps)
    tablet.catch_up()
    # For the podium to rise and the slips to turn over.
    tablet.page.wait_for_timeout(500)
    tablet.page.screenshot(path=file)


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    store(Path(folder), [*(club_night(Random(n)) for n in range(20)), *TABLES.values()]).close()
    browser = playwright.chromium.launch(**launch_options())
    with Server(folder, "--host", "127.0.0.2") as server:
        tablet = Tablet(browser.new_context(**context_options()), server.url)
        for screen in ("nomination-whist", "bid-whist"):
            shoot(tablet, screen, ROOT / f"assets/help/{screen}.png")
        for look in sys.argv[1:] or LOOKS:
            for size in (LANDSCAPE, PORTRAIT, SMALL, PHONE):
                with browser.new_context(**context_options(size, **LOOKS[look])) as context:
                    if look == "large-text":
                        context.add_init_script(TWICE_THE_TEXT)
                    tablet = Tablet(context, server.url)
                    for screen in SCREENS:
                        shoot(
                            tablet, screen, ROOT / f"dist/screenshots/{look}/{size[0]}/{screen}.png"
                        )

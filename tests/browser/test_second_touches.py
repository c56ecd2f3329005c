"""Raw touches on whatever each screen of a game has, found from the screen itself."""

import re
import sqlite3
import sys
import time
from contextlib import closing
from dataclasses import replace
from itertools import product

import pytest

from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import waiting_list
from tests.support.games import bid_whist, nomination, store
from tests.support.screens import TABLES, WAITING, line_up
from tests.support.tablet import LANDSCAPE, NO_LONGER_A_REPEAT, PHONE, TOUCH_AT, starting

IN_VIEW = """() => [...document.querySelectorAll("flt-semantics[role=button]")].flatMap((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  const name = key.textContent || key.ariaLabel;
  return document.elementsFromPoint(...spot).includes(key) ? [[name, spot]] : [];
})"""
MADE_FOR_REPEATING = re.compile(r"^(Undo|Redo)| (up|down)( \d|$)")
ALL_THAT_IS_STORED = "game", "seat", "step", "player", "rule_set", "waiting"
PAUSES = 0.3, 0.55


class Screen:
    """One screen of a game, which can be had afresh."""

    def __init__(self, tablet, folder, name):
        self.tablet, self.db, (self.game, *self.taps) = tablet, store(folder), TABLES[name]

    def afresh(self):
        # They arrive anew, or their wait would grow with every game that the test has made.
        newest = waiting_list.load(self.db).newest
        line_up(self.db, [replace(party, since=newest) for party in WAITING])
        self.tablet.go(f"/game/{game_commands.create(self.db, self.game)}")
        self.tablet.catch_up()
        for name in self.taps:
            self.tablet.tap(name)
            self.tablet.catch_up()
        return self.in_view()

    def in_view(self):
        return dict(self.tablet.once_still(IN_VIEW))

    def stored(self):
        with closing(sqlite3.connect(self.db.path)) as file:
            return [file.execute(f"SELECT * FROM {t}").fetchall() for t in ALL_THAT_IS_STORED]

    def touch(self, spot, pauses=()):
        """Gives what is stored after the first touch, and after each of the others."""
        stored = []
        self.tablet.touch(spot, pauses, after_each=lambda: stored.append(self.stored()))
        if self.tablet.button("OK").count():
            self.tablet.page.keyboard.press("Escape")
        return stored


def one_of_each_kind(names):
    """Keys that differ only in a number or a name act alike."""
    kinds = {
        re.sub(r"^.* (bids|won) .*|^(Seat|Bid|Round|Hand|Trump|Move) .*|\d+", r"\1\2", n): n
        for n in names
    }
    return list(kinds.values())


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
def test_touching_any_control_twice_stores_no_more_than_once(serve, visit, full, size):
    server = serve()
    tablet, tried = visit(server.url, size), set()
    for name in TABLES if full or size == PHONE else ("deal", "the-end"):
        screen = Screen(tablet, server.folder, name)
        controls = screen.afresh()
        names = [each for each in controls if not MADE_FOR_REPEATING.search(each)]
        # The usual run tries a control again only on a screen that has it somewhere else.
        for control in names if full else one_of_each_kind(names):
            if full or (place := (re.sub(r"\d", "", control), *controls[control])) not in tried:
                tried.add(control if full else place)
                once, *twice = screen.touch(screen.afresh()[control], PAUSES)
                assert twice == [once] * len(PAUSES), (name, control)
        screen.db.close()
    assert len(tried) > 10


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
def test_no_touch_on_the_rows_of_a_resting_step_enters_anything(serve, visit, size):
    server = serve()
    tablet = visit(server.url, size)
    for name in ("deal", "play", "misere", "slips"):
        screen = Screen(tablet, server.folder, name)
        screen.afresh()
        left = 0 if size == PHONE else size[0] // 2
        foot = tablet.button(re.compile("^(Take the bids|Count the tricks)")).bounding_box()["y"]
        before = screen.stored()
        tablet.touch_all(product(range(left + 20, size[0], 44), range(80, int(foot) - 10, 40)))
        assert screen.stored() == before, name
        screen.db.close()


def test_undo_and_steppers_do_take_a_second_touch(serve, visit):
    server = serve()
    screen = Screen(visit(server.url), server.folder, "penalty")
    screen.touch(screen.afresh()["Points down 5"], PAUSES)
    screen.tablet.sees("Points -15")
    screen.tablet.tap("Joe", "Apply", "Take the bids", "Joe bids 1")
    screen.tablet.offers("Undo Joe’s bid")
    screen.tablet.touch(screen.tablet.spot(starting("Undo")), PAUSES[:1])
    screen.tablet.offers("Redo the penalty or bonus")
    screen.db.close()


# The real client, drawing what a native app would. Its limit of time is an hour.
AS_A_NATIVE_APP = [
    sys.executable,
    "-c",
    """from scorekeeper import cli
from scorekeeper.ui import second_touches, session
begin = session.PageSession.__init__
def natively(self, page, *more):
    page.web = False
    begin(self, page, *more)
session.PageSession.__init__ = natively
second_touches.SOON = 3600
cli.main()""",
]


def touch_long_ago(tablet, *touches):
    """Flutter drops a screen reader's click that is dated before the last touch."""
    for seconds, spot in touches:
        tablet.page.evaluate(TOUCH_AT, [*spot, 1000 * seconds])
        tablet.catch_up()


def test_a_touch_that_pressed_nothing_is_no_first_touch(serve, visit):
    tablet = visit(serve(nomination()).url + "#/game/game-0")
    key = tablet.button("Take the bids").bounding_box()
    x, y = key["x"] + key["width"] / 2, key["y"]
    touch_long_ago(tablet, (0.1, (x, y - 5)), (0.4, (x, y + 5)))
    tablet.offers("Ann bids 1")


@pytest.mark.parametrize("touched", ["blank space", "a key that then went"])
def test_a_screen_reader_can_click_after_a_double_tap(serve, visit, touched):
    tablet = visit(serve(nomination()).url + "#/game/game-0")
    spot = tablet.spot("Take the bids")
    if touched == "blank space":
        tablet.button("Take the bids").dispatch_event("click")
        tablet.offers("Ann bids 1")
    touch_long_ago(tablet, (0.1, spot), (0.4, spot))
    tablet.button("Ann bids 1").dispatch_event("click")
    tablet.offers("Undo Ann’s bid")


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_a_native_app_ignores_a_second_touch_too(serve, visit, pointer):
    server = serve(bid_whist(), command=AS_A_NATIVE_APP)
    tablet = visit(server.url + "#/game/game-0")

    def press(name):
        spot = tablet.spot(name)
        if pointer == "finger":
            tablet.touch(spot)
        else:
            tablet.page.mouse.click(*spot)
            tablet.catch_up()
            time.sleep(NO_LONGER_A_REPEAT)

    # The page takes these for separate touches, and a second would put the name down again.
    for name in ("Bob to speak", "Bob to speak", "Bid 4 uptown", starting("Made 4")):
        press(name)
    tablet.sees("Bob & Dan total 4")

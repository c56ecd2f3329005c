"""After every step, the last key is touched again, then its neighbour, then where each zero was."""

import re
import time

import pytest

from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.store.games import commands as game_commands
from tests.support.games import bid_whist, nomination, store
from tests.support.tablet import BOUNCE, LANDSCAPE, PHONE, starting

KEYS = """() => [...document.querySelectorAll("flt-semantics[role=button]")].map((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  return { name: key.textContent || key.ariaLabel, x: x + width / 2, y: y + height / 2 };
})"""
ZERO = re.compile(r"\w+ (bids|won) 0")
ROUNDS = 1, Deal(2, "clubs", "misere"), 2
NOMINATION_STEPS = (
    *("Ann bids 1", "Bob bids 0", "Cat bids 1", "Ann won 1"),
    *("Start Misère", "Bob won 1", "Cat won 1"),
    *("Cat bids 1", "Ann bids 1", "Bob bids 1", "Bob won 0", "The rest made it"),
)
BID_WHIST_STEPS = (
    *("Ann to speak", "Bid 3 uptown", "Bob to speak", "Bid 4 downtown", "Took 10 tricks"),
    *("All passed", "Dan to speak", "Bid 4 uptown", "Took 11 tricks"),
)


class Table:
    """A page that is touched by position, whatever lies there by then."""

    def __init__(self, server, visit, size, pause):
        url, self.pause = f"{server.url}#/game/game-0", pause
        self.named = visit(url, size)
        self.db = store(server.folder)
        self._touched = 0

    @property
    def game(self):
        return game_commands.load(self.db, "game-0").stored.game

    def keys(self, name):
        self.named.offers(name)
        self.named.frames(2)
        return self.named.page.evaluate(KEYS)

    def touch(self, key):
        """A pause after the last touch, so that it is late and not a bounce."""
        time.sleep(max(0, self._touched + self.pause - time.monotonic()))
        self.named.page.touchscreen.tap(key["x"], key["y"])
        self._touched = time.monotonic()
        self.named.catch_up()
        return self.game

    def take_back_to(self, game):
        while (before := self.game) != game:
            self.named.tap(starting("Undo"))
            self.named.catch_up()
            assert self.game != before


def neighbour_of(key, keys):
    in_the_row = [
        k
        for k in keys
        if abs(k["y"] - key["y"]) < 2
        and k != key
        and re.search(r"\d", k["name"])
        and not k["name"].startswith(("Round", "Hand"))
    ]
    return min(in_the_row, key=lambda other: abs(other["x"] - key["x"]), default=key)


def entries(game):
    """By round and seat, without the zeros that a scored round fills in."""
    return {
        (i, s): (r.bids[s], r.tricks[s] or 0)
        for i, r in enumerate(game.rounds)
        for s in r.order
        if r.bids[s] is not None or r.tricks[s]
    }


@pytest.fixture
def pauses(full):
    return (0.5, 5) if full else (BOUNCE,)


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
def test_no_late_touch_is_another_players_or_another_rounds(serve, visit, size, pauses):
    start = nomination(*ROUNDS, players=("Ann", "Bob", "Cat"))
    table = Table(serve(start), visit, size, pauses[0])
    for table.pause in pauses:
        table.take_back_to(start)
        for step in NOMINATION_STEPS:
            index, keys = table.game.in_hand, table.keys(step)
            key = next(key for key in keys if key["name"] == step)
            after = table.touch(key)
            assert table.touch(key) == after, step
            if after.in_hand > index:
                for zero in (key for key in keys if ZERO.fullmatch(key["name"])):
                    assert table.touch(zero) == after, (step, zero)
            late = table.touch(neighbour_of(key, keys))
            changed = {place for place, _ in entries(late).items() ^ entries(after).items()}
            assert changed <= {
                (index, seat) for seat, name in enumerate(start.players) if step.startswith(name)
            }, step
            table.take_back_to(after)
    assert (table.game.over, table.game.standing.totals) == (True, (12, 3, 4))


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
def test_no_late_touch_is_another_bidders_or_another_hands(serve, visit, size, pauses):
    table = Table(serve(bid_whist()), visit, size, pauses[0])
    for table.pause in pauses:
        table.take_back_to(bid_whist())
        for step in BID_WHIST_STEPS:
            keys = table.keys(step)
            key = next(key for key in keys if key["name"] == step)
            after = table.touch(key)
            assert table.touch(key) == after, step
            if step.startswith(("Bid", "Took")):
                for other in (
                    neighbour_of(key, keys),
                    *(
                        k
                        for k in keys
                        if k["name"].startswith("Took 0") and step.startswith("Took")
                    ),
                ):
                    late = table.touch(other)
                    assert [[bid.bidder for bid in hand.bids] for hand in late.rounds] == [
                        [bid.bidder for bid in hand.bids] for hand in after.rounds
                    ], step
                table.touch(key)
    assert (table.game.winners, table.game.standing.totals) == (("Bob", "Dan"), (0, 9))

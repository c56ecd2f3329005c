"""Raw touches, with no screen reader, over a link with 150 ms of delay."""

import re
import time

import pytest

from scorekeeper.store.games import commands as game_commands
from tests.support.games import NAMES, nomination, store, with_bids
from tests.support.relay import Relay
from tests.support.scoring import game_in
from tests.support.tablet import NO_LONGER_A_REPEAT, starting

# In the page, so that the gaps are kept however busy the machine is.
TOUCH = """async ([spots, at]) => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await pause(at - Date.now());
  for (const [clientX, clientY] of spots) {
    const pointerId = (window.fingers = (window.fingers ?? 1) + 1);
    const touch = { clientX, clientY, pointerId, pointerType: "touch", bubbles: true };
    const glass = document.elementFromPoint(clientX, clientY);
    glass.dispatchEvent(new PointerEvent("pointerdown", { ...touch, buttons: 1 }));
    glass.dispatchEvent(new PointerEvent("pointerup", touch));
    await pause(30);
  }
}"""


def touch(*tablets_and_spots):
    at = time.time() * 1000 + 300
    for tablet, spots in tablets_and_spots:
        tablet.page.evaluate(f"taps => void ({TOUCH})(taps)", [spots, at])


def steps(server):
    db, count = store(server.folder), 0
    while game_commands.load(db, "game-0").undo:
        game_commands.undo_or_redo(db, "game-0", redo=False)
        count += 1
    return count


def test_quick_and_double_taps_from_two_devices(serve, visit, dice, full):
    rounds, names = 30 if full else 2, NAMES[:5]
    server = serve(nomination(*[5] * rounds, players=names, last_bidder_rule=False))
    watcher = visit(f"{server.url}#/game/game-0")
    with Relay("127.0.0.1", server.port, delay=0.075) as relay:
        url = f"http://127.0.0.1:{relay.port}/?key={server.key}#/game/game-0"
        one, other = visit(url, names=False), visit(url, names=False)

        def touch_all(keys):
            watcher.offers(keys[-1])
            for tablet in (watcher, one, other):
                tablet.catch_up()
            # Or the first touch could be taken for a repeat of the last one there.
            time.sleep(NO_LONGER_A_REPEAT)
            spots = [watcher.spot(key) for key in keys]
            touch((one, [spots[0], spots[0], *spots[1:3]]), (other, [*spots[3:], spots[-1]]))

        for index in range(rounds):
            bids = [dice.randint(1, 2) for _ in names]
            first, *others, last = (names[(index + n) % len(names)] for n in range(len(names)))
            bid = dict(zip(names, bids, strict=True))
            watcher.sees(f"Round {index + 1} of {rounds}")
            watcher.tap("Take the bids", f"{first} bids {bid[first]}")
            touch_all([f"{name} bids {bid[name]}" for name in (first, *others)])
            watcher.sees(f"{last} to bid")
            watcher.tap(f"{last} bids {bid[last]}", "Count the tricks", f"{names[0]} won 1")
            touch_all([f"{name} won 1" for name in names])
            watcher.sees(re.compile(r" deals 5, to each player$| wins?$"))
            record = game_in(server).rounds[index]
            assert (record.bids, record.tricks) == (tuple(bids), (1,) * len(names))
    assert steps(server) == rounds * 10


@pytest.mark.parametrize("pause", [0.3, 0.55])
def test_a_finger_that_touches_resume_twice_enters_no_bid(serve, visit, pause):
    server = serve(game := with_bids(nomination(7), 1))
    finder = visit(server.url)
    tile = finder.button(starting("Resume")).bounding_box()
    finder.tap(starting("Resume"))
    key = finder.button("Ann bids 3").bounding_box()
    top, bottom = max(tile["y"], key["y"]), min(box["y"] + box["height"] for box in (tile, key))
    assert top < bottom
    tablet = visit(server.url, names=False)
    tablet.catch_up()
    tablet.touch((key["x"] + 20, (top + bottom) / 2), again_after=[pause])
    assert (tablet.page.url.endswith("/game/game-0"), game_in(server)) == (True, game)
    tablet.touch((key["x"] + 20, (top + bottom) / 2))
    assert game_in(server).rounds[0].bids[0] == 3

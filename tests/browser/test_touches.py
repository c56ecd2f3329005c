"""Raw touches, with no screen reader, over a link with 150 ms of delay."""

import re
import time

from scorekeeper.store.games import commands as game_commands
from tests.support.games import NAMES, nomination, store
from tests.support.relay import Relay
from tests.support.scoring import game_in
from tests.support.tablet import BOUNCE, starting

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
            # Or the first touch could be taken for a bounce of the last one there.
            time.sleep(BOUNCE)
            spots = [watcher.spot(key) for key in keys]
            touch((one, [spots[0], spots[0], *spots[1:3]]), (other, [*spots[3:], spots[-1]]))

        for index in range(rounds):
            bids = [dice.randint(1, 2) for _ in names]
            first, *others, last = (names[(index + n) % len(names)] for n in range(len(names)))
            bid = dict(zip(names, bids, strict=True))
            watcher.sees(f"Round {index + 1} of {rounds}")
            watcher.tap(f"{first} bids {bid[first]}")
            touch_all([f"{name} bids {bid[name]}" for name in (first, *others)])
            watcher.sees(f"{last} to bid")
            # By keyboard, so that all three pages have their tricks keys in the same places.
            watcher.page.keyboard.press(str(bid[last]))
            touch_all([f"{name} won 1" for name in names])
            watcher.sees(re.compile("is scored|cannot be caught|passes by| wins?$"))
            record = game_in(server).rounds[index]
            assert (record.bids, record.tricks) == (tuple(bids), (1,) * len(names))
    assert steps(server) == rounds * 10


# Both touches are made at once, so they carry one time, but the second is sent much later.
BOUNCING = """async ([clientX, clientY]) => {
  const touch = { clientX, clientY, pointerId: 2, pointerType: "touch", bubbles: true };
  const down = () => new PointerEvent("pointerdown", { ...touch, buttons: 1 });
  for (const events of [1, 2].map(() => [down(), new PointerEvent("pointerup", touch)])) {
    events.forEach((event) => document.elementFromPoint(clientX, clientY).dispatchEvent(event));
    await catchUp();
    await catchUp();
  }
}"""


def test_a_bounce_on_resume_does_not_land_on_the_pad(serve, visit):
    server = serve(nomination())
    finder = visit(server.url)
    tile = finder.button(starting("Resume")).bounding_box()
    finder.tap(starting("Resume"))
    keys = (finder.button(f"{name} bids 1").bounding_box() for name in NAMES[:2])
    key = next(key for key in keys if key["y"] + key["height"] > tile["y"] + 4)
    top, bottom = max(tile["y"], key["y"]), min(box["y"] + box["height"] for box in (tile, key))
    assert top < bottom
    spot = key["x"] + 20, (top + bottom) / 2
    tablet = visit(server.url, names=False)
    tablet.catch_up()
    tablet.page.evaluate(BOUNCING, spot)
    assert (tablet.page.url.endswith("/game/game-0"), game_in(server).rounds) == (True, ())

"""Server time: from an event's arrival to its last message being encoded."""

import asyncio
from statistics import median
from time import perf_counter

from scorekeeper.club import Club
from scorekeeper.hosts.start import sweep_less
from scorekeeper.store.database import Disk
from scorekeeper.ui.table import bounces
from tests.bench.figures import spread
from tests.bench.stores import bids, last_round, stocked
from tests.support.games import bid_whist
from tests.support.pages import page_at

SCREENS = ("/", "/new/nomination-whist", "/history", "/players", "/data", "/help/house-rules")
STATISTICS = ("/leaders", "/player/1")


async def timed(work):
    started = perf_counter()
    await work
    return (perf_counter() - started) * 1000


async def tap(page, name):
    return await timed(page.press(page.button(name)))


async def measure(folder, stored):
    tables = {players: last_round(players) for players in (4, 7)}
    *uids, hands = stocked(folder, stored, *tables.values(), bid_whist())
    sweep_less()
    page = page_at(Club(Disk(folder)))
    for (players, game), uid in zip(tables.items(), uids, strict=True):
        taps, undos, corrections, openings = [], [], [], []
        for _ in range(12):
            await page.go("/")
            openings.append(await timed(page.go(f"/game/{uid}")))
            taps += [await tap(page, name) for name in bids(game)]
            undos += [await tap(page, "Undo") for _ in bids(game)]
        for _ in range(6):
            loser, winner = sorted(zip(game.rounds[0].tricks, game.players, strict=True))[
                :: players - 1
            ]
            moves = "Round 1,", f"{winner[1]} won 0", f"{loser[1]} won 1", "Save", "Undo"
            corrections.append(max([await tap(page, name) for name in moves]))
        print(f"  {players} players: tap {spread(taps)}; undo {spread(undos)}")
        print(f"    opening {median(openings):.0f} ms; correction {median(corrections):.0f} ms")
    await page.go(f"/game/{hands}")
    calls = ("Bob to speak", "Bid 3 uptown", "Took 9 tricks")
    taps = [await tap(page, name) for name in (*calls, *["Undo"] * 3) * 10]
    print(f"  Bid Whist: tap {spread(taps)}")
    for route in (*SCREENS, *STATISTICS, *["/game/game-0"] * bool(stored)):
        if stored or route not in STATISTICS:
            times = []
            for _ in range(7):
                await page.go("/help/index")
                times.append(await timed(page.go(route)))
            print(f"  {route} {median(times):.0f} ms")
    page.close()


def run(folder):
    # Here taps come faster than any finger.
    bounces.BOUNCE = 0
    for stored in (0, 1000, 10_000):
        print(f"Server time, {stored:,} games stored")
        asyncio.run(measure(folder / "store", stored))

"""Server time: from an event's arrival to its last message being encoded."""

import asyncio
from dataclasses import replace
from statistics import median
from time import perf_counter

from scorekeeper.hosts.start import collect_garbage_rarely
from tests.bench.figures import spread
from tests.bench.stores import DICE, bids, history, last_round, stocked
from tests.support.games import bid_whist, store
from tests.support.pages import page_at, shared_state

SCREENS = ("/", "/new/nomination-whist", "/data", "/help/house-rules")


async def timed(work):
    started = perf_counter()
    await work
    return (perf_counter() - started) * 1000


async def tap(page, name):
    return await timed(page.press(page.button(name)))


async def measure(folder, stored):
    tables = {players: last_round(players) for players in (4, 10)}
    *uids, hands = stocked(folder, stored, *tables.values(), bid_whist())
    collect_garbage_rarely()
    page = page_at(shared_state(store(folder)))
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
    taps, undos = [], []
    for _ in range(10):
        taps += [await tap(page, name) for name in calls * 2]
        undos += [await tap(page, "Undo") for _ in range(4)]
    print(f"  Bid Whist: tap {spread(taps)}; undo {spread(undos)}")
    await time_screens(page, SCREENS)


async def time_screens(page, routes):
    for route in routes:
        times = []
        for _ in range(7):
            await page.go("/help/index")
            times.append(await timed(page.go(route)))
        print(f"  {route} {median(times):.0f} ms")
    page.close()


async def measure_records(folder, people):
    names = [f"Player {number}" for number in range(people)]
    games = [
        replace(game, players=tuple(DICE.sample(names, len(game.players))))
        for game in history(10_000)
    ]
    page = page_at(shared_state(store(folder, games)), "/leaders")
    del games
    collect_garbage_rarely()
    for taps in (("Bid Whist", "All time", "Pairs"), ("Nomination Whist",)):
        await page.tap(*taps)
        sorts = [await tap(page, "Sort by Wins") for _ in range(7)]
        print(f"  All time, {taps[-1]}: {median(sorts):.0f} ms")
    await time_screens(
        page,
        ("/", "/new/bid-whist", "/history", "/players", "/player/1", "/leaders", "/game/game-9999"),
    )


def records(folder):
    for people in (6, 4000):
        print(f"Server time, 10,000 games among {people:,} players")
        asyncio.run(measure_records(folder / str(people), people))


def run(folder):
    for stored in (0, 10_000):
        print(f"Server time, {stored:,} games stored")
        asyncio.run(measure(folder / "store", stored))

"""Server time: from an event's arrival to its last message being encoded."""

import asyncio
from dataclasses import replace
from functools import partial
from statistics import median
from time import perf_counter

from scorekeeper.hosts.start import collect_garbage_rarely
from scorekeeper.store.games import commands as game_commands
from tests.bench.figures import spread
from tests.bench.stores import DICE, history, is_a_step_key, mid_game, one_round, stocked
from tests.support.games import bid_whist, store
from tests.support.pages import page_at, shared_state
from tests.support.screens import line_up

SCREENS = ("/", "/new/nomination-whist", "/data", "/help/house-rules")
NOTES = ("", "", "", "Cornwall", "Bill cheated, and not for the first time! " * 10)


async def timed(work):
    started = perf_counter()
    await work
    return (perf_counter() - started) * 1000


async def tap(page, name):
    return await timed(page.press(page.button(name)))


async def time_corrections(page, game):
    """A trick moves in the first round, which changes every later total, and in the seventh."""
    for index in (0, 6):
        ranked = sorted(zip(game.rounds[index].tricks, game.players, strict=True))
        (fewest, loser), (most, winner) = ranked[0], ranked[-1]
        moves = f"{winner} won {most - 1}", f"{loser} won {fewest + 1}"
        keys = "Sheet", f"Round {index + 1},", *moves, "Save", "Undo"
        laps = [[await tap(page, name) for name in keys] for _ in range(7)]
        each = (f"{median(times):.0f}" for times in zip(*laps, strict=True))
        print(f"    correcting round {index + 1}, tap by tap, and undoing that:", *each, "ms")


async def time_changeovers(page):
    db = page.app.shared.db
    line_up(db)
    await page.go(f"/game/{game_commands.create(db, bid_whist(target=3))}")
    wins, changeovers = [], []
    for _ in range(15):
        await page.tap("Ann to speak", "Bid 3 uptown")
        wins.append(await tap(page, "Made 3"))
        changeovers.append(await tap(page, next(k for k in page.buttons() if "sit down" in k)))
    print(f"    the winning result {spread(wins)}; a changeover {spread(changeovers)}")


async def measure(folder, stored):
    tables = {players: mid_game(players) for players in (4, 10)}
    *uids, hands = stocked(folder, stored, *tables.values(), bid_whist())
    collect_garbage_rarely()
    page = page_at(shared_state(store(folder)))
    for game, uid in zip((*tables.values(), bid_whist()), (*uids, hands), strict=True):
        keys, way_back = one_round(game)
        taps, undos, openings = [], [], []
        for _ in range(8):
            await page.go("/")
            openings.append(await timed(page.go(f"/game/{uid}")))
            taps += [(is_a_step_key(name), await tap(page, name)) for name in keys]
            undos += [await tap(page, name) for name in way_back]
        numbers, steps = ([time for step, time in taps if step == kind] for kind in (False, True))
        print(f"  {game.title} for {len(game.players)}: opening {median(openings):.0f} ms")
        print(f"    number key {spread(numbers)}; step key {spread(steps)}; undo {spread(undos)}")
        if game.rounds:
            await time_corrections(page, game)
    await time_changeovers(page)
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
        replace(game, players=tuple(DICE.sample(names, len(game.players))), note=DICE.choice(NOTES))
        for game in history(10_000)
    ]
    games[5000:5012] = [replace(game, note="Christmas 2026") for game in games[5000:5012]]
    page = page_at(shared_state(store(folder, games)), "/history")
    del games
    collect_garbage_rarely()

    async def report(what, work, between):
        times = []
        for _ in range(7):
            await between()
            times.append(await timed(work()))
        print(f"  {what} {median(times):.0f} ms")

    for route, label in (
        ("/history", "Name or note"),
        ("/leaders", "Name or note"),
        ("/players", "Find a player"),
    ):
        await page.go(route)
        for words in ("p", "player 3", "player 1", "c", "cornwall", "christmas 2026", "zzz"):
            search = partial(page.type, label)
            await report(f"{route}: {words}", partial(search, words), partial(search, ""))
        await page.type(label, "")
    away = partial(page.go, "/help/index")
    for span in ("A year", "All time"):
        for game in ("Bid Whist pairs", "Bid Whist", "Nomination Whist"):
            await page.go("/leaders")
            await page.tap("Game:", game, "Dates:", span)
            await report(f"{game}, {span}", partial(page.go, "/leaders"), away)
    await page.go("/player/1")
    await page.tap("Against")
    await report("Head to head", partial(page.go, "/history/some"), away)
    await time_screens(
        page,
        ("/", "/new/bid-whist", "/past", "/history", "/players", "/player/1", "/game/game-9999"),
    )


def records(folder):
    for people in (6, 4000):
        print(f"Server time, 10,000 games among {people:,} players")
        asyncio.run(measure_records(folder / str(people), people))


def run(folder):
    for stored in (0, 10_000):
        print(f"Server time, {stored:,} games stored")
        asyncio.run(measure(folder / "store", stored))

"""Taps and starts in Chromium, served and alone, each beside a bare Flet page."""

import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.figures import against, spread
from tests.bench.stores import bids, history, last_round, stocked
from tests.support.files import file_of
from tests.support.server import COMMAND, Server
from tests.support.static_host import StaticHost, build_site
from tests.support.tablet import Tablet, context_options, launch_options, starting

HERE = Path(__file__).parent
BARE = [sys.executable, str(HERE / "bare.py")]
BARE_ALONE = (HERE / "bare.py").read_text(encoding="utf-8") + "\nimport sqlmodel\nft.run(main)\n"
TAPS = 40
PAUSE = 500


def fresh_context(browser):
    context = browser.new_context(**context_options())
    context.add_init_script(path=HERE / "stopwatch.js")
    return context


def time_taps(context, url, names, *, undo):
    """Finds the keys by name, then taps with raw touches on a page with no screen reader."""
    finder = Tablet(context, url)
    spots = [finder.spot(starting(name)) for name in names]
    undos = [finder.spot(starting("Undo"))] * len(spots) if undo else []
    finder.page.close()
    page = Tablet(context, url, names=False).page
    page.wait_for_timeout(3000)
    rounds = TAPS // len(spots) + 2
    for _ in range(rounds):
        for spot in spots + undos:
            page.touchscreen.tap(*spot)
            page.wait_for_timeout(PAUSE)
    laps = page.evaluate("laps")
    page.close()
    each = len(spots + undos)
    assert len(laps) == rounds * each
    laps = [lap for number, lap in enumerate(laps) if number >= each and number % each < len(spots)]
    return [lap[0] for lap in laps], median(lap[1] for lap in laps)


def time_start(context, url, name):
    """Until the first screen's button can be found."""
    tablet = Tablet(context, url)
    tablet.button(starting(name)).wait_for(state="attached")
    ready = time.perf_counter()
    tablet.page.close()
    return ready


def served(browser, folder):
    with Server(folder, command=BARE) as bare:
        baseline, _ = time_taps(fresh_context(browser), bare.url, ["Tapped"], undo=False)
    print(f"Tap, served. Baseline {spread(baseline)}")
    for stored in (0, 10_000):
        tables = [last_round(players) for players in (4, 10)]
        uids = stocked(folder, stored, *tables)
        with Server(folder) as server:
            for game, uid in zip(tables, uids, strict=True):
                url = f"{server.url}#/game/{uid}"
                report(stored, game, fresh_context(browser), url, baseline)


def report(stored, game, context, url, baseline):
    taps, answered = time_taps(context, url, bids(game), undo=True)
    print(f"  {stored:,} games, {len(game.players)} players: {against(taps, baseline)}", end="")
    print(f"; answered after {answered:.1f} ms", flush=True)


def served_start(browser, folder):
    def starts(command, name):
        for _ in range(5):
            context, started = fresh_context(browser), time.perf_counter()
            with Server(folder, command=command) as server:
                yield (time_start(context, server.url, name) - started) * 1000
            context.close()

    baseline = list(starts(BARE, "Tapped"))
    print(f"Command to first screen. Baseline {spread(baseline)}")
    for stored in (0, 10_000):
        stocked(folder, stored)
        print(f"  {stored:,} games: {against(list(starts(COMMAND, 'History')), baseline)}")


def recovery(browser, folder):
    (uid,) = stocked(folder, 0, last_round(4))
    with Server(folder) as server:
        tablet, times = Tablet(fresh_context(browser), f"{server.url}#/game/{uid}"), []
        for outage in (1, 3, 5, 10, 20):
            server.kill()
            tablet.page.wait_for_timeout(outage * 1000)
            server.start()
            started = time.perf_counter()
            tablet.page.wait_for_function("() => document.getElementById('cover')?.hidden")
            times.append((time.perf_counter() - started) * 1000)
    print(f"From the server’s return to the pad: {spread(times)}")


def install(context, url):
    tablet = Tablet(context, url)
    kept = "async () => (await caches.keys()).some(name => name.endsWith('in use'))"
    while not tablet.page.evaluate(kept):
        tablet.page.wait_for_timeout(500)
    return tablet


def alone_start(browser, folder):
    """By turns, since a start is long enough for the machine's speed to drift."""
    with (
        StaticHost(build_site(folder / "bare", BARE_ALONE)) as bare,
        StaticHost(build_site(folder / "site")) as app,
    ):
        context, times = fresh_context(browser), {"Tapped": [], "History": []}
        for host in (bare, app):
            install(context, host.url).page.close()
        for _ in range(9):
            for host, name in zip((bare, app), times, strict=True):
                time.sleep(1)
                started = time.perf_counter()
                times[name].append((time_start(context, host.url, name) - started) * 1000)
    print(f"Cached start, alone. Baseline {spread(times['Tapped'])}")
    print(f"  {against(times['History'], times['Tapped'])}")


def alone(browser, folder):
    with StaticHost(build_site(folder / "bare", BARE_ALONE)) as host:
        baseline, _ = time_taps(fresh_context(browser), host.url, ["Tapped"], undo=False)
    print(f"Tap, alone. Baseline {spread(baseline)}")
    with StaticHost(build_site(folder / "site")) as host:
        for stored in (1000,):
            context, tables = fresh_context(browser), [last_round(players) for players in (4, 10)]
            file = folder / "games.json"
            file.write_bytes(file_of([*tables, *history(stored)]))
            tablet = install(context, f"{host.url}#/data")
            started = time.perf_counter()
            tablet.upload("Import a file", file)
            tablet.sees(f"{stored + 2:,} games added.")
            print(f"  {stored:,} games: import {time.perf_counter() - started:.1f} s")
            tablet.page.close()
            for number, game in enumerate(tables):
                report(stored, game, context, f"{host.url}#/game/game-{number}", baseline)


def in_chromium(measure):
    def run(folder):
        with sync_playwright() as playwright:
            measure(playwright.chromium.launch(**launch_options()), folder / "store")

    return run

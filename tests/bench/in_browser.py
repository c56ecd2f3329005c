"""Taps and starts in Chromium, served and alone, each beside a bare Flet page."""

import sys
import time
from datetime import date, timedelta
from math import ceil
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.figures import against, spread
from tests.bench.stores import history, is_a_step_key, mid_game, one_round, stocked
from tests.support.files import file_of, workbook
from tests.support.games import NAMES, bid_whist
from tests.support.server import COMMAND, Server
from tests.support.static_host import StaticHost, build_site
from tests.support.tablet import Tablet, context_options, launch_options, starting

HERE = Path(__file__).parent
BARE = [sys.executable, str(HERE / "bare.py")]
BARE_ALONE = (HERE / "bare.py").read_text(encoding="utf-8") + "\nimport sqlmodel\nft.run(main)\n"
TAPS = 48
# The baseline's button has a ripple, which must be over before the next tap.
PAUSE, BASELINE_PAUSE = 250, 400
# As soon as a person could have found the key.
FIRST_TAP_PAUSE = 600


def to_time():
    return [mid_game(4), mid_game(10), bid_whist()]


def fresh_context(browser):
    context = browser.new_context(**context_options())
    context.add_init_script(path=HERE / "stopwatch.js")
    return context


def spots_of(context, url, names):
    """Taps each in turn, to find where the next lies."""
    finder, spots = Tablet(context, url), []
    for name in map(starting, names):
        spots.append(finder.spot(name))
        finder.tap(name)
        finder.page.wait_for_timeout(PAUSE)
    finder.page.close()
    return spots


def time_taps(context, url, names, way_back=(), pause=PAUSE):
    """Raw touches on a page with no screen reader. Gives each lap's key and its two times."""
    spots = spots_of(context, url, [*names, *way_back])
    page = Tablet(context, url, names=False).page
    page.wait_for_timeout(2000)
    rounds = ceil(TAPS / len(names)) + 1
    for spot in spots * rounds:
        page.touchscreen.tap(*spot)
        page.wait_for_timeout(pause)
    laps = page.evaluate("laps")
    page.close()
    assert len(laps) == rounds * len(spots)
    later_rounds = (laps[at:] for at in range(len(spots), len(laps), len(spots)))
    return [(name, *lap) for each in later_rounds for name, lap in zip(names, each, strict=False)]


def time_start(context, url, name):
    """Until the first screen's button can be found."""
    tablet = Tablet(context, url)
    tablet.button(starting(name)).wait_for(state="attached")
    ready = time.perf_counter()
    tablet.page.close()
    return ready


def time_the_baseline(context, url, edition):
    baseline = [drawn for _, drawn, _ in time_taps(context, url, ["Tapped"], pause=BASELINE_PAUSE)]
    print(f"Tap, {edition}. Baseline {spread(baseline)}")
    return baseline


def served(browser, folder):
    with Server(folder, command=BARE) as bare:
        baseline = time_the_baseline(fresh_context(browser), bare.url, "served")
    tables = to_time()
    uids = stocked(folder, 10_000, *tables)
    with Server(folder) as server:
        for game, uid in zip(tables, uids, strict=True):
            report(game, fresh_context(browser), f"{server.url}#/game/{uid}", baseline)


def report(game, context, url, baseline):
    laps = time_taps(context, url, *one_round(game))
    print(f"  {game.title} for {len(game.players)}")
    for kind, is_a_step in (("Number keys", False), ("Step keys", True)):
        taps = [lap for lap in laps if is_a_step_key(lap[0]) == is_a_step]
        answered = median(lap[2] for lap in taps)
        print(
            f"    {kind}: {against([lap[1] for lap in taps], baseline)}; answer {answered:.0f} ms"
        )
    each = {lap[0]: [other[1:] for other in laps if other[0] == lap[0]] for lap in laps}
    print(
        "    Each in turn:",
        *(f"{median(t[0] for t in times):.0f}" for times in each.values()),
        flush=True,
    )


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
    (uid,) = stocked(folder, 0, mid_game(4))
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


def alone_start(browser, folder, starts=9):
    """By turns, since a start is long enough for the machine's speed to drift."""
    with (
        StaticHost(build_site(folder / "bare", BARE_ALONE)) as bare,
        StaticHost(build_site(folder / "site")) as app,
    ):
        # With a profile on disk, as a device has, so that compiled code is cached.
        context = browser.browser_type.launch_persistent_context(
            folder / "profile", **launch_options(), **context_options()
        )
        context.add_init_script(path=HERE / "stopwatch.js")
        install(context, bare.url).page.close()
        game, url = mid_game(4), f"{app.url}#/game/game-0"
        stock(install(context, f"{app.url}#/data"), [game, *history(1000)], folder)
        # Each start leaves the game as it found it, and as the one last played.
        spots = spots_of(context, url, [*one_round(game)[0][:3], "Undo", "Undo"])
        start_and_tap(context, url, spots)
        turns = [
            (start_and_tap(context, bare.url, []), start_and_tap(context, url, spots))
            for _ in range(starts)
        ]
    baseline = [bare["cover"] for bare, _ in turns]
    print(f"Cached start, alone. Baseline {spread(baseline)}")
    print(f"  With 1,000 stored, to the board: {spread([app['board'] for _, app in turns])}")
    print(f"  To a game in play: {against([app['cover'] for _, app in turns], baseline)}")
    for tap in range(len(spots)):
        print(f"  Tap {tap + 1}: {spread([app['laps'][tap][0] for _, app in turns])}")


def start_and_tap(context, url, spots):
    time.sleep(1)
    with context.new_page() as page:
        page.goto(url)
        page.evaluate("uncovered")
        for spot in spots:
            page.wait_for_timeout(FIRST_TAP_PAUSE)
            page.touchscreen.tap(*spot)
        page.wait_for_timeout(FIRST_TAP_PAUSE)
        return page.evaluate("({ ...changed, laps })")


def stock(tablet, games, folder):
    (file := folder / "games.json").write_bytes(file_of(games))
    started = time.perf_counter()
    tablet.upload("Import a file", file)
    tablet.tap(f"Add {len(games):,} games")
    tablet.sees(f"{len(games):,} games added.")
    print(f"  Import of {len(games):,} games: {time.perf_counter() - started:.1f} s")
    tablet.page.close()


def alone(browser, folder):
    with StaticHost(build_site(folder / "bare", BARE_ALONE)) as host:
        baseline = time_the_baseline(fresh_context(browser), host.url, "alone")
    with StaticHost(build_site(folder / "site")) as host:
        context, tables = fresh_context(browser), to_time()
        stock(install(context, f"{host.url}#/data"), [*tables, *history(1000)], folder)
        for number, game in enumerate(tables):
            report(game, context, f"{host.url}#/game/game-{number}", baseline)


def alone_plan(browser, folder):
    """From picking the file to its plan, each the first file after a start."""
    folder.mkdir()
    dice, first = Random(1), date(2010, 1, 5)
    rows = [["Date", *NAMES[:6], "Notes"]] + [
        [first + timedelta(3 * row), *dice.sample(range(120), 6), "at home"] for row in range(1000)
    ]
    (folder / "sheet.xlsx").write_bytes(workbook(Scores=rows))
    lines = (",".join(map(str, row)) for row in rows)
    (folder / "sheet.csv").write_text("\n".join(lines), encoding="utf-8")
    with StaticHost(build_site(folder / "site")) as host:
        context = fresh_context(browser)
        install(context, host.url).page.close()
        for name in ("sheet.csv", "sheet.xlsx"):
            times = []
            for _ in range(3):
                tablet = Tablet(context, f"{host.url}#/data")
                tablet.page.wait_for_timeout(3000)
                started = time.perf_counter()
                tablet.upload("Import a file", folder / name)
                tablet.offers("Add 1,000 games")
                times.append(time.perf_counter() - started)
                tablet.page.close()
            print(f"Plan of 1,000 rows, alone, {name}: {median(times):.2f} s")


def in_chromium(measure):
    def run(folder):
        with sync_playwright() as playwright:
            measure(playwright.chromium.launch(**launch_options()), folder / "store")

    return run

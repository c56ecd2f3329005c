"""Import, export and memory."""

import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from scorekeeper.store.games.sheet_json import to_sheet, to_text
from tests.bench.stores import DICE, history, stocked
from tests.support.files import file_of
from tests.support.games import nomination, played, store
from tests.support.server import COMMAND, Server, run
from tests.support.tablet import Tablet, context_options, launch_options


def seconds(*arguments):
    started = time.perf_counter()
    run(*arguments, check=True)
    return f"{time.perf_counter() - started:.1f} s"


def files(folder):
    print("The whole command, into and out of an empty store")
    for count in (1000, 10_000):
        file, where = folder / "games.json", ("--data-dir", folder / f"import-{count}")
        file.write_bytes(file_of(history(count)))
        print(
            f"  {count:,} games, {file.stat().st_size / 1e6:.0f} MB:",
            f"import {seconds(*where, 'import', file)};",
            f"export {seconds(*where, 'export')};",
            f"CSV {seconds(*where, 'export', '--format', 'csv')}",
        )


def fifty_thousand(folder):
    (file := folder / "games.json").write_bytes(file_of(history(1000) * 50))
    started = time.perf_counter()
    # Measured from a small process of its own, since a child starts with its parent's peak.
    peak = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:])"
    peak += "; print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    command = [sys.executable, "-c", peak, *COMMAND, "--data-dir", folder / "store", "import", file]
    *_, said, kilobytes = subprocess.run(
        command, capture_output=True, encoding="utf-8"
    ).stdout.splitlines()
    print(
        f"{said} {file.stat().st_size / 1e6:.0f} MB, {time.perf_counter() - started:.0f} s,",
        end=" ",
    )
    print(f"at most {int(kilobytes) / 1000:.0f} MB of memory")


def migration(folder):
    """The format 1 sample's tables, filled with 10,000 whole games."""
    shutil.copy(Path(__file__).parents[1] / "samples/format-1.db", folder / "games.db")
    with closing(sqlite3.connect(folder / "games.db")) as old, old:
        players = [player for (player,) in old.execute("SELECT id FROM player")]
        games = [game for game in history(1000) if len(game.players) <= len(players)]
        for number in range(1000, 11_000):
            game, when = games[number % len(games)], "2026-01-01 20:00:00.000000"
            row = number, f"old-{number}", game.kind, when, when, to_text(to_sheet(game))
            old.execute("INSERT INTO game VALUES (?, ?, ?, ?, ?, 1, 0, 0, NULL, ?)", row)
            seats = [(number, seat, players[seat]) for seat in range(len(game.players))]
            old.executemany("INSERT INTO seat VALUES (?, ?, ?)", seats)
    started = time.perf_counter()
    store(folder).close()
    print(f"Migrating 10,000 games, with the backup: {time.perf_counter() - started:.1f} s")


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text(encoding="utf-8")
    return round(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1000)


def type_game(tablet, game):
    for index, record in enumerate(game.rounds):
        tablet.sees(f"Round {index + 1} of 17")
        bids = [str(record.bids[seat]) for seat in record.order if record.deal.kind == "normal"]
        tricks = "".join(str(record.tricks[seat]) for seat in record.order).rstrip("0")
        open_the_slips = ["Enter"] if record.deal.kind == "forced-bid" else []
        for key in ("Enter", *bids, *open_the_slips, "Enter", *tricks):
            tablet.page.keyboard.press(key)
            tablet.page.wait_for_timeout(30)


def memory(folder):
    games = [played(nomination(), DICE) for _ in range(50)]
    uids = stocked(folder / "store", 10_000, *[nomination()] * 50)
    with sync_playwright() as playwright, Server(folder / "store") as server:
        context = playwright.chromium.launch(**launch_options()).new_context(**context_options())
        tablet, sizes = Tablet(context, server.url), []
        for game, uid in zip(games, uids, strict=True):
            tablet.go(f"/game/{uid}")
            type_game(tablet, game)
            tablet.offers("Rematch")
            sizes.append(megabytes(server))
        print("Server memory in MB, 10,000 games stored. After every 10th game:", sizes[9::10])
        sizes = []
        for _ in range(200):
            tablet.reload()
            sizes.append(megabytes(server))
        print("  After every 40th page load:", sizes[39::40], "highest:", max(sizes))

"""Import, export and memory."""

import re
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from scorekeeper.exchange import game_file
from tests.bench.stores import DICE, history, stocked
from tests.support.games import as_entries, nomination, played
from tests.support.server import Server, run
from tests.support.tablet import Tablet, context_options, launch_options

# The real command, without the pause after each round.
HURRIED = [
    sys.executable,
    "-c",
    "import scorekeeper.cli, scorekeeper.ui.table.scorer as s; s.HOLD = 0; scorekeeper.cli.main()",
]


def seconds(*arguments):
    started = time.perf_counter()
    run(*arguments, check=True)
    return f"{time.perf_counter() - started:.1f} s"


def files(folder):
    print("The whole command, into and out of an empty store")
    for count in (1000, 5000, 10_000):
        file, store = folder / "games.json", ("--data-dir", folder / f"import-{count}")
        file.write_bytes(game_file.write(as_entries(history(count))))
        print(
            f"  {count:,} games, {file.stat().st_size / 1e6:.0f} MB:",
            f"import {seconds(*store, 'import', file)};",
            f"export {seconds(*store, 'export')};",
            f"CSV {seconds(*store, 'export', '--format', 'csv')}",
        )


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return round(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1000)


def type_game(tablet, game):
    """By keyboard. A zero typed once the round is scored would be ignored, so none is."""
    for index, record in enumerate(game.rounds):
        tablet.sees(f"Round {index + 1} of 17")
        keys = [str(record.bids[seat]) for seat in record.order if record.deal.kind == "normal"]
        keys += ["Enter"] * (record.deal.kind == "forced-bid")
        for key in (*keys, *"".join(str(record.tricks[s]) for s in record.order).rstrip("0")):
            tablet.page.keyboard.press(key)
            tablet.page.wait_for_timeout(30)


def memory(folder):
    games = [played(nomination(), DICE) for _ in range(50)]
    uids = stocked(folder / "store", 10_000, *[nomination()] * 50)
    with sync_playwright() as playwright, Server(folder / "store", command=HURRIED) as server:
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

"""Writes the manual's pictures to assets/help, and every screen to dist/screenshots.

Arguments narrow it: looks, sizes such as 844x390, and names of screens.
"""

import re
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.import_screens import IMPORTS, show_import
from tests.support.screens import SCREENS, show, stock
from tests.support.server import Server
from tests.support.tablet import (
    LANDSCAPE,
    SIZES,
    TWICE_THE_TEXT,
    Tablet,
    context_options,
    launch_options,
)

ROOT = Path(__file__).parent.parent
IN_THE_MANUAL = {"nomination-whist": "bid", "bid-whist": "bid-whist"}
LOOKS = {"light": {}, "dark": {"color_scheme": "dark"}, "large-text": {}}


@contextmanager
def fresh_tablet(browser, size, look):
    """With a store of its own, since some screens are reached by changing a game."""
    with tempfile.TemporaryDirectory() as folder:
        stock(Path(folder))
        with (
            Server(folder, "--host", "127.0.0.2") as server,
            browser.new_context(**context_options(size, **LOOKS[look])) as context,
        ):
            if look == "large-text":
                context.add_init_script(TWICE_THE_TEXT)
            yield Tablet(context, server.url)


def shoot(tablet, screen, file):
    if screen in IMPORTS:
        with tempfile.TemporaryDirectory() as folder:
            show_import(tablet, screen, Path(folder))
    else:
        show(tablet, screen)
    tablet.frames(3)
    tablet.page.screenshot(path=file)


def main(browser, wanted):
    if not wanted or "manual" in wanted:
        with fresh_tablet(browser, LANDSCAPE, "light") as tablet:
            for name, screen in IN_THE_MANUAL.items():
                shoot(tablet, screen, ROOT / f"assets/help/{name}.png")
    if wanted == ["manual"]:
        return
    sizes = [tuple(map(int, each.split("x"))) for each in wanted if re.fullmatch(r"\d+x\d+", each)]
    screens = [each for each in wanted if each in SCREENS or each in IMPORTS]
    for look in [each for each in wanted if each in LOOKS] or LOOKS:
        for size in sizes or SIZES:
            with fresh_tablet(browser, size, look) as tablet:
                for screen in screens or (*SCREENS, *IMPORTS):
                    shoot(tablet, screen, ROOT / f"dist/screenshots/{look}/{size[0]}/{screen}.png")


with sync_playwright() as playwright:
    main(playwright.chromium.launch(**launch_options()), sys.argv[1:])

"""Writes the manual's pictures to assets/help, and every screen to dist/screenshots."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.screens import SCREENS, show, stock
from tests.support.server import Server
from tests.support.tablet import SIZES, Tablet, context_options, launch_options

ROOT = Path(__file__).parent.parent
IN_THE_MANUAL = {"nomination-whist": "bid", "bid-whist": "bid-whist"}
LOOKS = {"light": {}, "dark": {"color_scheme": "dark"}, "large-text": {}}
TWICE_THE_TEXT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontSize = "32px";
})"""


def shoot(tablet, screen, file):
    show(tablet, screen)
    tablet.frames(3)
    tablet.page.screenshot(path=file)


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    stock(Path(folder))
    browser = playwright.chromium.launch(**launch_options())
    with Server(folder, "--host", "127.0.0.2") as server:
        tablet = Tablet(browser.new_context(**context_options()), server.url)
        for name, screen in IN_THE_MANUAL.items():
            shoot(tablet, screen, ROOT / f"assets/help/{name}.png")
        for look in [look for look in sys.argv[1:] or LOOKS if look != "manual"]:
            for size in SIZES:
                with browser.new_context(**context_options(size, **LOOKS[look])) as context:
                    if look == "large-text":
                        context.add_init_script(TWICE_THE_TEXT)
                    tablet = Tablet(context, server.url)
                    for screen in SCREENS:
                        file = ROOT / f"dist/screenshots/{look}/{size[0]}/{screen}.png"
                        shoot(tablet, screen, file)

"""Random taps on whatever is on screen, with Back and reload among them."""

import json

from playwright.sync_api import Error

from tests.support import recount
from tests.support.games import NAMES, any_game
from tests.support.server import run

BUTTONS = "flt-semantics[role=button]:not([aria-disabled=true])"


def test_no_exception_no_dead_end_and_totals_that_match_a_recount(serve, visit, dice, full):
    server = serve(*(any_game(dice) for _ in range(12)))
    tablet, exceptions = visit(server.url), []
    page = tablet.page
    page.on("pageerror", exceptions.append)
    page.on("filechooser", lambda chooser: chooser.set_files([]))
    for _ in range(2000 if full else 120):
        page.locator(BUTTONS).first.wait_for(state="attached")
        luck = dice.random()
        if luck < 0.01:
            tablet.reload()
        elif luck < 0.04 and "#/" in page.url.rstrip("/"):
            page.evaluate("history.length > 2 && navigation.canGoBack && history.back()")
        elif luck < 0.15 and (fields := page.get_by_role("textbox").all()):
            try:
                dice.choice(fields).focus(timeout=500)
                page.keyboard.type(dice.choice(NAMES))
            except Error:
                continue
        else:
            names = page.eval_on_selector_all(
                BUTTONS,
                """(buttons, luck) => {
                  buttons[Math.floor(luck * buttons.length)]?.click();
                  return buttons.map((button) => button.textContent || button.ariaLabel);
                }""",
                dice.random(),
            )
            assert all(names), names
        tablet.catch_up()
    assert exceptions == []
    # A date picker may have been left open.
    tablet.reload()
    for game in json.loads(run("export", "--data-dir", server.folder).stdout)["games"]:
        tablet.go(f"/game/{game['id']}")
        seats = game["players"]
        columns = seats if "rounds" in game else [" & ".join(seats[side::2]) for side in (0, 1)]
        tablet.sees(*map("{} total {}".format, columns, recount.totals(game)))

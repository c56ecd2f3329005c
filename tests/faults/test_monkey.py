"""Random taps with no browser, which is quick enough to go far. See also browser/test_monkey.py."""

import json

import flet as ft
import pytest

from scorekeeper.ui.table.screen import TableScreen
from tests.support import recount
from tests.support.files import export, exported
from tests.support.games import NAMES, any_game, store
from tests.support.pages import page_at, shared_state
from tests.support.tablet import LANDSCAPE, PHONE

KEYS = [*"01345789UDNPSB", "Backspace", "Escape", "Enter"]


def totals_shown(page, columns):
    said = (name.rpartition(" total ") for name in page.names())
    return {who: int(total.partition(",")[0]) for who, _, total in said if who in columns}


def away(game, correction):
    """Those who are out of the round on the pad. Bid Whist has hands, and nobody is out."""
    if not (rounds := game.get("rounds")):
        return set()
    on_the_pad = rounds[correction.index if correction else -1]
    return {game["players"][seat] for seat in on_the_pad.get("absent", ())}


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
async def test_no_tap_breaks_a_screen_or_a_total(tmp_path, dice, full, size):
    shared = shared_state(store(tmp_path, [any_game(dice) for _ in range(15)]))
    page, routes = page_at(shared, size=size), ["/"]
    checked = 0
    for _ in range(10_000 if full else 700):
        await page.settle()
        buttons, luck = page.buttons(), dice.random()
        assert buttons and None not in buttons
        if isinstance(screen := page.app.screen, TableScreen):
            (game,) = json.loads(export(shared.db, uid=screen.table.uid))["games"]
            totals = dict(zip(screen.table.game.column_names, recount.totals(game), strict=True))
            shown = totals_shown(page, totals)
            assert shown.items() <= totals.items()
            missing = totals.keys() - shown.keys()
            if size == PHONE:
                # It has totals only in the rows of those who are in the round.
                missing -= away(game, screen.scorer.draft)
            # A panel can fill a phone, and a wide sheet has pages.
            assert not missing or screen.panels.panel or (screen.on_sheet and shown)
            checked += len(shown)
        fields = [control for control in page.controls() if isinstance(control, ft.TextField)]
        if luck < 0.01:
            page.close()
            page = page_at(shared, page.app.route, size=size)
        elif luck < 0.03:
            await page.go(dice.choice(routes))
        elif luck < 0.08:
            await page.key(dice.choice(KEYS))
        elif luck < 0.2 and fields:
            await page.type(dice.choice(fields).label, dice.choice([*NAMES, "", "=1", "x" * 99]))
        else:
            # These wait for a real device.
            names = [
                name
                for name in buttons
                if not name.startswith(("Share the picture", "From", "To", "Played on"))
            ]
            await page.press(buttons[dice.choice(names)])
        routes = list(dict.fromkeys([*routes, page.app.route]))
    assert checked > 100
    for game in exported(shared.db):
        assert game["totals"] == recount.totals(game)

"""The app on a headless page."""

from functools import partial

from scorekeeper.hosts.native import NativeHost
from scorekeeper.shared_state import SharedState
from scorekeeper.store.games import commands as game_commands
from scorekeeper.ui.app import open_page
from tests.support.headless import Headless


def shared_state(db):
    shared = SharedState(db.disk)
    shared.open()
    return shared


def page_at(shared, route="/", **more):
    return Headless(partial(open_page, shared=shared, host=NativeHost()), route, **more)


async def set_up(db, names, kind="nomination-whist", **more):
    page = page_at(shared_state(db), f"/new/{kind}", **more)
    await page.enter("Someone new", *names)
    return page


async def at_table(db, game, **more):
    page = page_at(shared_state(db), f"/game/{game_commands.create(db, game)}", **more)
    await page.settle()
    return page


def stored(page):
    return game_commands.load(page.app.shared.db, page.app.route.removeprefix("/game/")).stored.game

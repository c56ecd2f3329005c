"""The app on a headless page."""

from functools import partial

from scorekeeper.club import Club
from scorekeeper.hosts.native import NativeHost
from scorekeeper.store.games import commands as game_commands
from scorekeeper.ui.app import open_page
from tests.support.headless import Headless


def club_of(db):
    club = Club(db.disk)
    club.open()
    return club


def page_at(club, route="/", **more):
    return Headless(partial(open_page, club=club, host=NativeHost()), route, **more)


async def at_table(db, game, **more):
    page = page_at(club_of(db), f"/game/{game_commands.create(db, game)}", **more)
    await page.settle()
    return page


def stored(page):
    return game_commands.load(
        page.visit.club.db, page.visit.route.removeprefix("/game/")
    ).entry.game

"""Which screen an address opens."""

from scorekeeper.ui.addresses import from_route
from scorekeeper.ui.home import HomeScreen
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.store_error import StoreErrorScreen
from scorekeeper.ui.table.screen import TableScreen


def screen_at(session: PageSession, route: str) -> Screen:
    if session.shared.store_error:
        return StoreErrorScreen(session)
    match route.strip("/").split("/"):
        case [""]:
            return HomeScreen(session)
        case ["game", uid]:
            return TableScreen(session, from_route(uid))
        case path:
            # Imported late, so that the table is drawn first.
            from scorekeeper.ui.other_routes import other_screen_at

            return other_screen_at(session, path)

"""The screens that a start can do without: all but Home and the table."""

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.db.errors import Missing
from scorekeeper.ui.addresses import from_route
from scorekeeper.ui.files.screen import FilesScreen
from scorekeeper.ui.help import HelpScreen
from scorekeeper.ui.pairing import PairingScreen
from scorekeeper.ui.records.history import HistoryScreen, SomeGamesScreen
from scorekeeper.ui.records.leaders import LeadersPicture, LeadersScreen
from scorekeeper.ui.records.player import PlayerScreen
from scorekeeper.ui.records.players import PlayersScreen
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.past import PastResultScreen
from scorekeeper.ui.setup.screen import SetupScreen
from scorekeeper.ui.table.picture import GamePicture


def other_screen_at(session: PageSession, path: list[str]) -> Screen:
    match path:
        case ["new", kind] if kind in GAMES:
            return SetupScreen(session, kind)
        case ["new", kind, follows] if kind in GAMES:
            return SetupScreen(session, kind, from_route(follows))
        case ["past"]:
            return PastResultScreen(session)
        case ["picture", uid]:
            return GamePicture(session, from_route(uid))
        case ["history"]:
            return HistoryScreen(session)
        case ["history", "some"]:
            return SomeGamesScreen(session)
        case ["players"]:
            return PlayersScreen(session)
        case ["player", number] if number.isdecimal() and len(number) < 10:
            return PlayerScreen(session, int(number))
        case ["leaders"]:
            return LeadersScreen(session)
        case ["leaders", "picture"]:
            return LeadersPicture(session)
        case ["data"]:
            return FilesScreen(session)
        case ["help", name]:
            return HelpScreen(session, name)
        case ["tablet"] if session.host.pairing:
            return PairingScreen(session, session.host.pairing)
    raise Missing("there is no such page")

"""Which screen an address opens."""

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.db.errors import Missing
from scorekeeper.ui.addresses import from_route
from scorekeeper.ui.files.screen import FilesScreen
from scorekeeper.ui.help import HelpScreen
from scorekeeper.ui.home import HomeScreen
from scorekeeper.ui.pairing import PairingScreen
from scorekeeper.ui.records.history import HistoryScreen
from scorekeeper.ui.records.leaders import LeadersPicture, LeadersScreen
from scorekeeper.ui.records.player import PlayerScreen
from scorekeeper.ui.records.players import PlayersScreen
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.setup.past import PastResultScreen
from scorekeeper.ui.setup.screen import SetupScreen
from scorekeeper.ui.table.picture import GamePicture
from scorekeeper.ui.table.screen import TableScreen
from scorekeeper.ui.trouble import TroubleScreen
from scorekeeper.ui.visit import Visit


def screen_at(visit: Visit, route: str) -> Screen:
    if visit.club.trouble:
        return TroubleScreen(visit)
    match route.partition("?")[0].strip("/").split("/"):
        case [""]:
            return HomeScreen(visit)
        case ["new", kind] if kind in GAMES:
            return SetupScreen(visit, kind)
        case ["new", kind, follows] if kind in GAMES:
            return SetupScreen(visit, kind, from_route(follows))
        case ["past"]:
            return PastResultScreen(visit)
        case ["game", uid]:
            return TableScreen(visit, from_route(uid))
        case ["picture", uid]:
            return GamePicture(visit, from_route(uid))
        case ["history"]:
            return HistoryScreen(visit)
        case ["players"]:
            return PlayersScreen(visit)
        case ["player", number] if number.isdecimal() and len(number) < 10:
            return PlayerScreen(visit, int(number))
        case ["leaders"]:
            return LeadersScreen(visit)
        case ["leaders", "picture"]:
            return LeadersPicture(visit)
        case ["data"]:
            return FilesScreen(visit)
        case ["help", name]:
            return HelpScreen(visit, name)
        case ["tablet"] if visit.host.pairing:
            return PairingScreen(visit, visit.host.pairing)
    raise Missing("there is no such page")

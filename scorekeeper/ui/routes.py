"""Which screen an address opens."""

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.errors import Missing
from scorekeeper.ui.data import DataScreen
from scorekeeper.ui.help import HelpScreen
from scorekeeper.ui.home import HomeScreen
from scorekeeper.ui.pairing import PairingScreen
from scorekeeper.ui.records.history import HistoryScreen
from scorekeeper.ui.records.leaders import LeadersScreen
from scorekeeper.ui.records.player import PlayerScreen
from scorekeeper.ui.records.players import PlayersScreen
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.setup.screen import SetupScreen
from scorekeeper.ui.table.picture import PictureScreen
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
            return SetupScreen(visit, GAMES[kind].kind)
        case ["game", uid]:
            return TableScreen(visit, uid)
        case ["picture", uid]:
            return PictureScreen(visit, uid)
        case ["history"]:
            return HistoryScreen(visit)
        case ["players"]:
            return PlayersScreen(visit)
        case ["player", number] if number.isdecimal() and len(number) < 10:
            return PlayerScreen(visit, int(number))
        case ["leaders"]:
            return LeadersScreen(visit)
        case ["data"]:
            return DataScreen(visit)
        case ["help", name]:
            return HelpScreen(visit, name)
        case ["tablet"] if visit.host.pairing:
            return PairingScreen(visit, visit.host.pairing)
    raise Missing("there is no such page")

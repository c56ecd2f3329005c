"""Telling whether two copies of one game agree. Seats are compared; names are not."""

from enum import Enum, auto

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.absences import newcomers, with_empty_seat
from scorekeeper.rules.nomination.game import NominationGame


class Copy(Enum):
    NOTHING_NEW = auto()
    CONTINUES = auto()
    DISAGREES = auto()


def compare(stored: AnyGame, copy: AnyGame) -> Copy:
    if (stored.kind, stored.rules) != (copy.kind, copy.rules):
        return Copy.DISAGREES
    if _sheet(stored) == _sheet(copy):
        return Copy.CONTINUES if copy.stopped and not stored.stopped else Copy.NOTHING_NEW
    if _leads_to(stored, copy):
        return Copy.CONTINUES
    return Copy.NOTHING_NEW if _leads_to(copy, stored) else Copy.DISAGREES


def _sheet(game: AnyGame) -> object:
    return len(game.players), game.first, game.rounds


def _leads_to(earlier: AnyGame, later: AnyGame) -> bool:
    if isinstance(earlier, NominationGame) and isinstance(later, NominationGame):
        for seat in newcomers(later, since=earlier.in_hand):
            if len(earlier.players) < len(later.players):
                earlier = with_empty_seat(earlier, seat, later.players[seat])
    if (len(earlier.players), earlier.first) != (len(later.players), later.first):
        return False
    scored = earlier.in_hand
    if len(earlier.rounds) > len(later.rounds) or earlier.rounds[:scored] != later.rounds[:scored]:
        return False
    return scored == len(earlier.rounds) or later.rounds[scored].continues(earlier.rounds[scored])

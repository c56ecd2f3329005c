"""Stores of freshly generated games."""

import random
import shutil
from functools import cache

from scorekeeper.store import games
from tests.support.games import NAMES, club_night, nomination, played, store

DICE = random.Random()


@cache
def _history(count):
    return [club_night(DICE) for _ in range(count)]


def history(count):
    return _history(10_000 if count > 1000 else 1000)[:count]


def last_round(players):
    return played(nomination(players=NAMES[:players]), DICE, until=16)


def stocked(folder, count, *playing):
    """Returns the ids of the games being played."""
    shutil.rmtree(folder, ignore_errors=True)
    db = store(folder, history(count))
    uids = [games.create(db, game) for game in playing]
    db.close()
    return uids


def bids(game):
    """The keys for one legal round of bids."""
    return [f"{game.players[seat]} bids 0" for seat in game.round_at(game.in_hand).order]

"""Stores of freshly generated games."""

import random
import shutil
from functools import cache

from scorekeeper.rules.nomination import play
from scorekeeper.store.games import commands as game_commands
from tests.support.games import NAMES, club_night, nomination, played, store

DICE = random.Random()


@cache
def _thousand():
    return [club_night(DICE) for _ in range(1000)]


def history(count):
    return (_thousand() * 10)[:count]


def last_round(players):
    """With its first bid made, so that the rows have their keys."""
    game = played(nomination(players=NAMES[:players], packs=2), DICE, until=16)
    return play.bid(game, 16, game.round_at(16).first, 0)


def stocked(folder, count, *playing):
    """Returns the ids of the games being played."""
    shutil.rmtree(folder, ignore_errors=True)
    db = store(folder, history(count))
    uids = [game_commands.create(db, game) for game in playing]
    db.close()
    return uids


def bids(game):
    """The keys for the rest of a legal round of bids."""
    return [f"{game.players[seat]} bids 0" for seat in game.round_at(game.in_hand).yet_to_bid]

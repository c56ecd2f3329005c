"""Stores of freshly generated games."""

import random
import shutil
from functools import cache

from scorekeeper.store.games import commands as game_commands
from tests.support.games import NAMES, club_night, nomination, played, store

DICE = random.Random()


@cache
def _thousand():
    return [club_night(DICE) for _ in range(1000)]


def history(count):
    return (_thousand() * 10)[:count]


def mid_game(players):
    """Ten rounds are on the sheet, and the next has seven cards."""
    return played(nomination(players=NAMES[:players], packs=2), DICE, until=10)


def stocked(folder, count, *playing):
    """Returns the ids of the games being played."""
    shutil.rmtree(folder, ignore_errors=True)
    db = store(folder, history(count))
    uids = [game_commands.create(db, game) for game in playing]
    db.close()
    return uids


def one_round(game):
    """The keys that enter the round in hand, and then those that take it back."""
    if game.has_partners:
        return ["Bob to speak", "Bid 3 uptown", "Made 3"], ["Undo"] * 2
    names = [game.players[seat] for seat in game.round_at(game.in_hand).order]
    bids, tricks = [f"{name} bids 1" for name in names], [f"{names[0]} won 3", f"{names[1]} won 4"]
    undos = ["Undo"] * len(bids + tricks)
    return ["Take the bids", *bids, "Count the tricks", *tricks], [*undos, "Back a step"]


def is_a_step_key(name):
    return name in ("Take the bids", "Count the tricks") or name.endswith("to speak")

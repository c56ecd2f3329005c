"""Screens of any size in the range that the app supports, and every step of both games."""

from dataclasses import replace
from math import exp, log
from random import Random

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.schedule import Deal
from tests.support.games import bid_whist, nomination, played, with_bids, with_hand, with_round
from tests.support.screens import ALIKE, BY_BOOKS, FAMILY, RELATIONS

TABLE = (*FAMILY, *ALIKE[:2], ALIKE[3])
TOO_LONG = ALIKE[3]
CORNERS = (320, 500), (560, 320), (1920, 1080), (1080, 1920)
PHONES = (844, 390), (740, 360), (375, 553), (360, 740)
TABLETS = (1180, 820), (820, 1180), (1024, 600), (768, 1024), (1024, 768), (600, 960), (1366, 1024)


def is_supported(width, height):
    is_large_enough = (width >= 320 and height >= 500) or (width >= 560 and height >= 320)
    return is_large_enough and min(width, height) <= 1080


def any_sizes(dice, count):
    """The hardest first. Small ones are likelier, since that is where things stop fitting."""
    sizes = [*CORNERS, *PHONES]
    while len(sizes) < count:
        size = tuple(round(exp(dice.uniform(log(320), log(1920)))) for _ in range(2))
        if is_supported(*size):
            sizes.append(size)
    return sizes[:count]


def least_key(size):
    return (40, 40) if min(size) < 600 else (44, 48)


def nomination_steps(players):
    """Each is a game, the taps that open the step, and the starts of the keys that it needs."""
    names = TABLE[:players]
    deals = 1, 7, Deal(7, "spades", "misere"), Deal(7, "hearts", "forced-bid"), 2
    game = nomination(*deals, players=names, packs=2)
    second = mishaps.adjust(with_round(game, [1] * players, [1]), 0, 1, -23)
    bid = with_bids(second, *[2] * players)
    misere, forced, last = (played(bid, Random(1), until=index) for index in (2, 3, 4))
    bids, tricks = ([f"{name} {verb} 0" for name in names] for verb in ("bids", "won"))
    lines = [f"{name} won " for name in names]
    return {
        "deal": (second, [], ["Recount", "Take the bids"]),
        "bid": (second, ["Take the bids"], ["Back a step", *bids]),
        "play": (bid, [], ["Change a bid", "Count the tricks"]),
        "count": (bid, ["Count the tricks"], ["Back a step", *tricks]),
        "correct": (second, ["Recount"], ["Cancel", "Change a bid", "Done", *lines]),
        "misere": (misere, [], ["Start Misère"]),
        "forced": (forced, [], ["Paper slips", "Draw forced bids"]),
        "slips": (play.draw(forced, 3), [], ["Count the tricks"]),
        "last": (last, [], ["Take the bids"]),
        "end": (played(last, Random(1)), [], ["Change seats", "Share", "Rematch"]),
    }


def bid_whist_steps(*, low_bids):
    game = BY_BOOKS if low_bids else replace(bid_whist(), players=RELATIONS)
    game = with_hand(game, 0, 3, "uptown", 9)
    lowest = game.rules.min_bid
    names = [f"{name} to speak" for name in game.players]
    bids = [f"Bid {n} {s}" for n in range(lowest, 8) for s in ("downtown", "uptown", "no trump")]
    contract = auction.bid(game, 1, 2, Bid(lowest, "downtown"))
    results = ["Set", *(f"Made {n}" for n in range(lowest, 6)), "Boston"]
    steps = {
        "between": (game, [], [*names, "Change the result", "All passed"]),
        "bid": (game, [names[1]], [*names, *bids]),
        "result": (contract, [], [*names, *bids, "Trump hearts", *results]),
        "change": (game, ["Change the result"], ["Keep the result", "Set", "Boston"]),
        "correct": (game, ["Sheet", "Hand 1,"], [*names, *bids, "Set", "Boston", "Cancel", "Save"]),
        "end": (played(game, Random(1)), [], ["Rematch", "Swap partners", "Share"]),
    }
    if low_bids:
        steps["set"] = contract, ["Set"], ["They took 12", "They took 7", "Back a step"]
    return steps

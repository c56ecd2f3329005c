"""Figures from the tests of marcshearer/Contract-Whist-Scorecard and of
edwardjones3976/long-table-bid-whist."""

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.house_rules import PRESETS
from tests.support.games import NAMES, bid_whist, nomination, with_hand, with_round

# Bids, tricks, adjustments and running totals, from 13 cards down to 1.
SHEET = """
3 4 5 | 3 4 6 |  0 10 0 |  13  24   6
4 3 4 | 5 3 4 |  0  0 0 |  18  37  20
4 6 2 | 4 5 2 | 10  0 0 |  42  42  32
7 2 0 | 7 2 1 |  0  0 0 |  59  54  33
3 2 5 | 2 2 5 |  0  0 0 |  61  66  48
3 1 3 | 3 2 3 | 20  0 0 |  94  68  61
0 3 3 | 0 3 4 |  0  0 0 | 104  81  65
1 2 2 | 2 2 2 |  0  0 0 | 106  93  77
1 1 2 | 1 2 2 |  0  0 0 | 117  95  89
2 1 2 | 2 1 1 |  0  0 0 | 129 106  90
1 2 1 | 0 2 1 |  0  0 0 | 129 118 101
1 1 1 | 1 0 1 |  0  0 0 | 140 118 112
0 0 0 | 0 0 1 |  0  0 0 | 150 128 113
"""


def test_a_game_of_contract_whist():
    game = nomination(*range(13, 0, -1), players=NAMES[:3], bonus=10)
    for index, line in enumerate(SHEET.strip().splitlines()):
        bids, tricks, adjustments, totals = (tuple(map(int, p.split())) for p in line.split("|"))
        for seat, points in enumerate(adjustments):
            game = mishaps.adjust(game, index, seat, points) if points else game
        game = with_round(game, bids, tricks)
        assert game.standing.totals == totals
    assert game.winners == ("Ann",)


@pytest.mark.parametrize(
    ("number", "strain", "tricks", "score", "winners"),
    [
        (3, "uptown", 9, 4, ()),
        (3, "uptown", 7, -3, ()),
        (3, "uptown", 8, 3, ()),
        (3, "uptown", 12, 7, ("Ann", "Cat")),
        (4, "no-trump", 10, 10, ("Ann", "Cat")),
        (4, "no-trump", 8, -8, ("Bob", "Dan")),
    ],
)
def test_traditional_bid_whist(number, strain, tricks, score, winners):
    game = with_hand(bid_whist(PRESETS["Traditional"]), 0, number, strain, tricks)
    assert (game.standing.totals, game.winners) == ((score, 0), winners)

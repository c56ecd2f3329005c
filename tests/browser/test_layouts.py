from itertools import combinations

import pytest

from scorekeeper.rules import mishaps
from tests.support.games import NAMES, bid_whist, nomination, played, with_round
from tests.support.tablet import LANDSCAPE, PHONE, PORTRAIT, SMALL, starting

LONG_NAME = "Bartholomew Featherstonehaughs"
BOXES = """pattern => [...document.querySelectorAll("flt-semantics")]
  .filter((node) => !node.querySelector("flt-semantics") && node.textContent.match(pattern))
  .map((node) => node.getBoundingClientRect().toJSON())"""


def boxes(tablet, pattern):
    tablet.page.wait_for_timeout(1200)
    return tablet.page.evaluate(BOXES, pattern)


def on_screen(box, size):
    return min(box["x"], box["y"]) >= 0 and box["right"] <= size[0] and box["bottom"] <= size[1]


def apart(one, other):
    across = min(one["right"], other["right"]) - max(one["x"], other["x"])
    down = min(one["bottom"], other["bottom"]) - max(one["y"], other["y"])
    return min(across, down) < 1


def test_four_players_see_the_whole_sheet_and_the_pad(serve, visit, dice):
    tablet = visit(f"{serve(played(nomination(), dice)).url}#/game/game-0")
    tablet.offers(starting("Round 17,"))
    rows = boxes(tablet, r"^Round \d+,")
    assert len(rows) == 17
    assert all(on_screen(row, LANDSCAPE) and row["height"] > 35 for row in rows)


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, SMALL, PHONE])
def test_nothing_overlaps_or_leaves_the_screen(serve, visit, dice, size):
    full_table = nomination(1, 7, players=(NAMES[0], LONG_NAME, *NAMES[2:]))
    full_table = with_round(full_table, [0] * 7, [1])
    full_table = mishaps.adjust(mishaps.adjust(full_table, 0, 0, -15), 0, 1, 123)
    big_hands = played(nomination(*[26] * 25, players=(NAMES[0], LONG_NAME)), dice, until=23)
    tablet = visit(serve(full_table, big_hands, bid_whist()).url, size)
    screens = [
        ("Ann total -14", f"^{LONG_NAME} bids", 7, 8),
        ("Round 24 of 25", f"^{LONG_NAME} bids", 2, 27),
        ("Hand 1 in play", r"^Bid \d", 2, 15),
    ]
    for number, (sign, keys_in_play, columns, key_count) in enumerate(screens):
        tablet.go(f"/game/game-{number}")
        tablet.sees(sign)
        keys, totals = boxes(tablet, keys_in_play), boxes(tablet, r" total -?\d+$")
        assert (len(keys), len(totals)) == (key_count, columns)
        assert all(min(key["width"], key["height"]) >= 47.5 for key in keys)
        assert all(on_screen(box, size) for box in keys + totals)
        assert all(apart(*pair) for pair in combinations(keys + totals, 2))
        if number == 1:
            (last_scored,) = boxes(tablet, "^Round 23,")
            assert on_screen(last_scored, size) and last_scored["height"] > 20

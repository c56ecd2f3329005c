from itertools import combinations

import pytest

from scorekeeper.rules import mishaps
from tests.support.games import NAMES, bid_whist, nomination, played, with_bids, with_round
from tests.support.tablet import LANDSCAPE, PHONE, PORTRAIT, SMALL, starting

LONG_NAME = "Bartholomew Featherstonehaughs"
BOXES = """pattern => Object.fromEntries([...document.querySelectorAll("flt-semantics")]
  .filter((node) => !node.querySelector("flt-semantics") && node.textContent.match(pattern))
  .map((node) => [node.textContent.split(", ")[0], node.getBoundingClientRect().toJSON()]))"""
TRICK_KEYS, BID_WHIST_KEYS = r"^[^:]* won \d+$|^More for|^The rest", r"^Bid \d|to speak$|^Took"


def boxes(tablet, pattern):
    tablet.frames(3)
    return tablet.page.evaluate(BOXES, pattern)


def on_screen(box, size):
    return min(box["x"], box["y"]) >= 0 and box["right"] <= size[0] and box["bottom"] <= size[1]


def apart(one, other):
    across = min(one["right"], other["right"]) - max(one["x"], other["x"])
    down = min(one["bottom"], other["bottom"]) - max(one["y"], other["y"])
    return min(across, down) < 1


def checked_keys(tablet, pattern, size, columns):
    keys, totals = boxes(tablet, pattern), boxes(tablet, r"^[^:]* total -?\d+$")
    assert len(totals) == columns
    assert all(key["width"] >= 43.5 and key["height"] >= 47.5 for key in keys.values())
    assert all(on_screen(box, size) for box in (*keys.values(), *totals.values()))
    assert all(apart(*pair) for pair in combinations((*keys.values(), *totals.values()), 2))
    return keys


def test_four_players_see_the_whole_sheet(serve, visit, dice):
    tablet = visit(f"{serve(played(nomination(), dice)).url}#/game/game-0")
    tablet.offers(starting("Round 17,"))
    rows = boxes(tablet, r"^Round \d+,").values()
    assert len(rows) == 17
    assert all(on_screen(row, LANDSCAPE) and row["height"] > 35 for row in rows)


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, SMALL, PHONE])
def test_every_row_is_in_view_and_none_moves_within_a_phase(serve, visit, size, full):
    def in_play(players):
        game = nomination(
            1,
            min(26, 104 // players - 1),
            players=(NAMES[0], LONG_NAME, *NAMES[2:players]),
            packs=2,
        )
        game = mishaps.adjust(with_round(game, [0] * players, [1]), 0, 1, -123)
        return with_bids(game, *[2] * players)

    tables = list(range(2, 11)) if full else [2, 4, 7, 8, 10]
    tablet = visit(serve(bid_whist(min_bid=1), *map(in_play, tables)).url, size)
    for number, players in enumerate(tables, 1):
        tablet.go(f"/game/game-{number}")
        tablet.sees(starting(f"{2 * players} bid for"))
        before = checked_keys(tablet, TRICK_KEYS, size, players)
        assert sum(name.endswith("won 2") for name in before) == players
        tablet.tap("Ann won 1")
        tablet.offers("Undo Ann’s tricks")
        assert boxes(tablet, TRICK_KEYS) == before
    tablet.go("/game/game-0")
    tablet.offers("Ann to speak")
    before = checked_keys(tablet, BID_WHIST_KEYS, size, 2)
    tablet.tap("Bob to speak", "Bid 4 uptown", "Took 10 tricks")
    tablet.sees("Bob & Dan total 4")
    assert (len(before), boxes(tablet, BID_WHIST_KEYS)) == (4 + 21 + 13, before)


def test_a_notice_covers_no_control(serve, visit):
    tablet = visit(f"{serve(nomination(), nomination()).url}#/history")
    tablet.tap(starting("Nomination Whist,"))
    tablet.page.touchscreen.tap(*tablet.spot("Dan bids 0, the dealer bids last"))
    for notice in ("The dealer bids last", "The game is deleted"):
        tablet.sees(f"{notice}.")
        (words,) = boxes(tablet, f"^{notice}").values()
        controls = boxes(tablet, "^(Back|Sheet|Redo|Filter|Add a past|Nomination Whist,)").values()
        assert len(controls) >= 3 and all(apart(words, control) for control in controls)
        if notice.startswith("The dealer"):
            tablet.tap("Game menu", "Delete game")

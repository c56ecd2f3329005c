import re
from itertools import combinations

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.waiting import Party
from tests.support.any_size import least_key
from tests.support.games import NAMES, bid_whist, nomination, played, store, with_round
from tests.support.screens import ALIKE, BY_BOOKS, FAMILY, TO_THE_LIST, line_up, show, stock
from tests.support.tablet import LANDSCAPE, PHONE, SIZES, SMALL, TWICE_THE_TEXT, starting

BOXES = """pattern => Object.fromEntries([...document.querySelectorAll("flt-semantics")]
  .filter((node) => !node.querySelector("flt-semantics") && node.textContent.match(pattern))
  .map((node) => [node.textContent.split(", ")[0], node.getBoundingClientRect().toJSON()]))"""
NOMINATION_KEYS = (
    r"^[^:]* (bids|won) \d+($|,)|^More for|^(Take|Count) the|^Recount|^Change a|^Back a"
)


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
    keys, totals = boxes(tablet, pattern), boxes(tablet, r"^[^:]* total -?\d+, ")
    width, height = least_key(size)
    assert len(totals) == columns
    assert all(
        key["width"] >= width - 0.5 and key["height"] >= height - 0.5 for key in keys.values()
    )
    assert all(on_screen(box, size) for box in (*keys.values(), *totals.values()))
    assert all(apart(*pair) for pair in combinations((*keys.values(), *totals.values()), 2))
    return keys


def test_four_players_see_the_whole_sheet(serve, visit, dice):
    tablet = visit(f"{serve(played(nomination(), dice)).url}#/game/game-0")
    tablet.offers(starting("Round 17,"))
    rows = boxes(tablet, r"^Round \d+,").values()
    assert len(rows) == 17
    assert all(on_screen(row, LANDSCAPE) and row["height"] > 32 for row in rows)


@pytest.mark.parametrize("size", SIZES)
def test_every_row_is_in_view_in_every_step_and_no_key_moves(serve, visit, size, full):
    def second_round(players, cards):
        names = (*ALIKE, *NAMES)[:players]
        game = nomination(1, cards, players=names, packs=2, last_bidder_rule=False)
        return mishaps.adjust(with_round(game, [0] * players, [1]), 0, 1, -123)

    tables = [(2, 26), (4, 1), (7, 7), (10, 10)]
    if full:
        tables = [(n, cards) for n in range(2, 11) for cards in (1, 7, min(26, 104 // n))]
    games = [second_round(*table) for table in tables]
    tablet = visit(serve(*games).url, size)
    for number, game in enumerate(games):
        players, first = len(game.players), game.players[1]
        tablet.go(f"/game/game-{number}")
        tablet.catch_up()
        steps = []
        for taps in (
            [],
            ["Take the bids"],
            [f"{name} bids 0" for name in (*game.players[1:], game.players[0])],
            ["Count the tricks"],
            [f"{first} won 0"],
        ):
            tablet.tap(*taps)
            tablet.catch_up()
            steps.append(checked_keys(tablet, NOMINATION_KEYS, size, players))
        _, bidding, _, counting, counted = steps
        assert counting == counted
        assert {name.replace(" bids ", " won "): box for name, box in bidding.items()} == counting


def test_seven_players_see_0_to_7_on_a_phone(serve, visit):
    tablet = visit(f"{serve(nomination(7, players=NAMES[:7])).url}#/game/game-0", PHONE)
    tablet.tap("Take the bids")
    tablet.offers("Ann bids 7")
    assert len(checked_keys(tablet, r"^[^:]* bids \d", PHONE, 7)) == 7 * 8


def test_a_phone_shows_home_and_the_whole_menu_without_scrolling(serve, visit, dice):
    tablet = visit(serve(played(nomination(), dice), nomination(players=ALIKE)).url, PHONE)
    for tap, pattern, count in (
        (starting("Resume"), "^(New .* game|History)", 3),
        ("Game menu", "^Take the bids", 1),
        ("Close", "^(Penalty|This round|Players|Rules and|End the|Note and|Share|Delete)", 8),
    ):
        tablet.offers(tap)
        found = boxes(tablet, pattern).values()
        assert len(found) == count and all(
            on_screen(box, PHONE) and box["height"] > 47 for box in found
        )
        tablet.tap(tap)
        tablet.catch_up()


@pytest.mark.parametrize("size", [*SIZES, (320, 500), (560, 320)])
def test_a_notice_covers_nothing_and_moves_nothing(serve, visit, size):
    tablet = visit(f"{serve(nomination(), nomination()).url}#/history", size)
    everything = "^(?!Nomination Whist$|The dealer|The game is)."
    tablet.tap(starting("Nomination Whist,"), "Take the bids", "Ann bids 0", "Bob bids 0")
    tablet.tap(starting("Undo Bob"))
    tablet.offers(starting("Redo"))
    before = boxes(tablet, everything)
    tablet.tap("Dan bids 0, the dealer bids last")
    tablet.sees("The dealer bids last.")
    (words,) = boxes(tablet, "^The dealer").values()
    assert boxes(tablet, everything) == before and len(before) > 20
    assert all(apart(words, box) for box in before.values())
    tablet.tap("Game menu", starting("Delete"))
    tablet.sees("The game is deleted.")
    (words,) = boxes(tablet, "^The game is").values()
    controls = boxes(tablet, "^(Back|Games|Leaderboard|Game:|Dates:)").values()
    assert len(controls) == 5 and all(apart(words, control) for control in controls)
    assert on_screen(words, size)


@pytest.mark.parametrize("size", [PHONE, (320, 500)])
def test_a_phone_shows_the_rules_at_set_up_and_where_a_newcomer_sits(serve, visit, size):
    tablet = visit(serve(nomination(players=FAMILY[:6])).url, size)
    for route, pattern in (
        ("/new/nomination-whist", "^Other rules, in place of Nomination Whist"),
        ("/game/game-0", "^Sits on the left of"),
    ):
        tablet.go(route)
        if "game-0" in route:
            tablet.tap("Game menu", starting("Players"), starting("Someone leaves"))
            tablet.type("A newcomer’s name", "Zed")
        tablet.sees(re.compile(pattern))
        (box,) = boxes(tablet, pattern).values()
        assert on_screen(box, size) and box["height"] > 10


@pytest.mark.parametrize("size", SIZES)
def test_each_part_of_the_bid_whist_pad_keeps_its_place(serve, visit, size):
    tablet = visit(f"{serve(BY_BOOKS).url}#/game/game-0", size)
    seen = {}
    for tap in (
        f"{ALIKE[0]} to speak",
        "Bid 1 uptown",
        f"{ALIKE[1]} to speak",
        starting("Made 2"),
        None,
    ):
        tablet.offers(tap or "Change the result")
        tablet.catch_up()
        keys = checked_keys(tablet, r"^(Bid \d|Trump |Set,|Made \d|Boston,)|to speak$", size, 2)
        assert all(seen.setdefault(name, box) == box for name, box in keys.items())
        tablet.tap(*filter(None, [tap]))
    assert len(seen) == 4 + 21 + 4 + 8


@pytest.mark.parametrize(
    ("size", "script", "people"),
    [(PHONE, "", 20), ((844, 390), "", 3), (PHONE, TWICE_THE_TEXT, 3)],
    ids=["a crowd", "sideways", "large text"],
)
def test_the_keys_for_someone_who_waits_leave_the_list_in_view(serve, visit, size, script, people):
    server = serve(bid_whist())
    db = store(server.folder)
    line_up(db, [Party((f"Guest {number}",)) for number in range(1, people + 1)])
    db.close()
    tablet = visit(f"{server.url}#/game/game-0", size, script=script)
    tablet.tap(*TO_THE_LIST, starting("1. Guest 1"))
    tablet.offers("Guest 1 left")
    row, key, done = (
        tablet.button(name).bounding_box()
        for name in (starting("1. Guest 1"), "Guest 1 left", "Done")
    )
    assert row["height"] >= 48 and row["y"] + 48 < key["y"]
    assert done["height"] >= 48 and done["y"] + done["height"] <= size[1]


def test_a_small_tablet_shows_who_can_leave_and_the_key_that_applies_a_change(serve, visit):
    server = serve()
    stock(server.folder)
    tablet = visit(server.url, SMALL)
    for screen in ("replace", "renege", "joining"):
        show(tablet, screen)
        apply = tablet.button(starting("Apply")).bounding_box()
        assert apply["height"] >= 48 and apply["y"] + apply["height"] <= SMALL[1], screen
    last_player = tablet.button("Chris, chosen").bounding_box()
    assert last_player["height"] >= 48 and last_player["y"] + 48 < apply["y"]

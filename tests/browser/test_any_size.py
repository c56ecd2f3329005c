"""Where things lie in Chromium. ui/test_fit.py has the words that are drawn, at the same sizes."""

from itertools import combinations, cycle

import pytest

from tests.support.any_size import TABLE, any_sizes, bid_whist_steps, least_key, nomination_steps
from tests.support.games import nomination
from tests.support.screens import FAMILY
from tests.support.tablet import LANDSCAPE, PHONE, PORTRAIT, starting

LEAVES = """() => [...document.querySelectorAll("flt-semantics")]
  .filter((node) => node.textContent.trim() && !node.querySelector("flt-semantics"))
  .map((node) => ({
    ...node.getBoundingClientRect().toJSON(),
    name: node.textContent,
    isKey: node.role === "button",
    scrolls: node.parentElement.closest("[role=group]") !== null,
  }))"""
PARTS = 2
# Sizes and players at which a ring of chairs only just fails to fit, or only just does.
TIGHT_RINGS = [((width, 919), 8) for width in (465, 480, 495)]


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["x"], other["x"])
    down = min(one["bottom"], other["bottom"]) - max(one["y"], other["y"])
    return min(across, down) >= 1


def faults(leaves, needed, size):
    fixed = [leaf for leaf in leaves if not leaf["scrolls"]]
    keys = [
        leaf for leaf in fixed if leaf["isKey"] and not leaf["name"].startswith(("Round", "Hand"))
    ]
    width, height = least_key(size)
    for name in needed:
        if not any(key["name"].startswith(name) for key in keys):
            yield f"no key {name}"
    for key in keys:
        if key["width"] < width - 0.5 or key["height"] < height - 0.5:
            yield f"{key['name']} is {key['width']:.0f} by {key['height']:.0f}"
    for leaf in fixed:
        if (
            min(leaf["x"], leaf["y"]) < 0
            or leaf["right"] > size[0]
            or leaf["bottom"] > size[1] + 0.5
        ):
            yield f"{leaf['name']} is out of view"
    for one, other in combinations(fixed, 2):
        if overlap(one, other):
            yield f"{one['name']} overlaps {other['name']}"


def leaves_in_view(tablet):
    return tablet.once_still(LEAVES)


@pytest.mark.parametrize("part", range(PARTS))
def test_every_step_fits_any_screen(serve, visit, dice, full, part):
    tables = {players: nomination_steps(players) for players in range(2, 11)}
    tables |= {low: bid_whist_steps(low_bids=low == "low bids") for low in ("usual", "low bids")}
    steps = [(table, name) for table in tables for name in tables[table]]
    tablet = visit(serve(*(tables[table][name][0] for table, name in steps)).url)
    cases = [
        (size, {10 - number % 9, dice.choice(["usual", "low bids"])})
        for number, size in enumerate(any_sizes(dice, 200 if full else 10))
    ]
    found = []
    for size, chosen in cases[part::PARTS]:
        tablet.resize(size)
        for number, (table, name) in enumerate(steps):
            if table not in chosen:
                continue
            _, taps, needed = tables[table][name]
            tablet.go(f"/game/game-{number}")
            if any(leaf["name"] == "Turn the phone upright" for leaf in leaves_in_view(tablet)):
                assert table > 6 and size[1] < min(400, size[0])
                continue
            for tap in taps:
                tablet.tap(starting(tap))
                tablet.catch_up()
            found += [
                (size, table, name, fault) for fault in faults(leaves_in_view(tablet), needed, size)
            ]
    assert not found, "\n".join(map(str, found))


def test_turning_the_device_in_mid_step_loses_nothing(serve, visit):
    tablet = visit(f"{serve(nomination(3, players=FAMILY)).url}#/game/game-0")

    def turned():
        for size in (PORTRAIT, PHONE, PHONE[::-1], (560, 320), LANDSCAPE):
            tablet.resize(size)
            yield {leaf["name"] for leaf in leaves_in_view(tablet)}

    tablet.tap("Take the bids")
    for names in turned():
        assert "Grandad bids 1" in names
    tablet.tap(*(f"{name} bids 1" for name in FAMILY), "Count the tricks", "Maisie won 2")
    for names in turned():
        assert {"1 to go", "Grandad won 1"} <= names
    tablet.tap("Game menu", starting("Note and date"))
    tablet.type("Note", "Christmas")
    list(turned())
    tablet.page.keyboard.type(" 2026", delay=30)
    tablet.tap("Done", "Grandad won 1")
    tablet.sees("“Christmas 2026”", "Grandad wins")


def test_no_chair_covers_another_or_the_tables_words_at_set_up(serve, visit, dice, full):
    tablet = visit(serve(*(nomination(1, players=TABLE[:n]) for n in range(2, 11))).url)
    sizes = any_sizes(dice, 200 if full else 18)
    found = []
    for size, players in [*zip(sizes, cycle(range(10, 1, -1))), *TIGHT_RINGS]:
        tablet.resize(size)
        tablet.go(f"/new/nomination-whist/game-{players - 2}")
        drawn = [
            leaf
            for leaf in leaves_in_view(tablet)
            if leaf["name"].endswith(("’s seat", "bids first", "change that"))
        ]
        assert len(drawn) == players + 2
        pairs = combinations(drawn, 2)
        found += [(size, one["name"], other["name"]) for one, other in pairs if overlap(one, other)]
    assert not found, "\n".join(map(str, found))

"""Every table and every hand fits every screen, and names are whole."""

from itertools import product

import flet as ft
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules.nomination.schedule import HAND_SIZES
from scorekeeper.store.games import commands as game_commands
from scorekeeper.ui.games.nomination.grid import ROW_INSET, grid_for, line_layout, split
from scorekeeper.ui.parts import text
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.table.layout import Layout
from tests.support.any_size import (
    TABLETS,
    TOO_LONG,
    any_sizes,
    bid_whist_steps,
    least_key,
    nomination_steps,
)
from tests.support.games import nomination, played
from tests.support.pages import page_at, shared_state
from tests.support.screens import FAMILY
from tests.support.tablet import PHONE


@pytest.fixture
def cut_short(monkeypatch):
    """Every line that is drawn wider than its room, and so would end in an ellipsis."""
    found, fitting = set(), text.fitting

    def noting(words, size, room, least):
        size = fitting(words, size, room, least)
        if room is not None and ems(words) * size > room + 1:
            found.add(words)
        return size

    monkeypatch.setattr(text, "fitting", noting)
    return found


def line_for(size, players, cards):
    layout = Layout.of(*size)
    if not (parts := split(layout, players, players)):
        return None, None
    grid = grid_for(parts.pad, players, layout.least_key)
    return grid, line_layout(grid, cards + 1)


def test_every_number_line_has_keys_that_a_finger_can_hit_inside_its_row(dice):
    for size, players, cards in product(any_sizes(dice, 200), range(2, 11), HAND_SIZES[::3]):
        grid, line = line_for(size, players, cards)
        if not grid:
            assert players > 6 and line_for(size[::-1], players, cards)[0]
            continue
        beside, above = (0, line.name.height) if line.under_the_name else (line.name.width, 0)
        across = line.slots * (line.key.width + line.gap) - line.gap
        width, height = least_key(size)
        assert line.key.width >= width and line.key.height >= height
        assert beside + across <= grid.row.width - 2 * ROW_INSET + 0.1
        assert above + line.key.height <= grid.row.height + 0.1
        assert line.slots >= min(3, cards + 1)


def test_seven_players_see_0_to_7_on_a_phone():
    assert line_for(PHONE, 7, 7)[1].slots == 8


async def at_each_step(db, steps, size):
    shared = shared_state(db)
    for name, (game, taps, _) in steps.items():
        page = page_at(shared, f"/game/{game_commands.create(db, game)}", size=size)
        await page.settle()
        if not page.shows("Turn the phone upright"):
            await page.tap(*taps)
            yield name, page
        page.close()
    shared.close()


def texts(page, part=None):
    return [control for control in page.controls(part) if isinstance(control, ft.Text)]


def lines_of(words):
    """Each with its size."""
    lines = [(line, words.size) for line in words.value.splitlines()]
    for span in words.spans or ():
        size = span.style.size if span.style and span.style.size else words.size
        lines += [(line, size) for line in span.text.splitlines()[1:]]
    return lines


def spills_out(page, key):
    lines = [line for words in texts(page, key) for line in lines_of(words)]
    height = sum(size for _, size in lines) * 1.1
    return height > key.height + 1 or any(ems(line) * size > key.width for line, size in lines)


@pytest.mark.parametrize("size", [*product([740], range(340, 364, 4)), (360, 581), (360, 617)])
async def test_a_name_keeps_its_second_line_over_a_bid_in_the_lowest_rows(db, size):
    steps = {"count": nomination_steps(10)["count"]}
    (drawn,) = [list(page.drawn()) async for _, page in at_each_step(db, steps, size)]
    assert {"Grandma Jean bid 2", "Aunt Bernadette bid 2"} <= set(drawn)


async def test_large_text_leaves_space_between_the_figures_on_the_sheet(db, dice):
    uid = game_commands.create(db, played(nomination(6, players=FAMILY[:5]), dice))
    page = page_at(shared_state(db))
    await page.settle()
    page.app.screen.session.text_scale = 2
    await page.go(f"/game/{uid}")
    digits = [
        cell
        for cell in texts(page, page.part("Round 1"))
        if cell.width and cell.value.isdigit() and len(cell.value) == 1
    ]
    assert len(digits) >= 5
    assert all(2 * cell.size * ems(cell.value) < 0.65 * cell.width for cell in digits)


async def test_no_words_are_cut_or_too_small_in_any_step_at_any_size(db, dice, full, cut_short):
    found = []
    for number, size in enumerate(any_sizes(dice, 200 if full else 18)):
        for steps in (nomination_steps(10 - number % 9), bid_whist_steps(low_bids=number % 3 == 1)):
            async for name, page in at_each_step(db, steps, size):
                assert min(words.size for words in texts(page) if words.size) >= 12
                keys = {n: k for n, k in page.buttons().items() if k.width and k.height}
                wrong = {said for said, key in keys.items() if spills_out(page, key)}
                cut = {words for words in page.drawn() if "…" in words.replace(" … ", "")}
                # A note on the sheet can be as long as its writer likes.
                wrong |= {w for w in cut | cut_short if TOO_LONG[:5] not in w and w[0] != "↑"}
                found += [(size, name, words) for words in wrong]
                cut_short.clear()
    assert found == []


@pytest.mark.parametrize("size", TABLETS)
async def test_seven_at_a_tablet_have_whole_names_and_large_totals_in_every_step(db, size):
    async for _, page in at_each_step(db, nomination_steps(7), size):
        drawn = page.drawn()
        assert not any("…" in words or "- " in words for words in drawn)
        for name in FAMILY:
            assert any(words.startswith(name) for words in drawn)
            assert max(words.size for words in texts(page, page.part(f"{name} total"))) >= 48


@pytest.mark.parametrize(
    ("names", "initials"),
    [
        (("Grandma Jean",), "GJ"),
        (("margaret",), "M"),
        (("Mary Ann van Dyke",), "MA"),
        (("John (2)",), "J2"),
        (("Aunt Bernadette", "Maisie"), "AM"),
    ],
)
def test_a_badge_is_the_initials_of_the_first_two_words(names, initials):
    assert Badge(names, 0).initials == initials


@pytest.mark.parametrize(
    ("width", "height", "shown"),
    [
        (200, 0, "Aunt Bernadette"),
        (100, 40, "Aunt\nBernadette"),
        (80, 0, "Aunt Bern…"),
    ],
)
def test_a_name_wraps_and_only_then_is_cut_at_its_end(width, height, shown):
    assert fit(("Aunt Bernadette",), 20, width, height).words == shown


PARTS = st.sampled_from(["Chris", "topher", "tine", "Ann", "a", "e", " Smith", " Smyth", " B"])
NAMES = st.lists(PARTS, min_size=1, max_size=6).map("".join).map(str.strip)


@given(NAMES, st.floats(40, 300), st.floats(0, 60))
def test_what_is_shown_of_a_name_is_its_start_and_fits(name, width, height):
    shown, size = fit((name,), 24, width, height)
    letters = "".join(shown.replace("-\n", "").split()).removesuffix("…")
    assert name.replace(" ", "").startswith(letters)
    assert shown.endswith("…") or letters == name.replace(" ", "")
    assert max(map(ems, shown.splitlines())) * size <= width + 0.01
    assert "\n" not in shown or len(shown.splitlines()) * size * 1.1 <= height + 0.01

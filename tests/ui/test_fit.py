"""Every table and every hand fits every screen, and names that begin alike stay distinct."""

from itertools import product

import flet as ft
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination.schedule import HAND_SIZES, Deal
from scorekeeper.ui.games.nomination.grid import ROW_INSET, grid_for, line_layout, split
from scorekeeper.ui.parts import text
from scorekeeper.ui.parts.badges import badges
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.table.layout import Layout
from tests.support.games import NAMES, nomination, with_round
from tests.support.pages import at_table
from tests.support.screens import ALIKE, BY_BOOKS
from tests.support.tablet import PHONE, SIZES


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
    grid = grid_for(split(Layout.of(*size), players).pad, players)
    return grid, line_layout(grid, cards + 1)


@pytest.mark.parametrize("size", SIZES)
def test_every_number_line_has_keys_that_a_finger_can_hit_inside_its_row(size):
    for players, cards in product(range(2, 11), HAND_SIZES):
        grid, line = line_for(size, players, cards)
        beside, above = (0, line.name.height) if line.under_the_name else (line.name.width, 0)
        across = line.slots * (line.key.width + line.gap) - line.gap
        assert line.key.height >= 48 and line.key.width >= (40 if size == PHONE else 44)
        assert beside + across <= grid.row.width - 2 * ROW_INSET + 0.1
        assert above + line.key.height <= grid.row.height
        assert line.slots >= min(6, cards + 1)


def test_seven_players_see_0_to_7_on_a_phone():
    assert line_for(PHONE, 7, 7)[1].slots == 8


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 4, 7, 10])
async def test_no_words_are_cut_off_or_too_small_in_any_step(db, cut_short, size, players):
    names, cards = (*ALIKE, *NAMES)[:players], min(26, 104 // players)
    deals = 1, cards, Deal(7, "spades", "misere"), Deal(7, "none", "forced-bid")
    game = with_round(nomination(*deals, players=names, packs=2), [0] * players, [1])
    page = await at_table(db, mishaps.adjust(game, 0, 1, -123), size=size)
    bids = [f"{name} bids 0" for name in (*names[1:], names[0])]
    count = ["Count the tricks", f"{names[0]} won 4", f"{names[1]} won 3"]
    for tap in (
        *("Recount", "Cancel", "Take the bids", *bids, "Change a bid", "Done"),
        *("Count the tricks", "Back a step", "Game menu", "This round", "Change dealer"),
        *["Cards down 1"] * (cards - 7),
        *("Apply", *count, "Start Misère", *count),
        *("Paper slips", "Back a step", "Draw forced bids", "Open the rest", *count, "Sheet"),
    ):
        await page.tap(tap)
        assert min(c.size for c in page.controls() if isinstance(c, ft.Text) and c.size) >= 12
    # A note on the sheet can be as long as its writer likes.
    assert {words for words in cut_short if not words.startswith("↑")} == set()


def test_christopher_and_christine_are_told_apart_by_letters():
    table = badges(ALIKE[:3], (0, 1, 2))
    assert [badge.initial for badge in table] == ["CA", "CB", "Ci"]
    assert [badge.within(4.6) for badge in table] == ["Chris…A", "Chris…B", "Christi…"]


PARTS = st.sampled_from(["Chris", "topher", "tine", "Ann", "a", "e", " Smith", " Smyth", " B"])


@given(
    st.sets(
        st.lists(PARTS, min_size=1, max_size=4).map("".join).map(str.strip), min_size=2, max_size=10
    ),
    st.floats(1, 12),
)
def test_no_two_names_are_ever_shortened_to_the_same(names, room):
    table = badges(
        tuple({name.lower(): name for name in sorted(names)}.values()),
        (0,) * len({n.lower() for n in names}),
    )
    assert len({badge.within(room) for badge in table}) == len(table)
    assert len({badge.initial for badge in table}) == len(table)


@pytest.mark.parametrize("size", SIZES)
async def test_no_words_are_cut_off_at_a_bid_whist_table(db, cut_short, size):
    page = await at_table(db, BY_BOOKS, size=size)
    for tap in (
        *(f"{ALIKE[3]} to speak", "Bid 1 no trump", "No trump low", "Set", "They took 12"),
        *(f"{ALIKE[0]} to speak", "Bid 7 downtown", "Trump hearts", "Boston", "Change the result"),
        *("Keep the result", "Hand 1,", "Made 5", "Save", "All passed", "Sheet"),
    ):
        await page.tap(tap)
        keys = [key for name, key in page.buttons().items() if not name.startswith("Hand")]
        assert min(key.height for key in keys) >= 48
        assert min(key.width for key in keys) >= 44
    assert cut_short == set()

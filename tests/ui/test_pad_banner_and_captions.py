"""What the Nomination Whist pad, its sheet and the watchers' board say about a round."""

import flet as ft
import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination import changes
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.ui import theme
from scorekeeper.ui.board import board
from tests.support.games import FOUR, NAMES, nomination, with_bids, with_round
from tests.support.pages import at_table, stored
from tests.support.tablet import PHONE, PORTRAIT

# Ann 7, Bob 6, Cat 5, Dan 0.
ONE_ROUND = with_round(nomination(3, 4, 5), (2, 1, 0, 1), (2, 1, 0, 0))
ANN_HAS_LEFT = changes.change_players(ONE_ROUND, 1, {0})


def texts(page, part=None):
    inside = page.controls(page.part(part) if part else None)
    return [control for control in inside if isinstance(control, ft.Text)]


def head(page, name):
    """The place and the gap are on one line or two, as there is room."""
    return " ".join(page.drawn(f"{name} total")).replace(" · ", " ")


def in_turn(page):
    return [words.split()[0] for words in page.drawn_on(theme.KEY) if words.split()[0] in FOUR]


async def test_the_banner_counts_down_the_tricks_and_not_the_bids(db):
    page = await at_table(db, with_bids(nomination(5, 1), 1, 1, 1, 0))
    await page.tap("Count the tricks")
    assert page.drawn("5 to go") == ["5", "to go"]
    await page.tap("Ann won 4")
    assert page.drawn("1 to go") == ["1", "to go"]
    await page.tap("Bob won 3")
    assert page.drawn("2 too many") == ["2", "too many"]
    assert page.shows("That is more than the 5 dealt: change one")


async def test_the_banner_and_the_pale_row_follow_the_bidding(db):
    page = await at_table(db, ONE_ROUND)
    assert {"Ann deals 4 cards", "Round 2 of 3", "· Bob bids first"} <= {*page.drawn()}
    await page.tap("Take the bids")
    assert {"Bob to bid", "· 4 cards", "Ann bids last"} <= {*page.drawn()}
    assert in_turn(page) == ["Bob"]
    await page.tap("Bob bids 2", "Cat bids 1")
    assert page.drawn("3 bid of 4") == ["3", "bid of 4"]
    assert in_turn(page) == ["Dan"]
    await page.tap("Dan bids 0")
    assert {"Ann to bid", "Ann can’t bid 1", "The bids can’t total 4"} <= {*page.drawn()}
    await page.tap("Ann bids 0")
    assert {"Bob plays first", "Bob to lead", "Ann dealer", "1 under"} <= {*page.drawn()}


async def test_a_dealer_is_barred_from_nothing_once_the_bids_pass_the_cards(db):
    page = await at_table(db, with_bids(nomination(3, 1), 2, 2, 0))
    assert page.shows("Tap each player’s bid")
    assert not page.shows("can’t")


async def test_each_line_shows_its_players_bid_while_the_tricks_are_counted(db):
    page = await at_table(db, with_bids(nomination(5, 1), 3, 0, 2, 1))
    await page.tap("Count the tricks")
    assert {"Ann bid 3", "Bob bid 0", "Cat bid 2", "Dan bid 1"} <= {*page.drawn()}


async def test_misere_quotes_the_tables_own_cost_at_every_step(db):
    page = await at_table(db, nomination(Deal(4, "spades", "misere"), 1, misere_penalty=3))
    assert "No bids. Every trick costs 3." in page.drawn()
    await page.tap("Start Misère")
    assert "Avoid tricks: each costs 3" in page.drawn()
    await page.tap("Count the tricks", "Ann won 1")
    assert page.shows("3 to go")
    assert page.shows("Tap the tricks that each took")
    await page.tap("Bob won 3")
    assert {"Ann took 1 trick", "Bob took 3 tricks", "Cat took no tricks"} <= {*page.drawn()}
    assert [text.value for text in texts(page, "Round 1,") if text.color == theme.RED] == [
        "−3",
        "−9",
    ]


async def test_the_banner_lists_the_paper_slips_that_are_left(db):
    page = await at_table(db, nomination(Deal(7, "clubs", "forced-bid"), 1))
    await page.tap("Paper slips", "Ann bids 2")
    assert {"Bob’s slip", "· left: 0, 1, 3"} <= {*page.drawn()}


async def test_only_the_slips_of_this_table_have_keys(db):
    page = await at_table(db, nomination(Deal(7, "clubs", "forced-bid"), players=FOUR[:2]))
    await page.tap("Paper slips")
    assert [key for key in page.buttons() if key.startswith("Ann bids")] == [
        "Ann bids 2",
        "Ann bids 4",
    ]


@pytest.mark.parametrize(
    ("deals", "said", "is_announced"),
    [
        ((Deal(3, "none"), Deal(3, "clubs")), "Highest of the suit led wins.", True),
        ((Deal(3, "none"), Deal(3, "none")), "Highest of the suit led wins.", False),
        ((Deal(3, "clubs"),), "Last round", False),
        ((Deal(3, "turned"),), "turn one", True),
    ],
)
async def test_only_what_is_out_of_the_ordinary_is_announced(db, deals, said, is_announced):
    page = await at_table(db, nomination(*deals))
    assert (said in page.drawn()) == is_announced


async def test_a_row_explains_a_streak_a_penalty_and_a_bonus(db):
    game = nomination(2, 2, 2, players=FOUR[:2], streak=2, streak_bonus=10, streak_penalty=4)
    game = with_round(with_round(game, (2, 1), (2, 0)), (2, 1), (2, 0))
    game = mishaps.adjust(mishaps.adjust(game, 1, 0, -3), 1, 1, 1)
    page = await at_table(db, game)
    assert page.shows("Ann: bid 2, won 2, streak +10, penalty −3")
    assert page.shows("Ann, round 2: +14")
    assert page.shows("Bob: bid 1, won 0, streak −4, bonus +1")
    assert page.shows("Bob, round 2: −3")


async def test_nobody_is_in_gold_while_everyone_is_level(db):
    page = await at_table(db, nomination())
    assert [page.drawn_on(theme.BID, f"{name} total") for name in FOUR] == [[]] * 4


async def test_someone_who_has_left_is_not_behind_and_is_out_on_the_sheet(db):
    page = await at_table(db, changes.change_players(ONE_ROUND, 1, {0, 3}), size=PORTRAIT)
    await page.tap("Take the bids", "Bob bids 0", "Cat bids 0", "Count the tricks")
    await page.tap("Bob won 3", "Cat won 1")
    assert [head(page, name) for name in FOUR] == [
        "Ann 7 left",
        "Bob 9 1st",
        "Cat 6 2nd 3 behind",
        "Dan 0 left",
    ]
    assert " ".join(page.drawn("Round 2,")) == "2. 4 ♥ out 0 3 3 9 0 1 1 6 out"


async def test_the_gap_is_to_the_best_total_still_at_the_table(db):
    page = await at_table(db, ANN_HAS_LEFT)
    assert head(page, "Cat") == "Cat 5 2nd 1 behind"


async def test_the_sheet_underlines_each_first_bidder_and_marks_the_round_in_hand(db):
    page = await at_table(db, with_round(ONE_ROUND, (0, 3, 1, 1), (0, 3, 1, 0)), size=PORTRAIT)
    underlined = [
        text.value
        for text in texts(page)
        if text.style and text.style.decoration == ft.TextDecoration.UNDERLINE
    ]
    assert underlined == ["2", "3"]
    assert page.drawn_on(theme.IN_HAND) == ["3.", "5 ♥"]


async def test_the_sheet_notes_a_newcomer_and_a_bonus(db):
    game = changes.change_players(ONE_ROUND, 1, (), changes.Newcomer("Eve", 4, "average"))
    page = await at_table(db, mishaps.adjust(game, 0, 2, 2, "best hat"))
    await page.tap("Sheet")
    assert [words for words in page.drawn() if words.startswith("↑")] == [
        "↑ Cat +2 (best hat)",
        "↑ Eve joined on 5",
    ]


async def test_a_phone_turns_the_sheet_through_every_player_and_back(db):
    page = await at_table(db, nomination(1, players=NAMES[:7]), size=PHONE)
    await page.tap("Sheet")
    seen = []
    for _ in range(3):
        seen.append([name for name in NAMES if page.shows(f"{name} total")])
        await page.tap("The other players")
    assert [*seen[0], *seen[1]] == list(NAMES[:7])
    assert seen[2] == seen[0]


async def test_the_key_that_turns_a_line_names_the_first_number_beyond_it(db):
    page = await at_table(db, nomination(13), size=PHONE)
    await page.tap("Take the bids")
    in_view = sum(key.startswith("Ann bids") for key in page.buttons())
    assert page.drawn("More for Ann") == [f"{in_view}+"]


@pytest.mark.parametrize(("cards", "bid"), [(9, 1), (10, None)])
async def test_a_typed_one_waits_only_where_ten_can_be_bid(db, cards, bid):
    page = await at_table(db, nomination(cards))
    await page.tap("Take the bids")
    await page.key("1")
    assert stored(page).round_at(0).bids[0] == bid


async def test_a_watcher_is_told_what_the_table_is_waiting_for(db):
    page = await at_table(db, ONE_ROUND)
    seen = board(db)
    assert seen["headline"] == "Ann deals 4 cards"
    assert seen["stage"].endswith(" · Round 2 of 3")
    assert (seen["mark"], seen["red"], seen["route"]) == ("♥", True, page.app.route)
    await page.tap("Take the bids", "Bob bids 2")
    assert board(db)["headline"] == "Cat to bid"
    await page.tap("Cat bids 1", "Dan bids 0", "Ann bids 2")
    assert board(db)["headline"] == "5 bid of 4"


async def test_a_watcher_is_told_of_a_special_round(db):
    await at_table(db, nomination(Deal(4, "spades", "misere")))
    seen = board(db)
    assert seen["headline"] == "Misère. No bids. Every trick costs 2."
    assert (seen["mark"], seen["red"]) == ("♠", False)


def test_a_watcher_waits_for_the_first_game(db):
    assert (board(db)["headline"], board(db)["rows"]) == ("Waiting for a game", [])

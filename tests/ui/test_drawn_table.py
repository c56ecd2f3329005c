"""What the table draws, against score sheets written out by hand."""

from dataclasses import replace

import flet as ft
import pytest
from flet import canvas

from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.ui import theme
from scorekeeper.ui.board import board
from tests.support import games
from tests.support.games import FOUR, bid_whist, nomination, with_bids, with_hand, with_round
from tests.support.pages import at_table
from tests.support.screens import FAMILY
from tests.support.tablet import LANDSCAPE, PHONE, PORTRAIT

DEALS = Deal(2, "diamonds"), Deal(3, "clubs"), Deal(4, "spades", "misere")
ONE_ROUND = with_round(nomination(*DEALS), (0, 2, 1, 0), (0, 1, 1, 0))
TWO_ROUNDS = with_round(ONE_ROUND, (1, 1, 2, 0), (0, 0, 2, 1))
FINISHED = with_round(TWO_ROUNDS, (), (1, 3, 0, 0))


def written(sheet):
    return [line.replace("|", " ").split() for line in sheet.strip().splitlines()]


def rows(page, unit, count):
    return [" ".join(page.drawn(f"{unit} {n},")).split() for n in range(1, count + 1)]


async def test_the_sheet_has_bid_won_points_and_total(db):
    page = await at_table(db, FINISHED, size=PORTRAIT)
    assert rows(page, "Round", 3) == written("""
        1. 2 ♦       | 0 0  5  5 | 2 1  1  1 | 1 1 6  6 | 0 0 5 5
        2. 3 ♣       | 1 0  0  5 | 1 0  0  1 | 2 2 7 13 | 0 1 1 6
        3. Misère ♠  |   1 −2  3 |   3 −6 −5 |   0 0 13 |   0 0 6
    """)
    heads = [
        ["Ann", "3", "3rd · 10 behind"],
        ["Bob", "−5", "4th · 18 behind"],
        ["Cat", "13", "1st"],
        ["Dan", "6", "2nd · 7 behind"],
    ]
    assert [page.drawn(f"{name} total") for name in FOUR] == heads
    assert page.drawn().count("bid") == 4
    assert page.drawn()[page.drawn().index("bid") :][:4] == ["bid", "won", "pts", "total"]


async def test_made_bids_the_leader_and_red_suits_stand_out(db):
    page = await at_table(db, TWO_ROUNDS)
    made = [page.drawn_on(theme.GREEN, f"Round {n},") for n in (1, 2)]
    assert made == [["0", "1", "0"], ["2"]]
    assert [page.drawn_on(theme.BID, f"{name} total") for name in FOUR] == [
        [],
        [],
        ["13", "1st"],
        [],
    ]
    texts = [control for control in page.controls() if isinstance(control, ft.Text)]
    suits = {span.text: span.style and span.style.color for t in texts for span in t.spans or ()}
    assert {mark: suits[mark] for mark in "♦♣♠"} == {"♦": theme.RED, "♣": None, "♠": None}


async def test_a_narrow_sheet_loses_the_points_except_in_misere(db):
    page = await at_table(db, FINISHED, size=PHONE)
    await page.tap("Sheet")
    assert rows(page, "Round", 3) == written("""
        1. 2 ♦       | 0  0 5 | 2  1  1 | 1 1  6 | 0 0 5
        2. 3 ♣       | 1  0 5 | 1  0  1 | 2 2 13 | 0 1 6
        3. ♠ Misère  |   −2 3 |   −6 −5 |   0 13 |   0 6
    """)


async def test_between_rounds_each_row_says_how_the_last_one_went(db):
    page = await at_table(db, TWO_ROUNDS, size=PHONE)
    assert "ROUND 2 SCORED" in page.drawn()
    assert [" ".join(page.drawn_on(ground)) for ground in (theme.MADE_ROW, theme.MISSED_ROW)] == [
        "C Cat bid 2, won 2 +7 13 1st",
        "A Ann bid 1, won 0 0 5 3rd · 8 behind "
        "B Bob bid 1, won 0 0 1 4th · 12 behind "
        "D Dan bid 0, won 1 +1 6 2nd · 7 behind",
    ]


async def test_each_key_shows_the_number_that_it_enters_and_play_shows_each_bid(db):
    page = await at_table(db, with_bids(nomination(3), 1, 2))

    def faces(verb):
        return [page.drawn(f"{name} {verb} {n}") for name in FOUR for n in range(4)]

    assert page.drawn("3 bid of 3") == ["3", "bid of 3"]
    assert faces("bids") == [["0"], ["1"], ["2"], ["3"]] * 4
    await page.tap("Cat bids 0", "Dan bids 1")
    assert (
        " ".join(page.drawn_on(theme.BID_ROW))
        == "A Ann to lead bid 1 B Bob bid 2 C Cat bid 0 D Dan dealer bid 1"
    )
    assert page.drawn("1 over") == ["1 over", "4 bid of 3"]
    await page.tap("Count the tricks")
    assert faces("won") == [["0"], ["1"], ["2"], ["3"]] * 4
    ringed = [
        name
        for name, key in page.buttons().items()
        if getattr(key, "border", None) and "won" in name
    ]
    assert ringed == ["Ann won 1", "Bob won 2", "Cat won 0", "Dan won 1"]


async def test_the_end_has_the_winners_name_largest_and_then_everyone_in_order(db):
    page = await at_table(db, FINISHED, size=PHONE)
    largest = max((c for c in page.controls() if isinstance(c, ft.Text)), key=lambda c: c.size or 0)
    assert (largest.value, page.drawn("Cat wins")) == ("Cat", ["Cat", "wins with 13"])
    drawn = " ".join(page.drawn())
    assert "1st Cat 13 2nd Dan 7 behind 6 3rd Ann 10 behind 3 4th Bob 18 behind −5" in drawn


async def test_the_charts_lines_end_in_the_order_of_the_totals_and_go_no_further(db):
    page = await at_table(db, FINISHED)
    (chart,) = (c for c in page.controls(page.part("Chart")) if isinstance(c, canvas.Canvas))
    lines = chart.shapes[-8::2]
    assert [len(line.points) for line in lines] == [4] * 4
    from_the_top = sorted(zip((line.points[-1].y for line in lines), FOUR, strict=True))
    assert [name for _, name in from_the_top] == ["Cat", "Dan", "Ann", "Bob"]


async def test_a_watcher_sees_each_players_own_bid_and_total(db):
    await at_table(db, with_bids(ONE_ROUND, None, 1, 2, 0))
    parts = "name", "bid", "total", "place", "gap", "leads"
    assert [tuple(map(row.get, parts)) for row in board(db)["rows"]] == [
        ("Ann", "", "5", "2nd", "1 behind", False),
        ("Bob", "1", "1", "4th", "5 behind", False),
        ("Cat", "2", "6", "1st", "", True),
        ("Dan", "0", "5", "2nd", "1 behind", False),
    ]


async def test_the_bid_whist_sheet_and_totals(db):
    game = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 2, 3, "no-trump", 8)
    page = await at_table(db, game)
    cells = [
        [text.value for text in page.controls(page.part(f"Hand {n},")) if isinstance(text, ft.Text)]
        for n in (1, 2)
    ]
    assert [row[-4:] for row in cells] == [["+4", "4", "", "0"], ["", "4", "+3", "3"]]
    assert rows(page, "Hand", 2) == written("""
        1. Ann, 4 up  made 4             | +4 4 |    0
        2. Cat, 3 NT  set with 8 tricks  |    4 | +3 3
    """)
    assert page.drawn("Ann & Cat total") == ["Ann & Cat", "4", "1st", "● ● ● ● ○ ○ ○"]
    assert page.drawn("Bob & Dan total") == ["Bob & Dan", "3", "2nd · 1 behind", "● ● ● ○ ○ ○ ○"]


async def test_the_result_keys_count_books_and_the_kitty_where_the_table_does(db):
    page = await at_table(db, auction.bid(bid_whist(kitty_counts=True), 0, 0, Bid(5, "uptown")))
    assert page.drawn_on(theme.TRICK_ROW) == [
        *("How did Ann & Cat do?", "Set 10 or fewer"),
        *("Made 5 11 tricks", "Made 6 12 tricks", "Boston all 13"),
    ]


async def test_a_red_suit_is_red_on_its_chosen_key_and_on_the_rules_card(db):
    page = await at_table(db, auction.bid(bid_whist(), 0, 0, Bid(5, "uptown")))
    await page.tap("Trump hearts")
    assert page.part("Trump hearts").content.color == theme.DARK_RED
    page = await at_table(db, nomination())
    await page.tap("Game menu", "Rules and rounds", "This game’s rules")
    cards = page.controls(page.part("17 rounds:"))
    spans = [span for card in cards if isinstance(card, ft.Text) for span in card.spans]
    assert {span.text for span in spans if span.style} == {"♥", "♦"}


async def test_seven_players_have_the_standings_in_place_of_the_sheet(db):
    game = with_round(nomination(4, 1, players=FAMILY), (1, 0, 2, 0, 1, 1, 0), (1, 0, 2, 0, 0, 1))
    page = await at_table(db, game)
    assert " ".join(page.drawn_on(theme.PAPER)).split("♥")[0].split() == [
        "AFTER",
        "ROUND",
        "1",
        "OF",
        "2",
        "1st",
        "M",
        "Margaret",
        "7",
        "2nd",
        "GJ",
        "Grandma",
        "Jean",
        "1",
        "behind",
        "6",
        "2nd",
        "C",
        "Christine",
        "1",
        "behind",
        "6",
        "4th",
        "G",
        "Grandad",
        "2",
        "behind",
        "5",
        "4th",
        "M",
        "Maisie",
        "2",
        "behind",
        "5",
        "4th",
        "AB",
        "Aunt",
        "Bernadette",
        "2",
        "behind",
        "5",
        "7th",
        "C",
        "Christopher",
        "7",
        "behind",
        "0",
    ]
    assert page.shows("Christopher total 0, 7th") and "Round 1," not in str(page.buttons().keys())
    await page.tap("Sheet", "Round 1,")
    assert page.shows("Correcting round 1")


@pytest.mark.parametrize(
    ("played", "said"),
    [
        (6, "Cat deals 7 cards"),
        (7, "No Trumps | Round 8 of 17 | Highest of the suit led wins."),
        (8, "Misère | Round 9 of 17 | No bids. Every trick costs 2."),
        (9, "Forced Bid | Round 10 of 17 | Your bid is the slip you draw."),
        (16, "Last round | Round 17 of 17 | Then the highest total wins."),
    ],
)
async def test_the_special_rounds_and_the_last_announce_themselves(db, dice, played, said):
    game = games.played(replace(nomination(), first=1), dice, until=played)
    page = await at_table(db, game, size=PHONE)
    assert f"trumps | {said}" in " | ".join(page.drawn())


async def test_the_chart_is_whole_or_absent(db, dice):
    game = games.played(nomination(players=FAMILY), dice)
    sizes = LANDSCAPE, PORTRAIT, PHONE, (844, 390)
    pages = [await at_table(db, game, size=size) for size in sizes]
    assert [page.shows("Chart") for page in pages] == [True, True, False, False]


async def test_a_win_is_celebrated_when_it_happens_and_not_when_it_is_looked_at(db):
    def flying(page):
        return [c for c in page.controls() if getattr(c, "animate_position", None)]

    page = await at_table(db, with_hand(bid_whist(set="bidders-lose"), 1, 7, "uptown", 3))
    await page.tap(
        "Ann to speak", "Bid 3 uptown", "Made 4", "Ann to speak", "Bid 3 uptown", "Made 3"
    )
    assert page.drawn("Ann & Cat win") == ["Ann & Cat", "win 7 to −7"]
    assert flying(page) and not flying(await at_table(db, FINISHED))


async def test_a_forced_bid_that_is_made_is_part_of_a_run(db):
    game = nomination(*[1] * 9, Deal(7, "hearts", "forced-bid"), players=FOUR[:2])
    for _ in range(9):
        game = with_round(game, (1, 1), (1, 0))
    page = await at_table(db, game)
    await page.tap("Paper slips", "Ann bids 2", "Bob bids 4", "Count the tricks")
    await page.tap("Ann won 2", "Bob won 5")
    assert page.shows("Ann made 10 bids in a row")

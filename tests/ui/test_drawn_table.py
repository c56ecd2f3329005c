"""What the table draws, against score sheets written out by hand."""

import flet as ft
from flet import canvas

from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.ui import theme
from scorekeeper.ui.board import board
from tests.support.games import FOUR, bid_whist, nomination, with_bids, with_hand, with_round
from tests.support.pages import at_table
from tests.support.tablet import PHONE

DEALS = Deal(2, "diamonds"), Deal(3, "clubs"), Deal(4, "spades", "misere")
ONE_ROUND = with_round(nomination(*DEALS), (0, 2, 1, 0), (0, 1, 1, 0))
TWO_ROUNDS = with_round(ONE_ROUND, (1, 1, 2, 0), (0, 0, 2, 1))
FINISHED = with_round(TWO_ROUNDS, (), (1, 3, 0, 0))


def written(sheet):
    return [line.replace("|", " ").split() for line in sheet.strip().splitlines()]


def rows(page, unit, count):
    return [" ".join(page.drawn(f"{unit} {n},")).split() for n in range(1, count + 1)]


async def test_the_sheet_has_bid_won_points_and_total(db):
    page = await at_table(db, FINISHED)
    assert rows(page, "Round", 3) == written("""
        1  2 ♦       | 0 0  5  5 | 2 1  1  1 | 1 1 6  6 | 0 0 5 5
        2  3 ♣       | 1 0  0  5 | 1 0  0  1 | 2 2 7 13 | 0 1 1 6
        3  Misère ♠  |   1 −2  3 |   3 −6 −5 |   0 0 13 |   0 0 6
    """)
    heads = [["Ann", "3"], ["Bob", "−5"], ["Cat", "13"], ["Dan", "6"]]
    assert [page.drawn(f"{name} total") for name in FOUR] == heads
    assert page.drawn().count("bid") == 4
    assert page.drawn()[page.drawn().index("bid") :][:4] == ["bid", "won", "pts", "total"]


async def test_a_narrow_sheet_has_won_over_bid_and_the_total(db):
    page = await at_table(db, TWO_ROUNDS, size=PHONE)
    await page.tap("Sheet")
    assert rows(page, "Round", 2) == written("""
        1  2 ♦  | 0/0 5 | 1/2 1 | 1/1  6 | 0/0 5
        2  3 ♣  | 0/1 5 | 0/1 1 | 2/2 13 | 1/0 6
    """)


async def test_made_bids_the_leader_and_red_suits_stand_out(db):
    page = await at_table(db, TWO_ROUNDS)
    made = [page.drawn_on(theme.GREEN, f"Round {n},") for n in (1, 2)]
    assert made == [["0", "1", "0"], ["2"]]
    assert [page.drawn_on(theme.BID, f"{name} total") for name in FOUR] == [[], [], ["13"], []]
    texts = [control for control in page.controls() if isinstance(control, ft.Text)]
    suits = {span.text: span.style and span.style.color for t in texts for span in t.spans or ()}
    assert suits == {"♦": theme.RED, "♣": None, "♠": None}


async def test_between_rounds_each_row_says_how_the_last_one_went(db):
    page = await at_table(db, TWO_ROUNDS)
    assert page.drawn_on(theme.MADE_ROW) == ["C", "Cat", "made 2", "+7", "13", "1st"]
    assert page.drawn_on(theme.MISSED_ROW) == [
        *("A", "Ann", "bid 1, won 0", "0", "5", "3rd"),
        *("B", "Bob", "bid 1, won 0", "0", "1", "4th"),
        *("D", "Dan", "bid 0, won 1", "+1", "6", "2nd"),
    ]


async def test_each_key_shows_the_number_that_it_enters(db):
    page = await at_table(db, with_bids(nomination(3), 1, 2))
    for verb, taps in (("bids", ()), ("won", ("Cat bids 0", "Dan bids 1"))):
        await page.tap(*taps)
        keys = [name for name in page.buttons() if f" {verb} " in name and ":" not in name]
        assert len(keys) >= 12
        assert [page.drawn(key)[-1] for key in keys] == [key.split()[2][0] for key in keys]
    assert {"4 bid for 3", "1 over"} <= set(page.drawn())


async def test_the_end_has_the_winner_in_the_middle_and_the_rest_below(db):
    page = await at_table(db, FINISHED, size=PHONE)
    drawn = page.drawn()
    assert drawn[drawn.index("D") :][:11] == [
        *("D", "Dan", "6", "C", "Cat", "13", "A", "Ann", "3"),
        *("B", "4th Bob −5"),
    ]
    assert (page.drawn("Cat wins"), page.drawn_on(theme.BID, "1st")) == (["Cat wins"], ["13"])


async def test_the_charts_lines_end_in_the_order_of_the_totals(db):
    page = await at_table(db, FINISHED)
    (chart,) = (c for c in page.controls(page.part("Chart")) if isinstance(c, canvas.Canvas))
    ends = [line.points[3].y for line in chart.shapes[-4:]]
    assert [name for _, name in sorted(zip(ends, FOUR, strict=True))] == [
        "Cat",
        "Dan",
        "Ann",
        "Bob",
    ]


async def test_a_watcher_sees_each_players_own_bid_and_total(db):
    await at_table(db, with_bids(ONE_ROUND, None, 1, 2, 0))
    assert [(row["name"], row["bid"], row["total"], row["leads"]) for row in board(db)["rows"]] == [
        ("Ann", "", "5", False),
        ("Bob", "1", "1", False),
        ("Cat", "2", "6", True),
        ("Dan", "0", "5", False),
    ]


async def test_the_bid_whist_sheet_and_totals(db):
    game = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 2, 3, "no-trump", 8)
    page = await at_table(db, game)
    cells = [
        [text.value for text in page.controls(page.part(f"Hand {n},")) if isinstance(text, ft.Text)]
        for n in (1, 2)
    ]
    assert [row[-2:] for row in cells] == [["+4", ""], ["", "+3"]]
    assert rows(page, "Hand", 2) == written("""
        1  Ann · 4 up  10, made  | +4 |
        2  Cat · 3 NT   8, set   |    | +3
    """)
    assert page.drawn("Ann & Cat total") == ["Ann & Cat", "4", "● ● ● ● ○ ○ ○"]
    assert page.drawn("Bob & Dan total") == ["Bob & Dan", "3", "● ● ● ○ ○ ○ ○"]


async def test_the_tricks_keys_count_the_kitty_where_the_table_does(db):
    page = await at_table(db, auction.bid(bid_whist(kitty_counts=True), 0, 0, Bid(4, "uptown")))
    assert [page.drawn(f"Took {tricks} tricks") for tricks in (1, 9, 10, 13)] == [
        ["1 they 12"],
        ["9 they 4"],
        ["10 made +4"],
        ["13 Boston +7"],
    ]

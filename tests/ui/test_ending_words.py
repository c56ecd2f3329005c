"""What the end of a game says: on its screen, to watchers, and in the result that is shared."""

from datetime import date

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination import changes
from scorekeeper.ui import theme
from scorekeeper.ui.board import board
from scorekeeper.ui.wording import duration, ordinal, some_of, span_of_days
from scorekeeper.when import When
from tests.support.games import (
    FOUR,
    NAMES,
    bid_whist,
    nomination,
    store,
    with_bids,
    with_hand,
    with_round,
)
from tests.support.pages import at_table, page_at, shared_state, stored
from tests.support.tablet import PHONE

# Ann 7, Bob 6, Cat 5, Dan 0.
ONE_ROUND = with_round(nomination(3, 4), (2, 1, 0, 1), (2, 1, 0, 0))
ANN_HAS_LEFT = changes.change_players(ONE_ROUND, 1, {0})
# The others end on 14, 11 and 0.
WITHOUT_ANN = with_round(ANN_HAS_LEFT, (None, 3, 1, 1), (0, 3, 1, 0))
A_YEAR = 365 * 24


def won_by(winner, tricks=1):
    """Ann or Bob, with 5 more than their tricks."""
    won = (tricks, 0) if winner == "Ann" else (0, tricks)
    game = nomination(tricks, players=FOUR[:2])
    return with_round(game, (tricks, tricks), won)


def stars(page):
    return [words.removeprefix("★ ") for words in page.drawn() if words.startswith("★ ")]


async def on_christmas_day(db, game, **more):
    page = await at_table(db, game, **more)
    table = page.app.shared.table(page.app.route.removeprefix("/game/"))
    await table.change_date(When(date(2023, 12, 25)))
    await page.settle()
    return page


async def copied(page):
    await page.tap("Share")
    return page.button("Copy result").action.data.splitlines()


@pytest.fixture
def after(tmp_path):
    """The end screen of the last of these games."""
    opened = []

    async def end_screen(games, hours_apart=3):
        opened.append(store(tmp_path / "history", games, hours_apart=hours_apart))
        page = page_at(shared_state(opened[-1]), f"/game/game-{len(games) - 1}")
        await page.settle()
        return page

    yield end_screen
    for db in opened:
        db.close()


async def test_the_copied_result_has_the_day_the_places_a_leaver_and_the_note(db):
    page = await on_christmas_day(db, mishaps.write_note(WITHOUT_ANN, "At Gran’s"))
    assert {"MONDAY 25 DECEMBER 2023", "“At Gran’s”"} <= {*page.drawn()}
    assert await copied(page) == [
        f"{WITHOUT_ANN.title}, 25 December 2023",
        "Bob wins",
        "1st Bob: 14",
        "2nd Cat: 11",
        "3rd Dan: 0",
        "Ann left on 7",
        "At Gran’s",
    ]


async def test_the_picture_has_the_day_the_winner_the_note_and_the_sheet(db):
    game = with_hand(with_hand(bid_whist(), 1, 4, "uptown", 10), 3, 3, "downtown", 11)
    page = await on_christmas_day(db, mishaps.write_note(game, "At Gran’s"))
    assert await copied(page) == [
        "Bid Whist, 25 December 2023",
        "Bob & Dan win",
        "1st Bob & Dan: 9",
        "2nd Ann & Cat: 0",
        "At Gran’s",
    ]
    drawn = {*page.drawn()}
    assert {"BID WHIST · 25 DECEMBER 2023", "win 9 to 0", "“At Gran’s”", "Dan, 3 down"} <= drawn


async def test_a_game_in_play_is_copied_as_it_stands(db):
    page = await at_table(db, ONE_ROUND)
    await page.tap("Game menu")
    assert (await copied(page))[1:3] == ["In progress · Round 2 of 2", "1st Ann: 7"]


async def test_a_leaver_comes_last_at_the_end_with_no_gap(db):
    page = await at_table(db, WITHOUT_ANN, size=PHONE)
    said = "1st Bob 14 2nd Cat 3 behind 11 3rd Dan 14 behind 0 left Ann 7"
    assert said in " ".join(page.drawn())


async def test_a_stopped_game_has_no_winner_no_gold_and_no_gaps(db):
    page = await at_table(db, mishaps.stop(ONE_ROUND))
    assert "Stopped after 1 round" in page.drawn()
    assert [page.drawn(f"{name} total") for name in FOUR[:2]] == [["Ann", "7"], ["Bob", "6"]]
    assert page.drawn_on(theme.BID) == ["Rematch ›"]
    assert not page.shows("behind")


async def test_a_shared_win_names_both_with_their_total(db):
    page = await at_table(db, with_round(nomination(2, players=FOUR[:3]), (1, 1, 1), (1, 1, 0)))
    assert page.drawn("Ann and Bob share") == ["Ann and Bob", "share the win with 6"]
    await page.tap("Correct", "Name a winner")
    assert [name for name in FOUR if name in page.buttons()] == ["Ann", "Bob"]
    await page.tap("Ann", "Name a winner")
    assert "Ann, chosen" in page.buttons()


async def test_a_game_played_out_to_one_winner_offers_only_a_note_and_only_once(db):
    page = await at_table(db, WITHOUT_ANN)
    offers = {"Name a winner", "Reopen", "Add a note", "Export all"}
    assert not offers & {*page.buttons()}
    await page.tap("Correct")
    assert page.shows("Tap a round on the sheet, or use Undo or the game menu")
    assert offers & {*page.buttons()} == {"Add a note"}
    await page.tap("Add a note")
    await page.type("Note", "Close one")
    await page.tap("Done")
    await page.settle()
    assert stored(page).note == "Close one"
    assert not offers & {*page.buttons()}


async def test_correct_opens_the_sheet_where_it_is_not_in_view(db):
    page = await at_table(db, WITHOUT_ANN, size=PHONE)
    await page.tap("Correct", "Round 1,")
    assert page.shows("Correcting round 1")


@pytest.mark.parametrize(
    ("played", "ending", "title"),
    [
        (False, None, "BEFORE THE FIRST ROUND"),
        (True, mishaps.stop, "AFTER ROUND 1 OF 2"),
        (True, mishaps.finish_here, "FINAL STANDINGS"),
    ],
)
async def test_the_standings_are_final_only_when_somebody_has_won(db, played, ending, title):
    game = nomination(1, 1, players=NAMES[:8])
    if played:
        game = ending(with_round(game, (0,) * 8, (1,)))
    assert title in (await at_table(db, game)).drawn()


async def test_a_watcher_sees_the_winner_and_who_left(db):
    page = await at_table(db, with_bids(ANN_HAS_LEFT, None, 3, 1, 1))
    await page.tap("Count the tricks", "Bob won 3", "Cat won 1")
    seen = board(db)
    assert (seen["headline"], seen["stage"]) == ("Bob wins", WITHOUT_ANN.title)
    assert (seen["mark"], seen["route"]) == ("", None)
    assert [(row["place"], row["gap"], row["leads"]) for row in seen["rows"]] == [
        ("left", "", False),
        ("1st", "", True),
        ("2nd", "3 behind", False),
        ("3rd", "14 behind", False),
    ]


async def test_a_first_win_after_many_games_is_news_with_its_best_total(after):
    page = await after([*[won_by("Ann")] * 12, won_by("Bob")])
    assert stars(page) == ["Bob’s 6 is their best ever", "Bob’s first win"]


async def test_a_win_after_years_says_when_the_last_one_was(after):
    page = await after([won_by("Bob"), *[won_by("Ann")] * 12, won_by("Bob")], A_YEAR)
    last_win = page.app.shared.table("game-0").state.stored.when.day
    assert stars(page) == [f"Bob’s first win since {last_win:%B} {last_win.year}"]


async def test_a_sides_best_score_is_no_partners_news(after):
    seven = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 0, 3, "uptown", 9)
    nine = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 0, 3, "uptown", 11)
    page = await after([*[seven] * 12, nine])
    assert "win 9 to 0" in page.drawn()
    assert stars(page) == []


async def test_the_end_has_room_for_three_highlights(db):
    game = bid_whist(hands=4)
    for _ in range(4):
        game = with_hand(game, 1, 4, "uptown", 12)
    page = await at_table(db, game)
    assert stars(page) == [f"Bob & Dan ran a Boston in hand {n}" for n in (1, 2, 3)]
    assert page.shows(" · 4 hands")


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(None, ""), (29, ""), (100, "2 min"), (3590, "1 h"), (5400, "1 h 30 min")],
)
def test_a_games_length_is_to_the_nearest_minute(seconds, said):
    assert duration(seconds) == said


def test_places_end_as_they_are_spoken():
    places = 1, 2, 3, 4, 10, 11, 12, 13, 21, 22, 111
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 10th 11th 12th 13th 21st 22nd 111th"


def test_a_long_list_of_names_counts_the_rest():
    assert some_of(NAMES[:3]) == "Ann, Bob and Cat"
    assert some_of(NAMES[:4]) == "Ann, Bob and 2 more"


@pytest.mark.parametrize(
    ("first", "said"),
    [
        (date(2024, 3, 9), "9 March 2024"),
        (date(2024, 1, 2), "2 January to 9 March 2024"),
        (date(2023, 1, 2), "2 January 2023 to 9 March 2024"),
    ],
)
def test_a_span_of_days_says_each_year_once(first, said):
    assert span_of_days(first, date(2024, 3, 9)) == said

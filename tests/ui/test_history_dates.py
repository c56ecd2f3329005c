"""A night, a month and a year in History and on the leaderboard: where each begins and ends."""

from datetime import date, datetime

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.when import When
from tests.support.games import nomination, with_round
from tests.support.pages import page_at, shared_state

BOTH_TABS = pytest.mark.parametrize("tab", ["/history", "/leaders"])


@pytest.fixture(autouse=True)
def it_is_the_15th_of_june_2025(monkeypatch):
    monkeypatch.setattr(When, "now", lambda: When(date(2025, 6, 15)))


def keep(db, day, game):
    game_commands.create(db, game, when=When(date.fromisoformat(day)))


def won_by(name):
    return past_result(NominationGame, [((name,), 9), (("Zed",), 1)])


def wins(db, **days):
    for name, day in days.items():
        keep(db, day, won_by(name))


def winners(page):
    """Of the games that either tab counts."""
    names = [name for name in page.buttons() if name]
    in_history = [n.split(": ")[1].split()[0] for n in names if " won. " in n]
    ranked = [n.split()[1].rstrip(":") for n in names if ": Wins 1" in n]
    return sorted(in_history + ranked)


def dates(page):
    (key,) = (name for name in page.buttons() if name.startswith("Dates: "))
    return key.removeprefix("Dates: ")


def steps(page):
    return [way for way in ("Earlier", "Later") if way in page.buttons()]


@BOTH_TABS
@pytest.mark.parametrize(
    ("month", "days"),
    [
        ("February 2024", "2024-01-31 2024-02-01 2024-02-29 2024-03-01"),
        ("April 2023", "2023-03-31 2023-04-01 2023-04-30 2023-05-01"),
        ("December 2023", "2023-11-30 2023-12-01 2023-12-31 2024-01-01"),
    ],
)
async def test_a_month_runs_from_its_first_day_to_its_last(db, tab, month, days):
    wins(db, **dict(zip(("Ann", "Bob", "Cat", "Dan"), days.split(), strict=True)))
    page = page_at(shared_state(db), tab)
    await page.tap("Dates:", "A month", "Earlier")
    assert (dates(page), winners(page)) == (month, ["Bob", "Cat"])
    await page.tap("Earlier")
    assert (winners(page), steps(page)) == (["Ann"], ["Later"])
    await page.tap("Later", "Later")
    assert (winners(page), steps(page)) == (["Dan"], ["Earlier"])


@BOTH_TABS
async def test_a_year_runs_from_new_years_day_to_new_years_eve(db, tab):
    wins(db, Ann="2022-12-31", Bob="2023-01-01", Cat="2023-12-31", Dan="2024-01-01")
    page = page_at(shared_state(db), tab)
    await page.tap("Dates:", "A year")
    years = [name for name in page.buttons() if name[:4].isdigit() and ":" not in name]
    assert years == ["2024, chosen", "2023", "2022"]
    await page.tap("2023")
    assert (dates(page), winners(page)) == ("2023", ["Bob", "Cat"])


@BOTH_TABS
async def test_earlier_and_later_go_to_the_nearest_night_that_has_a_game(db, tab):
    wins(db, Ann="2023-11-05", Bob="2024-03-08", Cat="2024-03-09", Dan="2024-03-10")
    page = page_at(shared_state(db), tab)
    await page.tap("Dates:")
    seen = []
    for key in ("A night", "Earlier", "Earlier", "Earlier", "Later"):
        await page.tap(key)
        seen.append((dates(page), *winners(page), *steps(page)))
    assert seen == [
        ("10 March 2024", "Dan", "Earlier"),
        ("9 March 2024", "Cat", "Earlier", "Later"),
        ("8 March 2024", "Bob", "Earlier", "Later"),
        ("5 November 2023", "Ann", "Later"),
        ("8 March 2024", "Bob", "Earlier", "Later"),
    ]


@BOTH_TABS
async def test_a_shorter_span_opens_at_the_last_game_of_the_longer_one(db, tab):
    wins(db, Ann="2023-02-03", Bob="2023-08-04", Cat="2023-08-25", Dan="2024-05-05")
    page = page_at(shared_state(db), tab)
    await page.tap("Dates:", "A year", "2023", "A month")
    assert dates(page) == "August 2023"
    await page.tap("A night")
    assert dates(page) == "25 August 2023"
    await page.tap("All time")
    assert winners(page) == ["Ann", "Bob", "Cat", "Dan"]
    assert "A night" not in page.buttons()


@pytest.mark.parametrize(
    ("tab", "nights"),
    [
        ("/history", ["20 March 2024", "15 March 2024", "10 March 2024", "15 March 2024"]),
        ("/leaders", ["15 March 2024", "5 March 2024", "1 March 2024", "5 March 2024"]),
    ],
)
@pytest.mark.parametrize("is_stopped", [True, False])
async def test_only_history_steps_to_a_night_that_nobody_won(db, tab, nights, is_stopped):
    begun = with_round(nomination(1, 1, players=("Eve", "Fay")), (1, 1), (1, 0))
    wins(db, Ann="2024-03-01", Bob="2024-03-05", Cat="2024-03-15")
    for day in ("2024-03-10", "2024-03-20"):
        keep(db, day, mishaps.stop(begun) if is_stopped else begun)
    page = page_at(shared_state(db), tab)
    await page.tap("Dates:")
    seen = []
    for key in ("A night", "Earlier", "Earlier", "Later"):
        await page.tap(key)
        seen.append(dates(page))
    assert seen == nights


@BOTH_TABS
async def test_earlier_skips_the_nights_that_lack_the_words(db, tab):
    keep(db, "2024-03-01", won_by("Ann"))
    keep(db, "2024-03-02", won_by("Bob"))
    keep(db, "2024-03-03", won_by("Ann"))
    keep(db, "2024-03-04", won_by("Bob"))
    page = page_at(shared_state(db), tab)
    await page.type("Name or note", "ann")
    await page.tap("Dates:", "A night")
    assert (dates(page), steps(page)) == ("3 March 2024", ["Earlier"])
    await page.tap("Earlier")
    assert dates(page) == "1 March 2024"


@BOTH_TABS
async def test_earlier_skips_the_nights_of_the_other_game(db, tab):
    wins(db, Ann="2024-03-01", Bob="2024-03-03")
    pairs = past_result(BidWhistGame, [(("Ann", "Cat"), 7), (("Bob", "Dan"), 2)])
    keep(db, "2024-03-02", pairs)
    page = page_at(shared_state(db), tab)
    await page.tap("Game:", "Nomination Whist", "Dates:", "A night", "Earlier")
    assert dates(page) == "1 March 2024"


async def test_a_night_runs_until_six_in_the_morning(db):
    for name, started in {
        "Ann": datetime(2024, 2, 29, 21, 0),
        "Bob": datetime(2024, 3, 1, 5, 59),
        "Cat": datetime(2024, 3, 1, 6, 0),
    }.items():
        game_commands.create(db, won_by(name), when=When.at(started))
    page = page_at(shared_state(db), "/history")
    await page.tap("Dates:", "A month", "Earlier", "A night")
    assert [words for words in page.drawn() if "2024" in words or " won" in words] == [
        "29 February 2024",
        "Thursday 29 February 2024",
        "Bob won 05:59",
        "Ann won 21:00",
    ]


@pytest.mark.parametrize(
    ("span", "name", "before"),
    [
        ("A night", "Tonight", "31 May 2025"),
        ("A month", "June 2025", "May 2025"),
    ],
)
async def test_a_span_that_is_not_over_has_only_a_champion_so_far(db, span, name, before):
    wins(db, Ann="2025-05-31", Bob="2025-06-15")
    page = page_at(shared_state(db), "/leaders")
    await page.tap("Dates:", span)
    assert (dates(page), page.shows("Champion so far: Bob")) == (name, True)
    await page.tap("Earlier")
    assert page.shows(f"Champion of {before}: Ann")


async def test_a_year_in_the_roll_of_champions_opens_its_leaderboard(db):
    wins(db, Ann="2024-12-31", Bob="2025-01-01")
    page = page_at(shared_state(db), "/leaders")
    await page.settle()
    assert [name for name in page.buttons() if name.startswith("202")] == [
        "2025: Bob, 1 win in 1 game so far",
        "2024: Ann, 1 win in 1 game",
    ]
    await page.tap("2024: Ann")
    assert (dates(page), winners(page)) == ("2024", ["Ann"])
    assert page.shows("Champion of 2024: Ann")


async def test_the_dates_are_shared_by_both_tabs_and_the_picture(db):
    wins(db, Ann="2023-05-05", Bob="2024-05-05")
    page = page_at(shared_state(db), "/history")
    await page.tap("Dates:", "A year", "2023", "Leaderboard")
    assert (dates(page), winners(page)) == ("2023", ["Ann"])
    await page.tap("Share")
    assert "Nomination Whist · 2023" in page.drawn()
    assert winners(page) == ["Ann"]


@BOTH_TABS
async def test_show_all_games_clears_the_dates_the_words_and_the_game(db, tab):
    wins(db, Ann="2023-05-05", Bob="2024-05-05")
    page = page_at(shared_state(db), tab)
    await page.tap("Dates:", "A year", "Game:", "Bid Whist")
    await page.type("Name or note", "ann")
    assert page.shows("No games found")
    await page.tap("Show all games")
    assert (dates(page), winners(page)) == ("All time", ["Ann", "Bob"])


async def test_with_no_game_to_go_to_a_night_is_tonight(db):
    wins(db, Ann="2023-05-05")
    page = page_at(shared_state(db), "/leaders")
    await page.tap("Game:", "Bid Whist", "Dates:", "A night")
    assert (dates(page), steps(page)) == ("Tonight", [])
    assert page.shows("No Bid Whist was finished then.")


async def test_last_played_is_a_day_this_year_and_before_that_a_year(db):
    wins(db, Ann="2024-12-31", Bob="2025-01-01")
    page = page_at(shared_state(db), "/players")
    await page.settle()
    assert [name for name in page.buttons() if ": Wins" in name] == [
        "Bob: Wins 1, Games 1, Last played 1 Jan",
        "Zed: Wins 0, Games 2, Last played 1 Jan",
        "Ann: Wins 1, Games 1, Last played 2024",
    ]

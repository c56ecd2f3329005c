"""A day that is picked in the calendar: for the filter, a past result and an imported row."""

from datetime import UTC, date, datetime, time, timedelta
from types import SimpleNamespace

import flet as ft
import pytest

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.when import When
from tests.support.files import scores, sheet, stored_games
from tests.support.pages import page_at, shared_state


async def open_calendar(page, key):
    await page.tap(key)
    (calendar,) = (
        control
        for control in page.session.index.values()
        if isinstance(control, ft.DatePicker) and control.open
    )
    return calendar


async def close(page, calendar):
    page.session.apply_patch(calendar._i, {"open": False})
    await page.session.dispatch_event(calendar._i, "dismiss", None)
    await page.settle()


async def choose(page, key, day, hours_ahead=0):
    """The device sends its own midnight, as UTC."""
    calendar = await open_calendar(page, key)
    midnight = datetime.combine(day, time()).astimezone(UTC) - timedelta(hours=hours_ahead)
    page.session.apply_patch(calendar._i, {"value": midnight})
    await page.session.dispatch_event(calendar._i, "change", midnight)
    await close(page, calendar)


def march(day):
    return date(2024, 3, day)


async def between_dates(db, tab="/history"):
    """Each player won on their day."""
    for name, day in {"Ann": 9, "Bob": 10, "Cat": 20, "Dan": 21}.items():
        game = past_result(NominationGame, [((name,), 9), (("Zed",), 1)])
        game_commands.create(db, game, when=When(march(day)))
    page = page_at(shared_state(db), tab)
    await page.tap("Dates:", "Between dates")
    return page


def ends(page):
    return [name for name in page.buttons() if name.startswith(("From ", "To "))]


def winners(page):
    names = "Ann", "Bob", "Cat", "Dan"
    return [name for name in names if page.shows(f"{name} won") or page.shows(f"{name}: Wins 1")]


@pytest.mark.parametrize("tab", ["/history", "/leaders"])
async def test_between_dates_has_both_of_its_ends_and_no_more(db, tab):
    page = await between_dates(db, tab)
    assert ends(page) == ["From 1 January 2024", "To 31 December 2024"]
    await choose(page, "From", march(10))
    assert winners(page) == ["Bob", "Cat", "Dan"]
    await choose(page, "To", march(20))
    assert winners(page) == ["Bob", "Cat"]
    assert "Dates: 10 March 2024 to 20 March 2024" in page.buttons()


async def test_a_from_that_is_after_to_takes_to_with_it(db):
    page = await between_dates(db)
    await choose(page, "To", march(10))
    await choose(page, "From", march(20))
    assert (ends(page), winners(page)) == (["From 20 March 2024", "To 20 March 2024"], ["Cat"])


async def test_a_to_that_is_before_from_takes_from_with_it(db):
    page = await between_dates(db)
    await choose(page, "From", march(20))
    await choose(page, "To", march(10))
    assert (ends(page), winners(page)) == (["From 10 March 2024", "To 10 March 2024"], ["Bob"])


@pytest.mark.parametrize("hours_ahead", [-8, 11])
async def test_a_tablet_in_another_time_zone_picks_the_day_that_it_shows(db, hours_ahead):
    page = await between_dates(db)
    await choose(page, "From", march(20), hours_ahead)
    assert ends(page)[0] == "From 20 March 2024"


async def test_the_calendar_opens_at_the_chosen_day_and_closing_it_changes_nothing(db):
    page = await between_dates(db)
    await choose(page, "From", march(10))
    calendar = await open_calendar(page, "From")
    assert calendar.value.date() == march(10)
    await close(page, calendar)
    assert ends(page) == ["From 10 March 2024", "To 31 December 2024"]


async def past_result_on(db, day):
    page = page_at(shared_state(db), "/past")
    await choose(page, "Played on", day)
    await page.type("Player 1", "Ann")
    await page.type("Total 1", "9")
    await page.type("Player 2", "Bob")
    await page.type("Total 2", "2")
    await page.tap("Save")
    return page


@pytest.mark.parametrize("day", [date(1965, 12, 25), date(2024, 2, 29)])
async def test_a_past_result_is_kept_on_its_day_with_no_time(db, day):
    await past_result_on(db, day)
    assert [each.when for each in stored_games(db)] == [When(day)]


async def test_a_past_result_is_here_already_only_on_the_same_day(db):
    await past_result_on(db, march(9))
    await past_result_on(db, march(10))
    page = await past_result_on(db, march(9))
    assert page.shows("Nomination Whist, 9 March 2024")
    await page.tap("Back")
    await choose(page, "Played on 9 March 2024", march(11))
    await page.tap("Save")
    assert [each.when.day for each in stored_games(db)] == [march(9), march(10), march(11)]


async def at_the_question(db, folder, text):
    (file := folder / "ours.csv").write_bytes(sheet(text))
    page = page_at(shared_state(db), "/data")
    await page.settle()
    await page.app.act(
        lambda: page.app.on_pick(SimpleNamespace(name=file.name, size=100, path=file))
    )
    await page.tap("Next")
    return page


def anns_scores(db):
    return {each.when.day: scores(each.game)["Ann"] for each in stored_games(db)}


async def test_an_imported_row_is_given_its_date_starting_from_its_neighbours(db, tmp_path):
    page = await at_the_question(db, tmp_path, "Date,Ann,Bob|2024-03-09,9,2|Easter,3,14")
    calendar = await open_calendar(page, "Choose its date")
    assert calendar.current_date.date() == march(9)
    await close(page, calendar)
    await choose(page, "Choose its date", march(31))
    await page.tap("Add 2 games")
    assert anns_scores(db) == {march(9): 9, march(31): 3}


async def test_each_imported_row_has_the_date_that_was_picked_for_it(db, tmp_path):
    rows = "2024-03-09,9,2|Lent,3,14|Easter,7,1|Whitsun,2,8"
    page = await at_the_question(db, tmp_path, f"Date,Ann,Bob|{rows}")
    assert page.shows("Or, for all 3:")
    await choose(page, "Choose its date: Row 4", march(31))
    assert page.shows("31 March 2024: Row 4") and page.shows("Or, for the rest:")
    await choose(page, "Choose its date: Row 3", march(12))
    await page.tap("Leave the game out", "Add 3 games")
    assert anns_scores(db) == {march(9): 9, march(12): 3, march(31): 7}

"""All that a sheet says of a game besides its scores: its day, time, note, winner and name."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.when import When
from tests.support.files import asked, export, plan_of, sheet, stored_games, take_in, workbook
from tests.support.games import store

POINTS = {"rows": "points"}


def dates_of(db):
    """Each game's night, and the day of the month and the time when it began."""
    return [
        (str(s.when.day), s.when.started and f"{s.when.started.astimezone():%d %H:%M}")
        for s in stored_games(db)
    ]


async def the_game(db, text, answers=()):
    await take_in(db, sheet(text), answers)
    (stored,) = stored_games(db)
    return stored.game


@pytest.mark.parametrize(
    ("typed", "day", "began"),
    [
        ("45730", "2025-03-14", None),
        ("36526", "2000-01-01", None),
        ("45351.0", "2024-02-29", None),
        ("14/03/2025", "2025-03-14", None),
        ("3/14/2025", "2025-03-14", None),
        ("12/12/2024", "2024-12-12", None),
        ("14.3.2025 19:45", "2025-03-14", "14 19:45"),
        ("2025-03-15 00:00", "2025-03-15", None),
        ("2025-03-15 05:59", "2025-03-14", "15 05:59"),
        ("2025-03-15 06:00", "2025-03-15", "15 06:00"),
    ],
)
async def test_a_date_gives_its_exact_night_and_time(db, typed, day, began):
    await take_in(db, sheet(f"Date,Ann,Bob|{typed},9,2"))
    assert dates_of(db) == [(day, began)]


@pytest.mark.parametrize(
    ("typed", "began"), [("19:05", "14 19:05"), ("8pm", "14 20:00"), ("late", None), ("", None)]
)
async def test_a_time_in_its_own_column_is_the_start(db, typed, began):
    await take_in(db, sheet(f"Date,Time,Ann,Bob|D,{typed},9,2|2025-03-21,18:00,3,14"))
    assert dates_of(db) == [("2025-03-14", began), ("2025-03-21", "21 18:00")]


async def test_a_time_after_midnight_stays_with_the_date_beside_it(db):
    await take_in(db, sheet("Date,Time,Ann,Bob|D,00:30,9,2"))
    assert stored_games(db)[0].when.day == date(2025, 3, 14)


async def test_a_blank_date_repeats_the_nearest_day_above_without_its_time(db):
    text = "Date,Game,Ann,Bob|2025-03-07,1,5,4|D 20:00,1,9,2|,2,3,14"
    await take_in(db, sheet(text))
    assert dates_of(db) == [("2025-03-07", None), ("2025-03-14", None), ("2025-03-14", "14 20:00")]


async def test_a_game_of_several_rounds_began_with_its_first(db):
    text = "Date,Time,Round,Ann,Bob|D,20:00,1,6,0|D,20:30,2,3,2"
    await take_in(db, sheet(text), POINTS)
    assert dates_of(db) == [("2025-03-14", "14 20:00")]


@pytest.mark.parametrize(
    ("typed", "answers", "day"),
    [
        ("03/04/2025", {"dates": "day-first"}, "2025-04-03"),
        ("03/04/2025", {"dates": "month-first"}, "2025-03-04"),
        ("Easter", {"date:2": "=2025-04-20"}, "2025-04-20"),
        ("2962-01-05", {"future": "keep"}, "2962-01-05"),
        ("2962-01-05", {"future": "=1992-01-05"}, "1992-01-05"),
    ],
)
async def test_a_doubtful_date_is_as_the_user_answers(db, typed, answers, day):
    await take_in(db, sheet(f"Date,Ann,Bob|{typed},9,2"), answers)
    assert dates_of(db) == [(day, None)]


async def test_a_date_on_one_tab_shows_which_way_round_those_on_another_are(db):
    headings = ["Date", "Ann", "Bob"]
    file = workbook(One=[headings, ["03/04/2025", 9, 2]], Two=[headings, ["13/04/2025", 3, 14]])
    await take_in(db, file)
    assert dates_of(db) == [("2025-04-03", None), ("2025-04-13", None)]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Date,Name,Score,Note|D,Ann,9,wet|D,Bob,2,wet|D,Cat,5,wet", "wet"),
        ("Date,Name,Score,Note|D,Ann,9,|D,Bob,2,wet", "wet"),
        ("Date,Round,Ann,Bob,Note|D,1,6,0,wet|D,2,3,2,cold|D,3,1,5,wet", "wet · cold"),
        ("Date,Name,Score,Venue,Note|D,Ann,9,Devon,wet|D,Bob,2,Devon,wet", "Devon · wet"),
        ("Date,Ann,Bob,Venue,Note|D,9,2,,wet", "wet"),
        ("Date,Ann,Bob,Note|D,9,2,", ""),
    ],
)
async def test_a_games_note_has_each_of_its_remarks_once_and_in_order(db, text, note):
    assert (await the_game(db, text, POINTS)).note == note


async def test_a_note_is_not_carried_down_to_the_next_game(db):
    await take_in(db, sheet("Date,Ann,Bob,Note|D,9,2,wet|2025-03-21,3,14,"))
    assert [stored.game.note for stored in stored_games(db)] == ["wet", ""]


async def test_a_note_of_500_characters_is_whole_and_a_longer_one_is_a_question(db):
    longest = "a" * 499 + "z"
    assert await asked(db, sheet(f"Date,Ann,Bob,Note|D,9,2,{longest}")) == []
    text = f"Date,Ann,Bob,Note|D,9,2,{longest}!"
    assert await asked(db, sheet(text)) == ["A note has over 500 characters: row 2."]
    await take_in(db, sheet(text), {"long-note": "leave-out"})
    assert stored_games(db) == []
    assert (await the_game(db, text, {"long-note": "shorten"})).note == longest


@pytest.mark.parametrize(
    ("cell", "winners"),
    [
        ("CAT", ("Cat",)),
        ("Ann", ("Ann",)),
        ("", ("Ann", "Cat")),
        ("Tie", ("Ann", "Cat")),
        ("Cat & Ann", ("Ann", "Cat")),
        ('"Ann, Cat"', ("Ann", "Cat")),
    ],
)
async def test_a_tie_is_shared_unless_one_winner_is_named(db, cell, winners):
    game = await the_game(db, f"Date,Ann,Bob,Cat,Winner|D,9,2,9,{cell}")
    assert game.winners == winners


@pytest.mark.parametrize(
    ("won", "lost"), [("yes", "no"), ("won", ""), ("1st", "2nd"), ("1", "0"), ("x", ""), ("✓", "-")]
)
async def test_a_mark_in_a_players_own_row_breaks_a_tie(db, won, lost):
    game = await the_game(db, f"Date,Name,Score,Winner|D,Ann,9,{lost}|D,Bob,9,{won}")
    assert game.winners == ("Bob",)


async def test_one_partner_named_as_the_winner_wins_for_both(db):
    game = await the_game(db, "Date,Ann & Cat,Bob & Dan,Winner|D,5,5,Dan")
    assert [game.column_names[column] for column in game.winning_columns] == ["Bob & Dan"]


async def test_the_winners_of_single_rounds_break_no_tie(db):
    game = await the_game(db, "Date,Round,Ann,Bob,Winner|D,1,6,0,Ann|D,2,0,6,Bob|D,3,1,1,", POINTS)
    assert game.winners == ("Ann", "Bob")


@pytest.mark.parametrize("cell", ["Bob", "Zed", "Ann & Bob"])
async def test_a_winner_who_is_not_among_the_top_wins_nothing(db, cell):
    text = f"Date,Ann,Bob,Cat,Winner|D,9,2,9,{cell}"
    assert await asked(db, sheet(text)) == [
        f"The winner does not have the top score: row 2 (“{cell}”, but Ann and Cat scored most)."
    ]
    await take_in(db, sheet(text), {"other-winner": "leave-out"})
    assert stored_games(db) == []
    assert (await the_game(db, text, {"other-winner": "scores"})).winners == ("Ann", "Cat")


@pytest.mark.parametrize(
    ("text", "answers", "title"),
    [
        ("Date,Ann,Bob|D,9,2", {}, "Nomination Whist"),
        ("Date,Ann & Cat,Bob & Dan|D,7,2", {}, "Bid Whist"),
        ("Date,Ann,Bob|D,9,2", {"game": "oh-hell"}, "Oh Hell"),
        ("Date,Game,Ann,Bob|D,Whist,9,2", {"game": "oh-hell"}, "Oh Hell"),
        ("Date,Game,Ann,Bob|D,romanian,9,2", {"game": "oh-hell"}, "Romanian Whist"),
        ("Date,Game,Name,Score|D,Oh Hell,Ann,9|D,,Bob,2", {}, "Oh Hell"),
    ],
)
async def test_which_game_it_is_follows_the_sheet_and_then_the_user(db, text, answers, title):
    assert (await the_game(db, text, answers)).title == title


async def test_a_blank_game_repeats_the_one_above_only_within_a_day(db):
    await take_in(db, sheet("Date,Game,Ann,Bob|D,Oh Hell,9,2|D,,3,14|2025-03-21,,5,4"))
    titles = [stored.game.title for stored in stored_games(db)]
    assert titles == ["Oh Hell", "Oh Hell", "Nomination Whist"]


async def test_a_tab_names_its_games_unless_a_row_does(db):
    rows = [["Date", "Game", "Ann", "Bob"], ["2025-03-14", "", 9, 2], [45737, "Contract", 3, 14]]
    await take_in(db, workbook(**{"Oh Hell": rows, "Notes": [["Bring cake"]]}))
    assert [stored.game.title for stored in stored_games(db)] == ["Oh Hell", "Contract Whist"]


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ({"tie_winner": 1}, "Oh Hell"),
        ({"past_leavers": (0,)}, "Friday rules"),
    ],
)
@pytest.mark.parametrize("started", [None, datetime(2025, 3, 15, 1, 30, tzinfo=UTC)])
async def test_the_apps_own_csv_keeps_all_that_is_said_of_a_result(
    db, tmp_path, said, title, started
):
    game = past_result(NominationGame, [(("Ann",), 9), (("Bob",), 9), (("Cat",), 2)], title)
    when = When(date(2025, 3, 14), started)
    other = store(tmp_path / "other")
    game_commands.create(other, replace(game, note="Cornwall, wet", **said), when=when)
    await take_in(db, export(other, "csv"))
    other.close()
    (stored,) = stored_games(db)
    assert stored.when == when
    assert (stored.game.title, stored.game.note) == (title, "Cornwall, wet")
    assert stored.game.standing.places == ((2, 1, 3) if "tie_winner" in said else (None, 1, 2))


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("D,Rummy,1,Cat,normal,0,5", "“Rummy” is not a game that is kept here"),
        ("D,Nomination Whist,1,Cat,normal,0,5.5", "“5.5” is not a whole number"),
        ("soon,Nomination Whist,1,Cat,normal,0,5", "“soon” is not a date"),
    ],
)
async def test_a_game_that_was_spoilt_in_the_apps_own_csv_is_named_and_left_out(db, row, why):
    file = sheet(
        "game_id,started,game,round,player,kind,adjustment,points|"
        f"a,D,Nomination Whist,1,Ann,normal,0,9|a,D,Nomination Whist,1,Bob,normal,0,2|b,{row}"
    )
    assert await asked(db, file) == [f"{why}: row 4."]
    answers = {"row:4": "leave-out"}
    assert (await plan_of(db, file, answers)).left_out["row"] == [f"Row 4: {why}."]
    assert await take_in(db, file, answers) == "1 game added."


@pytest.mark.parametrize("minus", ["-", "−", "–"])
async def test_any_dash_before_a_score_is_a_minus(db, minus):
    game = await the_game(db, f"Date,Ann,Bob|D,9,{minus}2")
    assert game.standing.totals == (9, -2)


@pytest.mark.parametrize("month", range(1, 13))
async def test_a_day_a_month_and_a_year_make_one_date_in_any_month(db, month):
    await take_in(db, sheet(f"Day,Month,Year,Ann,Bob|3,{month},2024,9,2"))
    assert dates_of(db) == [(f"2024-{month:02}-03", None)]

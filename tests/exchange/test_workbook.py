"""What only a workbook has: tabs, formulas, merged cells and photos."""

import io
import os
from datetime import date, datetime, time
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from tests.support.files import asked, plan_of, stored_games, take_in, totals, workbook

HEADINGS = ["Date", "Ann", "Bob"]
FIRST = [date(2024, 3, 14), 9, 2]
SECOND = [date(2025, 3, 14), 3, 14]
TWO = [{"Ann": 9, "Bob": 2}, {"Ann": 3, "Bob": 14}]


def edited(data, edit):
    book = load_workbook(io.BytesIO(data))
    edit(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


async def test_every_tab_is_read_and_a_name_can_be_pointed_to_another(db):
    file = workbook(
        Old=[["Our whist"], [], ["Date", "Gran", "Bob"], FIRST, ["TOTAL", 9, 2]],
        New=[HEADINGS, SECOND],
        Rules=[["Be nice"], ["Deal 7 cards", "to start"]],
    )
    assert (await plan_of(db, file, {"sheet:old": "leave-out"})).summary == "1 new"
    (refused,) = (await plan_of(db, file, {"person:gran": "=Bob"})).review.unanswered
    assert (refused.complaint, refused.likelier) == ("Bob sat at the same table.", None)
    await take_in(db, file, {"person:gran": "=Ann"})
    assert totals(db) == TWO


async def test_each_tab_has_its_own_roles_and_its_own_answers(db):
    file = workbook(
        Points=[["Date", "Round", "Ann", "Bob"], [FIRST[0], 1, 4, 2], [FIRST[0], 2, 5, 0]],
        Totals=[
            ["Date", "Hand", "Ann", "Bob", "Cat"],
            [SECOND[0], 1, 1, 7, 4],
            [None, 2, 3, 14, 5],
        ],
        Away=[[*HEADINGS, "Cat"], [date(2025, 6, 1), 20, 30, "-"]],
    )
    await take_in(db, file, {"rows:points": "points", "rows:totals": "running-totals"})
    assert totals(db) == [TWO[0], {**TWO[1], "Cat": 5}, {"Ann": 20, "Bob": 30}]


async def test_a_game_on_two_tabs_counts_once_and_two_alike_on_one_count_twice(db):
    file = workbook(
        Year=[["Date", "Gran", "Bob"], FIRST, FIRST],
        All=[[*HEADINGS, "Notes"], FIRST, [*FIRST, "Again"], SECOND],
    )
    assert await take_in(db, file, {"person:gran": "=Ann"}) == "3 games added."
    assert sorted(stored.game.note for stored in stored_games(db)) == ["", "", "Again"]


@pytest.mark.parametrize(("answer", "scores"), [("first", [9]), ("second", [8]), ("both", [9, 8])])
async def test_tabs_that_disagree_are_a_question(db, answer, scores):
    file = workbook(Year=[HEADINGS, FIRST], All=[HEADINGS, [FIRST[0], 8, 2]])
    assert await asked(db, file) == [
        "Tab “All” disagrees with “Year”: row 2 (Ann 8, Bob 2, against Ann 9, Bob 2)."
    ]
    await take_in(db, file, {"tabs:year:all": answer})
    assert [game["Ann"] for game in totals(db)] == scores


async def test_an_answer_about_tabs_that_disagree_drops_only_the_game_that_was_shown(db):
    file = workbook(Old=[HEADINGS, FIRST], New=[HEADINGS, [FIRST[0], 3, 14], [FIRST[0], 8, 2]])
    await take_in(db, file, {"tabs:old:new": "first"})
    assert totals(db) == TWO


async def test_a_tab_that_adds_a_player_to_anothers_game_is_a_question(db):
    file = workbook(Old=[HEADINGS, FIRST], New=[[*HEADINGS, "Cat"], [*FIRST, 5]])
    assert len(await asked(db, file)) == 1
    await take_in(db, file, {"tabs:old:new": "second"})
    assert totals(db) == [{"Ann": 9, "Bob": 2, "Cat": 5}]


@pytest.mark.parametrize("name", ["Scrabble", "Subs paid", "Running totals"])
async def test_a_tab_that_is_named_like_something_else_is_a_question(db, name):
    file = workbook(**{"Christmas": [HEADINGS, FIRST], name: [HEADINGS, SECOND]})
    (question,) = (await plan_of(db, file)).review.unanswered
    await take_in(db, file, {question.key: "leave-out"})
    assert totals(db) == TWO[:1]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
async def test_a_hidden_tab_is_read_only_if_it_is_ticked(db, state):
    file = workbook(Now=[HEADINGS, SECOND], Old=[HEADINGS, FIRST])
    file = edited(file, lambda book: setattr(book["Old"], "sheet_state", state))
    assert (await plan_of(db, file)).left_out == {"tab": ["Tab “Old”: it is hidden."]}
    await take_in(db, file, {"sheet:old": "read"})
    assert totals(db) == TWO


async def test_hiding_a_tab_removes_none_of_its_games_by_default(db):
    file = workbook(Now=[HEADINGS, SECOND], Old=[HEADINGS, FIRST])
    await take_in(db, file, name="ours.xlsx")
    file = edited(file, lambda book: setattr(book["Old"], "sheet_state", "hidden"))
    (question,) = (await plan_of(db, file, name="ours.xlsx")).review.unanswered
    assert ("hidden tab" in question.text, question.likelier) == (True, None)


async def test_a_date_for_one_row_does_not_make_a_game_of_a_tab_of_totals(db):
    file = workbook(
        Games=[HEADINGS, ["Easter", 9, 2]], League=[["Name", "Total"], ["Ann", 9], ["Bob", 2]]
    )
    assert await asked(db, file, {"date": "=2025-04-20"}) == [
        "Tab “League” has no dates. When was it played?"
    ]


async def test_a_formula_with_no_saved_value_is_a_question_unless_it_is_a_summary(db):
    file = workbook(
        One=[[*HEADINGS, "Total"], [FIRST[0], 9, "=1+1", "=B2+C2"], SECOND, ["Total", "=B2"]]
    )
    assert await asked(db, file) == [
        "Column “Bob” has a formula with an error, or with no saved value: row 2 (“=1+1”)."
    ]


async def test_a_score_merged_across_two_partners_is_a_question(db):
    def merge(book):
        book.active.merge_cells("B2:C2")
        book.active.merge_cells("D2:E2")

    file = edited(
        workbook(One=[["Date", "Ann", "Cat", "Bob", "Dan"], [FIRST[0], 7, None, 3]]), merge
    )
    assert (await asked(db, file))[0].startswith("One score is merged across several cells")
    await take_in(db, file, {"merged": "each", "game": "bid-whist"})
    assert totals(db) == [{"Ann & Cat": 7, "Bob & Dan": 3}]


@pytest.mark.parametrize(
    "rows",
    [
        [HEADINGS, [datetime(2025, 3, 14, 20, 15), 9, 2]],
        [["Date", "Start", "Ann", "Bob"], [date(2025, 3, 14), time(20, 15), 9, 2]],
    ],
)
async def test_a_date_keeps_its_time(db, rows):
    await take_in(db, workbook(One=rows))
    assert f"{stored_games(db)[0].when.started.astimezone():%F %H:%M}" == "2025-03-14 20:15"


@pytest.mark.parametrize(("answer", "day"), [("swap", "2025-03-07"), ("keep", "2025-07-03")])
async def test_dates_that_a_spreadsheet_may_have_swapped_are_a_question(db, answer, day):
    file = workbook(One=[HEADINGS, [date(2025, 7, 3), 9, 2], ["14/03/2025", 3, 14]])
    assert await asked(db, file) == [
        "The spreadsheet may have swapped a day and month: row 2 (3 July 2025)."
    ]
    await take_in(db, file, {"swapped": answer})
    assert {str(stored.when.day) for stored in stored_games(db)} == {day, "2025-03-14"}


async def test_a_score_in_a_cell_that_is_formatted_as_a_date_is_a_score(db):
    def format_as_dates(book):
        for cell in ("C2", "C3"):
            book.active[cell].number_format = "d-mmm"

    await take_in(db, edited(workbook(One=[HEADINGS, FIRST, SECOND]), format_as_dates))
    assert totals(db) == TWO


async def test_neither_a_far_off_empty_row_nor_a_photo_counts_towards_the_limits(db):
    def format_the_last_row(book):
        book.active.row_dimensions[1_048_576].height = 12

    file = io.BytesIO(edited(workbook(One=[HEADINGS, FIRST, SECOND]), format_the_last_row))
    with ZipFile(file, "a") as archive:
        archive.writestr("xl/media/image1.jpeg", os.urandom(21_000_000))
    await take_in(db, file.getvalue())
    assert totals(db) == TWO

"""Each doubt about a sheet, beside the nearest sheet that does not raise it."""

from datetime import date

import pytest

from scorekeeper.when import When
from tests.support.files import asked, sheet, stored_games, take_in, totals, workbook

POINTS = {"rows": "points"}


def weekly(headings, *rows):
    dated = (f"2025-03-{1 + 7 * week:02},{row}" for week, row in enumerate(rows))
    return "|".join([f"Date,{headings}", *dated])


# The start of the question, a sheet that raises it, and one that raises none.
EDGES = {
    "three rows of one date": (
        "What does each row hold?",
        "Date,Ann,Bob|D,9,2|D,3,14|D,5,4",
        "Date,Ann,Bob|D,9,2|D,3,14|2025-03-21,5,4",
    ),
    "two rows of one game number": (
        "What does each row hold?",
        "Date,Game no,Ann,Bob|D,1,9,2|D,1,3,14",
        "Date,Game no,Ann,Bob|D,1,9,2|D,2,3,14|D,3,5,4",
    ),
    "under ten minutes later": (
        "The time is only minutes",
        "Date,Time,Ann,Bob|D,20:00,9,2|D,20:09,3,14",
        "Date,Time,Ann,Bob|D,20:00,9,2|D,20:10,3,14",
    ),
    "under ten minutes earlier": (
        "The time is only minutes",
        "Date,Time,Ann,Bob|D,20:09,9,2|D,20:00,3,14",
        "Date,Time,Ann,Bob|D,20:10,9,2|D,20:00,3,14",
    ),
    "minutes apart with no game number": (
        "The time is only minutes",
        "Date,Time,Ann,Bob|D,20:00,9,2|D,20:01,3,14",
        "Date,Time,Table,Ann,Bob|D,20:00,1,9,2|D,20:01,2,3,14",
    ),
    "the next round on the next day": (
        "The rounds go on under the next day",
        "Date,Round,Ann,Bob|D,1,9,2|2025-03-15,2,3,14",
        "Date,Round,Ann,Bob|D,1,9,2|2025-03-16,2,3,14",
    ),
    "the next day with the next round": (
        "The rounds go on under the next day",
        "Date,Round,Ann,Bob|D,2,9,2|2025-03-15,1,3,14",
        "Date,Round,Ann,Bob|D,1,9,2|2025-03-15,3,3,14",
    ),
    "three rising games": (
        "Nobody’s score ever falls",
        weekly("Ann,Bob", "10,20", "30,40", "50,60"),
        weekly("Ann,Bob,Cat,Dan", "10,20,15,25", "30,40,35,45"),
    ),
    "a score that stands still": (
        "Nobody’s score ever falls",
        weekly("Ann,Bob", "10,20", "30,40", "50,40"),
        weekly("Ann,Bob", "10,20", "30,40", "50,39"),
    ),
    "one rise": (
        "Nobody’s score ever falls",
        weekly("Ann,Bob", "10,20", "10,20", "10,21"),
        weekly("Ann,Bob", "10,20", "10,20", "10,20"),
    ),
    "places no higher than the players": (
        "The numbers look like places",
        weekly("Ann,Bob,Cat", "1,2,3", "3,1,1"),
        weekly("Ann,Bob,Cat", "1,2,3", "4,1,1"),
    ),
    "a first place in every game": (
        "The numbers look like places",
        weekly("Ann,Bob,Cat", "1,2,3", "3,1,2"),
        weekly("Ann,Bob,Cat", "1,2,3", "3,2,2"),
    ),
    "only noughts and ones": (
        "Every number is 0 or 1",
        weekly("Ann,Bob", "1,0", "0,1"),
        weekly("Ann,Bob", "1,0", "0,2"),
    ),
    "a nought for everyone": (
        "Everyone has 0",
        weekly("Ann,Bob", "9,2", "0,0"),
        weekly("Ann,Bob", "9,2", "0,-1"),
    ),
    "always the sum": (
        "Column “Cat” is always the sum",
        weekly("Ann,Bob,Cat", "9,2,11", "3,14,17"),
        weekly("Ann,Bob,Cat", "9,2,11", "3,14,16"),
    ),
    "the sum more than once": (
        "Column “Cat” is always the sum",
        weekly("Ann,Bob,Cat", "9,2,11", "3,14,17"),
        weekly("Ann,Bob,Cat", "9,2,11", "3,14,"),
    ),
    "always the highest": (
        "Column “Cat” is always the highest",
        weekly("Ann,Bob,Cat", "9,2,9", "3,14,14"),
        weekly("Ann,Bob,Cat", "9,2,9", "3,14,15"),
    ),
    "everyone's sum": (
        "A row is the sum of those above",
        weekly("Ann,Bob", "9,2", "3,14", "12,16"),
        weekly("Ann,Bob", "9,2", "3,14", "12,15"),
    ),
    "the sum of two rows or more": (
        "A row is the sum of those above",
        weekly("Ann,Bob", "9,2", "9,2", "18,4"),
        weekly("Ann,Bob", "9,2", "9,2"),
    ),
    "the sum of a later night's rows": (
        "A row is the sum of those above",
        "Date,Time,Ann,Bob|2025-03-07,19:00,5,4|D,19:00,9,2|D,20:00,3,14|D,21:00,12,16",
        "Date,Time,Ann,Bob|2025-03-07,19:00,5,4|D,19:00,9,2|D,20:00,3,14|D,21:00,12,15",
    ),
    "a twelfth": (
        "In “12/03/2025”, which comes first?",
        "Date,Ann,Bob|12/03/2025,9,2",
        "Date,Ann,Bob|13/03/2025,9,2",
    ),
    "a number too small for a count of days": (
        "A date is needed: row 3",
        "Date,Ann,Bob|D,9,2|2025,3,14",
        "Date,Ann,Bob|D,9,2|25569,3,14",
    ),
    "three noughts after a point": (
        "Column “Bob” has a score that is not a whole number",
        "Date,Ann,Bob|D,9,2.000",
        "Date,Ann,Bob|D,9,2.00",
    ),
    "a question mark": (
        "Column “Cat” has a word in place of a score",
        weekly("Ann,Bob,Cat", "9,2,?", "3,14,5"),
        weekly("Ann,Bob,Cat", "9,2,-", "3,14,5"),
    ),
    "a gap between two games": (
        "The rows go on after a gap",
        "Date,Name,Score|D,Ann,9|D,Bob,2||D,Cat,5|D,Dan,6",
        "Date,Name,Score|D,Ann,9|D,Bob,2||D,Cat,5",
    ),
    "a gap that is wider than the rest": (
        "The rows go on after a gap",
        "Date,Name,Score||D,Ann,9||D,Bob,2|||D,Cat,5||D,Dan,6",
        "Date,Name,Score||D,Ann,9||D,Bob,2||D,Cat,5||D,Dan,6",
    ),
    "one result in another order": (
        "A result comes twice in a day",
        "Date,Name 1,Score 1,Name 2,Score 2|D,Ann,9,Bob,2|D,Bob,2,Ann,9",
        "Date,Name 1,Score 1,Name 2,Score 2|D,Ann,9,Bob,2|D,Ann,9,Bob,2",
    ),
    "one result at one time": (
        "A result comes twice in a day",
        "Date,Name 1,Score 1,Name 2,Score 2|D 20:00,Ann,9,Bob,2|D 20:00,Bob,2,Ann,9",
        "Date,Name 1,Score 1,Name 2,Score 2|D 20:00,Ann,9,Bob,2|D 21:00,Bob,2,Ann,9",
    ),
    "pairs in every game": (
        "Each game’s four scores fall into two pairs",
        weekly("Ann,Bob,Cat,Dan", "7,-2,7,-2", "3,8,3,8"),
        weekly("Ann,Bob,Cat,Dan", "7,-2,7,-2", "3,8,4,6"),
    ),
}


@pytest.mark.parametrize("edge", EDGES)
async def test_a_question_is_asked_on_one_side_of_its_edge_and_not_on_the_other(db, edge):
    question, doubtful, plain = EDGES[edge]
    assert (await asked(db, sheet(doubtful)))[0].startswith(question)
    assert await asked(db, sheet(plain)) == []


async def test_the_future_begins_after_tomorrow(db, monkeypatch):
    monkeypatch.setattr(When, "now", lambda: When(date(2025, 3, 13)))
    assert await asked(db, sheet("Date,Ann,Bob|D,9,2|2025-03-15,3,14")) == [
        "A date is in the future: row 3 (“2025-03-15”)."
    ]
    undated = sheet("Ann,Bob|9,2")
    assert await asked(db, undated, {"date": "=2025-03-14"}) == []
    assert len(await asked(db, undated, {"date": "=2025-03-15"})) == 1


async def test_a_year_that_has_not_come_cannot_be_first(db, monkeypatch):
    monkeypatch.setattr(When, "now", lambda: When(date(2025, 3, 14)))
    assert await asked(db, sheet("Date,Ann,Bob|25-03-14,9,2")) == [
        "In “25-03-14”, where is the year?"
    ]
    await take_in(db, sheet("Date,Ann,Bob|26-03-14,9,2"))
    assert stored_games(db)[0].when.day == date(2014, 3, 26)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("new", [{"Ann": 9, "Bob": 2}, {"Cat": 5, "Dan": 6}]),
        ("same", [{"Ann": 9, "Bob": 2, "Cat": 5, "Dan": 6}]),
    ],
)
async def test_someone_new_in_a_later_round_joins_the_game_or_starts_one(db, answer, expected):
    file = sheet(
        "Date,Round,Name,Score|D,1,Ann,6|D,1,Bob,0|D,2,Ann,3|D,2,Bob,2|D,3,Cat,5|D,3,Dan,6"
    )
    assert await asked(db, file, POINTS) == ["Someone new has a score in mid-game: row 6."]
    await take_in(db, file, POINTS | {"new-game": answer})
    assert totals(db) == expected


@pytest.mark.parametrize(
    ("text", "answers", "last"),
    [
        (weekly("Ann,Bob", "9,2", "0,0"), {"zeros": "keep"}, {"Ann": 0, "Bob": 0}),
        (weekly("Ann,Bob", "1,2"), {"scores": "scores"}, {"Ann": 1, "Bob": 2}),
        (
            weekly("Ann,Bob", "9,-2", "3,-14", "12,-16"),
            {"sums": "keep"},
            {"Ann": 12, "Bob": -16},
        ),
        (
            "Date,Name,Score|D,Ann,9|D,Bob,2|D,Cat,5|D,Ann,3|D,Bob,14",
            {"rows": "games", "between": "above"},
            {"Ann": 3, "Bob": 14},
        ),
    ],
)
async def test_a_row_that_the_user_vouches_for_counts_as_it_stands(db, text, answers, last):
    await take_in(db, sheet(text), answers)
    assert totals(db)[-1] == last


@pytest.mark.parametrize(
    ("second", "disagrees"),
    [
        ("Date,Ann,Bob,Cat|D 20:00,1,20,30", True),
        ("Date,Ann,Bob,Dan|D,9,2,7", True),
        ("Date,Ann,Bob,Dan|D,9,3,7", False),
        ("Date,Ann,Bob,Cat|D 21:00,9,2,6", False),
        ("Date,Ann,Bob,Cat|2025-03-15,9,2,6", False),
    ],
)
async def test_tabs_disagree_about_one_time_with_the_same_players_or_two_scores_alike(
    db, second, disagrees
):
    def rows(text):
        return [line.split(",") for line in sheet(text).decode().splitlines()]

    file = workbook(One=rows("Date,Ann,Bob,Cat|D 20:00,9,2,5"), Two=rows(second))
    questions = await asked(db, file)
    assert ["disagrees with “One”" in each for each in questions] == ([True] if disagrees else [])

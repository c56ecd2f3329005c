"""Sheets that are not a table of dated results: each is read rightly, or is a question."""

import pytest

from tests.support.files import accept, asked, stored_games

ANY_DATE = {"date": "=2025-03-14"}
PAPER = [{"Ann": 13, "Bob": 8}]


def sheet(rows):
    return rows.replace("|", "\n").replace("D,", "2025-03-14,").encode()


@pytest.mark.parametrize(
    ("rows", "question", "games"),
    [
        (",Ann,Bob|Round 1,5,1|Round 2,0,7|Round 3,8,0|Total,13,8", None, PAPER),
        ("Name,R1,R2,R3,Total|Ann,5,0,8,13|Bob,1,7,0,8", None, PAPER),
        ("Cards,Ann,Bob|1,5,1|2,0,7|1,8,0", "What does each row hold?", PAPER),
        ("Date,Trumps,Ann,Bob|D,Hearts,5,1|D,Clubs,0,7|D,None,8,0", "What does each", PAPER),
        ("Player,Game 1,Game 2|Ann,13,50|Bob,8,7", None, [*PAPER, {"Ann": 50, "Bob": 7}]),
        ("Date,Ann,Bob,Ann total,Bob total|D,13,8,20,30", "second column for Ann", PAPER),
        ("Date,Ann,Bob,By|D,13,8,5|D,2,40,38", "range", [*PAPER, {"Ann": 2, "Bob": 40}]),
        ("Date,Ann,Bob|D,1.3E+01,8", None, PAPER),
        ("Date,Hand,Name,Score|D,1,Ann,5|D,1,Bob,8|D,2,Ann.,8|D,2,Bob,0", "has both", PAPER),
        ("Date,Ann,Bob|D,1,2|D,2,1|D,1,2", "seems to hold places", []),
        ("Date,Ann,Bob|D,40,33|D,85,99|D,140,160|D,190,230", "a season’s totals", []),
        ("Date,Round,Ann,Bob,Cat,Dan|D,1,13,8,,|D,1,,,2,9", None, [*PAPER, {"Cat": 2, "Dan": 9}]),
        ("Date,Name,Place,Score|D,Ann,1.0,13|D,Bob,2.0,8", None, PAPER),
    ],
)
async def test_what_is_asked_and_what_the_likelier_answers_give(db, rows, question, games):
    questions = await asked(db, sheet(rows), ANY_DATE)
    assert any(question in each for each in questions) if question else questions == []
    await accept(db, sheet(rows), ANY_DATE)
    stored = [each.game for each in stored_games(db)]
    assert [dict(zip(g.players, g.past_totals, strict=True)) for g in stored] == games


async def test_places_that_show_two_tables_on_one_night_are_a_question(db):
    rows = "Date,Name,Place,Score|D,Ann,1,13|D,Bob,2,8|D,Cat,1,9|D,Dan,2,4"
    assert await asked(db, sheet(rows)) == [
        "Row 2 gives the win to “Ann and Cat”, but the top score to Ann."
    ]


async def test_places_break_a_tie(db):
    await accept(db, sheet("Date,Name,Place,Score|D,Ann,2,13|D,Bob,1,13"))
    assert stored_games(db)[0].game.winners == ("Bob",)

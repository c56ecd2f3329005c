"""Spreadsheets as people keep them. In these, D stands for a date and | for a new line."""

import re
from datetime import date, time
from pathlib import Path

import pytest

from scorekeeper.exchange import importing
from scorekeeper.exchange.errors import BadFile
from scorekeeper.rules.words import count
from tests.support.files import accept, asked, plan_of, stored_games, take_in, workbook
from tests.support.games import NAMES

SAMPLES = Path(__file__).parents[1] / "samples"
MARCH = [
    ("2025-03-14", {"Ann": 71, "Bob": 64, "Zoë": 80}),
    ("2025-03-21", {"Ann": 58, "Bob": 77, "Zoë": -3, "Dan": 77}),
]
MAY = [("2025-05-02", {"Ann": 12, "Bob": 6}), ("2025-05-02", {"Ann": 0, "Bob": 6})]
SAVED_AGAIN = {
    "as it is": lambda text: text.encode(),
    "Excel": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "Excel, UTF-8": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Excel, Unicode text": lambda text: text.replace(",", "\t").encode("utf-16"),
    "with a title": lambda text: (
        f"sep=;\nWhist, on Fridays\n\n{text.replace(',', ';')}\n;;\n".encode()
    ),
    "quoted": lambda text: "\n".join(
        '"' + line.replace(",", '","') + '"' for line in text.split("\n")
    ).encode(),
}


def results(db):
    return [
        (str(e.when.day), dict(zip(e.game.column_names, e.game.standing.totals, strict=True)))
        for e in stored_games(db)
    ]


def sheet(text):
    return re.sub(r"\bD\b", "2025-03-14", text).replace("|", "\n").encode()


def totals(db):
    return [scores for _, scores in results(db)]


@pytest.mark.parametrize("saved", SAVED_AGAIN)
@pytest.mark.parametrize(("name", "expected"), [("a-row-a-game", MARCH), ("a-row-a-round", MAY)])
async def test_both_layouts_however_they_are_saved(db, name, expected, saved):
    file = SAMPLES / f"{name}.csv"
    assert (
        await take_in(db, SAVED_AGAIN[saved](file.read_text(encoding="utf-8"))) == "2 games added."
    )
    assert await take_in(db, file.read_bytes()) == "2 games already here."
    assert results(db) == expected


async def test_a_file_from_a_german_excel(db):
    await take_in(db, (SAMPLES / "a-row-a-game-excel.csv").read_bytes())
    assert results(db) == MARCH


ONE, TWO = [{"Ann": 9, "Bob": 2}], [{"Ann": 9, "Bob": 2}, {"Ann": 3, "Bob": 14}]
PAIRS = [{"Ann & Cat": 7, "Bob & Dan": -2}]
LAYOUTS = {
    "totals-as-points": ("Date,Player,Total|D,Ann,9|D,Bob,2", ONE),
    "points-before-totals": ("Date,Player,Total,Points|D,Ann,1,9|D,Bob,1,2", ONE),
    "a-place-and-a-score": ("Date,Name,Result,Score|D,Ann,1,9|D,Bob,2,2", ONE),
    "unheaded-dates": (",Ann,Bob|D,9,2", ONE),
    "remarks": ("Date,Ann,Winner,Bob,Notes,Fun|D,9,Ann,2,wet,TRUE", ONE),
    "absences": ("Date,Ann,Bob,Cat,Dan,Eve|D,9,2,x,N/A,on holiday", ONE),
    "summaries": ("Date,Ann,Bob|D,9,2|D,-,-|Total,9,2|Averages,9,2|Wins,1,0", ONE),
    "a-dated-total": ("Date,Player,Score|D,Ann,9|D,Bob,2|D,Total,11", ONE),
    "decimals": ('Date, Ann, Bob|D, "9,00", 2.0', ONE),
    "numbers-that-are-no-player": (
        "#,Year,Week,Date,Ann,Bob,Totals,Average,Number of rounds|1,2025,11,D,9,2,11,5.5,17",
        ONE,
    ),
    "other-dates": ("Timestamp,Day,Date,Ann,Bob|2026-01-01 09:00,Fri,D,9,2", ONE),
    "a-date-in-parts": ("Year,Month,Day,Ann,Bob|2025,3,14,9,2", ONE),
    "a-count-of-days": ("Date,Ann,Bob|45730,9,2", ONE),
    "scores-in-the-headings": ("Date,Ann’s score,Bob score|D,9,2", ONE),
    "a-blank-date": ("Date,Ann,Bob|D,9,2|,3,14", TWO),
    "headings-again": ("Date,Ann,Bob|D,9,2|Date,Bob,Ann|D,14,3", TWO),
    "dates-across": ("Name,D,D,Total|Ann,9,3,12|Bob,2,14,16|Total,11,17,28", TWO),
    "a-name-comes-again": ("Date,Player,Score|D,Ann,9|D,Bob,2|D,ann,3|D,Bob,14", TWO),
    "two-tables": (
        "Date,Table,Player,Score|D,1,Ann,9|D,2,Cat,5|D,1,Bob,2|D,2,Dan,6",
        [*ONE, {"Cat": 5, "Dan": 6}],
    ),
    "rounds-add-up": ("Date,Round,Player,Score|D,1,Ann,9|D,1,Bob,1|D,2,ANN,0|D,2,Bob,1", ONE),
    "rounds-across": ("Date,Hand,Ann,Bob|D,1,6,2|,2,3,0|,1,3,14", TWO),
    "running-totals": ("Date,Hand,Name,Running total|D,2,Ann,9|D,1,Ann,6|D,1,Bob,0|D,2,Bob,2", ONE),
    "an-id": ("Date,ID,Player,Score|D,1,Ann,9|D,1,Bob,1|D,1,Bob,1", ONE),
    "a-number": ("Date,Game,Player,Score|D,1,Ann,9|D,2,Ann,3|D,1,Bob,1|D,1,Bob,1|D,2,Bob,14", TWO),
    "a-title": (
        "Date,Game,Player,Score|D,Oh Hell,Ann,9|D,Oh Hell,Bob,2|D,Oh Hell,Ann,3|D,Oh Hell,Bob,14",
        TWO,
    ),
    "other-games": ("Date,Game,Ann,Bob|D,Rummy,300,12|D,Contract Whist,9,2", ONE),
    "pairs": ("Date,Ann & Cat,Bob & Dan|D,7,-2", PAIRS),
    "sides": ("Date,Team 1,Score 1,Team 2,Score 2|D,Ann and Cat,7,Bob/Dan,−2", PAIRS),
    "partners": ("Date,Player,Partner,Score|D,Ann,Cat,7|D,Bob,Dan,-2", PAIRS),
}


@pytest.mark.parametrize("layout", LAYOUTS)
async def test_layouts_that_need_no_question(db, layout):
    text, expected = LAYOUTS[layout]
    await take_in(db, sheet(text))
    assert results(db) == [("2025-03-14", scores) for scores in expected]
    assert await take_in(db, sheet(text)) == f"{count(len(expected), 'game')} already here."


# Each with its question, an answer, and what that answer gives.
DOUBTS = [
    (
        "Date,Ann,Bob|D,9,2o",
        "Row 2: Bob’s score is “2o”, which is not a whole number.",
        {"score:2:bob": "=2"},
        ONE,
    ),
    ("Date,Ann,Bob|Easter,9,2", "Row 2: “Easter” is not a date.", {"date:2": "=2025-03-14"}, ONE),
    ("Ann,Bob|9,2", "The sheet has no dates.", {"date": "=2025-03-14"}, ONE),
    (
        "Date,Ann,Bob|D,9,2|2962-01-05,3,14",
        "Row 3: 5 January 2962 is in the future.",
        {"date:3": "leave-out"},
        ONE,
    ),
    (
        "Date,Ann,Bob|03/04/2025,9,2",
        "In “03/04/2025”, which comes first?",
        {"dates": "day-first"},
        ONE,
    ),
    (
        "Date,Ann,Bob|D,9,2|D,5,",
        "Row 3: this game needs 2 to 10 players.",
        {"row:3": "leave-out"},
        ONE,
    ),
    (
        "Date,Ann,Bob|D,9,2,30",
        "Column D has numbers but no heading.",
        {"column:#1": "leave-out"},
        ONE,
    ),
    (
        "Date,Ann,Bob,Both|D,9,2,11",
        "Column “Both” is the others’ sum.",
        {"column:both": "leave-out"},
        ONE,
    ),
    (
        "Date,Ann,Bob,Max|D,9,2,9",
        "Column “Max” is the others’ maximum.",
        {"players": "ann,Bob"},
        ONE,
    ),
    (
        "Date,Ann,Bob|D,9,2|D,3,14|,12,16",
        "Row 4 has no label, and sums up those above it.",
        {"sum:4": "leave-out"},
        TWO,
    ),
    (
        'Date,Ann,Bob,Note|D,9,2,"wet|D,3,14,dry',
        "Row 2 has a quote mark that is never closed.",
        {"quote:2": "read"},
        TWO,
    ),
    (
        "Date,Ann,Bob,Winner|D,9,2,Bob",
        "Row 2 gives the win to “Bob”, but the top score to Ann.",
        {"winner:2": "scores"},
        ONE,
    ),
    (
        "Date,Round,Ann,Bob|D,1,6,0|D,2,9,2",
        "What does each row hold?",
        {"rows:2": "running-totals"},
        ONE,
    ),
    (
        "Date,Player,Result|D,Ann,9|D,Bob,2",
        "Column “Result” may hold the scores, or something else.",
        {"column:result": "score"},
        ONE,
    ),
    (
        "Date,Player,Score|D,Ann,9|D,Bob,2|D,,4",
        "Row 4 has a score but no name.",
        {"score:4:": "absent"},
        ONE,
    ),
    (
        "Date,Player,Score|D,Ann,9|D,Bob,2|D,Cat,5|D,Ann,3|D,Bob,14",
        "Row 4: which of that day’s games was Cat in?",
        {"game:4": "below"},
        [*ONE, {"Cat": 5, "Ann": 3, "Bob": 14}],
    ),
]


@pytest.mark.parametrize(("text", "question", "answers", "expected"), DOUBTS, ids=lambda _: "")
async def test_a_doubt_stores_nothing_until_it_is_answered(db, text, question, answers, expected):
    done = await importing.apply(db, await importing.open_file(db, sheet(text)), {})
    assert ([asked.text for asked in done.review.unanswered], stored_games(db)) == ([question], [])
    await take_in(db, sheet(text), answers)
    assert totals(db) == expected


async def test_every_problem_is_listed_at_once_and_whatever_is_left_out_is_said(db):
    plan = await plan_of(db, sheet("Week,Date,Ann,Bob|1,D,8o,2|2,soon,1,2|3,D,7,|Total,,16,4"))
    assert [question.text[:5] for question in plan.review.unanswered] == ["Row 2", "Row 3", "Row 4"]
    assert list(plan.review.notes) == [
        "Row 5 is left out: “Total” is a summary.",
        "Column “Week” is left out: it is not named like a player.",
    ]


async def test_a_date_that_goes_against_the_users_word_is_named(db):
    file = sheet("Date,Ann,Bob|03/04/2025,9,2|04/17/2025,3,14")
    assert await asked(db, file) == []
    assert await asked(db, file, {"dates": "day-first"}) == [
        "Row 3: “04/17/2025” has its day and month the other way round."
    ]


@pytest.mark.parametrize(
    ("name", "encoding"), [("José", "utf-8"), ("José", "cp1252"), ("Łukasz", "cp1250")]
)
async def test_names_keep_their_letters(db, name, encoding):
    await accept(
        db,
        f"Date,{name},Bob\n2025-03-14,{'−' if encoding == 'utf-8' else '-'}4,2\n".encode(encoding),
    )
    assert totals(db) == [{name: -4, "Bob": 2}]


async def test_a_tie_goes_to_the_named_winner_with_the_time_and_the_note(db):
    await take_in(
        db, sheet("Date,Time,Ann,Bob,Cat,Winner,Where,Notes|D,8:15 pm,7,7,5,bob,Devon,Close")
    )
    (stored,) = stored_games(db)
    assert (stored.game.standing.places, stored.game.note) == ((2, 1, 3), "Devon · Close")
    assert f"{stored.when.started.astimezone():%d %H:%M}" == "14 20:15"


async def test_four_listed_singly_are_paired_by_their_totals_when_the_user_names_the_game(db):
    await take_in(
        db, sheet("Date,Ann,Bob,Cat,Dan|D,7,2,7,2|D,7,7,3,3|D,1,7,7,1"), {"game": "bid-whist"}
    )
    assert totals(db) == [
        {"Ann & Cat": 7, "Bob & Dan": 2},
        {"Ann & Bob": 7, "Cat & Dan": 3},
        {"Ann & Dan": 1, "Bob & Cat": 7},
    ]


async def test_ten_players_get_rules_that_ten_could_play(db):
    await take_in(db, sheet(f"Date,{','.join(NAMES)}|D{',1' * 10}"))
    assert stored_games(db)[0].game.standing.totals == (1,) * 10


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Dear Ann", "a row of headings"),
        (b"Date,Ann\n1," + b"9" * 200_000, "row 2 is far too long"),
        (b"PK\3\4", "not an .xlsx workbook"),
    ],
    ids=lambda _: "",
)
async def test_what_is_no_spreadsheet(db, data, cause):
    with pytest.raises(BadFile, match=cause):
        await plan_of(db, data)


async def test_every_sheet_of_a_workbook_is_read_and_a_name_can_be_pointed_to_another(db):
    file = workbook(
        Old=[
            ["Our whist"],
            [],
            ["Date", "Gran", "Bob"],
            [date(2025, 3, 14), 9.0, 2],
            ["TOTAL", 9, 2],
        ],
        New=[["Date", "Start", "Ann", "Bob"], [date(2025, 3, 15), time(20), 3, 14]],
        Rules=[["Be nice"]],
    )
    assert (await plan_of(db, file, {"sheet:old": "leave-out"})).summary == "1 new"
    assert await asked(db, file, {"person:gran": "=Bob"}) == [
        "Gran is not a player here yet. Bob sat at the same table."
    ]
    await take_in(db, file, {"person:gran": "=Ann"})
    assert totals(db) == TWO

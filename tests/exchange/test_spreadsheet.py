"""Spreadsheets as people keep them: each is read rightly, or stores nothing unexplained."""

from pathlib import Path

import pytest

from scorekeeper.exchange import importing
from scorekeeper.exchange.errors import BadFile
from scorekeeper.exchange.plan import preview_in_words
from scorekeeper.rules.words import count
from tests.support.files import asked, plan_of, scores, sheet, stored_games, take_in, totals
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
    "double-spaced": lambda text: text.replace("\n", "\r\r\n").encode(),
    "with a title": lambda text: (
        f"sep=;\nWhist, on Fridays\n\n{text.replace(',', ';')}\n;;\n".encode()
    ),
    "quoted": lambda text: "\n".join(
        '"' + line.replace(",", '","') + '"' for line in text.split("\n")
    ).encode(),
}
POINTS = {"rows": "points"}
RUNNING = {"rows": "running-totals"}
GAMES = {"rows": "games"}
DATED = {"date": "=2025-03-14"}


def results(db):
    return [(str(stored.when.day), scores(stored.game)) for stored in stored_games(db)]


@pytest.mark.parametrize("saved", SAVED_AGAIN)
@pytest.mark.parametrize(("name", "expected"), [("a-row-a-game", MARCH), ("a-row-a-round", MAY)])
async def test_both_layouts_however_they_are_saved(db, name, expected, saved):
    file = SAMPLES / f"{name}.csv"
    data = SAVED_AGAIN[saved](file.read_text(encoding="utf-8"))
    assert await take_in(db, data, POINTS) == "2 games added."
    assert await take_in(db, file.read_bytes(), POINTS) == "2 games already here."
    assert results(db) == expected


async def test_a_file_from_a_german_excel(db):
    await take_in(db, (SAMPLES / "a-row-a-game-excel.csv").read_bytes())
    assert results(db) == MARCH


ONE = [{"Ann": 9, "Bob": 2}]
TWO = [*ONE, {"Ann": 3, "Bob": 14}]
PAIRS = [{"Ann & Cat": 7, "Bob & Dan": -2}]
PLAIN = {
    "totals-as-points": ("Date,Player,Total|D,Ann,9|D,Bob,2", ONE),
    "a-place-and-a-score": ("Date,Name,Result,Score|D,Ann,1,9|D,Bob,2,2", ONE),
    "unheaded-dates": (",Ann,Bob|D,9,2", ONE),
    "remarks": ("Date,Ann,Winner,Bob,Notes,Fun|D,9,Ann,2,wet,TRUE", ONE),
    "absences": ("Date,Ann,Bob,Cat,Dan,Eve|D,9,2,x,N/A,away", ONE),
    "summaries": ("Date,Ann,Bob|D,9,2|D,-,-|Total,9,2|Averages,9,2|Wins,1,0", ONE),
    "a-summary-under-the-year": ("Year,Date,Ann,Bob|2025,D,9,2|Average,,9,2", ONE),
    "a-summary-under-the-last-column": ("Date,Ann,Bob,Year|D,9,2,2025|,9,2,Average", ONE),
    "notes-like-summaries": ("Date,Ann,Bob,Notes|D,9,2,Average|D,3,14,total", TWO),
    "a-dated-total": ("Date,Player,Score|D,Ann,9|D,Bob,2|D,Total,11", ONE),
    "decimals": ('Date, Ann, Bob|D, "9,00", 2.0', ONE),
    "an-exponent": ("Date,Ann,Bob|D,9.0E+00,2", ONE),
    "numbers-that-are-no-player": (
        "#,Year,Week,Date,Ann,Bob,Totals,Average,Number of rounds|1,2025,11,D,9,2,11,5.5,17",
        ONE,
    ),
    "other-dates": ("Timestamp,Day,Date,Ann,Bob|2026-01-01 09:00,Fri,D,9,2", ONE),
    "the-start": ("Last modified,Start time,Ann,Bob|2026-01-01 09:00,D 19:00,9,2", ONE),
    "a-date-in-parts": ("Year,Month,Day,Ann,Bob|2025,3,14,9,2", ONE),
    "a-short-year-in-parts": ("Day,Month,Year,Ann,Bob|14,3,25,9,2|14,March,25,3,14", TWO),
    "surnames": (
        "Date,Name,Surname,Score|D,Jo,Lee,9|D,Jo,Day,2",
        [{"Jo Lee": 9, "Jo Day": 2}],
    ),
    "two-anns": ("Date,Ann,Ann B|D,9,2", [{"Ann": 9, "Ann B": 2}]),
    "total-points": ("Date,Player,Total points|D,Ann,9|D,Bob,2", ONE),
    "pairs-with-a-dash": ("Date,Ann - Cat,Bob - Dan|D,7,-2", PAIRS),
    "a-count-of-days": ("Date,Ann,Bob|45730,9,2", ONE),
    "a-date-on-its-own-row": ("Date,Ann,Bob|D,,|,9,2", ONE),
    "scores-in-the-headings": ("Date,Ann’s score,bobScore|D,9,2", [{"Ann": 9, "bob": 2}]),
    "two-games-one-night": ("Date,Ann,Bob|D,9,2|D,3,14", TWO),
    "numbered-games": ("Date,Game,Ann,Bob|D,1,9,2|,2,3,14", TWO),
    "headings-again": ("Date,Ann,Bob|D,9,2|Date,Bob,Ann|D,14,3", TWO),
    "dates-across": ("Name,D,D,Total|Ann,9,3,12|Bob,2,14,16|Total,11,17,28", TWO),
    "two-tables": (
        "Date,Table,Player,Score|D,1,Ann,9|D,2,Cat,5|D,1,Bob,2|D,2,Dan,6",
        [*ONE, {"Cat": 5, "Dan": 6}],
    ),
    "hand-scores": (
        "gameDate,playerName,Hand_No,Tricks_Won,Hand score|D,Ann,1,1,6|D,Ann,2,3,3|D,Bob,1,0,2|"
        "D,Bob,2,0,0",
        ONE,
    ),
    "running-totals": ("Date,Hand,Name,Running total|D,1,Ann,6|D,2,Ann,9|D,1,Bob,0|D,2,Bob,2", ONE),
    "labels-written-two-ways": (
        "DATE,GAME,GAMENO,PLAYERNAME,SCORE|D,Oh Hell,1,Ann,9|D,oh hell,1.0,Bob,2",
        ONE,
    ),
    "pairs": ("Date,Ann & Cat,Bob & Dan|D,7,-2", PAIRS),
    "sides": ("Date,Team 1,Score 1,Team 2,Score 2|D,Ann and Cat,7,Bob/Dan,−2", PAIRS),
    "crossed-sides": ("Date,Home,Away,Away score,Home score|D,Ann & Cat,Bob & Dan,-2,7", PAIRS),
    "winners-and-losers": ("Date,Winners,Score,Losers,Score|D,Ann & Cat,7,Bob & Dan,-2", PAIRS),
    "partners": ("Date,Player,Partner,Score|D,Ann,Cat,7|D,Bob,Dan,-2", PAIRS),
}


@pytest.mark.parametrize("layout", PLAIN)
async def test_a_plain_sheet_asks_nothing(db, layout):
    text, expected = PLAIN[layout]
    await take_in(db, sheet(text))
    assert results(db) == [("2025-03-14", each) for each in expected]
    assert await take_in(db, sheet(text)) == f"{count(len(expected), 'game')} already here."


EACH_ROW = "What does each row hold?"
# Each with the start of its first question, the true answers, and what they give.
DOUBTS = {
    "a-slip": ("Date,Ann,Bob|D,9,2o", "Column “Bob” has a score that", {"score:2:bob": "=2"}, ONE),
    "thousands": ('Date,Ann,Bob|D,9,"2,000"', "Column “Bob” has a s", {"score:2:bob": "=2"}, ONE),
    "a-word": (
        "Date,Ann,Bob,Cat|D,9,2,on holiday|D,3,14,5",
        "Column “Cat” has a word in place of a score: row 2 (“on holiday”).",
        {"words:cat": "absent"},
        [*ONE, {"Ann": 3, "Bob": 14, "Cat": 5}],
    ),
    "a-failed-formula": (
        "Date,Ann,Bob|D,9,2|D,#N/A,5",
        "Column “Ann” has a formula",
        {"formula:ann": "leave-out"},
        ONE,
    ),
    "no-date": (
        "Date,Ann,Bob|Easter,9,2",
        "A date is needed: row 2",
        {"date:2": "=2025-03-14"},
        ONE,
    ),
    "two-days": ("Date,Ann,Bob|14-15 March 2025,9,2", "A date is needed", DATED, ONE),
    "no-dates": ("Ann,Bob|9,2", "The sheet has no dates.", DATED, ONE),
    "the-future": (
        "Date,Ann,Bob|D,9,2|2962-01-05,3,14",
        "A date is in the future: row 3",
        {"future": "leave-out"},
        ONE,
    ),
    "either-way": ("Date,Ann,Bob|03/04/2025,9,2", "In “03/04/2025”", {"dates": "day-first"}, ONE),
    "the-year-first": ("Date,Ann,Bob|25-03-14,9,2", "In “25-03-14”, where", {"year": "first"}, ONE),
    "points-and-their-total": (
        "Date,Player,Points,Total points|D,Ann,4,9|D,Bob,5,2",
        "Column “Points” is one of several",
        {"column:points": "leave-out", "column:total points": "score"},
        ONE,
    ),
    "a-running-total-with-no-rounds": (
        "Date,Player,Running total|D,Ann,9|D,Bob,2",
        "Column “Running total” may run on from game to game",
        {"column:running total": "score"},
        ONE,
    ),
    "a-player-who-is-mostly-away": (
        "Date,Ann,Bob,Cat|D,9,2,hols|D,3,14,99*",
        "Column “Cat” has a number among its words",
        {"column:cat": "player", "words:cat": "absent", "not-whole:cat": "=99"},
        [*ONE, {"Ann": 3, "Bob": 14, "Cat": 99}],
    ),
    "two-columns-each": (
        "Date,Ann,Ann nils,Bob,Bob nils|D,9,4,2,7",
        "Column “Ann nils” is a second column for Ann",
        {"players": "Ann,Bob"},
        ONE,
    ),
    "seats": (
        "Date,Ann,Bob,N/S|D,9,2,5",
        "Column “N/S” has numbers, but is not headed like a player",
        {"column:n/s": "leave-out"},
        ONE,
    ),
    "pairs-with-commas": (
        'Date,Team,Score|D,"Ann, Cat",7|D,"Bob,Dan",-2',
        "Is a name such as “Ann, Cat” a pair",
        {"commas": "pair"},
        PAIRS,
    ),
    "other-games-with-digits": (
        "Date,Game,Ann,Bob|D,Whist,9,2|D,Phase 10,40,90|D,500,510,320",
        "That is not the name of a game",
        {"other-games": "leave-out"},
        ONE,
    ),
    "a-player-called-best": (
        "Date,Player,Score|D,Ann,9|D,Best,2",
        "A row is labelled like a summary: row 3",
        {"summary": "keep"},
        [{"Ann": 9, "Best": 2}],
    ),
    "halves": ("Date,Half,Ann,Bob|D,Down,6,0|D,Up,3,2", EACH_ROW, POINTS, ONE),
    "two-date-columns": (
        "Entered,Night,Ann,Bob|2025-04-01,D,9,2",
        "Which column says when",
        {"dates-in": "night"},
        ONE,
    ),
    "one-player": ("Date,Ann,Bob|D,9,2|D,5,", "This game needs 2 to", {"row:3": "leave-out"}, ONE),
    "no-heading": ("Date,Ann,Bob|D,9,2,30", "Column D has num", {"column:#1": "leave-out"}, ONE),
    "money": ("Date,Ann,Bob,Pot (£)|D,9,2,30", "Column “Pot (£)”", {"players": "ann,Bob"}, ONE),
    "a-sum": (
        "Date,Ann,Bob,Together|D,9,2,11|D,3,14,17",
        "Column “Together” is always the sum",
        {"column:together": "leave-out"},
        TWO,
    ),
    "max": (
        "Date,Ann,Bob,Max|D,9,2,9|D,3,14,14",
        "Column “Max” is always the highest",
        {"column:max": "leave-out"},
        TWO,
    ),
    "a-second-column": (
        "Date,Ann,Bob,Ann total|D,9,2,40",
        "Column “Ann total” is a second column for Ann",
        {"column:ann total": "leave-out"},
        ONE,
    ),
    "two-columns-of-scores": (
        "Date,Player,Total,Points|D,Ann,40,9|D,Bob,50,2",
        "Column “Total” is one of several",
        {"column:total": "leave-out", "column:points": "score"},
        ONE,
    ),
    "a-team-and-a-player": (
        "Date,Team,Player,Score|D,Reds,Ann,9|D,Blues,Bob,2",
        "Column “Team” is one of several",
        {"column:team": "leave-out", "column:player": "name"},
        ONE,
    ),
    "a-result": (
        "Date,Player,Result|D,Ann,9|D,Bob,2",
        "Column “Result” has numbers that may be the scores",
        {"column:result": "score"},
        ONE,
    ),
    "an-unlabelled-sum": (
        "Date,Ann,Bob|D,9,2|D,3,14|,12,16",
        "A row is the sum of those above it: row 4.",
        {"sums": "leave-out"},
        TWO,
    ),
    "a-nights-sum": (
        "Date,Game,Ann,Bob|D,1,9,2|D,2,3,14|D,Night,12,16",
        "A row is the sum of those above it: row 4.",
        {"sums": "leave-out"},
        TWO,
    ),
    "a-total-in-a-table-beside": (
        "Date,Ann,Bob,,Name,Points|D,9,2,,Bob,16|D,3,14,,Total,28",
        "Column “Ann”",
        {"players": "Ann,Bob"},
        TWO,
    ),
    "not-played-yet": ("Date,Ann,Bob|D,9,2|D,0,0", "Everyone has 0", {"zeros": "leave-out"}, ONE),
    "the-date-again": (
        "Date,Player,Score|D,Ann,9|,Bob,2|D,Cat,5|,Dan,6",
        "The same date is written again: row 4.",
        {"new-game": "new"},
        [*ONE, {"Cat": 5, "Dan": 6}],
    ),
    "groups": (
        "Date,Group,Player,Score|D,A,Ann,9|D,B,Cat,5|D,A,Bob,2|D,B,Dan,6",
        "Column “Group” changes under one date",
        {"parted:group": "several"},
        [*ONE, {"Cat": 5, "Dan": 6}],
    ),
    "venues": (
        "Date,Venue,Player,Score|D,Crown,Ann,9|D,,Bob,2|D,Swan,Cat,5|D,,Dan,6",
        "Column “Venue” changes under one date",
        {"parted:venue": "one"},
        [{"Ann": 9, "Bob": 2, "Cat": 5, "Dan": 6}],
    ),
    "opponents": (
        "Date,Player,Opponent,Score|D,Ann,Bob,9|D,Bob,Ann,2|D,Cat,Dan,5|D,Dan,Cat,6",
        "Column “Opponent” changes under one date",
        {"parted:opponent": "several"},
        [*ONE, {"Cat": 5, "Dan": 6}],
    ),
    "once-from-each-side": (
        "Date,Player,Score,Opponent,Opponent score|D,Ann,9,Bob,2|D,Bob,2,Ann,9",
        "A result comes twice in a day: row 3 (Bob 2, Ann 9).",
        {"again": "leave-out"},
        ONE,
    ),
    "a-date-dragged-down": (
        "Date,Round,Ann,Bob|D,1,6,0|2025-03-15,2,1,1|2025-03-16,3,2,1",
        "The rounds go on under the next day’s date: row 3, and 1 more row.",
        POINTS | {"new-game": "same"},
        ONE,
    ),
    "past-midnight": (
        "Date,Time,Round,Ann,Bob|D,23:55,1,6,0|2025-03-15,00:05,2,1,1|2025-03-15,00:15,3,2,1",
        "The rounds go on under the next day’s date: row 3.",
        POINTS | {"new-game": "same"},
        ONE,
    ),
    "entered-a-minute-apart": (
        "Timestamp,Name,Score|D 21:01,Ann,9|D 21:01,Bob,2|D 21:02,Cat,5|D 21:02,Dan,6",
        "The time is only minutes from the one above: row 4.",
        {"new-game": "same"},
        [{"Ann": 9, "Bob": 2, "Cat": 5, "Dan": 6}],
    ),
    "a-title-over-new-headings": (
        "Date,Ann,Bob|D,9,2|Rummy|Date,Ann,Cat|D,300,12|Whist again|Date,Bob,Ann|D,14,3",
        "A row has a label and no scores: row 3 (“Rummy”), and 1 more row.",
        {"label:3": "with-those-below", "label:6": "leave-out"},
        TWO,
    ),
    "a-final-row": (
        "Date,Round,Ann,Bob|D,1,6,0|D,2,3,2|D,Final,9,2",
        "A row is not numbered as a round: row 4 (“Final”).",
        {"no-round": "leave-out", **POINTS},
        ONE,
    ),
    "a-summary-labelled-in-the-notes": (
        "Date,Ann,Bob,Notes|D,9,2|2025-03-21,3,14|,6,8,Average",
        "A row is labelled like a summary: row 4 (“Average”).",
        {"summary": "leave-out"},
        TWO,
    ),
    "a-name-from-a-failed-formula": (
        "Date,Name,Score|D,#REF!,30|D,Ann,9|D,Bob,2",
        "Column “Name” has a formula with an error, or with no saved value: row 2 (“#REF!”).",
        {"formula:name": "leave-out"},
        ONE,
    ),
    "another-winner": (
        "Date,Ann,Bob,Winner|D,9,2,Bob",
        "The winner does not have the top score: row 2 (“Bob”, but Ann scored most).",
        {"winner:2": "scores"},
        ONE,
    ),
    "no-name": (
        "Date,Player,Score|D,Ann,9|D,Bob,2|D,,4",
        "A score has no name",
        {"no-name": "absent"},
        ONE,
    ),
    "points": ("Date,Round,Ann,Bob|D,1,6,0|D,2,3,2", EACH_ROW, POINTS, ONE),
    "totals-that-fall": ("Date,Round,Ann,Bob|D,1,11,6|D,2,9,2", EACH_ROW, RUNNING, ONE),
    "totals-in-a-score-column": (
        "Date,Round,Player,Score|D,1,Ann,6|D,1,Bob,1|D,2,ANN,9|D,2,Bob,2",
        EACH_ROW,
        RUNNING,
        ONE,
    ),
    "totals-newest-first": (
        "Date,Hand,Name,Running total|D,2,Ann,6|D,2,Bob,0|D,1,Ann,9|D,1,Bob,2",
        EACH_ROW,
        RUNNING,
        ONE,
    ),
    "blank-dates": ("Date,Ann,Bob|D,9,2|,3,14", EACH_ROW, GAMES, TWO),
    "one-date-throughout": ("Date,Ann,Bob|D,5,0|D,0,2|D,4,0", EACH_ROW, POINTS, ONE),
    "a-name-again": ("Date,Player,Score|D,Ann,9|D,Bob,2|D,ann,3|D,Bob,14", EACH_ROW, GAMES, TWO),
    "rounds-across": ("Name,R1,R2,Total|Ann,5,4,9|Bob,2,0,2", "The sheet has", DATED | POINTS, ONE),
    "up-and-down": (
        "Date,Cards,Ann,Bob|D,1,6,0|D,2,0,2|D,1,3,0",
        EACH_ROW,
        POINTS | {"new-game:2-1": "same"},
        ONE,
    ),
    "rounds-start-again": (
        "Date,Hand,Ann,Bob|D,1,6,2|,2,3,0|,1,3,7|,2,0,7",
        EACH_ROW,
        POINTS | {"new-game:2-1": "new"},
        TWO,
    ),
    "a-gap": (
        "Ann,Bob|6,2|3,0||3,7|0,7",
        "The sheet has no dates",
        DATED | POINTS | {"new-game:gap": "new"},
        TWO,
    ),
    "two-tables-one-night": (
        "Date,Player,Score|D,Ann,9|D,Bob,2||D,Cat,5|D,Dan,6",
        "The rows go on after a gap: row 5.",
        {"new-game:gap": "new"},
        [*ONE, {"Cat": 5, "Dan": 6}],
    ),
    "between-two-games": (
        "Date,Player,Score|D,Ann,9|D,Bob,2|D,Cat,5|D,Ann,3|D,Bob,14",
        EACH_ROW,
        GAMES | {"between": "below"},
        [*ONE, {"Cat": 5, "Ann": 3, "Bob": 14}],
    ),
    "new-headings": (
        "Date,Ann,Bob|D,9,2||,Cat,Dan|D,5,6",
        "There are words where scores go: row 4 (“Cat, Dan”).",
        {"headings": "headings"},
        [*ONE, {"Cat": 5, "Dan": 6}],
    ),
    "a-block-of-another-game": (
        "Date,Ann,Bob|D,9,2|Rummy|D,300,12",
        "A row has a label and no scores: row 3 (“Rummy”).",
        {"label": "with-those-below"},
        ONE,
    ),
    "other-games": (
        "Date,Game,Ann,Bob|D,Rummy,300,12|D,Oh Hell,9,2|D,The rematch,3,14",
        "That is not the name of a game",
        {"other-games": "leave-out", "game-named:the-rematch": "count"},
        TWO,
    ),
    "a-stray-full-stop": (
        "Date,Hand,Name,Hand score|D,1,Ann,5|D,1,Bob,2|D,2,Ann.,4|D,2,Bob,0",
        "The sheet has both “Ann” and “Ann.”",
        {"spelling:ann.": "same"},
        ONE,
    ),
    "places": ("Date,Ann,Bob|D,1,2", "The numbers look like places", {"scores": "leave-out"}, []),
    "wins": ("Date,Ann,Bob|D,1,0", "Every number is 0 or 1", {"scores": "leave-out"}, []),
    "a-seasons-totals": (
        "Date,Ann,Bob|2025-03-21,140,160|D,85,99|2025-03-07,40,33",
        "Nobody’s score ever falls",
        {"scores": "leave-out"},
        [],
    ),
    "partners-listed-singly": (
        "Date,Ann,Bob,Cat,Dan|D,7,-2,7,-2",
        "Each game’s four scores fall into two pairs",
        {"game": "bid-whist"},
        PAIRS,
    ),
}


@pytest.mark.parametrize("case", DOUBTS)
async def test_a_doubt_stores_nothing_until_it_is_answered(db, case):
    text, question, answers, expected = DOUBTS[case]
    done = await importing.apply(db, await importing.open_file(db, sheet(text)), {})
    questions = done.review.unanswered
    assert questions[0].text.startswith(question)
    assert ({each.likelier for each in questions}, stored_games(db)) == ({None}, [])
    await take_in(db, sheet(text), answers)
    assert totals(db) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Ann,Bob,,Date,Cat,Dan|D,9,2,,D,5,6", "two tables side by side"),
        (",Ann,Bob|Bid,1,0|Made,yes,no|Score,6,0", "several rows, for Bid, Made and Score"),
        ("Date,Ann,Bob|D,1.5,-1.5", "fractions, such as “1.5”"),
        ("Date,Player,R1,R2|D,Ann,5,4|D,Bob,2,0|2025-03-21,Ann,1,1", "Ann has several rows"),
        ("D,9,2|D,3,14", "no row of headings"),
        ("Date,Ann|D,9", "neither a column for each player"),
    ],
)
async def test_a_sheet_of_no_known_shape_gets_its_cause_and_no_other_question(db, text, cause):
    (question,) = await asked(db, sheet(text))
    assert cause in question


async def test_a_days_games_that_are_sorted_by_player_are_refused(db):
    file = sheet("Date,Player,Score|D,Ann,9|D,Ann,3|D,Bob,2|D,Bob,14")
    assert "they need a Game number" in (await asked(db, file, GAMES))[0]


async def test_each_kind_of_problem_in_a_column_is_one_question(db):
    rows = "|".join(f"2025-03-{day},{day}o,{40 - day}" for day in range(10, 20))
    assert await asked(db, sheet(f"Date,Ann,Bob|{rows}|soon,1,2|D,1,2|later,3,4")) == [
        "Column “Ann” is mostly not whole numbers. What is it?"
    ]
    assert await asked(
        db, sheet(f"Date,Ann,Bob|{rows}|soon,1,2|later,3,4"), {"players": "Ann,Bob"}
    ) == [
        "Column “Ann” has a score that is not a whole number: row 2 (“10o”), and 9 more rows.",
        "A date is needed: row 12 (“soon”), and 1 more row.",
    ]


async def test_each_answer_shows_what_it_would_make_of_the_first_game(db):
    file = await importing.open_file(
        db, sheet("Date,Round,Ann,Bob|D,1,11,6|D,2,9,12|2025-03-21,1,1,5")
    )
    (question,) = (await importing.plan(db, file, {})).review.unanswered
    assert {
        answer: preview_in_words(games) for answer, games in file.previews(question, {}).items()
    } == {
        "running-totals": ("One game, on 14 March 2025", "Bob 12, Ann 9"),
        "points": ("One game, on 14 March 2025", "Ann 20, Bob 18"),
        "games": ("2 games, starting with", "Ann 11, Bob 6"),
    }


async def test_whatever_is_left_out_is_named(db):
    text = "Our scores|Week,Date,Ann,Bob,Winner|1,D,9,2,Ann|2,2025-03-21,,,Bob|Total,,9,2"
    assert (await plan_of(db, sheet(text))).left_out == {
        "row": [
            "Row 1: “Our scores” is above the headings.",
            "Row 4: it has no scores.",
            "Row 5: “Total” is a summary.",
        ],
        "column": ["Column “Week”."],
    }


async def test_a_game_number_is_not_carried_to_the_next_date(db):
    text = "Date,Game,Player,Score|D,1,Ann,9|,,Bob,2|2025-03-21,,Ann,3|,,Bob,14|,1,Ann,5|,,Bob,4"
    await take_in(db, sheet(text))
    assert totals(db) == [*TWO, {"Ann": 5, "Bob": 4}]


@pytest.mark.parametrize(("answer", "day"), [("first", "2025-03-14"), ("last", "2014-03-25")])
async def test_the_year_is_where_the_user_says(db, answer, day):
    await take_in(db, sheet("Date,Ann,Bob|25-03-14,9,2"), {"year": answer})
    assert results(db) == [(day, ONE[0])]


@pytest.mark.parametrize("day", ["0225-03-14", "9999-12-31", "14 March"])
async def test_a_date_that_no_game_could_have_is_no_answer(db, day):
    assert len(await asked(db, sheet("Ann,Bob|9,2"), {"date": f"={day}"})) == 1


async def test_a_date_that_goes_against_the_users_word_is_named(db):
    file = sheet("Date,Ann,Bob|03/04/2025,9,2|04/17/2025,3,14")
    assert await asked(db, file) == []
    assert await asked(db, file, {"dates": "day-first"}) == [
        "A date has its day and month the other way round: row 3 (“04/17/2025”)."
    ]


@pytest.mark.parametrize(
    ("name", "encoding", "asks"),
    [("José", "cp1252", False), ("Hélène", "cp1252", True), ("Łukasz", "cp1250", True)],
)
async def test_names_keep_their_letters(db, name, encoding, asks):
    file = f"Date,{name},Bob\n2025-03-14,-4,2\n".encode(encoding)
    assert await asked(db, file) == (["Which spelling is right?"] if asks else [])
    await take_in(db, file, {"letters": encoding})
    assert totals(db) == [{name: -4, "Bob": 2}]


async def test_an_accent_far_down_a_file_keeps_its_letters(db):
    blanks = ",,\n" * 100_000
    await take_in(db, f"Date,Name,Score\n{blanks}2025-03-14,José,−4\n2025-03-14,Bob,2".encode())
    assert totals(db) == [{"José": -4, "Bob": 2}]


async def test_a_tie_goes_to_the_named_winner_with_the_time_and_the_whole_note(db):
    text = (
        'Date,Time,Ann,Bob,Cat,Winner,Where,Notes|D,8:15 pm,7,7,5,bob,Devon,"Close|a,b,c,d,e,f,g,h"'
    )
    await take_in(db, sheet(text))
    (stored,) = stored_games(db)
    assert stored.game.standing.places == (2, 1, 3)
    assert stored.game.note == "Devon · Close\na,b,c,d,e,f,g,h"
    assert f"{stored.when.started.astimezone():%d %H:%M}" == "14 20:15"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Name,Place,Score|D,Ann,2,13|D,Bob,1,13",
        "Date,Name,Score,Won|D,Ann,13,N|D,Bob,13,Y",
        "Date,Ann,Bob,Result|D,13,13,Bob",
        "Date,Ann,Bob,Who won?|D,13,13,Bob",
    ],
)
async def test_a_column_that_says_who_won_breaks_a_tie(db, text):
    await take_in(db, sheet(text))
    assert stored_games(db)[0].game.winners == ("Bob",)


async def test_places_that_show_two_tables_on_one_night_are_a_question(db):
    rows = "Date,Name,Place,Score|D,Ann,1,13|D,Bob,2,8|D,Cat,1,9|D,Dan,2,4"
    assert "“Ann and Cat”, but Ann scored most" in (await asked(db, sheet(rows)))[0]


@pytest.mark.parametrize(
    "text", ["Date,Ann,Bob,Pints|D,9,2,30", "Date,Name,Score|D,Ann,9|D,Bob,2|D,Pints,30"]
)
async def test_a_name_that_is_no_person_shows_among_the_people_and_can_be_left_out(db, text):
    people = (await plan_of(db, sheet(text))).people
    assert [(each.name, each.wins, each.games) for each in people][:2] == [
        ("Pints", 1, 1),
        ("Ann", 0, 1),
    ]
    await take_in(db, sheet(text), {"person:pints": "leave-out"})
    assert totals(db) == ONE


async def test_ten_players_get_rules_that_ten_could_play(db):
    await take_in(db, sheet(f"Date,{','.join(NAMES)}|D{',20' * 10}"))
    assert stored_games(db)[0].game.standing.totals == (20,) * 10


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Dear Ann", "not a game file"),
        (b"Date,Ann\n1," + b"9" * 200_000, "far too long"),
        (sheet('Date,Ann,Bob,Note|D,9,2,"wet|D,3,14,dry'), "row 2 has a quote mark"),
        (b"PK\3\4", "not an .xlsx workbook"),
    ],
    ids=lambda _: "",
)
async def test_what_is_no_spreadsheet(db, data, cause):
    with pytest.raises(BadFile, match=cause):
        await plan_of(db, data)

import csv
from pathlib import Path

import pytest

from scorekeeper.exchange.complaints import BadFile
from scorekeeper.rules.nomination.schedule import Deal
from tests.support.files import entries, export, take_in
from tests.support.games import any_game, bid_whist, nomination, store, with_hand, with_round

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
        (
            f"{e.started.astimezone():%Y-%m-%d}",
            dict(zip(e.game.column_names, e.game.standing.totals, strict=True)),
        )
        for e in entries(db)
    ]


def rows(db, *columns):
    data = export(db, "csv")
    assert data.startswith(b"\xef\xbb\xbf")
    return [
        tuple(row[column] for column in columns)
        for row in csv.DictReader(data.decode("utf-8-sig").splitlines())
    ]


async def test_names_stay_text_and_scores_stay_numbers(tmp_path, db):
    game = nomination(Deal(7, "clubs", "misere"), players=("=1+1", "Zoë", 'A, "B"', "007"))
    source = store(tmp_path, [with_round(game, (), (2, 5, 0, 0))])
    assert rows(source, "player", "points") == [
        ("'=1+1", "-4"),
        ("Zoë", "-10"),
        ('A, "B"', "0"),
        ("'007", "0"),
    ]
    await take_in(db, export(source, "csv"))
    assert entries(db)[0].game.players == game.players


def test_a_hand_has_a_row_for_each_player(tmp_path):
    db = store(tmp_path, [with_hand(bid_whist(), 1, 4, "uptown", 11)])
    assert rows(db, "player", "bid", "tricks", "total") == [
        ("Ann", "", "1", "0"),
        ("Bob", "4", "11", "5"),
        ("Cat", "", "1", "0"),
        ("Dan", "", "11", "5"),
    ]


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


async def test_the_apps_own_csv_matches_its_games_and_gives_their_totals(tmp_path, db, dice):
    source = store(tmp_path, [any_game(dice) for _ in range(40)])
    decided = {e.uid: e.game for e in entries(source) if e.game.decided}
    assert (await take_in(source, export(source, "csv"))).startswith(
        f"{len(decided)} games already here"
    )
    await take_in(db, export(source, "csv"))
    assert {e.uid for e in entries(db)} == set(decided)
    for entry in entries(db):
        totals = dict(
            zip(decided[entry.uid].column_names, decided[entry.uid].standing.totals, strict=True)
        )
        assert [totals[name] for name in entry.game.column_names] == list(
            entry.game.standing.totals
        )


async def test_pairs_are_bid_whist_and_the_user_can_settle_the_dates(db):
    await take_in(db, b"Date,Ann & Cat,Bob & Dan\n03/04/2025,7,-2\n", day_first=True)
    assert results(db) == [("2025-04-03", {"Ann & Cat": 7, "Bob & Dan": -2})]
    assert entries(db)[0].game.players == ("Ann", "Bob", "Cat", "Dan")


async def test_one_date_settles_the_order_for_all(db):
    await take_in(db, b"Date,Ann,Bob\n03/04/2025,1,2\n03/14/2025,3,4\n")
    assert [day for day, _ in results(db)] == ["2025-03-04", "2025-03-14"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,Bob\n1,2", "a row a game .* or a row a player"),
        (
            "Date,Ann,Bob\n2025-03-14,1,2\n\n2025-03-15,1,lots",
            "row 4: Bob’s score should be a whole number, not “lots”",
        ),
        ("Date,Ann,Bob\nFriday,1,2", "row 2: “Friday” is not a date"),
        ("Date,Ann,Bob\n,1,2", "row 2: the date is missing"),
        ("Date,Ann,Bob\n2025-03-14,1,", "row 2: this game needs 2 to 10 players"),
        ("Date,Ann,Bob\n2025-03-14,1,2,3", "row 2: “3” is in a column with no heading"),
        ("Date,Ann,ann\n2025-03-14,1,2", "two columns are headed"),
        ("Date,Ann,Bob\n03/04/2025,1,2", "--dates day-first"),
    ],
)
async def test_a_spreadsheet_that_cannot_be_understood_changes_nothing(db, text, cause):
    with pytest.raises(BadFile, match=cause):
        await take_in(db, text.encode())
    assert entries(db) == []

import csv
from datetime import datetime
from pathlib import Path

import pytest

from scorekeeper.exchange import porter
from scorekeeper.exchange.csv_layouts import UNKNOWN_LAYOUT
from scorekeeper.exchange.errors import BadFile
from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction, play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from tests.support.files import export, stored_games, take_in
from tests.support.games import NAMES, any_game, bid_whist, nomination, store, with_hand, with_round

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
        for e in stored_games(db)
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
    assert stored_games(db)[0].game.players == game.players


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
    decided = {e.uid: e.game for e in stored_games(source) if e.game.decided}
    assert (await take_in(source, export(source, "csv"))).startswith(
        f"{len(decided)} games already here"
    )
    await take_in(db, export(source, "csv"))
    assert {e.uid for e in stored_games(db)} == set(decided)
    for stored_game in stored_games(db):
        totals = dict(
            zip(
                decided[stored_game.uid].column_names,
                decided[stored_game.uid].standing.totals,
                strict=True,
            )
        )
        assert [totals[name] for name in stored_game.game.column_names] == list(
            stored_game.game.standing.totals
        )


async def test_pairs_are_bid_whist_and_the_user_can_settle_the_dates(db):
    await take_in(db, b"Date,Ann & Cat,Bob & Dan\n03/04/2025,7,-2\n", day_first=True)
    assert results(db) == [("2025-04-03", {"Ann & Cat": 7, "Bob & Dan": -2})]
    assert stored_games(db)[0].game.players == ("Ann", "Bob", "Cat", "Dan")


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
    assert stored_games(db) == []


def test_every_column_of_an_export(tmp_path):
    def lines(game):
        db = store(tmp_path / game.kind / str(game.over), [game])
        started = f"{stored_games(db)[0].started.astimezone():%Y-%m-%d %H:%M}"
        _, *rest = export(db, "csv").decode().splitlines()
        return [line.removeprefix(f"game-0,{started},{game.kind_title},") for line in rest]

    playing = with_round(nomination(2, 1, players=("Ann", "Bob")), (2, 1), (2, 0))
    playing = mishaps.adjust(mishaps.adjust(playing, 0, 1, -1, "=late"), 1, 0, 3)
    assert lines(playing) == [
        "1,Ann,normal,2,hearts,2,2,0,,7,7,Nomination Whist,no",
        "1,Bob,normal,2,hearts,1,0,-1,'=late,-1,-1,Nomination Whist,no",
        "2,Ann,,,,,,3,,3,10,Nomination Whist,no",
    ]
    assert lines(past_result(NominationGame, [(("Ann",), 9), (("Bob",), 4)])) == [
        ",Ann,,,,,,0,,9,9,Nomination Whist,yes",
        ",Bob,,,,,,0,,4,4,Nomination Whist,yes",
    ]
    hands = with_hand(auction.all_pass(bid_whist(), 0), 0, 3, "uptown", 9)
    assert lines(play.name_trump(hands, 1, "clubs"))[3:6] == [
        "1,Dan,thrown-in,12,,,,0,,0,0,Bid Whist,no",
        "2,Ann,uptown,12,clubs,3,9,0,,3,3,Bid Whist,no",
        "2,Bob,uptown,12,clubs,,3,0,,0,0,Bid Whist,no",
    ]


ONE_GAME, TWO_GAMES = [{"Ann": 1, "Bob": 2}], [{"Ann": 1, "Bob": 2}, {"Ann": 3, "Bob": 4}]
# In these, D stands for a date and | for a new line.
LAYOUTS = {
    "totals-as-points": ("Date,Player,Total|D,Ann,1|D,Bob,2", ONE_GAME),
    "points-before-totals": ("Date,Player,Total,Points|D,Ann,9,1|D,Bob,9,2", ONE_GAME),
    "unheaded-dates": (",Ann,Bob|D,1,2", ONE_GAME),
    "remarks": ("Date,Ann,Winner,Bob|D,1,Bob,2", ONE_GAME),
    "absences": ("Date,Ann,Bob,Cat,Dan,Eve|D,1,2,x,N/A", ONE_GAME),
    "sums": ("Date,Ann,Bob|D,1,2|D,-,-|Total,1,2|TOTALS,1,2", ONE_GAME),
    "decimals": ('Date, Ann, Bob|D, "1,00", 2.0', ONE_GAME),
    "a-name-comes-again": ("Date,Player,Score|D,Ann,1|D,Bob,2|D,ann,3|D,Bob,4", TWO_GAMES),
    "rounds-add-up": ("Date,Round,Player,Score|D,1,Ann,1|D,1,Bob,1|D,2,ANN,0|D,2,Bob,1", ONE_GAME),
    "an-id": ("Date,ID,Player,Score|D,1,Ann,1|D,1,Bob,1|D,1,Bob,1", ONE_GAME),
    "a-number": (
        "Date,Game,Player,Score|D,1,Ann,1|D,2,Ann,3|D,1,Bob,1|D,1,Bob,1|D,2,Bob,4",
        TWO_GAMES,
    ),
    "a-kind": (
        "Date,Game,Player,Score"
        + "".join(f"|D,Nomination Whist,{row}" for row in ("Ann,1", "Bob,2", "Ann,3", "Bob,4")),
        TWO_GAMES,
    ),
}
COMPLAINTS = {
    "Date,Player,Score|D,,1": "row 2: the player is missing",
    "Date,Player,Score|D,Ann,one": "row 2: Ann’s score should be a whole number, not “one”",
    "Date,Player,Score|D,Ann": "row 2: Ann’s score should be a whole number, not “”",
    "Date,Ann,ANN|D,1,2": "two columns are headed “Ann”: add an initial to one",
    "Date,Ann,Bob|D,1," + "9" * 200_000: "row 2 has a cell that is far too long",
    "Date,Game,Ann,Bob|D,Bid Whist,1,2": (
        "row 2: a game with partners needs two pairs, such as “Ann & Cat”, with a score each"
    ),
    **dict.fromkeys(
        [
            "Date,Round,Player,Total|D,1,Ann,1",
            "Date,Round,Ann,Bob|D,1,1,2",
            "Date,Player,Ann,Bob|D,Ann,1,2",
            "Date,Points,Ann,Bob|D,1,1,2",
            "Eve,Ann,Bob|D,1,2",
            ",Ann,Bob|1,1,2",
            ",Ann,Bob",
            "Date,Ann|D,1",
        ],
        UNKNOWN_LAYOUT,
    ),
}


def sheet(text):
    return text.replace("|D,", "|2025-03-14,").replace("|", "\n").encode()


@pytest.mark.parametrize("layout", LAYOUTS)
async def test_layouts_that_people_keep(db, layout):
    text, expected = LAYOUTS[layout]
    await take_in(db, sheet(text))
    assert results(db) == [("2025-03-14", totals) for totals in expected]


@pytest.mark.parametrize("text", COMPLAINTS, ids=lambda _: "case")
async def test_the_exact_complaint(db, text):
    with pytest.raises(BadFile) as complaint:
        await take_in(db, sheet(text))
    assert str(complaint.value) == COMPLAINTS[text]


async def test_an_unfinished_game_is_left_out_and_said_to_be(db):
    file = sheet(
        "Date,ID,Player,Score,Counts|D,1,Ann,1,yes|D,1,Bob,2,yes|D,2,Ann,1,No|D,2,Bob,2,No"
    )
    assert (await porter.read(db, file, porter.Hints())).form == "csv"
    assert await take_in(db, file) == "1 game added and 1 game left out as unfinished."


async def test_four_listed_singly_are_paired_by_their_totals_when_the_user_names_the_game(db):
    await take_in(db, sheet("Date,Ann,Bob,Cat,Dan|D,7,2,7,2|D,7,7,3,3"), kind="bid-whist")
    assert [totals for _, totals in results(db)] == [
        {"Ann & Cat": 7, "Bob & Dan": 2},
        {"Ann & Bob": 7, "Cat & Dan": 3},
    ]


async def test_ten_players_get_rules_that_ten_could_play(db):
    await take_in(db, sheet(f"Date,{','.join(NAMES)}|D{',1' * 10}"))
    assert stored_games(db)[0].game.standing.totals == (1,) * 10


async def test_a_result_is_known_again_by_its_day_and_partnerships(db):
    said = [
        await take_in(db, sheet(text))
        for text in (
            "Date,Ann & Cat,Bob & Dan|D,7,2",
            "Date,Dan & Bob,Cat & Ann|D,2,7",
            "Date,Ann & Bob,Cat & Dan|D,7,2",
            "Date,Ann & Cat,Bob & Eve|D,7,2",
            "Date,Ann & Cat,Bob & Dan|2025-03-15,7,2",
        )
    ]
    assert said == ["1 game added.", "1 game already here.", *["1 game added."] * 3]


async def test_two_devices_give_the_same_rows_the_same_ids(db, tmp_path):
    other = store(tmp_path / "other")
    await take_in(other, sheet("Date,Cat,Bob|D,1,2"))
    for device in (db, other):
        await take_in(device, sheet("Date,Ann,Bob|D,1,2|D,1,2|2025-03-15,1,2"))
    assert await take_in(db, export(other)) == "1 game added and 3 games already here."


async def test_a_day_matches_a_game_stored_at_its_midnight_but_not_at_another_hour(db):
    for day, hour in ((14, 0), (15, 9)):
        result = past_result(NominationGame, [(("Ann",), 1), (("Bob",), 2)])
        game_commands.create(db, result, started=datetime(2025, 3, day, hour).astimezone())
    assert [await take_in(db, sheet(f"Date,Ann,Bob|2025-03-{day},1,2")) for day in (14, 15)] == [
        "1 game already here.",
        "1 game added.",
    ]

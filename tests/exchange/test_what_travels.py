"""What a game file says of a game besides its rounds, and of games and people that are one."""

from datetime import UTC, date, datetime

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.sync import disputes, sheet_imports
from scorekeeper.store.sync.questions import ONE, TWO
from scorekeeper.when import When
from tests.support.files import accept, export, sheet, stored_games, take_in, totals, typed
from tests.support.games import store

TIE = {"game": "nomination-whist", "players": ["Ann", "Bob", "Cat"], "totals": [9, 9, 2]}


@pytest.fixture
def other(tmp_path):
    other = store(tmp_path / "other")
    yield other
    other.close()


def file(*games):
    return typed(*games, version=4)


def wins(db):
    board = leaderboard.placings(db, leaderboard.Selection("nomination-whist"))
    return {each.name: each.wins for each in board if each.wins}


def player(db, name):
    return player_commands.called(db, name).id


def write_note(db, uid, note):
    game_commands.change(db, uid, Step("the note"), lambda game: mishaps.write_note(game, note))


async def test_a_games_night_times_and_note_go_from_file_to_file(db, other):
    said = {
        "started": "2025-03-14T23:30:00-05:00",
        "ended": "2025-03-15T00:45:00-05:00",
        "seconds": 4000,
        "note": "Cornwall",
    }
    await take_in(other, file(TIE | said))
    await take_in(db, export(other))
    (stored,) = stored_games(db, words="corn")
    assert stored.when == When(date(2025, 3, 14), datetime(2025, 3, 15, 4, 30, tzinfo=UTC))
    assert (stored.ended, stored.seconds) == (datetime(2025, 3, 15, 5, 45, tzinfo=UTC), 4000)


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ({"day": "2025-03-10"}, 10),
        ({"started": "2025-03-14T20:00+01:00", "day": "2025-03-15"}, 15),
        ({"started": "2025-03-14T20:00+01:00", "day": "2025-03-16"}, 14),
    ],
)
async def test_a_day_is_taken_unless_it_is_over_a_day_from_the_start(db, said, day):
    await take_in(db, file(TIE | said))
    assert stored_games(db)[0].when.day == date(2025, 3, day)


@pytest.mark.parametrize(
    ("said", "places"),
    [
        ({}, (1, 1, 3)),
        ({"named_winner": "bob"}, (2, 1, 3)),
        ({"tie_winner": 0}, (1, 2, 3)),
        ({"left": [1]}, (1, None, 2)),
    ],
)
async def test_a_named_winner_and_a_leaver_go_from_file_to_file(db, other, said, places):
    await take_in(other, file(TIE | {"started": "2025-03-14"} | said))
    await take_in(db, export(other))
    assert stored_games(db)[0].game.standing.places == places


async def test_two_games_that_a_file_knows_as_one_become_its_copies_and_one_counts(db):
    one = TIE | {"id": "one", "started": "2025-03-14", "totals": [9, 2, 1]}
    two = TIE | {"id": "two", "started": "2025-03-14", "totals": [2, 9, 1]}
    await take_in(db, file(one, two))
    assert wins(db) == {"Ann": 1, "Bob": 1}
    await take_in(db, file(one | {"other_ids": ["two"]}))
    assert wins(db) == {"Ann": 1}
    await take_in(db, file(two))
    (copies,) = disputes.open_disputes(db)
    assert [copy.game.winners for copy in copies] == [("Ann",), ("Bob",)]


async def test_two_alike_that_a_file_knows_as_one_keep_both_notes_and_both_ids(db):
    one = TIE | {"id": "one", "started": "2025-03-14", "note": "wet"}
    two = TIE | {"id": "two", "started": "2025-03-14", "note": "cold"}
    await take_in(db, file(one, two))
    await take_in(db, file(one | {"other_ids": ["two"]}))
    assert await take_in(db, file(two)) == "1 game already here."
    (stored,) = stored_games(db)
    assert set(stored.game.note.split(" · ")) == {"wet", "cold"}


async def test_a_merge_that_was_declined_stays_declined_unless_the_user_says(db, other):
    await take_in(db, sheet("Date,Name,Score|D,Ann,9|D,Bob,2|2025-03-21,Anne,5|2025-03-21,Bob,4"))
    await take_in(other, export(db))
    player_commands.merge(other, player(other, "Anne"), into=player(other, "Ann"))
    await accept(db, export(other), {"merge:anne+ann": TWO})
    await accept(db, export(other))
    assert wins(db) == {"Ann": 1, "Anne": 1}
    await accept(db, export(other), {"merge:anne+ann": ONE})
    assert wins(db) == {"Ann": 2}


async def test_each_imported_sheet_is_listed_with_its_games_its_days_and_its_edits(db):
    spring = "Date,Ann,Bob|2025-03-21,9,2|2025-03-07,3,14|D,5,4|2025-03-28,1,8"
    await take_in(db, sheet(spring), name="spring.csv")
    await take_in(db, sheet("Date,Cat,Dan|2025-06-06,9,2"), name="summer.csv")
    first, _, _, last, _ = stored_games(db)
    write_note(db, first.uid, "wet")
    game_commands.delete_game(db, last.uid)
    assert [
        (each.source.name, each.games, each.edited, str(each.first_day), str(each.last_day))
        for each in sheet_imports.listed(db)
    ] == [
        ("summer.csv", 1, 0, "2025-06-06", "2025-06-06"),
        ("spring.csv", 3, 1, "2025-03-07", "2025-03-21"),
    ]


async def test_removing_a_sheet_takes_both_copies_of_a_game_that_is_in_dispute(db, other):
    await take_in(db, sheet("Date,Ann,Bob|D,9,2"), name="ours.csv")
    await take_in(other, export(db))
    (stored,) = stored_games(db)
    game_commands.change_date(db, stored.uid, When(date(2025, 3, 7)))
    game_commands.change_date(other, stored.uid, When(date(2025, 3, 21)))
    await take_in(db, export(other))
    assert len(disputes.open_disputes(db)) == 1
    assert sheet_imports.remove(db, sheet_imports.listed(db)[0].source.uid) == 1
    assert (totals(db), disputes.open_disputes(db), wins(db)) == ([], [], {})


async def test_the_same_rounds_typed_for_another_night_are_another_game(db):
    hand = {"bidder": 1, "bid": 3, "strain": "downtown", "tricks": 9}
    game = {"game": "bid-whist", "players": ["Ann", "Bob", "Cat", "Dan"], "hands": [hand]}
    first = {**game, "started": "2025-03-14"}
    await take_in(db, file(first))
    on_the_first_night = {**first, "players": ["Eve", "Fay", "Gus", "Hal"]}
    report = await take_in(db, file(on_the_first_night, {**game, "started": "2025-03-21"}))
    assert report == "2 games added."

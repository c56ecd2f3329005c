"""A result counts once, however it arrives, and a real second game is never taken for a copy."""

import json
import time
from datetime import date

import pytest

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.when import When
from tests.support.files import accept, asked, export, stored_games, take_in
from tests.support.games import nomination, store, with_round

MARCH_4 = When(date(2025, 3, 4))
FIRST = b"Date,Ann,Bob,Cat\n2025-03-04,61,48,30\n2025-03-20,5,70,22\n"


def results(db):
    return sorted(
        (
            str(stored.when.day),
            sorted(zip(stored.game.players, stored.game.standing.totals, strict=True)),
        )
        for stored in stored_games(db)
    )


@pytest.mark.parametrize(
    ("old", "new", "how"),
    [
        (b"Cat", b"Kat", "2 games are here already, but the file has Kat in place of Cat."),
        (
            b"48",
            b"84",
            "A game of 4 March 2025 is here already, but the file gives Bob 84, not 48.",
        ),
        (b"61,48,30", b"61,48,", "A game of 4 March 2025 is here already, but the file lacks Cat."),
        (
            b"03-04",
            b"03-05",
            "A game of 4 March 2025 is here already, but the file dates it 5 March 2025.",
        ),
        (
            b"03-04",
            b"04-03",
            "A game of 4 March 2025 is here already, but the file dates it 3 April 2025.",
        ),
    ],
    ids=["heading", "score", "blank", "day", "swapped"],
)
async def test_a_corrected_sheet_is_one_question_and_then_counts_once(db, tmp_path, old, new, how):
    corrected, fresh = FIRST.replace(old, new), store(tmp_path / "fresh")
    await take_in(db, FIRST)
    assert await asked(db, corrected) == [how]
    await accept(db, corrected)
    for again in (corrected, FIRST):
        assert await take_in(db, again) == "2 games already here."
    await take_in(fresh, corrected)
    assert results(db) == results(fresh)


async def test_a_near_miss_can_be_another_game(db):
    await take_in(db, FIRST)
    other = FIRST.replace(b"Cat", b"Kat")
    assert await take_in(db, other, {"Kat-for:Cat": "another"}) == "2 games added."
    assert await take_in(db, other) == "2 games already here."


async def test_a_nights_second_game_from_another_sheet_counts_too(db):
    await take_in(db, FIRST)
    assert await take_in(db, b"Date,Ann,Bob,Cat\n2025-03-04,40,70,9") == "1 game added."


async def test_each_stored_game_answers_for_one_row_in_any_order(db, tmp_path):
    rows = ["2025-03-04,1,9", "2025-03-04,1,9", "2025-03-04,30,4"]
    await take_in(db, "\n".join(["Date,Ann,Bob", *rows]).encode())
    await take_in(other := store(tmp_path / "b"), "\n".join(["Date,Ann,Bob", *rows[::-1]]).encode())
    assert await take_in(db, export(other)) == "3 games already here."
    more = "\n".join(["Date,Ann,Bob", *rows, rows[0]]).encode()
    assert await take_in(db, more) == "1 game added and 3 games already here."


async def test_a_row_that_was_also_scored_in_the_app_is_that_game_for_good(db):
    game = with_round(nomination(1, players=("Ann", "Bob")), (1, 1), (1, 0))
    uid = game_commands.create(db, game, when=MARCH_4)
    row = b"Date,Bob,Ann,Notes\n2025-03-04,0,6,Cornwall"
    assert await take_in(db, row) == "1 game brought up to date."
    (stored,) = stored_games(db)
    assert (stored.game.rounds, stored.game.note) == (game.rounds, "Cornwall")
    game_commands.change_date(db, uid, When(date(2024, 1, 1)))
    assert await take_in(db, row) == "1 game already here."
    game_commands.delete_game(db, uid)
    assert await take_in(db, row) == "1 game left deleted."


async def test_one_result_typed_on_two_devices_is_one_game(db, tmp_path):
    other, scores = store(tmp_path / "b"), [(("Ann",), 9), (("Bob",), 2)]
    game_commands.create(db, past_result(NominationGame, scores), when=MARCH_4)
    uid = game_commands.create(other, past_result(NominationGame, scores[::-1]), when=MARCH_4)
    await take_in(db, export(other))
    await take_in(other, export(db))
    assert len(results(db)) == len(results(other)) == 1
    game_commands.delete_game(other, uid)
    assert await take_in(db, export(other)) == "1 game deleted."


@pytest.mark.linux
async def test_no_time_zone_moves_a_day(db, monkeypatch, request):
    request.addfinalizer(lambda: (monkeypatch.undo(), time.tzset()))
    said = []
    for zone in ("WEST+11", "EAST-13"):
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        said.append(await take_in(db, FIRST))
        assert [game["started"] for game in json.loads(export(db))["games"]] == [
            "2025-03-04",
            "2025-03-20",
        ]
    assert said == ["2 games added.", "2 games already here."]

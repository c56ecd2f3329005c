"""A note, a named winner and a length outlast corrections and exchanges."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.rules import mishaps, past
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.when import When
from tests.support.files import accept, export, file_of, stored_games
from tests.support.games import nomination, store, with_round

HALF = with_round(nomination(1, 1, players=("Ann", "Bob")), (1, 1), (1, 0))
SHEET = b"Date,Ann,Bob,Cat\n2024-03-15,50,50,30\n"


def finish(game):
    return with_round(game, (1, 1), (1, 0))


def result(rules_name="", **totals):
    return past.past_result(NominationGame, [((n,), t) for n, t in totals.items()], rules_name)


def change(db, edit):
    game_commands.change(db, stored_games(db)[0].uid, Step("a change"), edit)


def typed_by_hand(game, **more):
    file = json.loads(file_of([game]))
    file["games"][0] |= {"started": "2025-01-01", **more}
    for field in ("ancestry", "player_ids", "day"):
        file["games"][0].pop(field, None)
    return json.dumps(file).encode()


@pytest.mark.parametrize(
    ("said", "winner"), [({"past_leavers": (0,)}, "Bob"), ({"tie_winner": 0}, "Ann")]
)
def test_respelling_a_name_changes_no_place(said, winner):
    game = replace(result(Anne=50, Bob=50, Cat=30), **said)
    assert past.corrected(game, result(Cat=30, Ann=50, Bob=50)).winners == (winner,)


async def test_a_note_stays_when_a_file_with_no_ancestry_plays_on_and_one_can_be_added(db):
    await accept(db, typed_by_hand(HALF))
    change(db, lambda game: mishaps.write_note(game, "Cornwall"))
    await accept(db, typed_by_hand(finish(HALF)))
    await accept(db, typed_by_hand(finish(HALF), note="Rain"))
    assert [(s.game.over, s.game.note) for s in stored_games(db)] == [(True, "Cornwall · Rain")]


async def test_a_past_results_rules_that_were_changed_apart_are_a_dispute(db, tmp_path):
    await accept(db, SHEET)
    await accept(other := store(tmp_path / "other"), export(db))
    change(db, lambda game: past.corrected(game, result("Oh Hell", Ann=50, Bob=50, Cat=30)))
    change(other, lambda game: mishaps.write_note(game, "Cornwall"))
    await accept(other, export(db))
    assert [s.game.title for s in stored_games(other)] == ["Nomination Whist", "Oh Hell"]
    assert game_search.by_year(other, game_search.Search()) == {2024: 1}


def minutes_ago(minutes):
    return datetime.now(UTC) - timedelta(minutes=minutes)


def set_row(db, **values):
    with db.writing() as session:
        session.get_one(GameRow, 1).sqlmodel_update(values)


async def test_a_game_handed_to_another_device_counts_its_time_once(db, tmp_path):
    game_commands.create(db, HALF, when=When.at(minutes_ago(15)))
    set_row(db, seconds=900)
    await accept(other := store(tmp_path / "other"), export(db))
    change(other, finish)
    assert round(stored_games(other)[0].seconds / 60) == 15


def test_undoing_an_old_games_last_entry_and_redoing_it_moves_neither_its_end_nor_its_length(db):
    uid = game_commands.create(db, HALF)
    change(db, finish)
    set_row(db, seconds=1800, ended=(ended := minutes_ago(3000)))
    assert game_commands.undo_or_redo(db, uid, redo=False).stored.ended is None
    set_row(db, touched=minutes_ago(5))
    stored = game_commands.undo_or_redo(db, uid, redo=True).stored
    assert (stored.seconds, stored.ended) == (1800, ended)

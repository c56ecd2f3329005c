"""Exchanges in which a deletion, a merge or a remark meets a change made elsewhere."""

from dataclasses import replace
from datetime import date

import pytest

from scorekeeper.rules import mishaps, named_winner
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.sync import disputes
from scorekeeper.when import When
from tests.support.files import (
    accept,
    export,
    exported,
    sheet,
    stored_games,
    take_in,
    typed,
)
from tests.support.games import FOUR, nomination, store, with_round

HALF = with_round(nomination(1, 1, players=("Ann", "Bob")), (1, 1), (1, 0))
TIED = with_round(nomination(2, players=("Ann", "Bob")), (0, 0), (1, 1))
TIED_TOTALS = past_result(NominationGame, [(("Ann",), 5), (("Bob",), 5)])


@pytest.fixture
def devices(tmp_path):
    return [store(tmp_path / name) for name in "abc"]


async def send(source, *receivers):
    return [await take_in(receiver, export(source)) for receiver in receivers][-1]


def edit(db, change):
    game_commands.change(db, stored_games(db)[0].uid, Step("a change"), change)


def delete(db):
    game_commands.delete_game(db, stored_games(db)[0].uid)


def games(db):
    return [stored.game for stored in stored_games(db)]


def finish(game):
    return with_round(game, (1, 1), (1, 0))


def won_by(winner, loser):
    return with_round(nomination(1, players=(winner, loser)), (1, 1), (1, 0))


def merge(db, name, into):
    ids = {player.name: player.id for player in player_commands.known(db)}
    player_commands.merge(db, ids[name], ids[into])


def people(db):
    return sorted(player.name for player in player_commands.known(db))


async def test_a_copy_that_format_1_exported_under_another_id_is_still_the_one_game(devices):
    a, b, _ = devices
    game_commands.create(a, finish(HALF))
    await send(a, b)
    edit(a, lambda game: mishaps.adjust(game, 0, 0, 1))
    edit(b, lambda game: mishaps.adjust(game, 0, 1, 50))
    await send(b, a)
    disputes.keep_copy(a, stored_games(a)[1].uid)
    # An upgrade leaves the picked copy's former id on the copy that lost.
    (loser,) = stored_games(a, deleted=True)
    (game,) = exported(a)
    kept = ("game", "started", "players", "seed", "rules", "rounds")
    file = typed({"id": loser.uid, **{key: game[key] for key in kept}})
    for db in (a, b):
        assert await take_in(db, file) == "1 game already here."
    await send(b, a)
    assert [game.winners for game in games(a)] == [game.winners for game in games(b)] == [("Bob",)]


@pytest.mark.parametrize("started", ["2026-12-26T19:30:00Z", "2026-12-26"])
async def test_a_hand_retyped_in_a_file_with_no_ids_is_a_dispute_and_no_second_game(db, started):
    def file(tricks):
        hands = [{"bidder": 0, "bid": 3, "strain": "uptown", "tricks": n} for n in (9, tricks)]
        return typed({"game": "bid-whist", "players": FOUR, "started": started, "hands": hands})

    await take_in(db, file(10))
    assert "disagrees" in await take_in(db, file(11))
    assert [bool(stored.copy_of) for stored in stored_games(db)] == [False, True]


@pytest.mark.parametrize("by_way_of", ["the deleter", "the third"])
async def test_play_that_the_deleter_never_saw_is_kept(devices, by_way_of):
    a, b, c = devices
    game_commands.create(a, HALF)
    await send(a, b)
    edit(a, lambda game: mishaps.write_note(game, "Over to you"))
    edit(b, finish)
    await send(a, c)
    await send(b, c)
    delete(a)
    if by_way_of == "the third":
        await send(a, c)
    await send(c, a)
    await send(a, b, c)
    assert [games(db) for db in devices] == [[finish(HALF)]] * 3


async def test_a_game_that_outlasts_a_deletion_is_said_to_and_starts_no_dispute(devices):
    a, b, _ = devices
    game_commands.create(a, finish(HALF))
    await send(a, b)
    delete(a)
    deletion = export(a)
    edit(b, lambda game: mishaps.adjust(game, 0, 1, 50))
    assert await send(b, a) == "1 game brought back."
    assert await take_in(b, deletion) == "1 game kept."
    edit(b, lambda game: mishaps.adjust(game, 0, 0, 100))
    assert await send(b, a) == "1 game brought up to date."
    assert [game.winners for game in games(a)] == [("Ann",)]


async def test_a_deletion_holds_on_a_device_that_never_had_the_game_and_goes_on_from_it(devices):
    a, b, c = devices
    game_commands.create(a, finish(HALF))
    older = export(a)
    delete(a)
    await send(a, b)
    await send(b, c)
    for db in (b, c):
        assert (await take_in(db, older), games(db)) == ("1 game left deleted.", [])
    game_commands.bring_back(c, stored_games(c, deleted=True)[0].uid)
    assert await send(c, a) == "1 game brought back."


@pytest.mark.parametrize("tie", [TIED, TIED_TOTALS], ids=["played", "past"])
@pytest.mark.parametrize("first", [0, 1])
async def test_a_note_stays_removed_while_a_winner_is_named_elsewhere(devices, tie, first):
    a, b, _ = devices
    game_commands.create(a, replace(tie, note="Wet"), when=When(date(2025, 3, 4)))
    await send(a, b)
    edit(a, lambda game: mishaps.write_note(game, ""))
    edit(b, lambda game: named_winner.name(game, 1))
    await send(devices[first], devices[1 - first])
    await send(devices[1 - first], devices[first])
    assert [(game.note, game.winners) for game in games(a) + games(b)] == [("", ("Bob",))] * 2


async def test_a_win_stays_shared_again_while_a_note_is_written_elsewhere(devices):
    a, b, _ = devices
    game_commands.create(a, replace(TIED, tie_winner=1))
    await send(a, b)
    edit(a, lambda game: named_winner.name(game, None))
    edit(b, lambda game: mishaps.write_note(game, "Wet"))
    await send(a, b)
    await send(b, a)
    assert [(game.note, game.winners) for game in games(a) + games(b)] == [
        ("Wet", ("Ann", "Bob"))
    ] * 2


@pytest.mark.parametrize(
    "columns", ["Jon,John,Bob|D,9,,2|2025-03-21,,3,14", "John,Jon,Bob|D,,9,2|2025-03-21,3,,14"]
)
async def test_two_spellings_merged_here_are_one_in_a_file_that_has_both(devices, columns):
    a, b, _ = devices
    for db in (a, b):
        await take_in(db, sheet(f"Date,{columns}"))
    merge(a, "Jon", into="John")
    assert await accept(a, export(b)) == "2 games already here."
    await accept(b, export(a))
    assert people(a) == people(b) == ["Bob", "John"]


@pytest.mark.parametrize("corrected_there", [False, True])
async def test_when_a_merge_is_declined_no_game_moves(devices, corrected_there):
    a, b, _ = devices
    for winner in ("Annie", "Ann"):
        game_commands.create(a, won_by(winner, "Bob"))
    await send(a, b)
    merge(b, "Annie", into="Ann")
    if corrected_there:
        edit(b, lambda game: mishaps.adjust(game, 0, 0, 1))
    await accept(a, export(b), {"merge:annie+ann": "two"})
    await accept(a, export(b))
    assert [game.winners for game in games(a)] == [("Annie",), ("Ann",)]


async def test_two_spellings_that_share_only_a_deleted_game_are_merged_everywhere(devices):
    a, b, _ = devices
    for table in (("Jon", "John"), ("Jon", "Bob"), ("John", "Bob")):
        game_commands.create(a, won_by(*table))
    await send(a, b)
    delete(a)
    merge(a, "Jon", into="John")
    await send(a, b)
    await send(b, a)
    assert people(a) == people(b) == ["Bob", "John"]
    game_commands.bring_back(a, stored_games(a, deleted=True)[0].uid)
    assert games(a)[0].players == ("John (2)", "John")


async def test_an_updated_game_takes_its_new_length(devices):
    a, b, _ = devices
    game_commands.create(a, HALF)
    await send(a, b)
    edit(b, finish)
    with b.writing() as session:
        session.get_one(GameRow, 1).seconds = 1800
    await send(b, a)
    assert stored_games(a)[0].seconds == 1800

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import numbered
from tests.support.games import nomination


def seat(db, *names):
    return game_commands.create(db, nomination(players=names))


def ids(db):
    return {player.name: player.id for player in player_commands.known(db)}


def test_one_name_in_any_case_is_one_player(db):
    seat(db, "Zoë", "Bob")
    assert game_commands.load(db, seat(db, "ZOË", "bob")).stored.game.players == ("Zoë", "Bob")


def test_a_new_name_shows_in_old_games_and_stays_text(db):
    uid, name = seat(db, "Ann", "Bob"), "'); DROP TABLE game;--"
    player_commands.rename(db, ids(db)["Ann"], name)
    assert game_commands.load(db, uid).stored.game.players == (name, "Bob")
    with pytest.raises(Refusal, match="already called Bob"):
        player_commands.rename(db, ids(db)[name], "BOB")


def test_two_who_sat_at_one_table_cannot_be_merged(db):
    seat(db, "Ann", "Anne")
    with pytest.raises(Refusal, match="sat at one table"):
        player_commands.merge(db, ids(db)["Anne"], ids(db)["Ann"])


def test_undo_still_works_across_a_merge(db):
    uid = seat(db, "Anne", "Bob")
    seat(db, "Anne", "Dan")
    seat(db, "Ann", "Cat")
    game_commands.change(db, uid, Step("the seat"), lambda game: mishaps.give_seat(game, 0, "Eve"))
    player_commands.merge(db, ids(db)["Anne"], ids(db)["Ann"])
    assert game_commands.undo_or_redo(db, uid, redo=False).stored.game.players == ("Ann", "Bob")


def test_a_name_used_only_in_a_deleted_game_can_be_taken(db):
    deleted = game_commands.delete_game(db, seat(db, "Ann", "Rob"))
    uid = seat(db, "Bob", "Cat")
    player_commands.rename(db, ids(db)["Bob"], "Rob")
    game_commands.bring_back(db, deleted)
    assert [game_commands.load(db, game).stored.game.players for game in (uid, deleted)] == [
        ("Rob", "Cat"),
        ("Ann", "Rob (2)"),
    ]


def test_no_two_at_a_table_have_one_colour(db):
    uid = seat(db, "Ann", "Bob", "Cat")
    player_commands.set_colour(db, ids(db)["Cat"], 0)
    assert game_commands.load(db, uid).stored.colours == (0, 1, 2)
    assert player_commands.get(db, ids(db)["Cat"]).colour == 0


def test_a_newcomer_gets_a_colour_that_is_free_at_their_table(db):
    seat(db, "Ann", "Bob")
    player_commands.set_colour(db, ids(db)["Ann"], 2)
    player_commands.set_colour(db, ids(db)["Bob"], 4)
    seat(db, "Cat", "Dan", "Ann", "Bob")
    assert [player_commands.get(db, ids(db)[name]).colour for name in ("Cat", "Dan")] == [3, 5]


def test_a_number_replaces_a_number_and_fits_in_the_longest_name():
    names = [numbered("Sam", 1), numbered("Sam (2)", 3), numbered("x" * 25 + " " + "y" * 4, 2)]
    assert names == ["Sam", "Sam (3)", "x" * 25 + " (2)"]


def test_two_who_would_sit_together_after_an_undo_cannot_be_merged(db):
    uid = seat(db, "Ann", "Anne")
    game_commands.change(db, uid, Step("the seat"), lambda game: mishaps.give_seat(game, 1, "Eve"))
    seat(db, "Anne", "Bob")
    with pytest.raises(Refusal, match=r"^Anne and Ann sat at one table in the game of \d"):
        player_commands.merge(db, ids(db)["Anne"], ids(db)["Ann"])
    assert player_commands.merge(db, ids(db)["Anne"], ids(db)["Eve"]).name == "Eve"

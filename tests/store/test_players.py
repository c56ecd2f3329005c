import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import games, players
from scorekeeper.store.games import Step
from tests.support.games import nomination


def seat(db, *names):
    return games.create(db, nomination(players=names))


def ids(db):
    return {player.name: player.id for player in players.known(db)}


def test_one_name_in_any_case_is_one_player(db):
    seat(db, "Zoë", "Bob")
    assert games.load(db, seat(db, "ZOË", "bob")).entry.game.players == ("Zoë", "Bob")


def test_a_new_name_shows_in_old_games_and_stays_text(db):
    uid, name = seat(db, "Ann", "Bob"), "'); DROP TABLE game;--"
    players.rename(db, ids(db)["Ann"], name)
    assert games.load(db, uid).entry.game.players == (name, "Bob")
    with pytest.raises(Refusal, match="already a Bob"):
        players.rename(db, ids(db)[name], "BOB")


def test_two_who_sat_at_one_table_cannot_be_merged(db):
    seat(db, "Ann", "Anne")
    with pytest.raises(Refusal, match="sat at one table"):
        players.merge(db, ids(db)["Anne"], ids(db)["Ann"])


def test_undo_still_works_across_a_merge(db):
    uid = seat(db, "Anne", "Bob")
    seat(db, "Anne", "Dan")
    seat(db, "Ann", "Cat")
    games.change(db, uid, Step("the seat"), lambda game: mishaps.give_seat(game, 0, "Eve"))
    players.merge(db, ids(db)["Anne"], ids(db)["Ann"])
    assert games.retrace(db, uid, redo=False).entry.game.players == ("Ann", "Bob")

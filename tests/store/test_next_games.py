"""A game that is started from another's end screen, and who waits for it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlmodel import update

from scorekeeper.rules import mishaps, waiting
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.tables import GameRow, WaitingRow
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import next_games, waiting_list
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.when import When
from tests.support.files import export, stored_games, take_in
from tests.support.games import bid_whist, nomination, store, with_hand

DAYS_AGO = datetime.now(UTC) - timedelta(days=3)


def table(names="Ann Bob Cat Dan"):
    return replace(bid_whist(target=3), players=tuple(names.split()))


def edit(db, uid, change):
    game_commands.change(db, uid, Step("a change"), change)


def finish(db, uid):
    edit(db, uid, lambda game: with_hand(game, 0, 3, "uptown", 9))


def finished(db, *arrivals):
    """Ann and Cat have beaten Bob and Dan."""
    uid = game_commands.create(db, table(), arrivals=[tuple(each.split()) for each in arrivals])
    finish(db, uid)
    return uid


def after(db, uid, names="Ann Bob Cat Dan"):
    return game_commands.create(db, table(names), follows=uid)


def way_back(db, uid):
    return game_commands.load(db, uid).way_back


def queue(db, uid=None):
    return [party.name for party in waiting_list.load(db, uid).waiting]


BEGINNINGS = {
    "a bid": lambda game: auction.bid(game, 0, 0, Bid(3, "uptown")),
    "a note": lambda game: mishaps.write_note(game, "Cornwall"),
    "a seat": lambda game: mishaps.give_seat(game, 0, "Zed"),
}


@pytest.mark.parametrize(
    ("names", "step"), [("Ann Bob Cat Dan", "the rematch"), ("Ann Eve Cat Fay", "the changeover")]
)
def test_a_blank_next_game_is_taken_back_and_leaves_no_deleted_game(db, names, step):
    first = finished(db)
    second = after(db, first, names)
    assert way_back(db, second) == next_games.WayBack(first, step)
    next_games.take_back(db, second)
    assert [stored.uid for stored in stored_games(db)] == [first]
    assert stored_games(db, deleted=True) == []


def test_other_players_at_a_game_with_no_partners_are_still_a_rematch(db):
    first = game_commands.create(db, mishaps.stop(nomination()))
    second = game_commands.create(db, nomination(players=("Ann", "Eve")), follows=first)
    assert way_back(db, second).step == "the rematch"


@pytest.mark.parametrize("beginning", BEGINNINGS)
def test_a_next_game_with_anything_in_it_is_not_taken_back_until_that_is_undone(db, beginning):
    first = finished(db)
    second = after(db, first)
    edit(db, second, BEGINNINGS[beginning])
    with pytest.raises(Refusal, match="has begun"):
        next_games.take_back(db, second)
    game_commands.undo_or_redo(db, second, redo=False)
    assert way_back(db, second).uid == first


@pytest.mark.parametrize("beginning", [BEGINNINGS["a bid"], BEGINNINGS["a note"], mishaps.stop])
def test_a_next_game_that_began_with_something_in_it_is_among_the_deleted(db, beginning):
    second = game_commands.create(db, beginning(table()), follows=finished(db))
    game_commands.delete_game(db, second)
    assert [stored.uid for stored in stored_games(db, deleted=True)] == [second]


def test_an_empty_game_that_follows_none_is_among_the_deleted(db):
    uid = game_commands.create(db, table())
    game_commands.delete_game(db, uid)
    assert [stored.uid for stored in stored_games(db, deleted=True)] == [uid]


def test_there_is_no_way_back_to_a_deleted_game(db):
    first = finished(db)
    second = after(db, first)
    game_commands.delete_game(db, first)
    assert way_back(db, second) is None


def test_a_blank_next_game_gives_way_to_another_and_one_that_has_begun_stays(db):
    first = finished(db)
    after(db, first)
    begun = after(db, first, "Ann Eve Cat Fay")
    edit(db, begun, BEGINNINGS["a bid"])
    last = after(db, first, "Ann Gus Cat Ivo")
    assert {stored.uid for stored in stored_games(db)} == {first, begun, last}
    assert next_games.in_progress_after(db, first) == last


def test_a_rematch_asks_about_a_next_game_only_once_that_has_begun(db):
    first = finished(db)
    second = after(db, first)
    assert next_games.later_game_in_play(db, first) is None
    edit(db, second, BEGINNINGS["a bid"])
    assert next_games.later_game_in_play(db, first).uid == second
    game_commands.delete_game(db, second)
    assert next_games.later_game_in_play(db, first) is None


def test_a_game_begun_earlier_is_a_later_game_only_once_it_is_played_on(db):
    earlier = game_commands.create(db, table("Eve Fay Gus Ivo"), when=When.at(DAYS_AGO))
    first = finished(db)
    assert next_games.later_game_in_play(db, first) is None
    edit(db, earlier, BEGINNINGS["a bid"])
    assert next_games.later_game_in_play(db, first).uid == earlier


def test_a_later_game_that_was_left_days_ago_is_not_on(db):
    long_ago = When.at(DAYS_AGO - timedelta(days=1))
    first = game_commands.create(db, mishaps.stop(table()), when=long_ago)
    game_commands.create(db, table())
    assert next_games.later_game_in_play(db, first) is not None
    with db.writing() as session:
        session.exec(update(GameRow).values(touched=DAYS_AGO))
    assert next_games.later_game_in_play(db, first) is None


def test_the_losers_go_to_the_back_and_taking_it_back_restores_the_list(db):
    first = finished(db, "Eve Fay", "Gus")
    assert queue(db) == ["Eve & Fay", "Gus"]
    second = after(db, first, "Ann Eve Cat Fay")
    assert queue(db) == ["Gus", "Bob & Dan"]
    next_games.take_back(db, second)
    assert queue(db) == ["Eve & Fay", "Gus"]


def test_a_wait_is_counted_in_the_games_that_have_finished_since(db):
    second = after(db, finished(db, "Eve Fay", "Gus"), "Ann Eve Cat Fay")

    def waits():
        evening = waiting_list.load(db)
        return {party.name: evening.games_waited(party) for party in evening.waiting}

    assert waits() == {"Gus": 1, "Bob & Dan": 0}
    finish(db, second)
    assert waits() == {"Gus": 2, "Bob & Dan": 1}


def test_someone_who_has_left_stays_off_the_list_until_they_sit_down_again(db):
    second = after(db, finished(db), "Ann Eve Cat Fay")
    waiting_list.change(db, second, lambda evening: waiting.leave(evening, "Bob"))
    assert queue(db) == ["Dan"]
    finish(db, second)
    third = after(db, second, "Ann Bob Cat Dan")
    finish(db, third)
    after(db, third, "Ann Eve Cat Fay")
    assert queue(db) == ["Bob & Dan"]


def test_a_player_who_gives_up_a_seat_goes_to_the_back_and_undo_restores_the_list(db):
    uid = game_commands.create(db, table(), arrivals=[("Eve",), ("Fay",)])
    edit(db, uid, lambda game: mishaps.give_seat(game, 1, "Eve"))
    assert queue(db) == ["Fay", "Bob"]
    game_commands.undo_or_redo(db, uid, redo=False)
    assert queue(db) == ["Eve", "Fay"]


def test_those_who_played_a_deleted_game_are_still_here(db):
    game_commands.delete_game(db, finished(db, "Eve"))
    assert queue(db) == ["Eve", "Ann & Cat", "Bob & Dan"]


def test_nobody_waits_for_a_game_with_no_partners(db):
    finished(db, "Eve")
    assert queue(db, game_commands.create(db, nomination(players=("Gus", "Ivo")))) == []
    assert queue(db) == ["Eve"]


def test_another_evenings_list_and_players_are_forgotten(db):
    finished(db, "Eve")
    with db.writing() as session:
        session.exec(update(WaitingRow).values(changed=DAYS_AGO))
        then = dict.fromkeys(("started", "ended", "touched"), DAYS_AGO)
        session.exec(update(GameRow).values(day=DAYS_AGO.date(), **then))
    game_commands.create(db, table("Fay Gus Ivo Jon"))
    assert queue(db) == []


async def test_nobody_is_here_because_of_a_past_result_or_a_game_finished_elsewhere(db, tmp_path):
    elsewhere = store(tmp_path / "elsewhere")
    finished(elsewhere, "Eve")
    await take_in(db, export(elsewhere))
    elsewhere.close()
    game_commands.create(db, past_result(BidWhistGame, [(("Kim", "Lee"), 7), (("Max", "Ned"), 2)]))
    game_commands.create(db, table("Fay Gus Ivo Jon"))
    assert queue(db) == []


def test_those_at_a_game_that_was_given_up_wait_until_it_is_played_on(db):
    first = game_commands.create(db, table())
    second = game_commands.create(db, table("Eve Fay Gus Ivo"))
    assert queue(db, second) == ["Ann & Cat", "Bob & Dan"]
    edit(db, first, BEGINNINGS["a bid"])
    assert queue(db, second) == []


def test_a_merge_keeps_the_place_of_the_spelling_that_is_still_here(db):
    uid = finished(db, "Evie", "Fay", "Eve")
    waiting_list.change(db, uid, lambda evening: waiting.leave(evening, "Eve"))
    evie, eve = (player_commands.called(db, name).id for name in ("Evie", "Eve"))
    player_commands.merge(db, evie, into=eve)
    assert queue(db) == ["Eve", "Fay"]


def test_the_name_of_someone_who_is_only_waiting_is_taken(db):
    finished(db, "Eve")
    with pytest.raises(Refusal, match="already called Eve"):
        player_commands.rename(db, player_commands.called(db, "Ann").id, "Eve")

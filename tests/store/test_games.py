from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.house_rules import PRESETS
from scorekeeper.rules.nomination import play
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import rule_sets
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import next_games
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.store.games.search import Search
from scorekeeper.store.games.sheet_json import patch_between, patched
from scorekeeper.store.players import commands as player_commands
from scorekeeper.when import When
from tests.support.games import (
    any_rules,
    bid_whist,
    mishap,
    next_tap,
    nomination,
    store,
    with_round,
)

WON = with_round(nomination(1), (1, 0, 0, 1), (1, 0, 0, 0))


def test_undoing_everything_gives_the_empty_sheet_and_redoing_brings_it_back(db, dice):
    for _ in range(8):
        states = [any_rules(dice)]
        uid = game_commands.create(db, states[0])
        while len(states) < 60 and not states[-1].over:
            edit = (mishap if dice.random() < 0.15 else next_tap)(states[-1], dice)
            with suppress(Refusal):
                game = game_commands.change(db, uid, Step("a tap"), edit).stored.game
                states += [game] * (game != states[-1])
        db.close()
        assert [
            game_commands.undo_or_redo(db, uid, redo=False).stored.game for _ in states[1:]
        ] == states[-2::-1]
        assert game_commands.load(db, uid).undo is None
        assert [
            game_commands.undo_or_redo(db, uid, redo=True).stored.game for _ in states[1:]
        ] == states[1:]


def test_steps_are_named_and_a_new_one_ends_redo(db):
    uid = game_commands.create(db, nomination())
    assert (
        game_commands.change(db, uid, Step("bid", 1), lambda g: play.bid(g, 0, 1, 1)).undo
        == "Bob’s bid"
    )
    assert game_commands.undo_or_redo(db, uid, redo=False).redo == "Bob’s bid"
    game_commands.change(db, uid, Step("bid", 0), lambda game: play.bid(game, 0, 0, 0))
    assert game_commands.load(db, uid).redo is None


def test_only_the_steps_of_long_finished_games_are_dropped(db, monkeypatch):
    over, playing = (game_commands.create(db, nomination()) for _ in range(2))
    game_commands.change(db, over, Step("stopping"), mishaps.stop)
    game_commands.change(db, playing, Step("a bid"), lambda game: play.bid(game, 0, 0, 0))
    monkeypatch.setattr(game_commands, "GAMES_WITH_STEPS", 0)
    game_commands.drop_old_steps(db)
    assert game_commands.load(db, over).undo == "stopping"
    monkeypatch.setattr(game_commands, "STEPS_KEPT_FOR", timedelta(0))
    game_commands.drop_old_steps(db)
    assert (game_commands.load(db, over).undo, game_commands.load(db, playing).undo) == (
        None,
        "a bid",
    )


def test_history_is_filtered_and_paged_newest_first(tmp_path):
    db = store(
        tmp_path,
        [nomination(), bid_whist(), nomination(players=("Ann", "Eve"))] * 2,
        hours_apart=24,
    )

    def found(limit=9, skip=0, **search):
        return [int(e.uid[5:]) for e in game_search.latest(db, Search(**search), limit, skip)]

    eve = next(player.uid for player in player_commands.known(db) if player.name == "Eve")
    assert (found(2), found(2, 4)) == ([5, 4], [1, 0])
    assert (found(kind="bid-whist"), found(player=eve)) == ([4, 1], [5, 2])
    day = game_commands.load(db, "game-4").stored.when.day
    assert (found(since=day), found(before=day)) == ([5, 4], [3, 2, 1, 0])


def test_a_deleted_game_can_be_brought_back_after_a_restart(db):
    uid = game_commands.create(db, nomination())
    game_commands.delete_game(db, uid)
    db = store(db.disk.folder)
    with pytest.raises(Missing, match="deleted"):
        game_commands.load(db, uid)
    game_commands.bring_back(db, uid)
    assert game_search.in_progress(db, 5).total == 1


def test_changing_saved_rules_leaves_earlier_games_alone(db):
    kitchen, traditional, _ = PRESETS.values()
    rule_sets.save(db, "bid-whist", "Ours", kitchen)
    uid = game_commands.create(db, bid_whist(kitchen))
    assert rule_sets.save(db, "bid-whist", "ours", traditional).rules == kitchen
    assert rule_sets.saved(db, "bid-whist") == {"ours": traditional}
    assert game_commands.load(db, uid).stored.game.rules == kitchen


def test_a_change_of_date_is_a_step(db):
    uid = game_commands.create(db, nomination())
    today, then = (
        game_commands.load(db, uid).stored.when,
        When.at(datetime(1969, 7, 20, 20, tzinfo=UTC)),
    )
    assert game_commands.change_date(db, uid, then).stored.when == then
    assert game_commands.undo_or_redo(db, uid, redo=False).stored.when == today


def test_a_game_has_one_sequel_at_a_time(db):
    first = game_commands.create(db, mishaps.stop(nomination()))
    second = game_commands.create(db, nomination(), follows=first)
    assert (
        game_commands.create(db, nomination(), follows=first)
        == second
        == next_games.in_progress_after(db, first)
    )
    assert [stored_game.uid for stored_game in game_search.chain(db, second)] == [second, first]
    others = game_commands.create(db, nomination(players=("Eve", "Fay")), follows=first)
    assert next_games.in_progress_after(db, first) == others != second


def test_a_deleted_or_finished_game_is_no_sequel_and_a_deleted_one_is_no_link_in_a_chain(db):
    first = game_commands.create(db, WON)
    second = game_commands.create(db, WON, follows=first)
    third = game_commands.create(db, nomination(), follows=second)
    game_commands.delete_game(db, second)
    assert (next_games.in_progress_after(db, first), next_games.in_progress_after(db, second)) == (
        None,
        third,
    )
    assert [
        [stored_game.uid for stored_game in game_search.chain(db, uid)] for uid in (third, second)
    ] == [
        [third, first],
        [first],
    ]
    game_commands.delete_game(db, third)
    assert next_games.in_progress_after(db, second) is None


def test_what_is_in_progress_and_what_is_unexported_leave_out_the_deleted(db):
    older, _, *deleted = (
        game_commands.create(db, game) for game in (nomination(), nomination(), nomination(), WON)
    )
    game_commands.create(db, WON)
    for uid in deleted:
        game_commands.delete_game(db, uid)
    game_commands.change(db, older, Step("a bid"), lambda game: play.bid(game, 0, 0, 0))
    found = game_search.in_progress(db, 1)
    assert (
        [stored_game.uid for stored_game in found.games],
        found.total,
        game_search.never_exported(db),
    ) == (
        [older],
        2,
        1,
    )
    assert [
        stored_game.uid for stored_game in game_search.latest(db, Search(deleted=True), 9)
    ] == deleted[::-1]


def test_the_games_last_tapped_keep_their_steps(db, monkeypatch):
    monkeypatch.setattr(game_commands, "STEPS_KEPT_FOR", timedelta(0))
    monkeypatch.setattr(game_commands, "GAMES_WITH_STEPS", 1)
    uids = [game_commands.create(db, WON) for _ in range(3)]
    for uid in (uids[1], uids[0], uids[2], uids[1]):
        game_commands.change(db, uid, Step("a point"), lambda game: mishaps.adjust(game, 0, 0, 1))
    game_commands.drop_old_steps(db)
    assert [game_commands.load(db, uid).undo for uid in uids] == [None, "a point", None]


def test_a_step_holds_only_the_rounds_that_it_changed():
    here, there = (
        {"seed": 1, "first": 0, "rounds": [1, 2, 3]},
        {"seed": 1, "first": 2, "rounds": [1, 2, 4, 5]},
    )
    assert patch_between(here, there) == {"first": 2, "kept": 2, "rounds": [4, 5]}
    assert patched(here, patch_between(here, there)) == there


def test_a_change_that_changes_nothing_is_no_step(db):
    uid = game_commands.create(db, WON)
    started = game_commands.load(db, uid).stored.when
    assert game_commands.change(db, uid, Step("nothing"), lambda game: game).undo is None
    assert game_commands.change_date(db, uid, started).undo is None
    assert (
        game_commands.change_date(db, uid, started.moved_to(started.day - timedelta(days=1))).undo
        == "the change of date"
    )


def test_warming_up_stores_nothing(db):
    uid = game_commands.create(db, nomination())
    before = game_commands.load(db, uid)
    game_commands.warm_up(db, uid)
    assert game_commands.load(db, uid) == before

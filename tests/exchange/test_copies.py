"""One game on two devices, A and B."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.house_rules import PRESETS
from scorekeeper.store import rule_sets
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.sync import disputes, exporter, new_games
from scorekeeper.when import When
from tests.support.files import (
    accept,
    asked,
    export,
    exported,
    file_of,
    plan_of,
    stored_games,
    take_in,
    typed,
)
from tests.support.games import bid_whist, nomination, played, store, with_round

UID = "game-0"
WON_BY_ANN = with_round(nomination(1), (1, 0, 0, 1), (1, 0, 0, 0))


@pytest.fixture
async def pair(tmp_path):
    a, b = store(tmp_path / "a", [WON_BY_ANN]), store(tmp_path / "b")
    await take_in(b, export(a))
    return a, b


@pytest.fixture
async def disputed(pair):
    """A counts its own copy, won by Bob, beside B's, won by Cat."""
    a, b = pair
    give(a, 1)
    give(b, 2)
    await take_in(a, export(b))
    return pair


def edit(db, change):
    game_commands.change(db, UID, Step("a change"), change)


def give(db, column):
    edit(db, lambda game: mishaps.adjust(game, 0, column, 50))


def winners(db):
    board = leaderboard.placings(db, leaderboard.Selection("nomination-whist"))
    return sorted(p.name for p in board for _ in range(p.wins))


def won_by(winner, loser):
    return with_round(nomination(1, players=(winner, loser)), (1, 1), (1, 0))


def player(db, name):
    return next(player.id for player in player_commands.known(db) if player.name == name)


@pytest.mark.parametrize(
    ("change", "winner"),
    [
        (lambda game: mishaps.adjust(game, 0, 3, 50), "Dan"),
        (lambda game: mishaps.give_seat(game, 0, "Eve"), "Eve"),
        (lambda game: mishaps.reseat(game, ("Dan", "Cat", "Bob", "Ann")), "Ann"),
    ],
)
async def test_a_descendant_replaces_the_stored_copy_as_one_step(pair, change, winner):
    a, b = pair
    old = export(a)
    edit(b, change)
    assert await take_in(a, export(b)) == "1 game brought up to date."
    assert [await take_in(b, export(a)), await take_in(a, old)] == ["1 game already here."] * 2
    assert winners(a) == winners(b) == [winner]
    assert game_commands.undo_or_redo(a, UID, redo=False).stored.game == WON_BY_ANN


async def test_an_export_from_before_a_misdeal_changes_nothing(tmp_path):
    db = store(tmp_path, [play.bid(nomination(), 0, 0, 1)])
    file = export(db)
    edit(db, lambda game: mishaps.misdeal(game, 0))
    assert (await take_in(db, file), stored_games(db)[0].game.rounds) == (
        "1 game already here.",
        (),
    )


@pytest.mark.parametrize("keep_the_rival", [False, True])
async def test_a_dispute_is_settled_once_for_both(pair, keep_the_rival):
    a, b = pair
    give(a, 1)
    give(b, 2)
    from_b = export(b)
    assert "disagrees" in await take_in(a, from_b)
    await take_in(b, export(a))
    assert [[stored_game.disputed for stored_game in stored_games(db)] for db in pair] == [
        [True, True]
    ] * 2
    assert (winners(a), winners(b)) == (["Bob"], ["Cat"])
    assert (
        disputes.keep_copy(
            a, next(e.uid for e in stored_games(a) if bool(e.copy_of) == keep_the_rival)
        )
        == UID
    )
    assert await take_in(a, from_b) == "1 game already here."
    await take_in(b, export(a))
    assert [[(e.uid, e.disputed) for e in stored_games(db)] for db in pair] == [[(UID, False)]] * 2
    assert winners(a) == winners(b) == ["Cat" if keep_the_rival else "Bob"]


async def test_one_copy_counts_whatever_is_deleted_or_brought_back(disputed):
    a, _ = disputed
    deleted = game_commands.delete_game(a, UID)
    assert winners(a) == ["Cat"]
    game_commands.bring_back(a, deleted)
    assert (winners(a), [stored_game.disputed for stored_game in stored_games(a)]) == (
        ["Cat"],
        [True, True],
    )


async def test_a_deletion_travels_and_an_older_copy_does_not_undo_it(pair):
    a, b = pair
    game_commands.delete_game(a, UID)
    assert await take_in(a, export(b)) == "1 game left deleted."
    assert await take_in(b, export(a)) == "1 game deleted."
    await take_in(a, export(b))
    assert [(winners(db), len(stored_games(db, deleted=True))) for db in pair] == [([], 1)] * 2
    game_commands.bring_back(b, UID)
    assert (await take_in(a, export(b)), winners(a)) == ("1 game brought back.", ["Ann"])


async def test_a_deletion_can_be_declined_or_taken_back(pair):
    a, b = pair
    older = export(b)
    game_commands.delete_game(a, UID)
    deletion = export(a)
    await take_in(b, deletion, {f"delete:{UID}": "keep"})
    await take_in(b, deletion)
    assert await take_in(a, older, {f"deleted:{UID}": "back"}) == "1 game brought back."
    assert winners(a) == winners(b) == ["Ann"]


async def test_a_game_that_was_corrected_meanwhile_outlasts_its_deletion(pair):
    a, b = pair
    game_commands.delete_game(a, UID)
    give(b, 2)
    await take_in(b, export(a))
    await take_in(a, export(b))
    assert winners(a) == winners(b) == ["Cat"]


@pytest.mark.parametrize("on_both", [False, True])
async def test_a_dispute_can_be_two_games(disputed, on_both):
    a, b = disputed
    await take_in(b, export(a))
    for db in disputed[: 1 + on_both]:
        disputes.keep_all(db, UID)
    await take_in(b, export(a))
    await take_in(a, export(b))
    assert winners(a) == winners(b) == ["Bob", "Cat"]
    assert disputes.open_disputes(a) == disputes.open_disputes(b) == []


async def test_a_plan_stores_nothing(pair):
    a, b = pair
    give(b, 1)
    player_commands.rename(b, player(b, "Bob"), "Rob")
    game_commands.create(b, nomination(players=("Eve", "Fay")))
    before = export(a)
    assert (await plan_of(a, export(b))).summary == "1 new · 1 to bring up to date"
    assert (export(a), len(player_commands.known(a))) == (before, 4)


async def test_another_households_sam_is_a_question_and_keeps_his_name(tmp_path):
    a, b = (store(tmp_path / name, [won_by("Sam", name)], name) for name in "ab")
    player_commands.rename(a, player(a, "Sam"), "Sam B")
    assert await asked(b, export(a)) == ["Sam B was once called Sam."]
    await accept(b, export(a))
    assert winners(b) == ["Sam", "Sam B"]


async def test_a_rename_can_be_declined_for_good(pair):
    a, b = pair
    player_commands.rename(a, player(a, "Ann"), "Al")
    await take_in(b, export(a), {"rename:ann": "keep"})
    await take_in(b, export(a))
    assert winners(b) == ["Ann"]


async def test_a_wrong_merge_can_be_declined_and_is_then_undone_elsewhere(pair):
    a, b = pair
    game_commands.create(a, won_by("Annie", "Bob"))
    await take_in(b, export(a))
    player_commands.merge(b, player(b, "Annie"), player(b, "Ann"))
    await take_in(a, export(b), {"merge:annie+ann": "two"})
    await take_in(a, export(b))
    assert winners(a) == ["Ann", "Annie"]
    await accept(b, export(a))
    assert winners(a) == winners(b) == ["Ann", "Annie"]


async def test_a_player_renamed_before_there_were_ids_is_one_question(tmp_path):
    season = [replace(WON_BY_ANN, seed=seed) for seed in range(30)]
    a = store(
        tmp_path / "a",
        [replace(g, players=("Anne", *g.players[1:])) for g in season],
        hours_apart=0,
    )
    await take_in(
        b := store(tmp_path / "b"),
        re.sub(
            rb',"ancestry":{.*?}|Anne',
            lambda m: b"Ann" * (m[0] == b"Anne"),
            re.sub(rb',"player_ids":\[.*?\]|"people":\[.*?\n\],', b"", export(a), flags=re.S),
        ),
    )
    assert await asked(b, export(a)) == ["Anne has the seat of Ann in a game that is here already."]
    assert await accept(b, export(a)) == "30 games already here."
    await accept(a, export(b))
    assert len({*winners(a), *winners(b)}) == 1


async def test_changed_rules_are_at_most_two_sets_however_often_they_are_exchanged(pair):
    a, b = pair
    for db, preset in ((a, "Oh Hell"), (b, "Contract Whist")):
        rule_sets.save(db, "nomination-whist", "Friday", PRESETS[preset])
    for _ in range(3):
        await take_in(a, export(b))
        await take_in(b, export(a))
    assert [list(rule_sets.saved(db, "nomination-whist")) for db in pair] == [
        ["Friday", "Friday (2)"]
    ] * 2


async def test_a_rename_and_a_merge_travel_and_outlast_the_old_name(pair):
    a, b = pair
    game_commands.create(b, with_round(nomination(1, players=("Annie", "Bob")), (1, 1), (1, 0)))
    await take_in(a, export(b))
    player_commands.merge(a, player(a, "Annie"), player(a, "Ann"))
    player_commands.rename(a, player(a, "Ann"), "Anne")
    await take_in(a, export(b))
    await accept(a, file_of([WON_BY_ANN], "typed"))
    await take_in(b, export(a))
    assert winners(a) == winners(b) == ["Anne"] * 3


async def test_two_players_can_swap_names(pair):
    a, b = pair
    for old, new in (("Ann", "X"), ("Bob", "Ann"), ("X", "Bob")):
        player_commands.rename(a, player(a, old), new)
    await take_in(b, export(a))
    assert stored_games(b)[0].game.players == ("Bob", "Ann", "Cat", "Dan")


async def test_saved_rules_hidden_players_and_colours_travel(pair, db):
    a, _ = pair
    rule_sets.save(a, "nomination-whist", "Ours", PRESETS["Romanian Whist"])
    player_commands.set_hidden(a, player(a, "Bob"), hidden=True)
    player_commands.set_colour(a, player(a, "Bob"), 9)
    assert await take_in(db, export(a)) == "1 game added and 1 set of house rules added."
    bob = player_commands.get(db, player(db, "Bob"))
    assert (bob.hidden, bob.colour, rule_sets.saved(db, "nomination-whist")) == (
        True,
        9,
        {"Ours": PRESETS["Romanian Whist"]},
    )
    assert "saved_rules" not in json.loads(export(a, uid=UID))


async def test_a_copy_with_no_ancestry_is_compared_by_its_sheet(db, dice):
    early = played(nomination(), dice, until=3)
    later = played(changes.change_players(early, 3, (), changes.Newcomer("Eve", 1)), dice)
    answers = [await take_in(db, file_of([game])) for game in (early, later, early)]
    assert answers == ["1 game added.", "1 game brought up to date.", "1 game already here."]
    assert [stored_game.game for stored_game in stored_games(db)] == [later]
    assert "disagrees" in await take_in(db, file_of([mishaps.adjust(later, 0, 0, 1)]))


async def test_an_export_that_was_edited_by_hand_is_not_ignored(pair):
    a, _ = pair
    (game,) = exported(a)
    game["rounds"][0]["tricks"] = [0, 1, 0, 0]
    assert "disagrees" in await take_in(a, typed(game))


@pytest.mark.parametrize("date", [{}, {"started": "2026-12-26"}])
async def test_a_count_fixed_in_a_file_with_no_ids_is_still_one_game(db, dice, date):
    def without_ids(*sheets):
        kept = ("game", "players", "rounds")
        return typed(
            *(
                {**{key: game[key] for key in kept}, **date}
                for game in json.loads(file_of(sheets))["games"]
            )
        )

    first, second = played(nomination(), dice), played(nomination(), dice)
    assert await take_in(db, without_ids(first, second)) == "2 games added."
    await take_in(db, without_ids(first, mishaps.adjust(second, 0, 0, 1)))
    assert [
        stored_game.disputed for stored_game in stored_games(db) if not stored_game.copy_of
    ] == [False, True]


async def test_a_change_of_colour_does_not_undo_a_rename(pair):
    a, b = pair
    player_commands.rename(a, player(a, "Ann"), "Al")
    player_commands.set_colour(b, player(b, "Ann"), 7)
    await take_in(a, export(b))
    await take_in(b, export(a))
    assert winners(a) == winners(b) == ["Al"]


async def test_a_renamed_player_is_not_taken_for_their_new_namesake(tmp_path):
    a, b = (store(tmp_path / name, [WON_BY_ANN]) for name in "ab")
    player_commands.rename(a, player(a, "Ann"), "Ann B")
    game_commands.create(a, nomination(players=("Ann", "Bob")))
    await accept(b, export(a))
    assert winners(b) == ["Ann B"]


async def test_a_name_changed_by_hand_outranks_its_id(pair, db):
    await take_in(db, export(pair[0]).replace(b'"players":["Ann"', b'"players":["Eve"'))
    assert winners(db) == ["Eve"]


async def test_a_past_result_that_differs_from_a_sheet_of_that_day_is_not_dropped(db):
    players = {"players": "Ann,Bob,Cat,Dan"}
    (game,) = json.loads(file_of([WON_BY_ANN]))["games"]
    await take_in(db, typed({**game, "started": "2025-03-14"}))
    assert "already here" in await take_in(db, b"Date,Dan,Cat,Bob,Ann\n2025-03-14,0,5,5,6", players)
    assert await take_in(db, b"Date,Ann,Bob,Cat,Dan\n2025-03-14,9,2,4,1") == "1 game added."


async def test_a_spreadsheets_own_game_names_are_not_ids(db):
    rows = (f"2025-03-{day},Game 1,{name},5" for day in (14, 21) for name in ("Ann", "Bob"))
    assert (
        await take_in(db, "\n".join(["Date,ID,Player,Score", *rows]).encode()) == "2 games added."
    )


async def test_two_who_were_merged_here_but_sat_together_elsewhere_are_parted(pair):
    a, b = pair
    game_commands.create(b, with_round(nomination(1, players=("Annie", "Bob")), (1, 1), (1, 0)))
    await take_in(a, export(b))
    player_commands.merge(a, player(a, "Annie"), player(a, "Ann"))
    game_commands.create(b, nomination(players=("Ann", "Annie")))
    await accept(a, export(b))
    await take_in(b, export(a))
    assert winners(a) == winners(b) == ["Ann", "Annie"]


async def test_a_loser_brought_back_after_its_game_was_deleted_is_the_game(disputed):
    a, b = disputed
    loser = game_commands.delete_game(a, UID)
    game_commands.delete_game(a, UID)
    game_commands.bring_back(a, loser)
    assert (
        [(stored_game.uid, stored_game.disputed) for stored_game in stored_games(a)],
        winners(a),
    ) == (
        [(UID, False)],
        ["Bob"],
    )
    assert await take_in(b, export(a)) == "1 game brought up to date."


async def test_a_dispute_travels_with_the_same_copy_counting(disputed, db):
    a, _ = disputed
    assert (
        await take_in(db, export(a))
        == "1 game added and 1 game kept beside a copy that disagrees (pick one in History)."
    )
    assert (winners(db), [stored_game.copy_of for stored_game in stored_games(db)]) == (
        ["Bob"],
        [None, UID],
    )
    assert export(db, "csv").decode().count(",no,") == 4


async def test_an_update_is_a_named_step_brings_its_date_and_needs_no_export(pair):
    a, b = pair
    then = datetime(2020, 1, 1, tzinfo=UTC)
    game_commands.change_date(b, UID, When.at(then))
    await take_in(a, export(b))
    state = game_commands.load(a, UID)
    assert (state.undo, state.stored.when.started, game_search.never_exported(a)) == (
        "the import",
        then,
        0,
    )
    assert game_search.never_exported(b) == 1


async def test_another_kind_of_game_under_the_same_id_disagrees(pair):
    assert "disagrees" in await take_in(pair[0], file_of([bid_whist()]))


async def test_an_undated_game_is_known_again_only_by_its_own_rounds(db, dice):
    def undated(game):
        (written,) = json.loads(file_of([game]))["games"]
        return typed({key: written[key] for key in ("game", "players", "rounds")})

    sheets = [played(nomination(), dice) for _ in range(2)]
    assert [await take_in(db, undated(game)) for game in sheets * 2] == ["1 game added."] * 2 + [
        "1 game already here."
    ] * 2


async def test_a_batch_of_games_is_stored_and_exported_whole(db, monkeypatch):
    for module in (new_games, exporter):
        monkeypatch.setattr(module, "_BATCH", 2)
    await take_in(db, file_of([WON_BY_ANN] * 5))
    assert ([game["id"][-1] for game in exported(db)], winners(db)) == (list("01234"), ["Ann"] * 5)


async def test_a_second_change_is_newer_than_the_first(pair):
    a, b = pair
    for column, winner in ((1, "Bob"), (2, "Cat")):
        edit(a, lambda game, column=column: mishaps.adjust(game, 0, column, 50 * column))
        assert (await take_in(b, export(a)), winners(b)) == ("1 game brought up to date.", [winner])


async def test_of_three_copies_the_chosen_one_is_left(pair, tmp_path):
    a, b = pair
    await take_in(c := store(tmp_path / "c"), export(a))
    for column, device in enumerate((a, b, c), 1):
        give(device, column)
        await take_in(a, export(device))
    game_commands.delete_game(a, UID)
    assert ([stored_game.disputed for stored_game in stored_games(a)], winners(a)) == (
        [True, True],
        ["Cat"],
    )


async def test_an_imported_game_that_is_finished_is_not_in_progress(db):
    await take_in(db, file_of([WON_BY_ANN, nomination()]))
    assert [stored_game.uid for stored_game in game_search.in_progress(db, 9).games] == ["game-1"]

"""Who the people in a file are taken to be."""

import json
from dataclasses import replace

import pytest

from scorekeeper.store import rule_sets
from scorekeeper.store.db import backups
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import RENAMED
from scorekeeper.store.stats import leaderboard
from tests.support.files import accept, export, stored_games, take_in, typed
from tests.support.games import bid_whist, nomination, with_hand


def person(uid, name, **more):
    return {"id": uid, "name": name, **more}


def table(uid, *seats):
    """Each seat is an id and a name, such as "a:Ann"."""
    ids, names = zip(*(seat.split(":") for seat in seats), strict=True)
    return {"game": "nomination-whist", "id": uid, "players": names, "player_ids": ids}


def people(db):
    return {one.pop("id"): one for one in json.loads(export(db))["people"]}


def seating(db):
    return {stored_game.uid: stored_game.game.players for stored_game in stored_games(db)}


def number_of(db, name):
    return next(player.id for player in player_commands.known(db) if player.name == name)


@pytest.fixture
async def shared(db):
    """Ann has played Bob, and Cat has played Bob."""
    known = [
        person(name[0].lower(), name, colour=n) for n, name in enumerate(("Ann", "Bob", "Cat"))
    ]
    await take_in(
        db, typed(table("1", "a:Ann", "b:Bob"), table("2", "c:Cat", "b:Bob"), people=known)
    )
    return db


async def test_all_that_is_said_of_a_person_comes_out_as_it_went_in(db):
    said = {
        "name": "Ann",
        "colour": 7,
        "hidden": True,
        "revision": 3,
        "other_ids": ["x", "y"],
        "former_names": ["al", "annie"],
    }
    await take_in(
        db, typed(table("1", "a:Ann", "b:Bob"), people=[{"id": "a", **said}, person("b", "Bob")])
    )
    assert people(db) == {"a": said, "b": {"name": "Bob", "colour": 1}}


async def test_a_stranger_with_a_known_name_is_that_player(shared):
    await take_in(
        shared, typed(table("3", "x:ANN", "b:Bob"), people=[person("x", "ANN"), person("b", "Bob")])
    )
    assert (seating(shared)["3"], people(shared)["a"]["other_ids"]) == (("Ann", "Bob"), ["x"])


async def test_a_namesake_of_someone_else_in_the_file_gets_a_number(shared):
    await take_in(
        shared,
        typed(
            table("3", "x:Ann", "a:Ann B"),
            people=[person("a", "Ann B"), person("x", "Ann", revision=2)],
        ),
    )
    assert seating(shared)["3"] == ("Ann (2)", "Ann")
    assert people(shared)["x"]["revision"] == 2 + RENAMED


async def test_a_stranger_is_known_by_a_name_they_once_had(shared):
    anne = person("x", "Anne", revision=RENAMED, former_names=["nobody", "ann"])
    file = typed(table("3", "x:Anne", "b:Bob"), people=[anne, person("b", "Bob")])
    await take_in(shared, file, {"person:anne": "same"})
    assert (seating(shared)["1"], seating(shared)["3"]) == (("Anne", "Bob"),) * 2
    assert people(shared)["a"]["former_names"] == ["ann", "nobody"]


async def test_a_stranger_is_known_by_a_name_that_a_player_here_once_had(shared):
    player_commands.rename(shared, number_of(shared, "Ann"), "Anne")
    await accept(
        shared, typed(table("3", "x:Ann", "b:Bob"), people=[person("x", "Ann"), person("b", "Bob")])
    )
    assert seating(shared)["3"] == ("Anne", "Bob")


async def test_a_former_name_is_no_claim_on_someone_who_is_in_the_file(shared):
    both = [person("a", "Ann"), person("x", "Anne", former_names=["ann"])]
    await take_in(shared, typed(table("3", "x:Anne", "a:Ann"), people=both))
    assert (seating(shared)["3"], "other_ids" in people(shared)["a"]) == (("Anne", "Ann"), False)


async def test_a_stranger_in_a_known_seat_is_whoever_sits_there(shared):
    renamed = [
        person("x", "Cat", revision=RENAMED, former_names=["ann"]),
        person("c", "Kit", revision=RENAMED),
        person("b", "Bob"),
    ]
    await accept(shared, typed(table("1", "x:Cat", "b:Bob"), people=renamed))
    assert seating(shared) == {"1": ("Cat", "Bob"), "2": ("Kit", "Bob")}


async def test_two_who_are_one_in_the_file_become_one(shared):
    one = [person("c", "Cat"), person("a", "Ann", other_ids=["c"])]
    await take_in(shared, typed(table("3", "c:Cat", "b:Bob"), people=[*one, person("b", "Bob")]))
    assert set(seating(shared).values()) == {("Ann", "Bob")}
    assert people(shared)["a"] == {
        "name": "Ann",
        "colour": 0,
        "other_ids": ["c"],
        "former_names": ["cat"],
    }


async def test_two_who_sat_together_here_stay_two(shared):
    before = seating(shared)
    await take_in(shared, typed(people=[person("a", "Ann", other_ids=["b"])]))
    assert seating(shared) == before
    assert people(shared)["a"]["different_from"] == ["b"]


@pytest.mark.parametrize("change", [{"other_ids": ["c"]}, {"revision": 1, "hidden": True}])
async def test_a_file_that_changes_only_people_is_backed_up_first(shared, change):
    assert (
        await take_in(shared, typed(people=[person("a", "Ann", **change)]))
        == "The file holds no games."
    )
    assert len(backups.listed(shared)) == 2


async def test_a_rename_to_the_name_of_someone_unknown_there_joins_them(shared):
    await take_in(shared, typed(people=[person("a", "Cat", revision=RENAMED)]))
    assert (set(seating(shared).values()), people(shared)["a"]["other_ids"]) == (
        {("Cat", "Bob")},
        ["c"],
    )


async def test_a_rename_to_the_name_of_an_opponent_gets_a_number(shared):
    await take_in(shared, typed(people=[person("a", "Bob", revision=RENAMED)]))
    assert (seating(shared)["1"], people(shared)["a"]["revision"]) == (
        ("Bob (2)", "Bob"),
        2 * RENAMED,
    )


async def test_the_later_revision_wins_and_a_tie_goes_the_same_way_everywhere(shared):
    colours = []
    for revision, colour in [(0, 9), (2, 0), (2, 1), (2, 0), (1, 8), (3, 0)]:
        await take_in(shared, typed(people=[person("b", "Bob", revision=revision, colour=colour)]))
        colours.append(people(shared)["b"]["colour"])
    assert colours == [1, 0, 1, 1, 1, 0]


async def test_parting_two_keeps_their_other_ids_and_gives_back_their_games(shared):
    await take_in(shared, typed(people=[person("b", "Bob", other_ids=["z"], former_names=["c"])]))
    player_commands.merge(shared, number_of(shared, "Cat"), number_of(shared, "Ann"))
    everyone = [person("a", "Ann"), person("b", "Bob"), person("c", "Cat")]
    await accept(
        shared, typed(table("2", "c:Cat", "b:Bob"), table("3", "a:Ann", "c:Cat"), people=everyone)
    )
    assert seating(shared) == {"1": ("Ann", "Bob"), "2": ("Cat", "Bob"), "3": ("Ann", "Cat")}
    assert [(one.get("other_ids"), one.get("former_names")) for one in people(shared).values()] == [
        (None, ["cat"]),
        (["z"], ["c"]),
        (None, None),
    ]


async def test_two_names_for_one_player_at_one_table_are_two_players(shared):
    player_commands.merge(shared, number_of(shared, "Cat"), number_of(shared, "Ann"))
    await take_in(shared, typed({"game": "nomination-whist", "id": "3", "players": ["Cat", "Ann"]}))
    assert seating(shared)["3"] == ("Cat", "Ann")


async def test_in_an_old_file_a_name_means_whoever_had_it_then(shared):
    player_commands.rename(shared, number_of(shared, "Ann"), "Anne")
    player_commands.rename(shared, number_of(shared, "Cat"), "Ann")
    old = {"game": "nomination-whist", "id": "1", "players": ["Ann", "Bob"]}
    assert await accept(shared, typed(old)) == "1 game already here."
    assert seating(shared)["1"] == ("Anne", "Bob")


async def test_each_change_here_raises_the_revision(shared):
    ann, revisions = number_of(shared, "Ann"), []
    for change in (
        lambda: player_commands.set_colour(shared, ann, 5),
        lambda: player_commands.set_hidden(shared, ann, hidden=True),
        lambda: game_commands.create(shared, nomination(players=("Ann", "Bob"))),
        lambda: player_commands.rename(shared, ann, "Ann"),
        lambda: player_commands.rename(shared, ann, "Al"),
        lambda: player_commands.merge(shared, number_of(shared, "Cat"), ann),
    ):
        change()
        revisions.append(people(shared)["a"]["revision"])
    assert revisions == [1, 2, 3, 3, 3 + RENAMED, 3 + 2 * RENAMED]
    assert ("hidden" in people(shared)["a"], player_commands.get(shared, ann).uid) == (False, "a")


async def test_a_namesake_who_gives_way_is_renamed_everywhere(shared):
    player_commands.set_colour(shared, number_of(shared, "Cat"), 5)
    deleted = game_commands.delete_game(shared, "2")
    assert [player.name for player in player_commands.known(shared)] == ["Ann", "Bob"]
    player_commands.rename(shared, number_of(shared, "Ann"), "Cat")
    game_commands.bring_back(shared, deleted)
    assert (people(shared)["c"]["name"], people(shared)["c"]["revision"]) == (
        "Cat (2)",
        1 + RENAMED,
    )


def test_a_merged_partner_joins_the_pair(db):
    won = with_hand(bid_whist(target=3), 0, 3, "uptown", 9)
    for cat in ("Cat", "Kat"):
        game_commands.create(db, replace(won, players=("Ann", "Bob", cat, "Dan")))
    player_commands.merge(db, number_of(db, "Kat"), number_of(db, "Cat"))
    pairs = leaderboard.placings(db, leaderboard.Selection("bid-whist"), pairs=True)
    assert {pair.name: (pair.games, pair.wins) for pair in pairs} == {
        "Ann & Cat": (2, 2),
        "Bob & Dan": (2, 0),
    }


async def test_saved_rules_never_replace_others_of_their_name(db):
    def rules(name, target):
        return typed(saved_rules=[{"game": "bid-whist", "name": name, "rules": {"target": target}}])

    said = [
        await take_in(db, rules(*saved))
        for saved in [
            ("Ours", 5),
            ("Theirs", 5),
            ("Ours", 9),
            ("Ours (2)", 11),
            ("Traditional", 13),
        ]
    ]
    assert said[:2] == ["1 set of house rules added.", "The file holds no games."]
    saved = rule_sets.saved(db, "bid-whist")
    assert {name: rules.target for name, rules in saved.items()} == {
        "Ours": 5,
        "Ours (2)": 9,
        "Ours (3)": 11,
        "Traditional (2)": 13,
    }

import asyncio

import pytest

from scorekeeper.club import Club
from scorekeeper.rules.catalogue import PRESETS
from scorekeeper.store import backups, players
from tests.support.games import FOUR, NAMES, nomination, store, with_round
from tests.support.pages import at_table, page_at, stored

TIE = with_round(nomination(4), (2, 2, 0, 1), (2, 2, 0, 0))


async def seated(db, kind, names):
    page = page_at(Club(db.disk), f"/new/{kind}")
    for seat, name in enumerate(names):
        await page.tap(*["Add a seat"] * (seat >= 4))
        await page.type(f"Player {seat + 1}", name)
    return page


async def test_one_name_twice_is_refused_with_a_hint(db):
    page = await seated(db, "nomination-whist", ["Ann", " ann "])
    await page.tap("Start game")
    assert (page.shows("add an initial"), players.known(db)) == (True, [])


async def test_an_impossible_hand_is_explained_where_it_is_chosen(db):
    page = await seated(db, "nomination-whist", NAMES[:5])
    await page.tap("Change house rules", *["Cards in the top hand up 1"] * 4)
    assert page.shows("One pack cannot deal 11 cards each to 5 players: the most is 10")


async def test_rules_are_kept_by_name_and_offered_again_with_the_players(db):
    page = await seated(db, "bid-whist", FOUR)
    await page.tap("Change house rules", "Traditional", "Points to win up 1")
    await page.type("Name for these rules", "Ours")
    await page.tap("Keep these rules", "Cat", "Start game")
    first = stored(page)
    assert (first.rules.target, first.first) == (8, 2)
    table = page.visit.route
    await page.go("/new/bid-whist")
    assert page.shows("Ours, as last time")
    await page.tap("Change house rules", "Kitchen table", *(f"Seat {name}" for name in FOUR))
    await page.tap("Start game")
    assert stored(page).rules == PRESETS["bid-whist"]["Kitchen table"]
    await page.go(table)
    assert stored(page) == first


async def test_a_tie_is_a_win_for_both_and_a_rematch_is_one_tap(tmp_path):
    page = page_at(Club(store(tmp_path, [TIE]).disk), "/leaders")
    await page.settle()
    assert (page.shows("1. Ann: Won 100% (1 of 1)"), page.shows("1. Bob: Won 100%")) == (True, True)
    await page.go("/game/game-0")
    assert page.shows("Ann and Bob share the win")
    await page.tap("Rematch")
    assert (stored(page).first, stored(page).rounds) == (1, ())


async def test_a_game_under_way_names_no_winner(db):
    page = await at_table(db, with_round(nomination(), (1, 0, 0, 1), (1, 0, 0, 0)))
    await page.go("/history")
    assert (page.shows("In progress · Round 2 of 17"), page.shows("wins")) == (True, False)


async def test_merging_leads_to_the_player_who_remains(tmp_path):
    db = store(tmp_path, [nomination(players=("Anne", "Bob")), TIE])
    page = page_at(Club(db.disk), "/player/1")
    await page.tap("Edit", "Ann", "Merge into Ann")
    assert (page.visit.route, page.shows("Anne’s games are now Ann’s")) == ("/player/3", True)
    assert not page.shows("no such player")


async def test_a_hidden_player_is_not_offered_at_set_up(tmp_path):
    page = page_at(Club(store(tmp_path, [TIE]).disk), "/player/1")
    await page.tap("Edit", "Hide from set-up")
    await page.go("/new/bid-whist")
    assert (page.shows("Seat Ann"), page.shows("Seat Bob")) == (False, True)


@pytest.mark.parametrize("route", ["/history", "/players", "/leaders", "/data"])
async def test_an_empty_screen_says_what_will_appear(db, route):
    page = page_at(Club(db.disk), route)
    await page.settle()
    assert page.shows(" will ")


@pytest.mark.parametrize(
    "route",
    ["/game/gone", "/picture/x", "/player/9", "/player/²", "/new/poker", "/help/..", "/a/b"],
)
async def test_a_bad_address_leads_home_with_a_message(db, route):
    page = page_at(Club(db.disk), route)
    await page.settle()
    assert (page.visit.route, page.shows("There is no such")) == ("/", True)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:5000], lambda data: b"", lambda d: b"x" * len(d)]
)
async def test_a_damaged_store_is_set_aside_for_the_newest_good_backup(tmp_path, damage):
    db = store(tmp_path, [TIE])
    backups.make(db, "after-a-game")
    db.close()
    db.path.write_bytes(damaged := damage(db.path.read_bytes()))
    page = page_at(Club(db.disk))
    await page.settle()
    assert (page.shows("after a game (1 game)"), db.path.read_bytes()) == (True, damaged)
    await page.tap("Restore that backup")
    await asyncio.sleep(0)
    await page.tap("History")
    assert page.shows("Ann and Bob share the win")
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*/games.db")] == [damaged]

"""History's lists: their pages, their order and their words, and editing a player."""

from datetime import date

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players import commands as player_commands
from scorekeeper.when import DAY, When
from tests.support.files import stored_games, totals
from tests.support.games import NAMES, nomination, with_round
from tests.support.pages import page_at, shared_state, stored


def scored(**totals):
    return past_result(NominationGame, [((name,), total) for name, total in totals.items()])


def pairs(winners, losers):
    return past_result(BidWhistGame, [(tuple(winners.split()), 7), (tuple(losers.split()), 2)])


async def after(db, games, route):
    """They were played a night apart, from 1 March 2020."""
    for nights, game in enumerate(games):
        game_commands.create(db, game, when=When(date(2020, 3, 1) + nights * DAY))
    page = page_at(shared_state(db), route)
    await page.settle()
    return page


def days(page):
    return [int(name.split(", ")[1].split()[0]) for name in page.buttons() if "\u00a0" in name]


def people(page):
    return [name.split(":")[0] for name in page.buttons() if ": Wins" in name]


def turns(page):
    return [key for key in ("Previous", "Next") if key in page.buttons()]


def ann_and_bob(games):
    return [scored(Ann=number, Bob=50) for number in range(games)]


async def test_every_game_is_on_one_page_newest_first(db):
    page = await after(db, ann_and_bob(31), "/history")
    assert (days(page), turns(page)) == (list(range(31, 16, -1)), ["Next"])
    await page.tap("Next")
    assert (days(page), turns(page)) == (list(range(16, 1, -1)), ["Previous", "Next"])
    await page.tap("Next")
    assert (days(page), turns(page), page.shows("31 to 31 of 31")) == ([1], ["Previous"], True)
    await page.tap("Previous")
    assert page.shows("16 to 30 of 31")


async def test_a_search_starts_at_its_first_page_and_counts_every_page(db):
    page = await after(db, [*ann_and_bob(17), scored(Cat=1, Dan=2)], "/history")
    await page.tap("Next")
    await page.type("Name or note", "ann")
    assert page.shows("1 to 15 of 17") and page.shows("17 games found")
    await page.type("Name or note", "cat")
    assert (days(page), page.shows("Who won the most?")) == ([18], False)


async def test_a_page_that_loses_its_only_game_gives_way_to_the_one_before(db):
    page = await after(db, ann_and_bob(16), "/history")
    await page.tap("Next")
    await page.app.shared.write(lambda db: game_commands.delete_game(db, stored_games(db)[0].uid))
    await page.settle()
    assert (days(page), turns(page)) == (list(range(16, 1, -1)), [])


async def test_each_way_that_a_game_can_stand_has_its_headline(db):
    begun = with_round(nomination(1, 1, players=("Eve", "Fay")), (1, 1), (1, 0))
    games = [scored(Ann=5, Bob=1, Cat=5), pairs("Bob Dan", "Ann Cat"), mishaps.stop(begun), begun]
    page = await after(db, games, "/history")
    assert [name.split(". ")[0] for name in page.buttons() if "\u00a0" in name] == [
        "Nomination Whist, 4 Mar 2020: In progress · Round 2 of 2",
        "Nomination Whist, 3 Mar 2020: Stopped after 1 round",
        "Bid Whist, 2 Mar 2020: Bob & Dan won",
        "Nomination Whist, 1 Mar 2020: Ann and Cat tied",
    ]


@pytest.mark.parametrize(
    ("choice", "found"),
    [("Nomination Whist", [2, 1]), ("Only Oh Hell", [2]), ("Bid Whist", [3])],
)
async def test_choosing_a_game_lists_only_its_games(db, choice, found):
    oh_hell = past_result(NominationGame, [(("Ann",), 1), (("Bob",), 2)], "Oh Hell")
    page = await after(db, [scored(Ann=1, Bob=2), oh_hell, pairs("A B", "C D")], "/history")
    await page.tap("Game:", choice)
    assert days(page) == found
    await page.tap(f"Game: {choice}", "All games")
    assert days(page) == [3, 2, 1]


async def test_the_leaderboard_opens_at_the_game_that_is_played_most(db):
    games = [pairs("Ann Cat", "Bob Dan"), pairs("Ann Bob", "Cat Dan"), scored(Eve=2, Fay=1)]
    page = await after(db, games, "/leaders")
    assert "Game: Bid Whist" in page.buttons()
    assert page.shows("Champion of All time: Ann. 2 wins in 2 games")


async def test_a_record_opens_its_game(db):
    games = [scored(Ann=40, Bob=2), scored(Ann=3, Bob=90), scored(Ann=5, Bob=6)]
    page = await after(db, games, "/leaders")
    (record,) = (name for name in page.buttons() if name.endswith(": 90, Bob · 2 Mar 2020"))
    await page.tap(record)
    assert stored(page).standing.totals == (3, 90)


async def test_ranking_by_another_figure_goes_back_to_the_top(db):
    games = [scored(**{f"W{n}": 100 + n, f"L{n}": n}) for n in range(11)]
    page = await after(db, games, "/leaders")
    await page.tap("Next", "Sort by Points")
    assert people(page)[:2] == ["1. W10", "2. W9"]


@pytest.mark.parametrize(
    ("heading", "order"),
    [
        ("Name", "Ann bea Cat Dan"),
        ("Wins", "Dan Cat Ann bea"),
        ("Games", "bea Dan Ann Cat"),
        ("Last played", "Ann Cat bea Dan"),
    ],
)
async def test_the_players_are_sorted_by_a_heading_and_then_by_name(db, heading, order):
    games = [scored(Dan=2, bea=1), scored(Dan=3, bea=1), scored(Cat=2, Ann=1)]
    page = await after(db, games, "/players")
    await page.tap("Sort by Wins", f"Sort by {heading}")
    assert people(page) == order.split()


async def test_a_player_is_found_by_every_word_that_is_typed(db):
    games = [scored(**{"Mary Ann": 1, "Ann": 2, "Mary Jo": 3})]
    page = await after(db, games, "/players")
    await page.type("Find a player", "ann")
    assert people(page) == ["Ann", "Mary Ann"]
    await page.type("Find a player", "ann mary")
    assert people(page) == ["Mary Ann"]
    await page.type("Find a player", "bob")
    assert page.shows("Nobody has that name.")


async def test_head_to_head_counts_level_games_apart(db):
    games = [*ann_and_bob(2), scored(Ann=3, Bob=3), scored(Ann=9, Bob=3)]
    page = await after(db, games, "/player/1")
    assert page.drawn("Against Bob")[-2:] == ["Ann 1, Bob 2, level 1", "1–2"]


async def test_a_partner_and_an_opponent_of_one_name_open_different_games(db):
    games = [pairs("Ann Bob", "Cat Dan"), pairs("Ann Cat", "Bob Dan"), pairs("Cat Dan", "Ann Bob")]
    page = await after(db, [*games, scored(Ann=1, Bob=2)], "/player/1")
    await page.tap("Bid Whist", "With Bob: won 1, lost 1")
    assert (page.shows("Ann with Bob"), days(page)) == (True, [3, 1])
    await page.tap("Back", "Bid Whist", "Against Bob: ahead 1, behind 0")
    assert (page.shows("Ann against Bob"), days(page)) == (True, [2])


async def test_a_players_page_has_their_latest_three_games_and_a_way_to_them_all(db):
    page = await after(db, [*ann_and_bob(5), scored(Bob=1, Cat=2)], "/player/1")
    assert days(page) == [5, 4, 3]
    assert page.shows("Last 5 scores at Nomination Whist")
    await page.tap("All their games")
    assert days(page) == [5, 4, 3, 2, 1]


async def test_more_shows_the_rest_of_their_opponents(db):
    page = await after(db, [scored(Ann=2, **{name: 1}) for name in NAMES[1:]], "/player/1")

    def opponents():
        return sum(name.startswith("Against") for name in page.buttons())

    assert opponents() == 8
    await page.tap("More")
    assert (opponents(), "More" in page.buttons()) == (9, False)


async def test_a_hidden_player_is_marked_and_not_offered_until_shown_again(db):
    page = await after(db, ann_and_bob(1), "/player/1")
    seen = []
    for _ in range(2):
        await page.go("/player/1")
        await page.tap("Edit", "Hide from set-up", "Done")
        await page.go("/players")
        listed = people(page)
        await page.go("/new/nomination-whist")
        seen.append((listed[0], "Seat Ann" in page.buttons()))
    assert seen == [("Ann (hidden)", False), ("Ann", True)]


async def test_a_merge_asks_first_and_keeps_the_name_that_was_chosen(db):
    page = await after(db, [scored(Anne=5, Bob=2), scored(Ann=1, Cat=2)], "/player/1")
    await page.tap("Edit", "Merge into Cat", "Cancel")
    await page.type("Name", "Annie")
    await page.type("Find the other spelling", "an")
    assert [name for name in page.buttons() if name.startswith("Merge")] == ["Merge into Ann"]
    await page.tap("Merge into Ann")
    assert page.shows("All of Anne’s games become Ann’s.")
    await page.tap("Merge them")
    assert totals(db) == [{"Ann": 5, "Bob": 2}, {"Ann": 1, "Cat": 2}]
    assert page.shows("1 win in 2 games")


async def test_two_who_sat_at_one_table_are_not_merged(db):
    page = await after(db, ann_and_bob(1), "/player/1")
    await page.tap("Edit", "Merge into Bob", "Merge them")
    assert totals(db) == [{"Ann": 0, "Bob": 50}]


@pytest.mark.parametrize("name", ["", "bob", "A" * 31])
async def test_a_name_that_is_refused_leaves_the_editor_open(db, name):
    page = await after(db, ann_and_bob(1), "/player/1")
    await page.tap("Edit")
    await page.type("Name", name)
    await page.tap("Done")
    assert (player_commands.get(db, 1).name, "Done" in page.buttons()) == ("Ann", True)

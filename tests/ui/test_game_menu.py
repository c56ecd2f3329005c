"""The game menu, and the end of a game."""

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination import changes
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.store.players import commands as player_commands
from tests.support.files import stored_games
from tests.support.games import FOUR, bid_whist, nomination, with_hand, with_round
from tests.support.pages import at_table, page_at, stored

MENU = "Penalty or bonus", "This round", "Players", "Rules and rounds", "End the game"
MENU += "Note and date", "Share", "Delete"


def after_one(*cards):
    """Ann 6, Bob 5, Cat 5, Dan 0."""
    return with_round(nomination(*cards), (1, 0, 0, 1), (1, 0, 0, 0))


@pytest.mark.parametrize(
    "game", [nomination(), after_one(), bid_whist(), with_hand(bid_whist(), 0, 3, "uptown", 9)]
)
async def test_the_menu_has_the_same_eight_items(db, game):
    page = await at_table(db, game, size=(360, 740))
    await page.tap("Game menu")
    names = [name.partition(",")[0] for name in page.buttons()]
    assert tuple(names[names.index("Close") + 1 :]) == MENU


@pytest.mark.parametrize(
    ("taps", "check"),
    [
        (
            ["Penalty", "Bob", "Points down 5", "Cat", "Points down 1", "Apply"],
            lambda g: g.standing.totals == (6, 5, -1, 0),
        ),
        (
            ["This round", "Change dealer", "Cat", "Cards up 1", "Spades", "Apply"],
            lambda g: (g.rounds[1].dealer, g.rounds[1].deal) == (2, Deal(3, "spades")),
        ),
        (["Players", "Someone leaves", "Bob, chosen", "Apply"], lambda g: g.seated == (0, 2, 3)),
        (["Players", "Swap chairs", "Bob", "Dan", "Apply"], lambda g: g.seated == (0, 3, 2, 1)),
        (
            ["Rules and", "Change the rounds", "Drop round 2", "More cards in round 2", "Apply"],
            lambda g: (g.length, g.rules.schedule[1].cards) == (16, 4),
        ),
        (
            ["Players", "Correct the seating", "Move seat 1 down", "Apply"],
            lambda g: (g.players[:2], g.standing.totals) == (("Bob", "Ann"), (5, 6, 5, 0)),
        ),
        (
            ["Rules and", "Change the rules", "Contract Whist", "Apply"],
            lambda g: (
                (g.title, g.standing.totals, g.length) == ("Contract Whist", (11, 10, 10, 0), 17)
            ),
        ),
        (
            ["Rules and", "Change the rules", "Scoring", "Bonus for an exact bid up 1", "Apply"],
            lambda g: (g.title, g.standing.totals[0]) == ("Nomination Whist, changed", 7),
        ),
        (["End the game", "Finish here"], lambda g: g.winners == ("Ann",)),
        (["End the game", "Stop early"], lambda g: (g.over, g.winners) == (True, ())),
    ],
)
async def test_each_menu_item_does_what_it_says_and_is_one_step(db, taps, check):
    page = await at_table(db, after_one())
    await page.tap("Game menu", *taps)
    assert check(stored(page))
    await page.tap("Undo")
    assert stored(page) == after_one()


async def test_a_newcomer_is_offered_a_second_pack_and_a_start(db):
    page = await at_table(db, after_one(1, 13))
    await page.tap("Game menu", "Players", "Someone leaves")
    await page.type("A newcomer’s name", "Eve")
    await page.tap("Add a second pack", "The average (4)", "Apply")
    game = stored(page)
    assert (game.rules.packs, game.players[4], game.standing.totals[4]) == (2, "Eve", 4)


async def test_a_leaver_who_is_typed_as_a_newcomer_comes_back(db):
    page = await at_table(db, changes.change_players(after_one(), 1, {1}))
    await page.tap("Game menu", "Players", "Someone leaves")
    await page.type("A newcomer’s name", "bob")
    await page.tap("Apply")
    assert stored(page) == after_one()


async def test_a_merged_spelling_takes_a_seat_as_that_person(db):
    await at_table(db, nomination(players=("Maggie", "Joe")))
    await at_table(db, nomination(players=("Margaret", "Joe")))
    player_commands.merge(db, 1, 3)
    page = await at_table(db, after_one())
    await page.tap("Game menu", "Players", "Replace a player", "Dan")
    await page.type("Who has that seat", "maggie")
    await page.tap("Apply")
    assert stored(page).players[3] == "Margaret"


async def test_correcting_the_seating_after_a_swap_changes_the_pads_order(db):
    page = await at_table(db, changes.change_chairs(after_one(), 1, 1, 3))
    await page.tap("Game menu", "Players", "Correct the seating", "Move seat 1 down", "Apply")
    game = stored(page)
    assert [game.players[seat] for seat in game.seated] == ["Dan", "Ann", "Cat", "Bob"]


@pytest.mark.parametrize("leave", ["Done", "Close", "Back", "Game menu"])
async def test_a_note_is_kept_however_its_panel_is_left(db, leave):
    page = await at_table(db, after_one())
    await page.tap("Game menu", "Note and date")
    await page.type("Note", "Cornwall.\n<b>Bill</b> cheated!")
    await page.tap(leave)
    await page.settle()
    assert stored(page).note == "Cornwall.\n<b>Bill</b> cheated!"


async def test_a_finished_game_opened_later_changes_only_through_correct(db):
    page = await at_table(db, nomination(1, players=FOUR[:2]))
    await page.tap("Take the bids", "Ann bids 1", "Bob bids 1", "Count the tricks", "Ann won 1")
    assert "Undo Ann’s tricks" in page.buttons()
    later = page_at(page.app.shared, page.app.route)
    await later.key("Backspace")
    await later.tap("Game menu")
    assert stored(page).over
    assert not [name for name in later.buttons() if name.startswith(("Undo", "Penalty", "Players"))]
    await later.tap("Correct", "Undo")
    assert not stored(page).over


async def test_a_tie_is_shared_until_the_table_names_a_winner(db):
    page = await at_table(db, nomination(2, players=FOUR[:3]))
    await page.tap("Take the bids", "Ann bids 1", "Bob bids 1", "Cat bids 1", "Count the tricks")
    await page.tap("Ann won 1", "Bob won 1")
    assert page.shows("Ann and Bob share the win")
    await page.tap("Name a winner", "Bob")
    assert (page.shows("Bob wins"), stored(page).standing.places) == (True, (2, 1, 3))
    await page.tap("Name a winner", "They share it")
    assert stored(page).winners == ("Ann", "Bob")


def test_a_charts_lines_end_on_the_totals():
    game = mishaps.stop(mishaps.adjust(after_one(), 1, 0, -10))
    assert [game.running_totals(column) for column in (0, 1)] == [{0: 0, 1: -4}, {0: 0, 1: 5}]


async def test_a_rematch_on_two_screens_is_one_game(db):
    one = await at_table(db, after_one(1))
    other = page_at(one.app.shared, finished := one.app.route)
    await other.settle()
    await one.tap("Rematch")
    await other.settle()
    assert (one.app.route, stored(other).first) == (other.app.route, 1) != (finished, 1)


async def test_a_rematch_that_is_set_up_again_is_the_game_that_was_set_up(db):
    page = await at_table(db, after_one(1))
    finished = page.app.route
    await page.tap("Rematch")
    await page.go(finished)
    await page.tap("Change seats", "Other rules", "Oh Hell", "Done", "Start game")
    assert stored(page).title == "Oh Hell"
    assert len(stored_games(db)) == 2

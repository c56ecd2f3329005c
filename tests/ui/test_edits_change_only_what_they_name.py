"""The table's fourth law, off the usual path. Each expected value is what the table said."""

import re
from dataclasses import replace
from random import Random

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.house_rules import PRESETS
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.schedule import Deal, Plan
from scorekeeper.store import rule_sets
from scorekeeper.ui.wording import result_text
from scorekeeper.when import When
from tests.support.files import export, stored_games, take_in
from tests.support.games import (
    FOUR,
    NAMES,
    bid_whist,
    nomination,
    played,
    store,
    with_hand,
    with_round,
)
from tests.support.pages import at_table, set_up, stored

RULES = "Game menu", "Rules and rounds", "Change the rules"
FINISH = "Game menu", "End the game", "Finish here"
LEAVE_OR_JOIN = "Game menu", "Players", "Someone leaves"


def totals(page):
    said = (re.fullmatch(r"(.+) total (-?\d+)(, .+)?", name) for name in page.names())
    return {found[1]: int(found[2]) for found in said if found}


async def hand(page, bidder, bid, result):
    await page.tap(f"{bidder} to speak", f"Bid {bid} uptown", result)


async def travels_whole(page, tmp_path):
    other = store(tmp_path / "other")
    await take_in(other, export(page.app.shared.db))
    return stored_games(other)[-1].game == stored(page)


async def test_a_penalty_is_struck_out_with_its_hand_and_counts_again_with_it(db):
    page = await at_table(db, bid_whist())
    for bidder, bid in (("Cat", 4), ("Bob", 3), ("Dan", 3)):
        await hand(page, bidder, bid, f"Made {bid}")
    await page.tap("Ann to speak", "Bid 5 uptown", "Game menu", "Penalty", "Ann & Cat reneged")
    await page.tap("Apply", "Set", "Hand 2,", "Ann to speak", "Save")
    assert (totals(page), page.shows("Ann & Cat win")) == ({"Ann & Cat": 7, "Bob & Dan": 0}, True)
    assert page.shows("Ann & Cat −3 (renege), not counted")
    await page.tap("Hand 2,", "Bob to speak", "Save")
    assert totals(page) == {"Ann & Cat": 1, "Bob & Dan": 11}


async def test_each_penalty_is_its_own_entry(db, tmp_path):
    page = await at_table(db, nomination())
    for steps, why in ((["Points down 5"] * 2, "renege"), (["Points down 1"], "late")):
        await page.tap("Game menu", "Penalty", "Ann", *steps)
        await page.type("Why (optional)", why)
        await page.tap("Apply")
    assert await travels_whole(page, tmp_path)
    await page.tap("Game menu", "Penalty", "Remove Ann −10 in round 1")
    assert page.shows("Ann −1 in round 1 (late)") and totals(page)["Ann"] == -1


async def test_partners_who_share_a_penalty_are_not_parted(db):
    page = await at_table(db, mishaps.adjust(bid_whist(), 0, 0, -3))
    await page.tap("Game menu", "Players", "Correct the seating", "Move seat 2 down")
    assert page.shows("Apply, Ann & Cat share a penalty or bonus: remove it before parting them")


@pytest.mark.parametrize(
    ("before", "after", "result", "then"),
    [
        ("Kitchen table", "Traditional", "Made 3", "made 3"),
        ("Traditional", "Kitchen table", "Made 3", "made 3"),
        ("Kitchen table", "Traditional", "Boston", "made 7, a Boston"),
        ("Kitchen table", "Tournament", "Made 4", "made 4"),
        ("Traditional", "Kitchen table", "Set", "set"),
    ],
)
async def test_a_change_of_rules_keeps_what_was_tapped(db, tmp_path, before, after, result, then):
    page = await at_table(db, bid_whist(PRESETS[before]))
    await hand(page, "Ann", 3, result)
    await page.tap(*RULES, after, "Apply")
    assert f"Hand 1, Ann bid 3 uptown: {then}" in page.buttons()
    assert await travels_whole(page, tmp_path)


async def test_a_result_that_the_new_rules_lack_is_asked_for_again(db):
    page = await at_table(db, bid_whist(PRESETS["Traditional"]))
    await hand(page, "Ann", 3, "Made 6")
    await page.tap(*RULES, "Kitchen table", "Next")
    assert page.shows("Hand 1: Ann bid 3 uptown, made 6.") and page.shows("Apply, say how hand 1")
    await page.tap("Made 5", "Apply")
    assert totals(page) == {"Ann & Cat": 5, "Bob & Dan": 0}


async def test_a_conceded_hand_is_asked_for_its_count_once_books_score(db):
    page = await at_table(db, with_hand(bid_whist(), 0, 4, "uptown", None))
    await page.tap(*RULES, "Scoring", "Gives the opponents their books", "Next", "Apply")
    assert page.shows("How many tricks did Bob & Dan take?")
    await page.tap("They took 8 tricks", "Apply")
    assert totals(page) == {"Ann & Cat": 0, "Bob & Dan": 2}


async def test_a_throw_in_stands_under_rules_that_forbid_one(db, tmp_path):
    page = await at_table(db, bid_whist())
    await page.tap("All passed", *RULES, "Traditional", "Apply")
    assert (stored(page).title, page.drawn("Dan to speak")) == (
        "Traditional Bid Whist",
        ["Dan deals"],
    )
    assert "All passed" not in page.buttons() and await travels_whole(page, tmp_path)


async def test_bids_that_were_free_stand_once_the_last_bidder_is_bound(db):
    page = await at_table(db, with_round(nomination(last_bidder_rule=False), (1, 0, 0, 0), (1,)))
    await page.tap(*RULES, "Nomination Whist", "Apply")
    assert stored(page).rules.last_bidder_rule and page.shows("bids total 1: let stand")


async def test_swapping_two_slips_changes_no_other(db):
    forced = nomination(Deal(7, "hearts", "forced-bid"), 1, players=NAMES[:5])
    page = await at_table(db, with_round(forced, (1, 2, 0, 1, 2), (1, 2, 0, 2, 2)))
    await page.tap("Round 1,", "Change a bid", "Dan bids 2")
    assert page.shows("Save, too many have a 2") and "Let it stand" not in page.buttons()
    await page.tap("Eve bids 1", "Save")
    assert totals(page) == {"Ann": 6, "Bob": 7, "Cat": 5, "Dan": 7, "Eve": 2}


async def test_true_bids_that_total_the_cards_can_be_let_stand(db, tmp_path):
    page = await at_table(db, with_round(nomination(), (1, 0, 0, 1), (1,)))
    await page.tap("Round 1,", "Change a bid", "Dan bids 0", "Save")
    assert totals(page)["Dan"] == 0
    await page.tap("Let it stand")
    assert totals(page) == {"Ann": 6, "Bob": 5, "Cat": 5, "Dan": 5}
    assert page.shows("bids total 1: let stand") and await travels_whole(page, tmp_path)
    await page.tap("Round 1,", "Ann won 0", "Bob won 1", "Save")
    assert totals(page) == {"Ann": 0, "Bob": 1, "Cat": 5, "Dan": 5}
    await page.tap("Round 1,", "Change a bid", "Bob bids 1", "Save")
    assert not page.shows("let stand")


async def test_a_round_that_is_not_played_yet_cannot_be_let_stand(db):
    page = await at_table(db, nomination())
    await page.tap("Take the bids", "Ann bids 1", "Bob bids 0", "Cat bids 0", "Dan bids 1")
    await page.tap("Change a bid", "Dan bids 0")
    assert page.shows("Done, bids would total 1") and "Let it stand" not in page.buttons()


async def bob_named(db):
    """Bob, Cat and Dan are level on 5."""
    page = await at_table(db, with_round(nomination(), (0, 0, 0, 0), (1,)))
    await page.tap(*FINISH, "Name a winner", "Bob")
    assert page.shows("Bob wins")
    return page


@pytest.mark.parametrize(
    ("taps", "then"),
    [
        (["Reopen", *FINISH], "Bob, Cat and Dan share the win"),
        (["Reopen", "Undo"], "Bob wins"),
        (["Game menu", "Players", "Correct the seating", "Move seat 2 up", "Apply"], "Bob wins"),
        (["Game menu", "Penalty", "Ann", "Points down 1", "Apply"], "Bob wins"),
        (["Game menu", "Penalty", "Cat", "Points down 1", "Apply"], "Bob and Dan share the win"),
    ],
)
async def test_a_named_winner_belongs_to_one_ending(db, tmp_path, taps, then):
    page = await bob_named(db)
    await page.tap(*taps)
    assert page.shows(then) and await travels_whole(page, tmp_path)


@pytest.mark.parametrize(
    ("replaced", "then"), [("Bob", "Eve, Cat and Dan share the win"), ("Cat", "Bob wins")]
)
async def test_a_named_winner_is_a_person(db, replaced, then):
    page = await bob_named(db)
    await page.tap("Game menu", "Players", "Replace a player", replaced)
    await page.type("Who has that seat", "Eve")
    await page.tap("Apply")
    assert page.shows(then)


async def test_leaving_or_joining_for_a_round_that_is_never_played_changes_no_place(db):
    page = await at_table(db, with_round(nomination(), (1, 0, 1, 1), (1,)))
    await page.tap(*LEAVE_OR_JOIN, "Ann")
    await page.type("A newcomer’s name", "Eve")
    await page.tap("The average", "Apply", *FINISH)
    assert result_text(stored(page), When.now().day).splitlines()[1:] == [
        "Ann wins",
        *("1st Ann: 6", "2nd Bob: 5", "3rd Cat: 0", "3rd Dan: 0"),
        "Eve did not play",
    ]
    await page.tap("Rematch")
    assert stored(page).players == ("Bob", "Cat", "Dan", "Eve")


def test_a_game_that_was_stopped_early_is_copied_without_places():
    game = mishaps.stop(with_round(nomination(players=NAMES[:2]), (1, 1), (1,)))
    lines = result_text(game, When.now().day).splitlines()
    assert lines[1:] == ["Stopped after 1 round", "Ann: 6", "Bob: 0"]


async def one_round_played(db, players, rules):
    page = await set_up(db, NAMES[:players])
    await page.tap("Other rules", rules, "Done", "Start game", "Take the bids")
    await page.tap(*(f"{name} bids 0" for name in NAMES[:players]), "Count the tricks")
    for digit in (*str(stored(page).rules.schedule[0].cards), "Enter"):
        await page.key(digit)
    assert stored(page).in_hand == 1
    return page


def hand_sizes(page):
    game = stored(page)
    return game.title, game.length, game.rules.schedule[0].cards, game.rules.packs


@pytest.mark.parametrize("again", [["Rematch"], ["Change seats", "Start game"]])
async def test_the_next_game_has_the_rules_own_rounds_for_those_who_remain(db, again):
    page = await one_round_played(db, 6, "Contract Whist")
    assert hand_sizes(page) == ("Contract Whist", 15, 8, 1)
    await page.tap(*LEAVE_OR_JOIN, "Fay", "Apply", *FINISH, *again)
    assert hand_sizes(page) == ("Contract Whist", 19, 10, 1)
    page = await set_up(db, NAMES[:7])
    await page.tap("Start game")
    assert hand_sizes(page) == ("Contract Whist", 13, 7, 1)


@pytest.mark.parametrize("again", [["Rematch"], ["Change seats", "Start game"]])
async def test_a_second_pack_belongs_to_one_game(db, tmp_path, again):
    page = await one_round_played(db, 5, "Contract Whist")
    await page.tap(*LEAVE_OR_JOIN)
    await page.type("A newcomer’s name", "Fay")
    await page.tap("Add a second pack", "Apply")
    assert hand_sizes(page) == ("Contract Whist", 19, 10, 2)
    assert await travels_whole(page, tmp_path)
    await page.tap(*FINISH, *again)
    assert hand_sizes(page) == ("Contract Whist", 15, 8, 1)


async def test_rules_taken_in_mid_game_give_the_rematch_their_rounds(db):
    page = await one_round_played(db, 4, "Nomination Whist")
    await page.tap(*RULES, "Contract Whist")
    assert page.shows("This game keeps its rounds.")
    await page.tap("Apply")
    assert hand_sizes(page) == ("Contract Whist", 17, 1, 1)
    await page.tap(*FINISH, "Rematch")
    assert hand_sizes(page) == ("Contract Whist", 19, 10, 1)


async def test_dropped_rounds_outlast_a_change_of_bonus_but_not_the_game(db):
    page = await at_table(db, nomination())
    await page.tap("Game menu", "Rules and rounds", "Change the rounds", "Drop round 1", "Apply")
    await page.tap(*RULES, "Scoring", "Bonus for an exact bid up 1", "Apply")
    assert hand_sizes(page) == ("Nomination Whist, changed", 16, 2, 1)
    await page.tap("Game menu", "End the game", "Stop early", "Rematch")
    assert (*hand_sizes(page), stored(page).rules.bonus) == (
        *("Nomination Whist, changed", 17, 1, 1),
        6,
    )


def test_a_game_from_before_format_4_goes_back_to_the_rounds_of_its_name():
    game = replace(nomination(bonus=10), rules_name="Contract Whist")
    assert [deal.cards for deal in game.rematch(0).rules.schedule][:3] == [10, 9, 8]


@pytest.mark.parametrize("away_and_back", [["Share", "Back"], ["Rematch", "Undo the rematch"]])
async def test_an_end_screen_keeps_its_offers(db, away_and_back):
    page = await bob_named(db)
    await page.tap(*away_and_back)
    assert {"Name a winner", "Reopen", "Add a note", "Undo naming the winner"} <= {*page.buttons()}


async def test_a_finished_game_that_is_opened_afresh_waits_for_correct(db):
    page = await bob_named(db)
    await page.tap("Back", "History")
    await page.go(f"/game/{stored_games(db)[0].uid}")
    assert "Correct a mistake" in page.buttons() and "Reopen" not in page.buttons()


async def test_changing_seats_after_a_game_that_kept_no_pattern_finds_its_named_rules(db):
    short = Rules(plan=Plan(shape="down", top=3, specials=()))
    rule_sets.save(db, "nomination-whist", "Short", short)
    as_in_format_3 = NominationGame(players=FOUR, rules=short.for_table(4), rules_name="Short")
    page = await at_table(db, played(as_in_format_3, Random(1)))
    await page.tap("Correct a mistake", "Change seats", "Start game")
    assert stored(page).chosen_rules == short

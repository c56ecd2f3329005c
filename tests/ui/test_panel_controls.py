"""Each control of the game menu's panels reaches the stored game, or says why it cannot."""

from datetime import UTC, date, datetime, time

import flet as ft
import pytest

from scorekeeper.local_time import local
from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.nomination import changes
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.record import Adjustment
from scorekeeper.store.games import commands as game_commands
from scorekeeper.when import When
from tests.support.games import FOUR, bid_whist, nomination, with_bids, with_hand, with_round
from tests.support.pages import at_table, page_at, stored

# Ann 7, Bob 6, Cat 5, Dan 1.
ONE_ROUND = with_round(nomination(4, 4, 13), (2, 1, 0, 2), (2, 1, 0, 1))
# Ann 12, Bob 14, Cat 11, Dan 1.
TWO_ROUNDS = with_round(ONE_ROUND, (0, 3, 1, 1), (0, 3, 1, 0))
JOINS = "Players", "Someone leaves"
ROUNDS = "Rules and", "Change the rounds"


async def in_the_menu(db, game, *taps):
    page = await at_table(db, game)
    await page.tap("Game menu", *taps)
    return page


async def pick_a_date(page, day):
    (picker,) = (c for c in page.page._dialogs.controls if isinstance(c, ft.DatePicker))
    picker.value = local(datetime.combine(day, time())).astimezone(UTC)
    await page.session.dispatch_event(picker._i, "change", None)
    await page.settle()


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["Penalty", "Points up 1"], "choose who it is for"),
        (["Penalty", "Bob"], "choose the points"),
        (["This round", "Change dealer"], "nothing has changed yet"),
        (JOINS, "nothing has changed yet"),
        (["Players", "Swap chairs", "Bob"], "choose two people"),
        (["Players", "Swap chairs", "Bob", "Cat", "Bob"], "choose two people"),
        (["Players", "Replace a player"], "choose whose seat it is"),
        (["Players", "Replace a player", "Bob"], "nothing has changed yet"),
        (["Players", "Correct the seating"], "nothing has changed yet"),
        (["Rules and", "Change the rules"], "nothing has changed yet"),
        ([*ROUNDS, "Drop round 3", "Drop round 2"], "keep a round to play, or choose Finish here"),
    ],
)
async def test_apply_says_what_it_is_waiting_for_and_changes_nothing(db, taps, reason):
    page = await in_the_menu(db, ONE_ROUND, *taps)
    assert f"Apply, {reason}" in page.buttons()
    assert "Totals: Ann 7 · Bob 6 · Cat 5 · Dan 1" in page.drawn()
    await page.tap("Apply")
    assert stored(page) == ONE_ROUND


async def test_a_bonus_goes_to_the_round_that_is_chosen_with_its_reason(db):
    page = await in_the_menu(db, TWO_ROUNDS, "Penalty", "Cat", "Points up 5", "Round down 1")
    await page.type("Why (optional)", "best hat")
    assert "New totals: Cat 16 · Bob 14 · Ann 12 · Dan 1" in page.drawn()
    assert not page.shows("This rewrites")
    await page.tap("Apply")
    assert mishaps.adjustments(stored(page)) == [(0, Adjustment(2, 5, "best hat"))]
    await page.tap("Game menu", "Penalty")
    assert "Cat +5 in round 1 (best hat)" in page.drawn()


@pytest.mark.parametrize("game", [TWO_ROUNDS, with_bids(ONE_ROUND, None, 1)])
async def test_a_penalty_is_offered_for_the_round_last_played_or_begun(db, game):
    page = await in_the_menu(db, game, "Penalty", "Dan", "Points down 1", "Apply")
    assert mishaps.adjustments(stored(page)) == [(1, Adjustment(3, -1, ""))]


async def test_a_change_to_a_finished_game_warns_and_names_the_new_winner(db):
    page = await at_table(db, mishaps.finish_here(ONE_ROUND))
    await page.tap("Correct", "Game menu", "Penalty")
    assert not page.shows("This rewrites")
    await page.tap("Ann", "Points down 5")
    assert page.shows("This rewrites the result of a finished game")
    assert "New totals: Bob 6 · Cat 5 · Ann 2 · Dan 1 · Bob wins" in page.drawn()


async def test_a_change_of_deal_starts_from_how_the_round_stands(db):
    page = await in_the_menu(db, ONE_ROUND, "This round", "Change dealer")
    assert "Ann, chosen" in page.buttons()
    assert page.part("Hearts").selected
    await page.tap("No trumps", "Apply")
    record = stored(page).round_at(1)
    assert (record.dealer, record.deal) == (0, Deal(4, "none"))


async def test_someone_who_is_away_is_not_offered_as_the_dealer(db):
    game = changes.change_players(ONE_ROUND, 1, {2})
    page = await in_the_menu(db, game, "This round", "Change dealer")
    assert [name for name in ("Bob", "Cat", "Dan") if name in page.buttons()] == ["Bob", "Dan"]


async def test_dealing_again_clears_only_the_round_in_hand(db):
    page = await in_the_menu(db, with_bids(ONE_ROUND, None, 1, 2), "This round", "Deal again")
    assert stored(page) == ONE_ROUND
    assert "Take the bids" in page.buttons()


@pytest.mark.parametrize(
    ("taps", "players", "total"),
    [
        ([], "Ann Bob Cat Dan Eve", 0),
        (["Ann", "The lowest total (1)"], "Ann Eve Bob Cat Dan", 1),
        (["Cat", "The average (5)"], "Ann Bob Cat Eve Dan", 5),
    ],
)
async def test_a_newcomer_sits_and_starts_where_the_table_says(db, taps, players, total):
    page = await in_the_menu(db, ONE_ROUND, *JOINS)
    await page.type("A newcomer’s name", "Eve")
    await page.tap(*taps, "Apply")
    game = stored(page)
    assert [game.players[seat] for seat in game.seated] == players.split()
    assert game.standing.totals[game.players.index("Eve")] == total


async def test_a_newcomers_start_leaves_out_whoever_is_leaving(db):
    page = await in_the_menu(db, ONE_ROUND, *JOINS, "Dan, chosen")
    await page.type("A newcomer’s name", "Eve")
    assert {"The lowest total (5)", "The average (6)"} <= {*page.buttons()}
    assert not page.shows("The pack will not stretch")


async def test_a_short_pack_deals_smaller_hands_unless_another_is_fetched(db):
    page = await in_the_menu(db, ONE_ROUND, *JOINS)
    await page.type("A newcomer’s name", "Eve")
    assert page.shows("The pack will not stretch")
    await page.tap("Apply")
    rules = stored(page).rules
    assert ([deal.cards for deal in rules.schedule], rules.packs) == ([4, 4, 10], 1)


async def test_someone_who_is_away_is_tapped_to_come_back(db):
    page = await in_the_menu(db, changes.change_players(ONE_ROUND, 1, {2}), *JOINS, "Cat", "Apply")
    assert stored(page).seated == (0, 1, 2, 3)


async def test_a_third_name_swaps_chairs_with_the_second(db):
    page = await in_the_menu(db, ONE_ROUND, "Players", "Swap chairs", "Ann", "Bob", "Cat", "Apply")
    assert stored(page).seated == (0, 2, 1, 3)


async def test_a_pair_cannot_take_one_seat(db):
    page = await in_the_menu(db, bid_whist(), "Players", "Replace a player", "Bob")
    await page.type("Who has that seat", "Kim & Lee")
    assert "Apply, a seat is for one person" in page.buttons()
    await page.tap("Apply")
    assert stored(page).players == FOUR


async def test_a_panel_starts_again_when_another_screen_moves_the_seats(db):
    page = await in_the_menu(db, ONE_ROUND, "Penalty", "Ann", "Points down 5")
    other = page_at(page.app.shared, page.app.route)
    await other.tap("Game menu", "Players", "Correct the seating", "Move seat 1 down", "Apply")
    await page.tap("Apply")
    assert mishaps.adjustments(stored(page)) == []


async def test_the_bid_whist_dealer_can_be_changed_and_the_deal_goes_on_from_there(db):
    page = await in_the_menu(db, bid_whist(), "This round", "Change the dealer")
    assert "Dan, chosen" in page.buttons()
    await page.tap("Bob", "Apply")
    assert page.shows("Bob deals. Cat bids first")
    await page.tap("Ann to speak", "Bid 3 uptown", "Made 3")
    assert stored(page).round_at(1).dealer == 2


async def test_there_is_nothing_to_concede_before_a_bid(db):
    page = await in_the_menu(db, bid_whist(), "This round")
    assert page.shows("After a misdeal: clears this hand’s entries")
    assert not page.shows("Bidders concede")


async def test_conceding_waits_for_the_opponents_books(db):
    game = auction.bid(bid_whist(set="opponents-books"), 0, 1, Bid(4, "uptown"))
    page = await in_the_menu(db, game, "This round", "Bidders concede")
    assert page.shows("How many books do Ann & Cat get?")
    assert "Apply, choose their books" in page.buttons()
    await page.tap("8 tricks, 2 books", "Apply")
    assert stored(page).standing.totals == (2, 0)


async def test_a_renege_fills_in_the_side_the_points_and_the_reason(db):
    game = with_hand(bid_whist(), 0, 4, "uptown", 10)
    page = await in_the_menu(db, game, "Penalty", "Bob & Dan reneged", "Points up 1", "Apply")
    assert mishaps.adjustments(stored(page)) == [(0, Adjustment(1, -2, "renege"))]


async def test_a_game_with_no_score_can_only_be_stopped(db):
    page = await in_the_menu(db, nomination(), "End the game")
    assert page.shows("Stop early, Nobody wins")
    assert not page.shows("Finish here")


async def test_the_way_back_from_a_panel_is_one_list_at_a_time(db):
    page = await in_the_menu(db, ONE_ROUND, "Players", "Swap chairs", "Back to the list")
    assert page.shows("Replace a player")
    await page.tap("Swap chairs", "Close")
    assert "Take the bids" in page.buttons()


async def test_a_new_date_keeps_the_time_of_day_and_the_note_being_typed(db):
    page = await at_table(db, ONE_ROUND)
    uid = page.app.route.removeprefix("/game/")
    await page.app.shared.table(uid).change_date(When.at(local(datetime(2024, 7, 1, 20, 15))))
    await page.tap("Game menu", "Note and date")
    await page.type("Note", "Cornwall")
    await page.tap("Played on 1 July 2024")
    await pick_a_date(page, date(2023, 12, 25))
    assert "Played on 25 December 2023" in page.buttons()
    await page.tap("Done")
    await page.settle()
    saved = game_commands.load(db, uid).stored
    assert saved.when.day == date(2023, 12, 25)
    assert f"{local(saved.when.started):%d %B %Y, %H:%M}" == "25 December 2023, 20:15"
    assert saved.game.note == "Cornwall"


async def test_the_last_games_note_never_replaces_typing(db):
    page = await at_table(db, mishaps.write_note(mishaps.finish_here(ONE_ROUND), "Christmas"))
    await page.tap("Rematch", "Game menu", "Note and date")
    assert "Same as last game: “Christmas”" in page.buttons()
    await page.type("Note", "Boxing Day")
    assert page.shows("Same as last game: “Christmas”, a note is typed")
    await page.tap("Done", "Game menu")
    await page.tap("Note and date")
    assert not page.shows("Same as last game")


async def test_a_note_that_was_only_read_does_not_overwrite_another_screens(db):
    page = await in_the_menu(db, mishaps.write_note(ONE_ROUND, "Devon"), "Note and date")
    other = page_at(page.app.shared, page.app.route)
    await other.tap("Game menu", "Note and date")
    await other.type("Note", "Cornwall")
    await other.tap("Done")
    await page.tap("Done")
    await page.settle()
    assert stored(page).note == "Cornwall"


async def test_history_finds_a_game_by_the_note_that_it_has_now(db):
    page = await at_table(db, nomination(3))
    for note in ("Cornwall", "Boxing Day"):
        await page.tap("Game menu", "Note and date")
        await page.type("Note", note)
        await page.tap("Done")
    await page.go("/history")
    await page.type("Name or note", "boxing")
    assert page.shows("Boxing Day") and not page.shows("No games found")
    await page.type("Name or note", "cornwall")
    assert page.shows("No games found")


@pytest.mark.parametrize(("bids", "lost"), [((), ""), ((None, 1), ", without round 2")])
async def test_finish_here_says_if_a_round_that_has_begun_would_be_lost(db, bids, lost):
    game = with_round(nomination(3, 4), (2, 1, 0, 1), (2, 1, 0, 0))
    page = await at_table(db, with_bids(game, *bids))
    await page.tap("Game menu", "End the game")
    assert f"Finish here, Ann wins{lost}" in page.buttons()

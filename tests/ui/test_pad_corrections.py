"""A correction in hand: what it says, what may drop it, and what may not."""

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.ui import theme
from tests.support.games import bid_whist, nomination, with_bids, with_hand, with_round
from tests.support.pages import at_table, page_at, stored
from tests.support.tablet import PHONE

# Ann 7, Bob 6, Cat 5, Dan 0.
ONE_ROUND = with_round(nomination(3, 4, 5), (2, 1, 0, 1), (2, 1, 0, 0))
# Ann 12, Bob 14, Cat 11, Dan 0.
TWO_ROUNDS = with_round(ONE_ROUND, (0, 3, 1, 1), (0, 3, 1, 0))
BOBS_TRICK_WAS_DANS = "Round 1,", "Bob won 0", "Dan won 1"


@pytest.mark.parametrize("elsewhere", ["Round 2,", "Game menu"])
async def test_an_unsaved_correction_is_not_dropped_by_opening_something_else(db, elsewhere):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap(*BOBS_TRICK_WAS_DANS, elsewhere)
    assert page.shows("Finish or cancel the change to round 1 first.")
    await page.tap("Save")
    assert stored(page).standing.totals == (12, 8, 11, 6)


async def test_an_unsaved_correction_of_a_hand_is_not_dropped_by_opening_another(db):
    game = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 1, 3, "uptown", 9)
    page = await at_table(db, game)
    await page.tap("Hand 2,", "Made 5", "Sheet", "Hand 1,")
    assert page.shows("Finish or cancel the change to hand 2 first.")
    await page.tap("Close", "Save")
    assert stored(page).standing.totals == (4, 5)


async def test_tapping_the_same_round_again_keeps_its_correction(db):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap(*BOBS_TRICK_WAS_DANS, "Round 1,", "Save")
    assert stored(page).rounds[0].tricks == (2, 0, 0, 1)


async def test_a_round_that_was_only_looked_at_gives_way_to_another(db):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap("Round 1,")
    assert not [key for key in page.buttons() if key.startswith("Undo")]
    await page.tap("Round 2,")
    assert page.shows("Correcting round 2")
    assert page.drawn_on(theme.BEING_EDITED)[:2] == ["2.", "4 ♥"]


async def test_saving_names_the_totals_that_changed_and_the_step_to_undo(db):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap(*BOBS_TRICK_WAS_DANS, "Save")
    assert "Round 1 is corrected. Now Bob 8 · Dan 6." in page.drawn()
    await page.tap("Undo the correction of round 1")
    assert stored(page) == TWO_ROUNDS
    await page.tap("Redo the correction of round 1")
    assert stored(page).standing.totals == (12, 8, 11, 6)


async def test_saving_counts_the_totals_where_their_names_would_not_fit(db):
    names = "Great Aunt Bernadette", "Grandma Jean Margaret", "Old Uncle Christopher", "Dan"
    game = with_round(nomination(3, 1, players=names), (2, 1, 0, 1), (2, 1, 0, 0))
    page = await at_table(db, game)
    await page.tap("Sheet", "Round 1,", f"{names[0]} won 0", f"{names[1]} won 0")
    await page.tap(f"{names[2]} won 3", "Save")
    assert page.shows("Round 1 is corrected. That changes 3 totals.")


async def test_a_correction_that_changes_no_total_announces_none(db):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap("Round 1,", "Change a bid", "Dan bids 2", "Save")
    assert stored(page).rounds[0].bids == (2, 1, 0, 2)
    assert not page.shows("is corrected")


async def test_the_banner_counts_a_corrections_own_tricks(db):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap("Round 1,", "Ann won 0")
    assert page.drawn("2 to go") == ["2", "to go"]
    await page.tap("Save")
    assert stored(page) == TWO_ROUNDS
    assert "Let it stand" not in page.buttons()


@pytest.mark.parametrize("way", ["Cancel", "Undo this change", "Escape"])
async def test_a_correction_that_is_given_up_leaves_nothing_behind(db, way):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap(*BOBS_TRICK_WAS_DANS)
    await (page.key(way) if way == "Escape" else page.tap(way))
    assert not page.shows("Correcting")
    later = page_at(page.app.shared, page.app.route)
    await later.settle()
    assert later.shows("Round 3 of 3")
    assert not later.shows("Correcting")
    assert stored(later) == TWO_ROUNDS


@pytest.mark.parametrize("opened", ["Round 1,", "Game menu"])
async def test_backspace_undoes_nothing_behind_a_correction_or_a_panel(db, opened):
    page = await at_table(db, ONE_ROUND)
    await page.tap("Take the bids", "Bob bids 2", opened)
    await page.key("Backspace")
    assert stored(page).rounds[1].bids == (None, 2, None, None)
    await page.key("Escape")
    await page.key("Backspace")
    assert stored(page) == ONE_ROUND


@pytest.mark.parametrize("cover", ["Sheet", "Game menu"])
async def test_a_typed_number_enters_nothing_while_the_pad_is_covered(db, cover):
    page = await at_table(db, with_bids(nomination(3, 1), 1), size=PHONE)
    await page.tap(cover)
    await page.key("2")
    await page.key("Escape")
    await page.key("0")
    assert stored(page).rounds[0].bids == (1, 0, None, None)


async def test_redo_is_not_offered_during_a_correction(db):
    page = await at_table(db, ONE_ROUND)
    await page.tap("Take the bids", "Bob bids 2", "Undo")
    assert "Redo Bob’s bid" in page.buttons()
    await page.tap("Round 1,")
    assert "Redo Bob’s bid" not in page.buttons()


async def test_a_notice_goes_at_the_next_tap(db):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap(*BOBS_TRICK_WAS_DANS, "Save")
    assert page.shows("is corrected")
    await page.tap("Take the bids")
    assert not page.shows("is corrected")


async def test_recount_opens_the_round_just_played(db):
    page = await at_table(db, TWO_ROUNDS)
    await page.tap("Recount", "Bob won 2", "Dan won 1", "Done")
    assert [record.tricks for record in stored(page).rounds] == [(2, 1, 0, 0), (0, 2, 1, 1)]


async def test_the_sheet_says_which_penalty_is_struck_out_with_its_hand(db):
    game = with_hand(with_hand(bid_whist(target=5), 0, 4, "uptown", 10), 1, 3, "uptown", 9)
    game = mishaps.adjust(mishaps.adjust(game, 0, 1, -1, "late"), 1, 0, -3, "renege")
    page = await at_table(db, game)
    await page.tap("Hand 1,", "Made 5", "Save")
    notes = [words for words in page.drawn() if words.startswith("↑")]
    assert notes == ["↑ Bob & Dan −1 (late)", "↑ Ann & Cat −3 (renege), not counted"]

import pytest

from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.store import games, statistics
from tests.support.games import bid_whist, nomination, played, with_bids, with_round
from tests.support.pages import at_table, page_at, stored

pytestmark = pytest.mark.usefixtures("no_waiting")
AFTER_ONE = with_round(nomination(), (1, 0, 0, 1), (1, 0, 0, 0))


async def test_the_barred_bid_says_why(db):
    page = await at_table(db, nomination())
    assert not page.shows("would total")
    await page.tap("Ann bids 1", "Bob bids 0", "Cat bids 0", "Dan bids 0, bids would total 1")
    assert stored(page).rounds[0].bids == (1, 0, 0, None)
    assert page.shows("Can’t bid 0: bids would total 1")


async def test_a_miscount_asks_for_a_recount(db):
    page = await at_table(db, with_bids(nomination(7), 0, 0, 0, 0))
    await page.tap("Ann won 4")
    assert page.shows("3 still to place")
    await page.tap("Bob won 4")
    assert page.shows("8 of 7: recount")


async def test_a_scored_round_is_held_for_zeros_and_late_claims(db, monkeypatch):
    monkeypatch.setattr("scorekeeper.ui.table.scorer.HOLD", 60)
    page = await at_table(db, with_bids(nomination(), 0, 0, 0, 0))
    await page.tap("Ann won 1", "Bob won 0", "Cat won 0", "Dan won 0")
    assert (len(stored(page).rounds), page.shows("Round 1 of 17")) == (1, True)
    await page.tap("Bob won 1")
    assert page.shows("2 of 1: recount")


async def test_a_late_tap_on_last_rounds_key_enters_nothing(db):
    page = await at_table(db, with_bids(nomination(), 0, 0, 0, 0))
    late = page.button("Bob won 0")
    await page.tap("Ann won 1")
    await page.settle()
    assert page.shows("Round 2 of 17")
    await page.press(late)
    assert len(stored(page).rounds) == 1


async def test_a_bid_can_be_changed_after_the_pad_has_moved_to_tricks(db):
    page = await at_table(db, with_bids(nomination(3), 0, 0, 0, 0))
    await page.tap("Bids", "Bob bids 2", "Bob won 1")
    assert (stored(page).rounds[0].bids[1], stored(page).rounds[0].tricks[1]) == (2, 1)


async def test_the_draw_survives_undo(db):
    page = await at_table(db, nomination(Deal(7, "hearts", "forced-bid")))
    await page.tap("Draw forced bids")
    drawn = stored(page)
    await page.tap("Undo the draw", "Draw forced bids")
    assert stored(page) == drawn
    assert page.shows(f"Ann drew {drawn.rounds[0].bids[0]}")


async def test_a_correction_reaches_the_totals_the_chart_the_history_and_the_statistics(db, dice):
    game = played(with_round(nomination(1, 2, 3, 4), (1, 0, 0, 1), (1, 0, 0, 0)), dice)
    page, before = await at_table(db, game), game.standing.totals
    table = page.visit.route
    after = before[0] - 6, *before[1:3], before[3] + 6
    steps = ("Round 1,", "Ann won 0", "Dan won 1", "Save"), ("Undo the correction",), ("Redo",)
    for taps, totals in zip(steps, (after, before, after), strict=True):
        await page.tap(*taps)
        assert page.shows(f"Ann total {totals[0]}")
        assert page.shows(f"Chart of running totals: Ann {totals[0]}, Bob {totals[1]}")
        assert statistics.scores(db, game.kind, 4)[0].best == totals[3]
        await page.go("/history")
        assert page.shows(f"Dan\u00a0{totals[3]}")
        await page.go(table)


async def test_an_unsaved_correction_is_not_thrown_away(db, dice):
    page = await at_table(db, played(AFTER_ONE, dice, until=3))
    await page.tap("Round 1,", "Ann won 0", "Round 2,", "Game menu", "Back", "Round 1,")
    assert page.shows("Save or cancel the correction of round 1 first")
    await page.tap("Bob won 1", "Save")
    assert stored(page).rounds[0].tricks == (0, 1, 0, 0)


async def test_a_penalty_between_rounds_counts_at_once(db):
    page = await at_table(db, AFTER_ONE)
    await page.tap("Game menu", "Adjust points", "Points down 5", "Apply")
    assert page.shows("Ann total 1")


MENU = {
    "an adjustment": (
        AFTER_ONE,
        ["Adjust points", "Bob", "Points down 5", "Round up 1", "Apply"],
    ),
    "a misdeal": (with_bids(AFTER_ONE, None, 1), ["Misdeal"]),
    "a wrong deal": (AFTER_ONE, ["Wrong deal", "Cat", "Cards up 1", "Spades", "Apply"]),
    "leaving": (AFTER_ONE, ["Leave or join", "Bob leaves", "Apply"]),
    "wrong seats": (AFTER_ONE, ["Wrong seats", "Move seat 1 down", "Apply"]),
    "wrong rules": (AFTER_ONE, ["Wrong rules", "Bonus for an exact bid up 5", "Apply"]),
    "a preset": (bid_whist(), ["Wrong rules", "Traditional", "Apply"]),
    "stopping": (AFTER_ONE, ["Stop early"]),
    "a wrong dealer": (bid_whist(), ["Wrong deal", "Bob", "Apply"]),
}


@pytest.mark.parametrize("mishap", MENU)
async def test_each_mishap_is_one_stored_step(db, mishap):
    game, taps = MENU[mishap]
    page = await at_table(db, game)
    await page.tap("Game menu", *taps)
    assert stored(page) != game
    await page.tap("Undo")
    assert stored(page) == game


async def test_new_totals_are_shown_before_other_rules_apply(db):
    page = await at_table(db, AFTER_ONE)
    await page.tap("Game menu", "Wrong rules", "Bonus for an exact bid up 5")
    assert (page.shows("New totals: Ann\u00a011"), stored(page)) == (True, AFTER_ONE)


async def test_a_newcomer_and_a_change_of_player(db):
    page = await at_table(db, AFTER_ONE)
    await page.tap("Game menu", "Leave or join")
    await page.type("Newcomer’s name", "Eve")
    await page.tap("Apply", "Game menu", "Wrong player")
    await page.type("Who really sits there", "Amy")
    await page.tap("Apply")
    assert stored(page).players == ("Amy", "Bob", "Cat", "Dan", "Eve")


async def test_the_rules_card_ranks_the_strain_in_play_and_bidders_may_concede(db):
    page = await at_table(db, bid_whist())
    await page.tap("Bid 4 downtown", "Rules")
    assert (page.shows("then 2 3 4"), page.shows("then A K Q")) == (True, False)
    await page.tap("Game menu", "Bidders concede")
    assert page.shows("Bob & Dan total 4")


async def test_the_screen_stays_awake_only_at_the_table(db):
    page = await at_table(db, nomination())
    await page.tap("Ann bids 0", "Back")
    assert [call for call in page.calls if call != "scroll_to"] == [
        "enable",
        "light_impact",
        "disable",
        "push_route",
    ]


async def test_a_game_deleted_elsewhere_leads_home_and_can_be_brought_back(db):
    page = await at_table(db, AFTER_ONE)
    route, other = page.visit.route, page_at(page.visit.club, page.visit.route)
    await other.tap("Game menu", "Delete game")
    await page.settle()
    assert (page.visit.route, page.shows("That game was deleted")) == ("/", True)
    await other.tap("Undo")
    assert games.load(db, route.removeprefix("/game/")).entry.game == AFTER_ONE

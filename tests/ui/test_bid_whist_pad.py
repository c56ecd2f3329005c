from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.hand import Contract
from scorekeeper.rules.bid_whist.house_rules import PRESETS
from tests.support.games import bid_whist, with_hand
from tests.support.pages import at_table, stored


async def test_a_hand_is_three_taps_and_a_result_with_no_bid_overwrites_nothing(db):
    page = await at_table(db, bid_whist())
    await page.tap("Bob to speak", "Bid 4 uptown", "Took 10 tricks")
    assert (stored(page).standing.totals, page.shows("Made with 10")) == ((0, 4), True)
    await page.tap("Took 9 tricks", "Bid 3 uptown")
    assert (stored(page).standing.totals, len(stored(page).rounds)) == ((0, 4), 1)
    await page.tap("Cat to speak", "Took 12 tricks", "Bid 3 uptown")
    assert (stored(page).standing.totals, stored(page).rounds[1].contract.bidder) == ((0, 4), 2)


async def test_a_second_bid_is_the_same_players_and_a_bid_can_be_moved(db):
    page = await at_table(db, bid_whist())
    await page.tap(
        "Ann to speak",
        "Bid 3 uptown",
        "Bob to speak",
        "Bid 4 uptown",
        "Bid 5 uptown",
        "Cat to speak",
        "Bid 5 uptown",
    )
    assert stored(page).rounds[0].bids == [
        Contract(0, Bid(3, "uptown")),
        Contract(2, Bid(5, "uptown")),
    ]
    await page.tap("Undo", "Bid 6 uptown")
    assert stored(page).rounds[0].contract == Contract(1, Bid(6, "uptown"))


async def test_a_repeated_all_passed_is_one_throw_in(db):
    page = await at_table(db, bid_whist())
    await page.tap("All passed", "All passed", "Ann to speak", "All passed")
    assert [hand.thrown_in for hand in stored(page).rounds] == [True, True]


async def test_low_no_trump_shows_its_ranking(db):
    page = await at_table(db, bid_whist(PRESETS["Traditional"]))
    await page.tap("Ann to speak", "Bid 4 no trump", "No trump low")
    assert (stored(page).rounds[0].direction, page.shows("A 2 3 4 … K. A joker never wins")) == (
        "low",
        True,
    )


async def test_the_keyboard_goes_round_the_table_and_counts_the_kitty(db):
    page = await at_table(db, bid_whist(kitty_counts=True))
    for key in (*"PU4D514", "Enter"):
        await page.key(key)
    assert page.shows("Tricks must be from 1 to 13, not 14")
    for key in (*"11", "Enter"):
        await page.key(key)
    hand = stored(page).rounds[0]
    assert (hand.contract, hand.tricks, stored(page).standing.totals) == (
        Contract(2, Bid(5, "downtown")),
        10,
        (5, 0),
    )


async def test_a_correction_of_the_bidder(db):
    page = await at_table(db, with_hand(bid_whist(), 0, 4, "uptown", 10))
    await page.tap("Hand 1,", "Bob to speak", "Trump clubs", "Save")
    assert (stored(page).standing.totals, stored(page).rounds[0].trump) == ((0, 4), "clubs")


async def test_winners_stay_and_the_table_is_held(db):
    page = await at_table(db, with_hand(bid_whist(target=3), 0, 3, "uptown", 9))
    await page.tap("Winners stay")
    for name in ("Eve", "Fay"):
        await page.type("Someone else", name)
        await page.tap("Seat")
    assert stored(page).players == ("Ann", "Eve", "Cat", "Fay")
    await page.tap("Ann to speak", "Bid 3 uptown", "Took 9 tricks")
    await page.tap("Winners stay")
    assert {name for name in list(page.buttons())[-9:] if name.startswith("Seat ")} == {
        "Seat Bob",
        "Seat Dan",
        "Seat Eve",
        "Seat Fay",
    }
    await page.tap("Seat Dan", "Seat Dan", "Seat Bob")
    assert stored(page).players == ("Ann", "Dan", "Cat", "Bob")

"""What the Bid Whist table reads: the contract card, the captions, the sheet and the board."""

from dataclasses import replace

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.ui import theme
from scorekeeper.ui.board import board
from tests.support.games import FOUR, bid_whist, with_hand
from tests.support.pages import at_table, stored
from tests.support.tablet import PHONE

HIGH = "A K Q J 10 … 2"
JOKERS = "big joker, little joker"


def ann_bids_4(**rules):
    return auction.bid(bid_whist(**rules), 0, 0, Bid(4, "uptown"))


def captions(page):
    return [page.drawn(f"{name} to speak")[0] for name in FOUR]


def lit(page, *keys):
    return [key for key in keys if getattr(page.part(key), "selected", None)]


@pytest.mark.parametrize(
    ("rules", "number", "said"),
    [
        ({}, 3, "need 9 tricks · can lose 3"),
        ({}, 4, "need 10 tricks · can lose 2"),
        ({}, 6, "need 12 tricks · can lose 0"),
        ({"kitty_counts": True}, 4, "need 10 tricks · can lose 3"),
        ({"tricks_played": 13}, 7, "need 13 tricks · can lose 0"),
    ],
)
async def test_a_phone_says_what_the_bidders_need_and_can_lose(db, rules, number, said):
    page = await at_table(db, bid_whist(**rules), size=PHONE)
    await page.tap("Dan to speak", f"Bid {number} uptown")
    assert f"Bob & Dan {said}" in page.drawn()


@pytest.mark.parametrize(
    ("rules", "number", "boxes"),
    [
        ({}, 4, "10 tricks | to make it | 3 tricks | for the others to set it"),
        ({}, 6, "12 tricks | to make it | 1 trick | for the others to set it"),
        ({}, 7, "13 tricks | to make it | 12 | are all there are"),
        (
            {"kitty_counts": True},
            4,
            "10 tricks | with the kitty, to make it | 4 tricks | for the others to set it",
        ),
    ],
)
async def test_a_tablet_says_what_makes_the_bid_and_what_sets_it(db, rules, number, boxes):
    page = await at_table(db, bid_whist(**rules))
    await page.tap("Cat to speak", f"Bid {number} uptown")
    card = " | ".join(page.drawn(f"{number} uptown."))
    assert card.startswith(f"Hand 1, first to 7 · Cat’s bid | {number} uptown | {boxes} |")


@pytest.mark.parametrize(
    ("ace", "strain", "ranking", "in_brief"),
    [
        ("low", "uptown", f"{JOKERS}, {HIGH}", "high cards win"),
        ("low", "downtown", f"{JOKERS}, 2 3 4 … Q K A", "low cards win"),
        ("high", "downtown", f"{JOKERS}, A 2 3 4 … K", "ace, then low wins"),
        ("low", "no trump", f"{HIGH}. A joker never wins", "high cards win"),
    ],
)
async def test_the_card_ranks_the_cards_for_the_bid(db, ace, strain, ranking, in_brief):
    game = auction.bid(bid_whist(downtown_ace=ace), 0, 0, Bid(4, strain.replace(" ", "-")))
    tablet = await at_table(db, game)
    assert f"Best to worst: {ranking}" in tablet.drawn()
    phone = await at_table(db, game, size=PHONE)
    assert f"Hand 1, first to 7 · {in_brief}" in phone.drawn()


async def test_the_card_names_the_dealer_and_then_whoever_is_tapped(db):
    page = await at_table(db, bid_whist(target=11))
    assert page.drawn("Dan deals.") == ["Hand 1, first to 11", "Dan deals", "Ann bids first"]
    await page.tap("Cat to speak")
    assert page.drawn("Cat’s bid.") == ["Hand 1, first to 11", "Cat’s bid", "Tap what it is"]
    await page.tap("Cat to speak")
    assert page.shows("Who won the bid?")


@pytest.mark.parametrize(
    ("rules", "taps", "went", "scored"),
    [
        ({}, ["Made 5"], "Ann made 5", "Ann & Cat score 5"),
        ({"made": "bid"}, ["Made 5"], "Ann made 5", "Ann & Cat score 4"),
        ({"kitty_counts": True}, ["Made 5"], "Ann made 5", "Ann & Cat score 5"),
        ({}, ["Set"], "Ann was set", "Bob & Dan score 4"),
        ({"set": "bidders-lose"}, ["Set"], "Ann was set", "Ann & Cat lose 4"),
        ({"set": "opponents-books"}, ["Set", "They took 3"], "Ann was set", "Nobody scores"),
        ({}, ["Game menu", "This round", "Bidders concede"], "Ann conceded", "Bob & Dan score 4"),
    ],
)
async def test_between_hands_the_card_says_how_the_last_went(db, rules, taps, went, scored):
    page = await at_table(db, ann_bids_4(**rules))
    await page.tap(*taps)
    assert page.drawn(f"{went}.") == [went, scored, "Next: hand 2, first to 7 · Ann deals"]


@pytest.mark.parametrize(("rule", "dealer"), [("redeal", "Dan"), ("next-dealer", "Ann")])
async def test_after_all_pass_the_card_says_who_deals(db, rule, dealer):
    page = await at_table(db, bid_whist(all_pass=rule))
    await page.tap("All passed")
    assert page.shows(f"All passed. Nobody scores. Next: hand 1, first to 7 · {dealer} deals")
    assert "Change the result" not in page.buttons()


async def test_nobody_can_throw_in_where_the_dealer_must_bid(db):
    page = await at_table(db, bid_whist(all_pass="dealer-must-bid"))
    assert "All passed" not in page.buttons()


async def test_each_name_carries_its_turn_and_then_its_bid(db):
    page = await at_table(db, bid_whist())
    assert captions(page) == ["Ann bids first", "Bob", "Cat", "Dan deals"]
    await page.tap("Ann to speak", "Bid 3 downtown", "Cat to speak", "Bid 4 no trump")
    assert captions(page) == ["Ann 3 down", "Bob", "Cat 4 NT", "Dan deals"]


@pytest.mark.parametrize(
    ("order", "strains"),
    [
        ("uptown-higher", ["downtown", "uptown", "no trump"]),
        ("downtown-higher", ["uptown", "downtown", "no trump"]),
    ],
)
async def test_the_bid_keys_rise_from_the_tables_lowest_bid(db, order, strains):
    page = await at_table(db, bid_whist(strain_order=order, min_bid=4))
    await page.tap("Ann to speak")
    offered = [name for name in page.buttons() if name.startswith("Bid ")]
    assert offered == [f"Bid {n} {strain}" for strain in strains for n in (4, 5, 6, 7)]


async def test_a_second_tap_on_low_clears_it(db):
    page = await at_table(db, bid_whist(no_trump_low=True))
    await page.tap("Ann to speak", "Bid 4 no trump", "No trump low", "No trump low")
    assert stored(page).rounds[0].direction is None


@pytest.mark.parametrize(("tricks", "result"), [(11, "Made 5"), (10, "Made 4"), (9, "Set")])
async def test_a_hand_that_is_opened_has_its_own_entries_lit(db, tricks, result):
    page = await at_table(db, with_hand(bid_whist(), 1, 4, "downtown", tricks))
    await page.tap("Hand 1,")
    assert page.shows("Correcting hand 1 · Bob’s bid")
    assert lit(page, "Set", "Made 4", "Made 5", "Boston") == [result]
    assert lit(page, "Bid 3 downtown", "Bid 4 downtown", "Bid 4 uptown") == ["Bid 4 downtown"]


async def test_a_correction_carries_every_key_and_waits_for_enter(db):
    game = with_hand(bid_whist(), 0, 4, "uptown", 10)
    page = await at_table(db, game)
    await page.tap("Hand 1,", "Dan to speak", "Bid 3 downtown", "Trump clubs", "Made 5")
    assert stored(page) == game
    await page.key("Enter")
    assert page.drawn("Hand 1,") == ["1.", "Dan, 3 down ♣", "made 5", "0", "+5", "5"]


async def test_a_played_hand_can_be_corrected_to_all_passed(db):
    page = await at_table(db, with_hand(bid_whist(), 0, 4, "uptown", 10))
    await page.tap("Hand 1,", "All passed")
    assert page.shows("All passed. Or tap who bid. Correcting hand 1")
    await page.tap("Save")
    assert stored(page).standing.totals == (0, 0)
    assert page.drawn("Thrown in,") == ["All passed"]


async def test_a_set_that_is_counted_can_become_a_concession(db):
    page = await at_table(db, with_hand(bid_whist(), 0, 4, "uptown", 8))
    await page.tap("Change the result")
    assert page.shows("Changing hand 1")
    await page.tap("Count a set")
    assert page.shows("How many tricks did Bob & Dan take?")
    assert lit(page, "They took 3", "They took 4", "They took 5", "Conceded") == ["They took 4"]
    await page.tap("Conceded")
    assert page.shows("Hand 1, Ann bid 4 uptown: conceded")


async def test_too_few_tricks_to_set_the_bid_cannot_be_typed_as_a_set(db):
    page = await at_table(db, ann_bids_4(set="opponents-books"))
    await page.key("S")
    await page.key("2")
    assert page.shows("2 is not a number of tricks that sets this bid")
    assert not stored(page).rounds[0].scored
    await page.key("3")
    assert stored(page).rounds[0].tricks == 9


async def test_four_typed_passes_throw_the_hand_in_and_three_do_not(db):
    page = await at_table(db, bid_whist())
    for key in "PPP":
        await page.key(key)
    assert not stored(page).rounds
    await page.key("P")
    assert [hand.thrown_in for hand in stored(page).rounds] == [True]


@pytest.mark.parametrize(
    ("rules", "tricks", "said"),
    [
        ({}, 12, "made 6, a Boston"),
        ({}, 0, "set, by a Boston"),
        ({}, 1, "set with 1 trick"),
        ({}, None, "conceded"),
        ({"kitty_counts": True}, 8, "set with 9 tricks"),
        ({"kitty_counts": True}, 9, "made 4"),
    ],
)
async def test_the_sheet_words_each_kind_of_result(db, rules, tricks, said):
    page = await at_table(db, with_hand(bid_whist(**rules), 3, 4, "uptown", tricks))
    assert page.drawn("Hand 1,")[:3] == ["1.", "Dan, 4 up", said]


async def test_the_sheet_notes_a_penalty_and_says_who_deals_next(db):
    game = mishaps.adjust(with_hand(bid_whist(), 0, 4, "uptown", 10), 0, 1, -3, "renege")
    page = await at_table(db, game)
    assert page.drawn("Hand 1,")[-4:] == ["+4", "4", "−3", "−3"]
    assert "↑ Bob & Dan −3 (renege)" in page.drawn()
    assert page.drawn_on(theme.IN_HAND) == ["2.", "Ann deals"]


@pytest.mark.parametrize(
    ("rules", "pips"),
    [({"target": 5}, ["● ● ● ○ ○"]), ({"target": 21}, []), ({"hands": 4}, [])],
)
async def test_pips_count_the_way_to_a_near_target_only(db, rules, pips):
    page = await at_table(db, with_hand(bid_whist(**rules), 0, 3, "uptown", 9))
    assert page.drawn("Ann & Cat total") == ["Ann & Cat", "3", "1st", *pips]


async def test_a_watcher_sees_the_dealer_and_then_the_contract_by_its_side(db):
    page = await at_table(db, bid_whist())
    assert board(db)["headline"] == "Dan deals"
    await page.tap("Bob to speak", "Bid 5 downtown", "Trump diamonds")
    seen = board(db)
    assert (seen["headline"], seen["mark"], seen["red"]) == ("Bob · 5 downtown", "♦", True)
    assert [(row["name"], row["bid"]) for row in seen["rows"]] == [
        ("Ann & Cat", ""),
        ("Bob & Dan", "5 down"),
    ]


@pytest.mark.parametrize(
    ("tricks", "said"), [(10, "The bidders score 4"), (9, "The others score 4")]
)
async def test_names_too_long_for_the_card_give_way_to_the_bidders_or_the_others(db, tricks, said):
    names = tuple(f"{name} Featherstonehaugh-Smythe" for name in FOUR)
    game = replace(with_hand(bid_whist(), 0, 4, "uptown", tricks), players=names)
    page = await at_table(db, game, size=(320, 500))
    assert said in page.drawn()

import asyncio
import json
import re
from dataclasses import replace
from itertools import product
from types import SimpleNamespace

import pytest

from scorekeeper.rules.bid_whist import auction, play
from scorekeeper.rules.bid_whist.contracts import STRAINS, Bid, numbers
from scorekeeper.rules.bid_whist.hand import Contract
from scorekeeper.rules.bid_whist.house_rules import PRESETS, Rules
from scorekeeper.rules.record import Adjustment
from scorekeeper.store.games import commands as game_commands
from tests.support import recount
from tests.support.files import export
from tests.support.games import FOUR, any_rules, bid_whist, with_hand
from tests.support.pages import at_table, page_at, set_up, shared_state, stored
from tests.support.tablet import PHONE

BID_4 = auction.bid(bid_whist(), 0, 0, Bid(4, "uptown"))
RESULT = re.compile(r"Set,|Made \d|Boston,")


def keys(page, pattern):
    return [name for name in page.buttons() if re.match(pattern, name)]


async def type_keys(page, typed):
    for key in typed.split():
        await page.key(key)


async def test_a_hand_is_three_taps_and_each_part_appears_when_it_can_be_used(db):
    page, seen = await at_table(db, bid_whist(), size=PHONE), []
    for tap in ("Bob to speak", "Bid 4 uptown", "Made 4", None):
        seen.append([len(keys(page, part)) for part in (".* to speak", "Bid ", "Trump ", RESULT)])
        await page.tap(*filter(None, [tap]))
    assert seen == [[4, 0, 0, 0], [4, 15, 0, 0], [4, 15, 4, 4], [4, 0, 0, 0]]
    assert (stored(page).standing.totals, page.shows("Bob made 4. Bob & Dan score 4")) == (
        (0, 4),
        True,
    )


async def test_a_result_whose_bid_was_forgotten_cannot_overwrite_the_last_hand(db):
    page = await at_table(db, BID_4)
    on_its_way = page.button("Set")
    await page.tap("Made 4")
    await page.press(on_its_way)
    await type_keys(page, "5 S")
    assert (stored(page).standing.totals, page.shows("Nobody has bid")) == ((4, 0), True)


async def test_the_result_can_be_changed_and_a_count_added_afterwards(db):
    page = await at_table(db, BID_4)
    await page.tap("Made 4", "Change the result", "Set")
    assert (stored(page).standing.totals, keys(page, RESULT)) == ((0, 4), [])
    await page.tap("Change the result", "Count a set", "They took 12 tricks, Boston")
    assert (stored(page).rounds[0].tricks, page.shows("Boston for Bob & Dan!")) == (0, True)
    await page.tap("Change the result", "Set", "Change the result", "Keep the result")
    assert stored(page).rounds[0].tricks == 0


def rules_that_decide_a_result():
    """Every combination, with the rest of the rules and the bid drawn at random."""
    sets = "opponents-score", "bidders-lose", "opponents-books", "opponents-bid-and-books"
    tricks = (
        {"tricks_played": 12},
        {"tricks_played": 12, "kitty_counts": True},
        {"tricks_played": 13},
    )
    for played, set_, made, boston, doubles in product(
        tricks, sets, ("books", "bid"), (None, 9), (False, True)
    ):
        yield {
            "kitty_counts": False,
            **played,
            "set": set_,
            "made": made,
            "boston": boston,
            "no_trump_doubles": doubles,
        }


async def entered_by(page, *taps):
    """The hand as it is exported, and the totals on screen. It is then undone."""
    await page.tap(*taps)
    (game,) = json.loads(export(page.app.shared.db, uid=page.app.screen.table.uid))["games"]
    rules, (hand,) = recount.rules_of(game), game["hands"]
    ours, theirs = recount.hand_points(rules, hand)
    assert page.shows(f"Ann & Cat total {ours}") and page.shows(f"Bob & Dan total {theirs}"), taps
    await page.tap("Undo")
    return rules, hand


async def check_the_results(page, bid, some_of):
    entered, made = [], keys(page, RESULT)[1:]
    for key in some_of(made):
        face, caption = page.drawn(key)[0].rsplit(" ", 2)[0], key.partition(", ")[2]
        rules, hand = await entered_by(page, key)
        called = hand["tricks"] + rules["kitty_counts"]
        swept = hand["tricks"] == rules["tricks_played"]
        assert recount.made(rules, hand)
        assert (face, caption) == (
            ("Boston", f"all {called}") if swept else (f"Made {called - 6}", f"{called} tricks")
        )
        entered.append(hand["tricks"])
    assert keys(page, RESULT)[0] == f"Set, {5 + bid.number} or fewer"
    to_the_counts = ["Set"]
    if "books" not in stored(page).rules.set:
        rules, hand = await entered_by(page, "Set")
        assert not recount.made(rules, hand)
        await page.tap("Set")
        to_the_counts = ["Change the result", "Count a set"]
    await page.tap(*to_the_counts)
    counts = keys(page, "They took")
    await page.tap("Back a step", *(["Keep the result"] if to_the_counts[1:] else []))
    for key in some_of(counts):
        rules, hand = await entered_by(page, *to_the_counts, key)
        theirs = rules["tricks_played"] - hand["tricks"]
        assert not recount.made(rules, hand) and key.startswith(f"They took {theirs} trick")
        assert ("Boston" in key) == (hand["tricks"] == 0)
        if "books" in rules["set"]:
            assert re.search(rf", (Boston, )?{theirs - 6}" if theirs > 6 else ", no books", key)
        entered.append(hand["tricks"])
    assert len(set(entered)) == len(entered)
    assert len({*made, *counts}) == stored(page).rules.tricks_played + 1


async def test_under_any_rules_every_result_has_a_key_that_says_what_it_scores(db, dice, full):
    page = page_at(shared_state(db), size=PHONE)
    combinations = list(rules_that_decide_a_result())
    for deciding in combinations:
        while not (game := any_rules(dice)).has_partners:
            continue
        rules = replace(game.rules, **deciding, target=99, hands=game.rules.hands and 9)
        bids = [Bid(number, strain) for number in numbers(rules) for strain in STRAINS]
        for bid in dice.sample(bids, 1):
            game = auction.bid(bid_whist(rules), 0, dice.choice([0, 2]), bid)
            await page.go(f"/game/{game_commands.create(db, game)}")
            await check_the_results(
                page, bid, list if full else lambda k: dice.sample(k, min(1, len(k)))
            )
    assert len(combinations) == 96


@pytest.mark.parametrize(
    ("taps", "auction_then", "totals"),
    [
        ("Bob, 4, Cat", "Cat 4", (5, 0)),
        ("Bob, 4, Cat, Dan, Bob", "Bob 4", (0, 5)),
        ("Bob, 4, Cat, 4", "Cat 4", (5, 0)),
        ("Bob, 4, Cat, 4, Dan, 5", "Cat 4, Dan 5", (0, 5)),
        ("Bob, 4, Cat, hearts, Dan, 5", "Cat 4, Dan 5", (0, 5)),
        ("Bob, 4, Cat, 3", "Cat 3", (5, 0)),
        ("Bob, 4, Cat, 5", "Bob 4, Cat 5", (5, 0)),
        ("Bob, 3, Cat, Dan, 4, 5", "Bob 3, Dan 5", (0, 5)),
        ("Ann, 3, Bob, 4, Cat", "Ann 3, Cat 4", (5, 0)),
        ("Ann, 3, Bob, 4, Ann", "Ann 4", (5, 0)),
        ("Bob, 4, Cat, Undo", "Bob 4", (0, 5)),
    ],
)
async def test_the_name_and_the_bid_that_are_lit_are_scored(db, taps, auction_then, totals):
    page = await at_table(db, bid_whist())
    for tap in taps.split(", "):
        key = f"Bid {tap} uptown" if tap.isdigit() else f"{tap} to speak"
        await page.tap({"Undo": "Undo", "hearts": "Trump hearts"}.get(tap, key))
        assert len(keys(page, r"Bid \d")) == 15
    assert page.part(f"{auction_then[-5:-2]} to speak").selected
    await page.tap("Made 5")
    (hand,) = stored(page).checked().rounds
    assert ", ".join(f"{FOUR[made.bidder]} {made.bid.number}" for made in hand.bids) == auction_then
    assert stored(page).standing.totals == totals


async def test_a_second_tap_on_the_lit_trump_clears_it(db):
    page = await at_table(db, BID_4)
    await page.tap("Trump hearts", "Bob to speak", "Trump hearts")
    assert (stored(page).rounds[0].trump, stored(page).rounds[0].contract.bidder) == (None, 1)
    await page.tap("Undo")
    assert page.part("Trump hearts").selected


@pytest.mark.parametrize("is_closed", [False, True])
async def test_a_boston_is_celebrated_unless_its_page_is_closed_first(db, is_closed):
    page = await at_table(db, BID_4)
    await page.tap("Boston")
    assert "♥" in page.drawn()
    (burst,) = [task for task in asyncio.all_tasks() if task.get_coro().__name__ == "burst"]
    if is_closed:
        page.close()
    await asyncio.wait([burst])
    assert burst.cancelled() == is_closed
    if not is_closed:
        await page.settle()
        assert not any(getattr(control, "animate_scale", None) for control in page.controls())


async def test_a_bid_that_was_on_its_way_goes_to_the_name_tapped_just_before_it(db):
    page = await at_table(db, BID_4)
    drawn_for_ann = page.button("Bid 5 uptown").on_click
    await page.tap("Bob to speak")
    await drawn_for_ann(SimpleNamespace(name="click", data=None))
    assert stored(page).rounds[0].contract == Contract(1, Bid(5, "uptown"))


async def test_the_keyboard_leaves_the_bidders_name_lit(db):
    page = await at_table(db, bid_whist())
    await type_keys(page, "U 4 P")
    assert page.part("Ann to speak").selected
    assert page.drawn("Cat to speak") == ["Cat to call"]


async def test_all_passed_on_its_way_twice_is_one_throw_in(db):
    page = await at_table(db, bid_whist())
    twice = page.button("All passed")
    await page.press(twice)
    await page.press(twice)
    assert len(stored(page).rounds) == 1
    await page.tap("All passed", "Ann to speak", "All passed")
    assert [hand.thrown_in for hand in stored(page).rounds] == [True] * 3


async def test_a_bid_that_cannot_be_made_says_so_and_can_only_be_set(db):
    page = await at_table(db, bid_whist())
    await page.tap("Ann to speak", "Bid 7 uptown")
    assert (page.drawn("Bid 7 uptown"), keys(page, RESULT)) == (
        ["7 up can’t be made"],
        ["Set, 12 or fewer"],
    )


async def test_low_no_trump_shows_its_ranking(db):
    page = await at_table(db, bid_whist(PRESETS["Traditional"]))
    await page.tap("Ann to speak", "Bid 4 no trump", "No trump low")
    assert stored(page).rounds[0].direction == "low"
    assert "Best to worst: A 2 3 4 … K. A joker never wins" in page.drawn()


async def test_the_keyboard_goes_round_the_table_and_counts_books(db):
    page = await at_table(db, bid_whist(kitty_counts=True, target=30))
    await type_keys(page, "P U 4 D 5 1")
    assert page.shows("Results count books: type 5, 6, 7, B or S for set")
    await type_keys(page, "5 U 3 S N 3 B")
    assert [hand.tricks for hand in stored(page).rounds] == [10, None, 12]
    assert stored(page).rounds[0].contract == Contract(2, Bid(5, "downtown"))


async def test_the_keyboard_counts_a_set_where_the_rules_score_it(db):
    page = await at_table(db, bid_whist(set="opponents-books"))
    await type_keys(page, "U 4 S 1 0")
    assert page.shows("10, then press Enter")
    await type_keys(page, "Enter")
    assert stored(page).standing.totals == (0, 4)


async def test_a_correction_of_the_bidder(db):
    page = await at_table(db, with_hand(bid_whist(), 0, 4, "uptown", 10))
    await page.tap("Hand 1,", "Bob to speak", "Trump clubs", "Save")
    assert (stored(page).standing.totals, stored(page).rounds[0].trump) == ((0, 4), "clubs")
    await page.tap(
        "Hand 1,",
        "All passed",
        "Save",
        "Thrown in",
        "Dan to speak",
        "Bid 5 no trump",
        "Set",
        "Save",
    )
    assert stored(page).standing.totals == (5, 0)


async def test_a_renege_is_four_taps(db):
    page = await at_table(db, BID_4, size=PHONE)
    await page.tap("Game menu", "Penalty or bonus", "Bob & Dan reneged", "Apply")
    assert stored(page).rounds[0].adjustments == (Adjustment(1, -3, "renege"),)


@pytest.mark.parametrize(
    ("rule", "taps", "totals"),
    [("opponents-score", [], (0, 4)), ("opponents-books", ["8 tricks, 2 books", "Apply"], (0, 2))],
)
async def test_conceding_asks_for_their_books_where_a_set_scores_them(db, rule, taps, totals):
    page = await at_table(db, replace(BID_4, rules=Rules(set=rule)))
    await page.tap("Game menu", "This round", "Bidders concede", *taps)
    assert stored(page).standing.totals == totals


async def test_the_length_of_the_game_is_in_view_on_a_phone(db):
    page, said = await at_table(db, bid_whist(hands=2), size=PHONE), []
    for taps in (
        ["All passed"],
        ["Ann to speak", "Bid 4 uptown", "Made 4"],
        ["Ann to speak", "Bid 4 uptown", "Set"],
    ):
        await page.tap(*taps)
        said += [words for words in page.drawn() if words.startswith("Next")]
    assert [words.partition(" ·")[0] for words in said] == [
        "Next: hand 1 of 2",
        "Next: hand 2 of 2",
        "Next: tie-break hand",
    ]
    assert (
        "Next: hand 2, first to 7 · Ann deals"
        in (await at_table(db, play.take(BID_4, 0, 10), size=PHONE)).drawn()
    )


@pytest.mark.parametrize("penalty_first", [0, 1, 2])
async def test_a_penalty_in_a_tie_break_waits_for_the_hand_whenever_it_is_entered(
    db, penalty_first
):
    level = with_hand(with_hand(bid_whist(hands=2), 0, 4, "uptown", 10), 1, 4, "uptown", 10)
    page = await at_table(db, level)
    steps = [["Bob to speak", "Bid 5 uptown"], ["Made 5"]]
    steps.insert(penalty_first, ["Game menu", "Penalty", "Bob & Dan reneged", "Apply"])
    for taps in steps:
        await page.tap(*taps)
    assert (stored(page).standing.totals, stored(page).winners) == ((4, 6), ("Bob", "Dan"))


async def test_the_rules_editor_offers_only_what_can_apply(db):
    page = await set_up(db, FOUR, "bid-whist")
    await page.tap("Other rules", "Game")
    assert page.shows("Points to win") and not page.shows("At minus the target")
    await page.tap("Hands to play: a number", "13")
    assert (
        page.shows("Hands to play 4")
        and not page.shows("Points to win")
        and not page.shows("Is not a trick")
    )
    await page.tap("Scoring", "A Boston scores: a number")
    assert page.shows("A Boston scores 8")


async def test_a_throw_in_uses_up_no_number(db):
    page = await at_table(db, with_hand(bid_whist(target=21), 0, 4, "uptown", 10))
    await page.tap("All passed", "All passed")
    assert page.shows("Next: hand 2, first to 21")
    await page.tap("Bob to speak", "Bid 3 uptown", "Boston")
    rows = [
        name.partition(",")[0] for name in page.buttons() if name.startswith(("Hand", "Thrown"))
    ]
    assert rows == ["Hand 1", "Thrown in", "Hand 2"]
    await page.tap("Hand 2,", "Made 3", "Save")
    assert page.shows("Hand 2 is corrected. Now Bob & Dan\u00a03.")
    await page.tap("Game menu", "Penalty", "Ann & Cat reneged", "Apply", "Game menu", "Penalty")
    assert "Remove Ann & Cat −3 in hand 2, renege" in page.buttons()


async def test_the_menu_says_where_conceding_is(db):
    page = await at_table(db, BID_4)
    await page.tap("Game menu")
    assert "This round, A misdeal, the wrong dealer, or conceding" in page.buttons()


async def test_the_last_result_gives_way_once_a_name_is_lit(db):
    page = await at_table(db, with_hand(bid_whist(), 0, 4, "uptown", 10))
    assert "Ann made 4" in page.drawn()
    await page.tap("Ann to speak")
    assert "Ann made 4" not in page.drawn()


async def test_a_phone_says_which_cards_win(db):
    page = await at_table(db, bid_whist(), size=(390, 844))
    await page.tap("Ann to speak", "Bid 4 downtown")
    assert "Hand 1, first to 7 · low cards win" in page.drawn()

"""The rules in words, their worked examples, and the controls that choose the rounds."""

import pytest

from scorekeeper.rules.bid_whist.house_rules import PRESETS
from scorekeeper.rules.nomination import changes
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.ui import theme
from tests.support.games import FOUR, NAMES, bid_whist, nomination, with_bids, with_round
from tests.support.pages import at_table, set_up, stored

USUAL = "An exact bid scores 5 plus 1 a trick, and a miss scores 1 a trick."
KITCHEN = "A made bid scores every book, and a set gives the opponents the bid."
NO_SPECIALS = "No Trumps, chosen", "Misère, chosen", "Forced Bid, chosen"
UP_TO_THREE = *NO_SPECIALS, "Top hand down 5", "Top hand up 1"
MARKS = {"hearts": "♥", "clubs": "♣", "diamonds": "♦", "spades": "♠", "none": "NT", "turned": "?"}


async def rules_card(db, game):
    page = await at_table(db, game)
    await page.tap("Game menu", "Rules and rounds", "This game’s rules")
    return page


async def choosing_rounds(db, *taps):
    page = await set_up(db, FOUR)
    await page.tap("Other rules", "Rounds", *taps)
    return page


def examples(page, *starts):
    return [name for name in page.names() if name.startswith(starts) and ": " in name]


def dealt(page):
    return " ".join(f"{deal.cards}{MARKS[deal.trump]}" for deal in stored(page).rules.schedule)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({}, USUAL),
        (
            {"bonus": 10, "per_trick": 0, "miss": "zero"},
            "An exact bid scores 10, and a miss scores nothing.",
        ),
        (
            {"per_trick": 2, "miss": "minus-difference", "miss_per_trick": 3, "miss_penalty": 4},
            "An exact bid scores 5 plus 2 a trick, "
            "and a miss costs 3 for each trick out, with a penalty of 4.",
        ),
        (
            {"miss": "minus-bid"},
            "An exact bid scores 5 plus 1 a trick, and a miss costs 1 for each trick bid.",
        ),
        ({"zero_bonus": 0}, f"{USUAL} Making zero scores 0."),
        ({"zero_adds_cards": True}, f"{USUAL} Making zero scores 5 plus the cards dealt."),
        ({"streak": 3}, f"{USUAL} 3 made in a row earn 10."),
        (
            {"streak": 4, "streak_bonus": 8, "streak_penalty": 6},
            f"{USUAL} 4 made in a row earn 8, and as many missed cost 6.",
        ),
        ({"last_bidder_rule": False}, f"{USUAL} The last bidder bids freely."),
        ({"last_bidder_from": 2}, f"{USUAL} The last bidder is free with fewer than 2 cards."),
    ],
)
async def test_nomination_rules_are_summed_up_with_their_own_figures(db, rules, said):
    page = await rules_card(db, nomination(3, **rules))
    assert said in page.drawn()
    assert page.shows("May not make the bids add up") == rules.get("last_bidder_rule", True)


async def test_nomination_examples_are_scored_by_the_games_rules(db):
    misere = Deal(7, "clubs", "misere")
    game = nomination(misere, bonus=10, miss="minus-difference", zero_bonus=4, misere_penalty=3)
    assert examples(await rules_card(db, game), "Bid ", "Win ") == [
        "Bid 2, win 2: +12",
        "Bid 2, win 3: −1",
        "Bid 2, win 0: −2",
        "Bid 0, win 0: +4",
        "Win 2 in Misère: −6",
    ]


async def test_a_game_without_special_rounds_explains_none(db):
    page = await rules_card(db, nomination(2, 3))
    assert [words for words in ("Misère", "slips", "Special rounds") if page.shows(words)] == []


async def test_the_card_lists_the_rounds_and_lights_the_one_in_hand(db):
    game = nomination(2, 2, Deal(5, "turned"), Deal(3, "none"), packs=2)
    for _ in range(2):
        game = with_round(game, (2, 1, 0, 0), (2, 0, 0, 0))
    page = await rules_card(db, game)
    assert page.shows("4 rounds of 2 to 5 cards, with two packs, turning a card for trumps")
    listed = "4 rounds with two packs, turning a card for trumps: 2♥(×2) 5 3NT"
    assert page.drawn(listed) == ["2♥", "2♥", "5", "3NT"]
    assert page.drawn_on(theme.IN_HAND, listed) == ["5"]


async def test_the_card_has_the_slips_for_those_still_at_the_table(db):
    page = await rules_card(db, changes.change_players(nomination(players=NAMES[:6]), 0, {5}))
    assert page.drawn("0 1 1 2 2") == ["0", "1", "1", "2", "2"]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({}, KITCHEN),
        (
            {"made": "bid", "set": "opponents-books"},
            "A made bid scores only the bid, and a set gives the opponents their books.",
        ),
        ({"kitty_counts": True}, f"{KITCHEN} The kitty counts."),
        ({"tricks_played": 13}, f"{KITCHEN} 13 tricks are played."),
        ({"no_trump_doubles": True}, f"{KITCHEN} No trump doubles."),
        ({"boston": 9, "min_bid": 2}, f"{KITCHEN} A Boston is worth 9 and bids start at 2."),
        ({"all_pass": "dealer-must-bid"}, f"{KITCHEN} The dealer must bid."),
        ({"target": 21}, "First to 21. At the same number: uptown beats downtown."),
        (
            {"lose_at_minus_target": True, "strain_order": "downtown-higher"},
            "First to 7, or out at −7. At the same number: downtown beats uptown.",
        ),
        (
            {"hands": 4, "strain_order": "equal"},
            "4 hands, and another if it is tied. "
            "At the same number: uptown and downtown are equal.",
        ),
    ],
)
async def test_bid_whist_rules_are_summed_up_with_their_own_figures(db, rules, said):
    assert said in (await rules_card(db, bid_whist(**rules))).drawn()


async def test_bid_whist_examples_are_scored_by_the_games_rules(db):
    assert examples(await rules_card(db, bid_whist()), "4 ") == [
        "4 uptown, 11 tricks: Bidders +5",
        "4 uptown, 9 tricks: Others +4",
        "4 uptown, 4 tricks: Others +4",
        "4 no trump, 10 tricks: Bidders +4",
        "4 uptown, 12 tricks: Bidders +6",
    ]
    assert examples(await rules_card(db, bid_whist(PRESETS["Traditional"])), "4 ") == [
        "4 uptown, 11 tricks: Bidders +5",
        "4 uptown, 9 tricks: Bidders −4",
        "4 uptown, 5 tricks: Bidders −4",
        "4 no trump, 10 tricks: Bidders +8",
        "4 uptown, 13 tricks: Bidders +7",
    ]


async def test_the_card_ranks_low_no_trump_only_where_it_is_played(db):
    assert not (await rules_card(db, bid_whist())).shows("No trump low")
    page = await rules_card(db, bid_whist(no_trump_low=True))
    assert examples(page, "Best to worst")[-1].split(": ")[1].split() == [
        *("2", "3", "4", "…", "Q", "K", "A."),
        *("A", "joker", "never", "wins"),
    ]


@pytest.mark.parametrize(
    ("taps", "rounds"),
    [
        ([], "1♥ 2♣ 3♦ 2♠ 1♥"),
        (["Down and up"], "3♥ 2♣ 1♦ 2♠ 3♥"),
        (["Up only"], "1♥ 2♣ 3♦"),
        (["Down only"], "3♥ 2♣ 1♦"),
        (["Lowest hand up 1"], "2♥ 3♣ 2♦"),
        (["In steps of two"], "1♥ 3♣ 1♦"),
        (["In steps of two", "In steps of two"], "1♥ 2♣ 3♦ 2♠ 1♥"),
        (["Play the turning hand twice"], "1♥ 2♣ 3♦ 3♠ 2♥ 1♣"),
        (["No trumps in the top hand"], "1♥ 2♣ 3NT 2♦ 1♠"),
        (["Up only", "Everyone deals"], "1♥ 1♣ 1♦ 1♠ 2♥ 3♣ 3♦ 3♠ 3♥"),
        (["Up only", "No Trumps"], "1♥ 2♣ 3♦ 7NT"),
        (["Remove Clubs", "Add Turned card"], "1♥ 2♦ 3♠ 2? 1♥"),
        (["Edit round by round", "Drop round 2"], "1♥ 3♦ 2♠ 1♥"),
    ],
)
async def test_each_control_of_the_pattern_changes_the_rounds_dealt(db, taps, rounds):
    page = await choosing_rounds(db, *UP_TO_THREE, *taps, "Done", "Start game")
    assert dealt(page) == rounds


async def test_lowering_the_top_hand_takes_the_lowest_down_with_it(db):
    page = await choosing_rounds(db, *UP_TO_THREE, "Lowest hand up 1", "Lowest hand up 1")
    assert page.shows("Lowest hand up 1, that is the limit")
    await page.tap("Top hand down 1")
    assert page.shows("Lowest hand 2")
    await page.tap("Top hand up 1", "Done", "Start game")
    assert dealt(page) == "2♥ 3♣ 2♦"


async def test_a_top_hand_beyond_the_pack_is_lowered_only_when_asked(db):
    page = await choosing_rounds(db, *NO_SPECIALS, "Up only", "Top hand up 5", "Top hand up 5")
    await page.tap("Deal fewer", "Done", "Start game")
    assert [deal.cards for deal in stored(page).rules.schedule] == list(range(1, 14))


async def test_going_back_to_a_pattern_gives_the_usual_rounds(db):
    taps = "Edit round by round", "Drop round 2", "Use a pattern instead"
    page = await choosing_rounds(db, *taps, "Done", "Start game")
    assert stored(page).rules.schedule == nomination().rules.schedule


@pytest.mark.parametrize(
    ("taps", "to_come"),
    [
        (["Fewer cards in round 3"], [Deal(1, "clubs"), Deal(3, "spades")]),
        (["Fewer cards in round 2", "Drop round 3"], [Deal(1, "clubs")]),
        (["Change trumps in round 2"], [Deal(1, "diamonds"), Deal(4, "spades")]),
        (["Change trumps in round 3"] * 3, [Deal(1, "clubs"), Deal(4, "hearts")]),
        (["Change the kind of round 3"], [Deal(1, "clubs"), Deal(4, "spades", "misere")]),
        (["Change the kind of round 3"] * 2, [Deal(1, "clubs"), Deal(7, "spades", "forced-bid")]),
        (
            [*["Change the kind of round 3"] * 2, "More cards in round 3"],
            [Deal(1, "clubs"), Deal(8, "spades")],
        ),
        (["Add a round"], [Deal(1, "clubs"), Deal(4, "spades"), Deal(4, "hearts")]),
    ],
)
async def test_each_key_of_a_round_to_come_changes_that_round(db, taps, to_come):
    page = await at_table(db, with_bids(nomination(2, Deal(1, "clubs"), Deal(4, "spades")), 1))
    await page.tap("Game menu", "Rules and", "Change the rounds")
    assert "Drop round 1" not in page.buttons()
    await page.tap(*taps, "Apply")
    assert stored(page).rules.schedule == (Deal(2, "hearts"), *to_come)


async def test_other_rules_say_that_a_game_under_way_keeps_its_rounds(db):
    page = await at_table(db, with_bids(nomination(), 1))
    await page.tap("Game menu", "Rules and", "Change the rules")
    assert not page.shows("This game keeps its rounds.")
    await page.tap("Oh Hell")
    assert page.shows("scores 10 plus 1 a trick, and a miss scores 1 a trick. This game keeps its")


@pytest.mark.parametrize(
    ("group", "tap", "follower", "is_shown_at_first"),
    [
        ("Scoring", "Scores nothing", "Multiply that by", True),
        ("Scoring", "Bids in a streak: a number", "A streak of made bids earns", False),
        ("Scoring", "Bids in a streak: a number", "A streak of missed bids costs", False),
        ("Bidding", "Bids freely", "In hands of at least", True),
    ],
)
async def test_a_rule_is_offered_only_while_it_can_apply(
    db, group, tap, follower, is_shown_at_first
):
    page = await at_table(db, nomination())
    await page.tap("Game menu", "Rules and", "Change the rules", group)
    assert page.shows(follower) == is_shown_at_first
    await page.tap(tap)
    assert page.shows(follower) != is_shown_at_first


@pytest.mark.parametrize(
    ("game", "group", "title", "rule", "start"),
    [
        (nomination(bonus=8), "Scoring", "Bonus for making zero", "zero_bonus", 8),
        (bid_whist(), "Game", "Hands to play", "hands", 4),
        (bid_whist(target=11), "Scoring", "A Boston scores", "boston", 11),
        (bid_whist(target=5), "Scoring", "A Boston scores", "boston", 7),
    ],
)
async def test_a_rule_that_becomes_a_number_starts_at_a_likely_one(
    db, game, group, title, rule, start
):
    page = await at_table(db, game)
    await page.tap("Game menu", "Rules and", "Change the rules", group)
    await page.tap(f"{title}: a number", "Apply")
    assert getattr(stored(page).rules, rule) == start

import asyncio
from random import Random
from statistics import mean

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.store.games.editor import Step
from scorekeeper.ui.table import pad
from tests.support.games import NAMES, nomination, with_bids, with_round
from tests.support.pages import at_table, page_at, stored
from tests.support.scoring import keys_for, typical_game
from tests.support.tablet import PHONE

MISERE, FORCED = Deal(7, "spades", "misere"), Deal(7, "hearts", "forced-bid")


def after_one(*cards):
    """Ann 6, Bob 5, Cat 5, Dan 0."""
    return with_round(nomination(*cards), (1, 0, 0, 1), (1, 0, 0, 0))


async def press_all(page, names):
    for name in names:
        if not any(key == name for key in page.buttons()):
            await page.tap(f"More for {name.split()[0]}")
        await page.tap(name)


async def test_a_game_takes_at_most_99_taps_on_average(db, full):
    counts, made = [], []
    for seed in range(40 if full else 4):
        game = typical_game(Random(seed))
        page = await at_table(db, nomination())
        for record in game.rounds:
            await press_all(page, keys_for(game, record))
        assert stored(page) == game
        counts.append(page.taps)
        page.close()
        made += [r.made(seat) for r in game.rounds for seat in r.order if r.deal.kind == "normal"]
    assert 0.6 < mean(made) < 0.72
    assert mean(counts) <= 99


async def test_the_result_stays_up_with_only_the_first_bidders_keys(db):
    page = await at_table(db, after_one())
    assert (
        page.shows("Round 2 of 17")
        and page.shows("Dan: bid 1, won 0")
        and page.shows("Ann deals 2 · Clubs")
    )
    assert [name for name in page.buttons() if " bids " in name or " won " in name] == [
        "Bob bids 0",
        "Bob bids 1",
        "Bob bids 2",
    ]


@pytest.mark.parametrize(
    ("bids", "said"),
    [((2, 2, 2, 2), "8 bid for 7, 1 over"), ((1, 1, 1, 2), "5 bid for 7, 2 under")],
)
async def test_the_banner_says_over_or_under(db, bids, said):
    assert (await at_table(db, with_bids(nomination(7), *bids))).shows(said)


async def test_the_barred_bid_is_in_view_with_its_reason_on_a_phone(db):
    page = await at_table(db, with_bids(nomination(7), 0, 0, 1), size=PHONE)
    await page.tap("Dan bids 6, bids would total 7")
    assert (page.shows("Dan can’t bid 6"), stored(page).rounds[0].bids) == (True, (0, 0, 1, None))


async def test_a_bid_moves_between_two_players_in_either_order(db):
    page = await at_table(db, with_bids(nomination(3), 1, 1, 0, 0))
    await page.tap("Change Ann’s bid", "Ann bids 2")
    assert (stored(page).rounds[0].bids, page.shows("Change another")) == ((1, 1, 0, 0), True)
    await page.tap("Bob bids 0")
    assert stored(page).rounds[0].bids == (2, 0, 0, 0)


async def test_a_recount_moves_a_trick_without_saving(db):
    page = await at_table(db, after_one())
    await page.tap("Recount", "Bob won 1", "Ann won 0")
    assert (stored(page).standing.totals, page.shows("Round 2 of 17")) == ((0, 1, 5, 0), True)


async def test_misere_and_paper_slips(db):
    page = await at_table(db, nomination(MISERE, FORCED))
    await page.tap("Start Misère")
    assert page.shows("Lose every trick: −2 each")
    await page.tap(
        "Ann won 7",
        "Enter paper slips",
        "Bob bids 3",
        "Cat bids 0",
        "Cat bids 3",
        "Dan bids 1",
        "Ann bids 2",
    )
    assert (stored(page).rounds[1].bids, page.shows("Bob drew 0"), page.shows("Ann total -14")) == (
        (2, 0, 3, 1),
        True,
        True,
    )


async def test_a_correction_takes_four_taps_and_survives_leaving(db):
    page = await at_table(db, with_bids(after_one(), None, 1))
    await page.tap("Round 1,", "Ann won 0")
    assert page.shows("Correcting round 1: tricks total 0, but 1 card was dealt")
    page.close()
    page = page_at(page.app.shared, page.app.route)
    await page.tap("Dan won 1", "Save")
    assert (stored(page).standing.totals, stored(page).rounds[1].bids[1]) == ((0, 5, 5, 6), 1)


async def test_two_pages_correct_one_round_and_both_hold(db):
    one = await at_table(db, after_one())
    await one.tap("Round 1,", "Ann won 0")
    other = page_at(one.app.shared, one.app.route)
    await other.tap("Cancel", "Round 1,", "Change Cat’s bid", "Cat bids 1", "Save")
    await one.tap("Cat won 1", "Save")
    assert stored(one).standing.totals == (0, 5, 6, 0)


async def test_typing_enters_what_the_pad_shows_and_two_digits_make_one_number(db, monkeypatch):
    monkeypatch.setattr(pad, "SECOND_DIGIT", 0.2)
    page = await at_table(db, nomination(13, 1, players=NAMES[:2]))
    for key in "121" + "1":
        await page.key(key)
    await page.key("1")
    while stored(page).rounds[0].tricks[0] is None:
        await asyncio.sleep(0.02)
    assert (stored(page).rounds[0].bids, stored(page).rounds[0].tricks) == ((12, 11), (1, None))


@pytest.mark.parametrize(
    ("taps", "check"),
    [
        (
            ["Adjust points", "Bob", "Points down 5", "Cat", "Points down 1", "Apply"],
            lambda g: g.standing.totals == (6, 5, 4, 0),
        ),
        (
            ["Change dealer", "Cat", "Cards up 1", "Spades", "Apply"],
            lambda g: (g.rounds[1].dealer, g.rounds[1].deal) == (2, Deal(3, "spades")),
        ),
        (["Someone leaves", "Bob, chosen", "Apply"], lambda g: g.seated == (0, 2, 3)),
        (["Swap chairs", "Bob", "Dan", "Apply"], lambda g: g.seated == (0, 3, 2, 1)),
        (
            ["Change the rounds", "Drop round 2", "More cards in round 2", "Apply"],
            lambda g: (g.length, g.rules.schedule[1].cards) == (16, 4),
        ),
        (
            ["Correct the seating", "Move seat 1 down", "Apply"],
            lambda g: (g.players[:2], g.standing.totals) == (("Bob", "Ann"), (5, 6, 5, 0)),
        ),
        (
            ["Change the rules", "Contract Whist", "Apply"],
            lambda g: (
                (g.title, g.standing.totals, g.length) == ("Contract Whist", (11, 10, 10, 0), 17)
            ),
        ),
        (["Finish here"], lambda g: g.winners == ("Ann",)),
        (["Stop early"], lambda g: (g.over, g.winners) == (True, ())),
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
    await page.tap("Game menu", "Someone leaves")
    await page.type("A newcomer’s name", "Eve")
    await page.tap("Add a second pack", "The average (4)", "Apply")
    game = stored(page)
    assert (game.rules.packs, game.players[4], game.standing.totals[4]) == (2, "Eve", 4)


async def test_a_rematch_on_two_screens_is_one_game(db):
    one = await at_table(db, after_one(1))
    other = page_at(one.app.shared, finished := one.app.route)
    await other.settle()
    await one.tap("Rematch")
    await other.settle()
    assert (one.app.route, stored(other).first) == (other.app.route, 1) != (finished, 1)


async def test_an_unsaved_correction_does_not_outlive_a_reseating(db):
    page = await at_table(db, after_one())
    await page.tap("Round 1,", "Ann won 0")
    table = page.app.screen.table
    await table.edit(Step("the seats"), lambda game: mishaps.reseat(game, game.players[::-1]))
    reopened = page_at(page.app.shared, page.app.route)
    for each in (page, reopened):
        await each.settle()
        assert not each.shows("Correcting")

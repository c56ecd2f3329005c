from random import Random
from statistics import mean

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.store.games.editor import Step
from scorekeeper.ui.board import board
from tests.support.games import FOUR, NAMES, nomination, with_bids, with_round
from tests.support.pages import at_table, page_at, stored
from tests.support.scoring import keys_for, typical_game
from tests.support.tablet import PHONE

MISERE, FORCED = Deal(7, "spades", "misere"), Deal(7, "hearts", "forced-bid")


def after_one(*cards):
    """Ann 6, Bob 5, Cat 5, Dan 0."""
    return with_round(nomination(*cards), (1, 0, 0, 1), (1, 0, 0, 0))


def number_keys(page):
    return [name for name in page.buttons() if name.split()[1:2] in (["bids"], ["won"])]


async def keys(page, typed):
    for key in typed.split():
        await page.key(key)


def test_seventeen_rounds_of_four_take_at_most_135_taps_on_average():
    games = [typical_game(Random(seed)) for seed in range(100)]
    rounds = [r for game in games for r in game.rounds if r.deal.kind == "normal"]
    assert 0.6 < mean(r.made(seat) for r in rounds for seat in r.order) < 0.72
    assert mean(sum(len(keys_for(game, r)) for r in game.rounds) for game in games) <= 135


async def test_those_taps_enter_the_game(db, dice):
    game, page = typical_game(dice), await at_table(db, nomination(), size=PHONE)
    for record in game.rounds:
        await page.tap(*keys_for(game, record))
    assert stored(page) == game


async def test_a_round_is_four_steps_and_only_two_have_numbers(db):
    page, seen = await at_table(db, after_one()), []
    for said, taps in [
        ("Ann deals 2", ["Take the bids"]),
        ("Bob to bid", ["Bob bids 1", "Cat bids 0", "Dan bids 0", "Ann bids 2"]),
        ("Bob leads", ["Count the tricks"]),
        ("Tricks won", ["Ann won 1", "The rest made it"]),
    ]:
        assert page.shows(said) and page.shows("Round 2 of 17")
        seen.append(len(number_keys(page)))
        await page.tap(*taps)
    assert seen == [0, 12, 0, 12]
    assert (stored(page).rounds[1].tricks, page.shows("Round 3 of 17")) == ((1, 1, 0, 0), True)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (nomination(3), "Dan deals 3"),
        (with_bids(nomination(3), 1), "Bob to bid"),
        (with_bids(nomination(3), 1, 1, 1, 1), "Ann leads"),
        (play.win(with_bids(nomination(3), 1, 1, 1, 1), 0, 2, 0), "Tricks won"),
        (nomination(MISERE), "Dan deals 7"),
    ],
)
async def test_a_page_opens_on_the_step_that_the_entries_imply(db, game, said):
    assert (await at_table(db, game)).shows(said)


@pytest.mark.parametrize(("bids", "said"), [((2, 2, 2, 2), "1 over"), ((1, 1, 1, 2), "2 under")])
async def test_the_banner_says_over_or_under(db, bids, said):
    assert (await at_table(db, with_bids(nomination(7), *bids))).shows(said)


async def test_the_barred_bid_is_in_view_with_its_reason_on_a_phone(db):
    page = await at_table(db, with_bids(nomination(7), 0, 0, 1), size=PHONE)
    await page.tap("Dan bids 6, bids would total 7")
    assert (page.shows("Dan: can’t bid 6"), stored(page).rounds[0].bids) == (True, (0, 0, 1, None))


async def test_a_key_that_is_on_its_way_when_the_bids_end_enters_nothing(db):
    page = await at_table(db, with_bids(nomination(7), 0, 0, 1))
    right_number = page.button("Dan bids 3")
    await page.tap("Dan bids 2")
    await page.press(right_number)
    assert stored(page).rounds == with_bids(nomination(7), 0, 0, 1, 2).rounds


async def test_two_bids_change_in_either_order_and_the_lines_stay_until_done(db):
    page = await at_table(db, with_bids(nomination(3), 1, 1, 0, 0))
    await page.tap("Change a bid", "Dan bids 1", "Done, bids would total 3")
    assert stored(page).rounds[0].bids == (1, 1, 0, 0)
    await page.tap("Bob bids 0")
    assert number_keys(page)
    await page.tap("Done")
    assert (stored(page).rounds[0].bids, number_keys(page)) == ((1, 0, 0, 1), [])


async def test_a_recount_moves_a_trick_and_waits_for_done(db):
    page = await at_table(db, after_one())
    await page.tap("Recount", "Bob won 1", "Ann won 0")
    assert number_keys(page)
    await page.tap("Done")
    assert (stored(page).standing.totals, page.shows("Round 2 of 17")) == ((0, 1, 5, 0), True)


async def test_undo_comes_back_to_the_line_that_the_entry_was_on(db):
    page = await at_table(db, after_one())
    await page.tap("Take the bids", "Bob bids 1", "Undo Bob’s bid")
    assert page.shows("Bob to bid")
    await page.tap("Bob bids 1", "Cat bids 1", "Dan bids 1", "Ann bids 1", "Count the tricks")
    await page.tap("Ann won 2", "Undo Ann’s tricks", "Bob won 2")
    assert stored(page).rounds[1].tricks == (0, 2, 0, 0)


async def test_a_long_line_turns_in_its_own_row_and_keeps_an_entry_in_view(db):
    page = await at_table(db, nomination(26, players=NAMES[:2]), size=PHONE)
    await page.tap("Take the bids", "More for Ann", "More for Ann")
    assert number_keys(page)[:8] == [
        *(f"Ann bids {n}" for n in range(14, 21)),
        "Bob bids 0, the dealer bids last",
    ]
    await page.tap("Ann bids 15")
    await (other := page_at(page.app.shared, page.app.route, size=PHONE)).settle()
    assert "Ann bids 15" in number_keys(other)


async def test_misere(db):
    page = await at_table(db, nomination(MISERE, FORCED))
    await page.tap("Start Misère")
    assert (page.shows("Avoid tricks: each costs 2"), number_keys(page)) == (True, [])
    await page.tap("Count the tricks", "Ann won 7")
    assert page.shows("Ann total -14") and page.shows("Ann: took 7 tricks")


async def test_paper_slips_are_entered_as_tapped_and_can_be_left(db):
    page = await at_table(db, nomination(FORCED))
    await page.tap("Paper slips", "Ann bids 3", "Bob bids 3")
    assert page.shows("Done, too many have a 3: the slips are 0, 1, 2, 3")
    await page.tap("Ann bids 1", "Done")
    assert stored(page).rounds[0].bids == (1, 3, None, None)
    await page.tap("Back a step")
    assert (stored(page).rounds, "Draw forced bids" in page.buttons()) == ((), True)
    await page.tap("Paper slips", "Ann bids 2", "Bob bids 0", "Cat bids 3", "Dan bids 1")
    assert (stored(page).rounds[0].by_hand, page.shows("Bob drew 0")) == (True, True)


async def test_each_player_opens_their_own_slip_and_nothing_shows_one_early(db):
    page = await at_table(db, with_round(nomination(1, FORCED), (1, 1, 1, 1), (1,)))
    other = page_at(page.app.shared, page.app.route)
    await page.tap("Draw forced bids")
    assert None not in stored(page).rounds[1].bids
    await page.tap("Game menu", "Penalty", "Bob", "Points down 1", "Apply")
    opened = set()
    for name, pad in (("Dan", page), ("Ann", other), ("Cat", page), ("Bob", other), (None, None)):
        await page.settle()
        await other.settle()
        rows = board(db, page.app.shared.partly_shown())["rows"]
        on_the_board = {row["name"] for row in rows if row["bid"]}
        on_pads = [{name for name in FOUR if each.shows(f"{name} drew")} for each in (page, other)]
        assert [on_the_board, *on_pads] == [opened] * 3
        assert page.app.screen.scorer.shown.round_at(1).bids.count(None) == 4 - len(opened)
        if name:
            await pad.tap(f"Open {name}’s slip")
            opened.add(name)
    assert "Open them all" not in page.buttons()


async def test_slips_that_are_drawn_again_are_folded_again_but_paper_ones_never(db):
    page = await at_table(db, nomination(FORCED))
    await page.tap("Draw forced bids", "Open Ann’s slip", "Undo", "Draw forced bids")
    assert not page.shows("drew")
    await page.tap("Undo", "Paper slips", "Ann bids 2", "Bob bids 0", "Cat bids 3", "Dan bids 1")
    assert page.shows("Dan drew 1")


@pytest.mark.parametrize("key", ["Open them all", "Count the tricks"])
async def test_a_key_opens_the_rest_of_the_slips(db, key):
    page = await at_table(db, nomination(FORCED))
    await page.tap("Draw forced bids")
    assert page.shows("Open Ann’s slip") and not page.shows("drew")
    await page.tap(key)
    assert (page.shows("’s slip"), page.app.shared.partly_shown()) == (False, {})


async def test_a_correction_takes_four_taps_and_survives_leaving(db):
    page = await at_table(db, with_bids(after_one(), None, 1))
    await page.tap("Round 1,", "Ann won 0")
    assert page.shows("Save, tricks total 0, but 1 card was dealt")
    page.close()
    page = page_at(page.app.shared, page.app.route)
    await page.tap("Dan won 1", "Save")
    assert (stored(page).standing.totals, stored(page).rounds[1].bids[1]) == ((0, 5, 5, 6), 1)
    assert page.shows("Round 1 is corrected. Now Ann\u00a00 · Dan\u00a06.")
    await page.tap("Undo")
    assert not page.shows("is corrected")


async def test_two_pages_correct_one_round_and_both_hold(db):
    one = await at_table(db, after_one())
    await one.tap("Round 1,", "Ann won 0")
    other = page_at(one.app.shared, one.app.route)
    await other.tap("Cancel", "Round 1,", "Change a bid", "Cat bids 1", "Save")
    await one.tap("Cat won 1", "Save")
    assert stored(one).standing.totals == (0, 5, 6, 0)


async def test_a_change_of_bids_lapses_when_the_round_is_scored_elsewhere(db):
    one = await at_table(db, with_bids(nomination(3, 3), 1, 1, 0, 0))
    other = page_at(one.app.shared, one.app.route)
    await one.tap("Change a bid", "Ann bids 3")
    await other.tap("Count the tricks", "Ann won 3")
    await one.settle()
    assert (one.shows("Round 2 of 2"), stored(one).rounds[0].bids) == (True, (1, 1, 0, 0))


async def test_enter_is_the_yellow_key_and_numbers_do_nothing_at_rest(db):
    page = await at_table(db, nomination(2, 2, players=NAMES[:2]))
    await keys(page, "1 Enter 2 1 2 Enter 0 2 1")
    assert (
        stored(page).rounds
        == with_round(nomination(2, 2, players=NAMES[:2]), (2, 1), (0, 2)).rounds
    )


async def test_a_digit_that_could_be_the_first_of_two_waits_in_view(db):
    page = await at_table(db, nomination(10, players=NAMES[:3]))
    await keys(page, "Enter 3 1")
    assert page.shows("Bob: 1, then press Enter")
    await keys(page, "Backspace")
    assert (stored(page).rounds[0].bids, page.shows("Enter")) == ((3, None, None), False)
    await keys(page, "1 Enter 1 0")
    assert (stored(page).rounds[0].bids, page.shows("Cat: 10,")) == ((3, 1, None), True)
    await keys(page, "Enter")
    assert stored(page).rounds[0].bids == (3, 1, 10)


async def test_an_unsaved_correction_does_not_outlive_a_reseating(db):
    page = await at_table(db, after_one())
    await page.tap("Round 1,", "Ann won 0")
    table = page.app.screen.table
    await table.edit(Step("the seats"), lambda game: mishaps.reseat(game, game.players[::-1]))
    reopened = page_at(page.app.shared, page.app.route)
    for each in (page, reopened):
        await each.settle()
        assert not each.shows("Correcting")


async def test_a_second_touch_counts_only_on_a_key_made_for_repeating(db):
    page = await at_table(db, after_one())
    await page.tap("Take the bids", "Bob bids 1", "Cat bids 1")
    await page.press(page.button("Dan bids 1"), again=True)
    await page.press(page.button("Undo"), again=True)
    assert stored(page).rounds[1].bids == (None, 1, 1, None)
    await page.tap("Undo")
    await page.press(page.button("Undo"), again=True)
    assert stored(page) == after_one()


async def test_a_folded_slip_stays_with_its_player_and_out_of_the_picture(db):
    page = await at_table(db, with_round(nomination(1, FORCED), (1, 1, 1, 1), (1,)))
    await page.tap("Draw forced bids", "Open Bob’s slip")
    await page.tap("Game menu", "Players", "Correct the seating", "Move seat 1 down", "Apply")
    assert [name for name in FOUR if page.shows(f"{name} drew")] == ["Bob"]
    await page.tap("Game menu", "Share")
    last_row = " ".join(page.drawn()).partition("Forced")[2]
    assert len([words for words in last_row.split() if words.isdecimal()]) == 1


async def test_finish_here_names_who_would_win(db):
    page = await at_table(db, with_round(nomination(1, 2), (1, 1, 1, 1), (1,)))
    await page.tap("Game menu", "Players", "Someone leaves", "Ann", "Apply")
    await page.tap("Game menu", "End the game")
    assert "Finish here, Ann wins" in page.buttons()

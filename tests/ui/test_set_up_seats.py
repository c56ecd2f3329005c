"""Who sits where at a new game, and who starts: as it is shown, and as it is stored."""

import pytest

from scorekeeper.store import rule_sets
from tests.support.files import stored_games
from tests.support.games import FOUR, NAMES, bid_whist, nomination, store
from tests.support.pages import set_up, stored


def swap(one, other):
    return ["Move or remove", f"{one}’s seat", f"{other}’s seat"]


def remove(name):
    return ["Move or remove", f"{name}’s seat", f"Remove {name}"]


@pytest.mark.parametrize(
    ("taps", "seats", "starter"),
    [
        (swap("Ann", "Cat"), "Cat Bob Ann Dan", "Ann"),
        (swap("Dan", "Ann"), "Dan Bob Cat Ann", "Ann"),
        (swap("Bob", "Bob"), "Ann Bob Cat Dan", "Ann"),
        (["Dan’s seat", *swap("Ann", "Bob")], "Bob Ann Cat Dan", "Dan"),
        ([*swap("Ann", "Bob"), "Cat’s seat"], "Bob Ann Cat Dan", "Cat"),
        (["Cat’s seat", *remove("Cat")], "Ann Bob Dan", "Ann"),
        (["Cat’s seat", *remove("Bob")], "Ann Cat Dan", "Cat"),
        (["Move or remove", "Bob’s seat", "Cancel", "Dan’s seat"], "Ann Bob Cat Dan", "Dan"),
        (["Seat Bob", "Seat Bob"], "Ann Cat Dan Bob", "Ann"),
    ],
)
async def test_whoever_starts_keeps_that_while_seats_change(db, taps, seats, starter):
    page = await set_up(db, FOUR)
    await page.tap(*taps)
    assert page.shows(f"{starter} bids first")
    await page.tap("Start game")
    game = stored(page)
    assert (" ".join(game.players), game.players[game.first]) == (seats, starter)


async def test_a_swap_changes_the_partners_and_the_numbers_by_the_names(db):
    page = await set_up(db, FOUR, "bid-whist")
    await page.tap(*swap("Bob", "Cat"))
    assert [page.drawn(f"Seat {name}")[-1] for name in FOUR] == ["1", "3", "2", "4"]
    assert page.shows("Ann & Bob") and page.shows("against Cat & Dan")
    await page.tap("Start game")
    assert stored(page).column_names == ("Ann & Bob", "Cat & Dan")


async def test_the_seat_that_is_tapped_at_bid_whist_deals_first(db):
    page = await set_up(db, FOUR, "bid-whist")
    await page.tap("Cat’s seat")
    assert page.shows("Cat deals")
    await page.tap("Start game")
    assert stored(page).round_at(0).dealer == 2


@pytest.mark.parametrize(("kind", "players"), [("nomination-whist", 1), ("bid-whist", 3)])
async def test_too_few_players_start_no_game(db, kind, players):
    page = await set_up(db, NAMES[:players], kind)
    await page.tap("Start game")
    assert (page.app.route, stored_games(db)) == (f"/new/{kind}", [])


async def test_an_eleventh_player_is_refused(db):
    page = await set_up(db, [*NAMES, "Kim"])
    assert page.shows("The table is full: this game seats 10.")
    assert "Kim’s seat" not in page.buttons()


async def test_a_pair_cannot_be_typed_into_one_seat(db):
    page = await set_up(db, ["Ann & Cat"], "bid-whist")
    assert page.shows("Type one name at a time: partners sit opposite.")
    assert not page.shows("’s seat")


async def test_someone_who_waits_can_stop_waiting_or_take_a_free_seat(db):
    page = await set_up(db, NAMES[:6], "bid-whist")
    assert [page.drawn(f"Seat {name}")[-1] for name in ("Eve", "Fay")] == ["waits", "waits"]
    await page.tap("Seat Eve", "Seat Bob", "Seat Fay")
    assert "waits" not in page.drawn()
    await page.tap("Start game")
    assert stored(page).players == ("Ann", "Cat", "Dan", "Fay")


async def test_the_last_table_is_that_of_the_same_game(tmp_path):
    db = store(tmp_path, [nomination(players=("Eve", "Fay")), bid_whist()])
    page = await set_up(db, [])
    await page.tap("Last table: Eve, Fay", "Start game")
    assert stored(page).players == ("Eve", "Fay")


async def test_rules_that_replace_those_of_one_name_can_be_undone(db):
    def bonuses():
        saved = rule_sets.saved(db, "nomination-whist")
        return {name: rules.bonus for name, rules in saved.items()}

    page = await set_up(db, FOUR)
    await page.tap("Other rules", "Scoring")
    for _ in range(2):
        await page.tap("Bonus for an exact bid up 1")
        await page.type("Name these rules", "Ours")
        await page.tap("Keep")
    assert (page.shows("These replace the earlier Ours."), bonuses()) == (True, {"Ours": 7})
    await page.tap("Undo")
    assert bonuses() == {"Ours": 6}


async def test_each_key_of_a_stepper_moves_the_rule_by_what_it_says(db):
    page = await set_up(db, FOUR)
    steps = "up 5", "up 5", "up 1", "down 5", "down 1", "down 1"
    await page.tap("Other rules", "Scoring", *(f"Bonus for an exact bid {by}" for by in steps))
    assert page.drawn("Bonus for an exact bid 9") == ["9"]
    await page.tap("Done", "Start game")
    assert stored(page).rules.bonus == 9


async def test_a_stepper_stops_at_its_limit(db):
    page = await set_up(db, FOUR)
    steps = "down 1", "down 5"
    await page.tap("Other rules", "Scoring", *(f"Bonus for an exact bid {by}" for by in steps))
    assert page.shows("Bonus for an exact bid down 1, that is the limit")
    await page.tap("Done", "Start game")
    assert stored(page).rules.bonus == 0


async def test_the_game_goes_by_the_name_just_given_to_its_rules(db):
    page = await set_up(db, FOUR)
    await page.tap("Other rules")
    await page.type("Name these rules", "Ours")
    await page.tap("Keep", "Done", "Start game")
    assert stored(page).title == "Ours"

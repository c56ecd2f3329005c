import re
from datetime import UTC, date, datetime
from functools import partial

import flet as ft
import pytest

from scorekeeper.hosts.native import NativeHost
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store import rule_sets
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players import commands as player_commands
from scorekeeper.ui.app import open_page
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.host import DeviceAdvice
from scorekeeper.when import When
from tests.support.files import stored_games, take_in, typed
from tests.support.games import FOUR, NAMES, bid_whist, club_night, nomination, store, with_round
from tests.support.headless import Headless
from tests.support.pages import at_table, page_at, shared_state, stored


async def set_up(db, names, kind="nomination-whist"):
    page = page_at(shared_state(db), f"/new/{kind}")
    for seat, name in enumerate(names):
        if seat >= 4:
            await page.tap("Add a seat")
        await page.type(f"Player {seat + 1}", name)
    return page


def won_by(winner, loser):
    return with_round(nomination(1, players=(winner, loser)), (1, 1), (1, 0))


@pytest.mark.parametrize("kind", GAMES)
def test_every_rule_has_words_in_a_group(kind):
    view = VIEWS[kind].rules
    assert set(view.words) == {rule.name for rule in GAMES[kind].default_rules().declared()}
    assert {words.group for words in view.words.values()} == set(view.groups)


async def test_whoever_starts_keeps_that_when_their_seat_moves(db):
    page = await set_up(db, FOUR)
    await page.tap("Bob bids first", "Move seat 2 down", "Start game")
    assert (stored(page).players, stored(page).first) == (("Ann", "Cat", "Bob", "Dan"), 2)


async def test_eight_players_get_a_second_pack_in_one_tap(db):
    page = await set_up(db, NAMES[:8])
    await page.tap("Use two packs")
    assert (stored(page).rules.packs, stored(page).length, stored(page).title) == (
        2,
        17,
        "Nomination Whist",
    )


async def test_the_last_table_is_one_tap_and_typing_finds_a_name(tmp_path):
    page = await set_up(store(tmp_path, [nomination(players=NAMES[4:7]), nomination()]), ["g"])
    assert [name for name in page.buttons() if name.startswith("Seat")] == ["Seat Gus"]
    await page.tap("Last table", "Start game")
    assert stored(page).players == FOUR


async def test_rules_that_are_named_are_kept_and_name_the_game(db):
    page = await set_up(db, FOUR)
    await page.tap("Change rules", "Scoring", "Bonus for an exact bid up 5")
    assert page.shows("Bid 2, win 2: 12")
    await page.type("Name these rules", "Boxing Day")
    await page.tap("Start game")
    assert (stored(page).title, rule_sets.saved(db, "nomination-whist")["Boxing Day"].bonus) == (
        "Boxing Day",
        10,
    )
    await page.go("/new/nomination-whist")
    await page.tap("Change rules", "Forget Boxing Day", "Undo")
    assert list(rule_sets.saved(db, "nomination-whist")) == ["Boxing Day"]


async def test_rules_with_no_trumps_are_not_kept(db):
    page = await set_up(db, FOUR)
    await page.tap(
        "Change rules",
        "Rounds",
        *(f"Remove {suit}" for suit in ("Hearts", "Clubs", "Diamonds", "Spades")),
    )
    await page.type("Name these rules", "Bare")
    await page.tap("Keep")
    assert (page.shows("Choose at least one trump."), rule_sets.saved(db, "nomination-whist")) == (
        True,
        {},
    )


async def test_a_past_result(db):
    page = page_at(shared_state(db), "/past")
    for label, words in {
        "Player 1": "Ann",
        "Total 1": "71",
        "Player 2": "Bob",
        "Total 2": "-3",
    }.items():
        await page.type(label, words)
    await page.tap("Save")
    assert (stored(page).standing.totals, page.shows("Ann wins")) == ((71, -3), True)


async def test_the_leaderboard_opens_on_the_latest_year_and_steps_back(db):
    for year, winner, loser in ((2019, "Ann", "Bob"), (2021, "Bob", "Ann"), (2021, "Bob", "Cat")):
        game_commands.create(
            db, won_by(winner, loser), when=When.at(datetime(year, 6, 1, 12, tzinfo=UTC))
        )
    page = page_at(shared_state(db), "/leaders")
    await page.settle()
    assert page.shows("1. Bob: Games 2, Wins 2") and page.shows("Most wins running: 2, Bob")
    await page.tap("Earlier")
    assert page.shows("2019") and page.shows("1. Ann: Games 1, Wins 1") and not page.shows("Cat")
    await page.tap("All time", "Sort by Games", "2. Ann: Games 2", "Back")
    assert (page.app.route, page.shows("1st: Bob, 3 games")) == ("/leaders", True)


async def test_every_ranked_player_can_be_reached(tmp_path):
    page = page_at(
        shared_state(store(tmp_path, [won_by(f"W{n}", f"L{n}") for n in range(25)], hours_apart=0)),
        "/leaders",
    )
    await page.tap("Next", "Next")
    assert page.shows("41 to 50 of 50") and page.shows("26. L9")


async def test_an_open_leaderboard_follows_a_correction(tmp_path):
    board = page_at(shared := shared_state(store(tmp_path, [won_by("Ann", "Bob")])), "/leaders")
    table = page_at(shared, "/game/game-0")
    await table.tap("Round 1,", "Ann won 0", "Bob won 1", "Save")
    await board.settle()
    assert board.shows("1. Bob") and table.shows("Bob wins")


async def test_done_saves_a_name_and_a_colour(tmp_path, dice):
    db = store(tmp_path, [club_night(dice) for _ in range(8)])
    page = page_at(shared_state(db), "/player/1")
    await page.tap("Edit", "Colour mint")
    await page.type("Name", "Zed")
    await page.tap("Done")
    assert (player_commands.get(db, 1).name, player_commands.get(db, 1).colour) == ("Zed", 6)


async def test_a_game_with_any_id_opens_and_can_be_deleted(db):
    await take_in(db, typed({"game": "bid-whist", "id": "26/12/2026 50%?~", "players": FOUR}))
    page = page_at(shared_state(db), "/history")
    await page.tap("Bid Whist,", "Game menu", "Delete game")
    assert (page.app.route, stored_games(db)) == ("/history", [])
    await page.tap("Undo")
    assert len(stored_games(db)) == 1


async def test_a_damaged_store_offers_a_fresh_start(db):
    db.close()
    db.path.write_bytes(db.path.read_bytes()[:6000])
    page = page_at(shared_state(db))
    await page.tap_and_wait("Start with no games", until="New Bid Whist game")
    assert len(list(db.disk.folder.glob("damaged-*/games.db"))) == 1


async def test_a_backup_appears_under_files_as_it_is_made(db, monkeypatch):
    monkeypatch.setattr("scorekeeper.shared_state.BACKUP_DELAY", 0)
    table = await at_table(db, nomination())
    files = page_at(table.app.shared, "/data")
    await table.tap("Game menu", "Stop early")
    await files.wait_until_it_shows("after a game (1 game)")


async def test_advice_on_storage_is_urgent_only_before_the_first_game(db):
    class Unpromising(NativeHost):
        def advice(self):
            return DeviceAdvice("Ready.", "It may be deleted.")

    page = Headless(partial(open_page, shared=(shared := shared_state(db)), host=Unpromising()))
    said = []
    for _ in range(2):
        await page.settle()
        said.append(
            [page.shows(words) for words in ("Before your first", "may be deleted", "Ready.")]
        )
        await shared.start(nomination())
    assert said == [[True, True, True], [False, True, True]]


async def test_a_draw_says_who_starts_among_those_seated(db, monkeypatch):
    monkeypatch.setattr("secrets.choice", max)
    page = await set_up(db, FOUR[:3])
    await page.tap("Draw who starts")
    assert page.shows("The draw says that Cat bids first.")
    await page.tap("Start game")
    assert stored(page).first == 2


async def test_the_rules_last_used_are_the_first_card(db):
    page = await set_up(db, FOUR)
    await page.tap("Oh Hell", "Start game")
    await page.go("/new/nomination-whist")
    assert next(name for name in page.buttons() if "rounds" in name).startswith("Oh Hell")


@pytest.mark.parametrize(
    ("game", "taps"),
    [
        (nomination(1, 1, players=FOUR[:2]), ["Ann bids 1", "Bob bids 1", "Ann won 1"]),
        (bid_whist(), ["Ann to speak", "Bid 3 uptown", "Took 9 tricks"]),
    ],
    ids=["nomination-whist", "bid-whist"],
)
async def test_the_menu_keeps_its_items_in_their_places(db, game, taps):
    page, menus = await at_table(db, game), set()
    for tap in taps:
        await page.tap(tap, "Game menu")
        menus.add(
            tuple(name.partition(":")[0] for name in page.buttons() if re.match(r"\D*:", name))
        )
        await page.tap("Close")
    assert len(menus) == 1 and {"Deal again", "Finish here"} < set(*menus)


async def test_a_game_cannot_be_dated_after_today(db):
    page = page_at(shared_state(db), "/past")
    await page.tap("Played on")
    (calendar,) = (c for c in page.session.index.values() if isinstance(c, ft.DatePicker))
    assert calendar.last_date.date() == date.today()

import pytest

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store import rule_sets
from scorekeeper.store.players import commands as player_commands
from scorekeeper.ui.games.catalogue import VIEWS
from tests.support.files import stored_games
from tests.support.games import FOUR, NAMES, nomination, store
from tests.support.pages import set_up, stored


def offered(page):
    return [name.removeprefix("Seat ") for name in page.buttons() if name.startswith("Seat ")]


@pytest.mark.parametrize("kind", GAMES)
def test_every_rule_has_words_in_a_group(kind):
    view = VIEWS[kind].rules
    assert set(view.words) == {rule.name for rule in GAMES[kind].default_rules().declared()}
    assert {words.group for words in view.words.values()} == set(view.groups)


async def test_a_seat_can_be_made_first_moved_and_emptied(db):
    page = await set_up(db, FOUR)
    await page.tap("Bob’s seat", "Move or remove", "Bob’s seat", "Cat’s seat")
    await page.tap("Move or remove", "Ann’s seat", "Remove Ann", "Start game")
    assert (stored(page).players, stored(page).first) == (("Cat", "Bob", "Dan"), 1)


async def test_bid_whist_names_the_partnerships(db):
    page = await set_up(db, FOUR, "bid-whist")
    assert page.shows("Ann & Cat") and page.shows("against Bob & Dan")


async def test_a_second_pack_is_offered_and_only_start_game_starts(db):
    page = await set_up(db, NAMES)
    await page.tap("Start game")
    assert page.shows("One pack cannot deal to 10 players: use two")
    await page.tap("Use two packs")
    assert stored_games(db) == []
    await page.tap("Start game")
    game = stored(page)
    assert (game.rules.packs, game.length, game.title) == (2, 17, "Nomination Whist")


async def test_the_last_table_is_one_tap(tmp_path):
    page = await set_up(store(tmp_path, [nomination(players=NAMES[4:7]), nomination()]), [])
    await page.tap("Last table", "Start game")
    assert stored(page).players == FOUR


async def test_the_regulars_stay_while_a_guest_is_typed_and_the_guest_is_as_typed(tmp_path):
    page = await set_up(store(tmp_path, [nomination()]), [])
    await page.tap("Seat Bob")
    await page.type("Someone new", "de la Cruz")
    assert offered(page) == list(FOUR)
    await page.tap("Start game")
    assert stored(page).players == ("Bob", "de la Cruz")


async def test_typing_finds_someone_who_is_not_among_the_regulars(tmp_path):
    games = [nomination(players=(f"Old {n}", f"Timer {n}")) for n in range(12)]
    page = await set_up(store(tmp_path, games), [])
    before = offered(page)
    await page.type("Someone new", "timer 0")
    assert offered(page) == [*before, "Timer 0"]


async def test_a_merged_spelling_is_that_person_and_a_name_given_up_is_free(tmp_path):
    db = store(
        tmp_path, [nomination(players=("Maggie", "Sam")), nomination(players=("Margaret", "Joe"))]
    )
    player_commands.merge(db, 1, 3)
    player_commands.rename(db, 2, "Sam B")
    page = await set_up(db, ["Sam", "Maggie"])
    assert page.shows("Maggie is Margaret")
    await page.tap("Start game")
    assert stored(page).players == ("Sam", "Margaret")


async def test_a_name_twice_is_refused_at_once(db):
    page = await set_up(db, ["Ann", "ann"])
    assert (page.shows("already seated"), offered(page)) == (True, ["Ann"])


async def test_a_draw_says_who_starts(db, monkeypatch):
    monkeypatch.setattr("secrets.choice", max)
    page = await set_up(db, FOUR[:3])
    await page.tap("Draw who starts")
    assert page.shows("The draw says that Cat bids first.")
    await page.tap("Start game")
    assert stored(page).first == 2


async def test_rules_that_are_named_are_kept_and_name_the_game(db):
    page = await set_up(db, FOUR)
    await page.tap("Other rules", "Scoring", "Bonus for an exact bid up 5")
    assert page.shows("Bid 2, win 2: +12")
    await page.type("Name these rules", "Boxing Day")
    await page.tap("Done", "Start game")
    assert stored(page).title == "Boxing Day"
    assert rule_sets.saved(db, "nomination-whist")["Boxing Day"].bonus == 10
    await page.go("/new/nomination-whist")
    await page.tap("Other rules", "Forget Boxing Day", "Undo")
    assert list(rule_sets.saved(db, "nomination-whist")) == ["Boxing Day"]


@pytest.mark.parametrize(
    ("kind", "taps", "title"),
    [
        ("nomination-whist", ["Oh Hell"], "Oh Hell"),
        (
            "nomination-whist",
            ["Oh Hell", "Scoring", "Bonus for an exact bid up 1"],
            "Oh Hell, changed",
        ),
        ("bid-whist", ["Game", "Points to win up 1"], "Bid Whist, changed"),
        (
            "bid-whist",
            ["Traditional", "Game", "Points to win up 1"],
            "Traditional Bid Whist, changed",
        ),
    ],
)
async def test_the_name_shows_a_change_and_the_next_game_has_the_same_rules(db, kind, taps, title):
    page = await set_up(db, FOUR, kind)
    await page.tap("Other rules", *taps, "Done", "Start game")
    first = stored(page)
    await page.go(f"/new/{kind}")
    await page.tap("Last table", "Start game")
    assert (first.title, stored(page).title, stored(page).rules) == (title, title, first.rules)


async def test_rules_with_no_trumps_are_not_kept(db):
    page = await set_up(db, FOUR)
    suits = "Hearts", "Clubs", "Diamonds", "Spades"
    await page.tap("Other rules", "Rounds", *(f"Remove {suit}" for suit in suits))
    await page.type("Name these rules", "Bare")
    await page.tap("Keep")
    assert page.shows("Choose at least one trump.")
    assert rule_sets.saved(db, "nomination-whist") == {}


async def test_dropping_every_round_is_refused_and_the_page_lives_on(db):
    page = await set_up(db, ["Ann", "Bob"])
    await page.tap("Other rules", "Rounds", "Edit round by round", *["Drop round 1"] * 17, "Done")
    await page.tap("Start game")
    assert page.shows("No rounds") and page.shows("The number of rounds must be from 1")


async def test_the_browsers_back_closes_the_rules_and_keeps_the_names(db):
    page = await set_up(db, ["Ann", "Bob"])
    await page.tap("Other rules", "Oh Hell")
    await page.go("/new/nomination-whist")
    await page.tap("Start game")
    assert (stored(page).players, stored(page).title) == (("Ann", "Bob"), "Oh Hell")


@pytest.mark.parametrize("kind", VIEWS)
def test_no_two_sets_of_rules_have_one_description(kind):
    words, presets = VIEWS[kind].rules, VIEWS[kind].game.presets.values()
    assert len({(words.length(rules, 4), words.summary(rules)) for rules in presets}) == len(
        presets
    )

"""Finding things in History, and changing them from there."""

import csv
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.players import commands as player_commands
from scorekeeper.ui.parts.people_grid import PeopleGrid
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.setup.rules_choice import RulesChoice
from scorekeeper.ui.wording import night_name
from scorekeeper.when import When
from tests.support.files import export, exported, stored_games, take_in
from tests.support.games import nomination, store, with_round
from tests.support.pages import at_table, page_at, shared_state, stored
from tests.support.screens import FAMILY
from tests.support.seasons import last_friday, three_years
from tests.support.tablet import LANDSCAPE, PHONE


def won_by(winner, loser):
    return with_round(nomination(1, players=(winner, loser)), (1, 1), (1, 0))


def scored(**totals):
    return past_result(NominationGame, [((name,), total) for name, total in totals.items()])


def in_year(db, year, *games):
    return [game_commands.create(db, game, when=When(date(year, 6, 1))) for game in games]


def listed(page):
    return [name for name in page.buttons() if "\u00a0" in name]


async def opened(db, route):
    page = page_at(shared_state(db), route)
    await page.settle()
    return page


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
async def test_what_a_family_asks_for_is_within_three_taps_of_home(tmp_path, dice, size):
    shared = shared_state(three_years(tmp_path, dice, games=30))

    async def after(*taps):
        page = page_at(shared, size=size)
        await page.tap(*taps)
        return page

    assert (await after("History")).shows(night_name(last_friday()))
    champions = (await after("History", "Leaderboard")).buttons()
    assert len([name for name in champions if name[:4].isdigit() and name[4] == ":"]) >= 3
    assert (await after("History", "Players", "Ann:")).shows("Against Bob: ahead")
    page = await after("History")
    await page.type("Name or note", "cornwall")
    (game,) = listed(page)
    await page.tap(game)
    assert stored(page).note == "Cornwall"


async def test_one_box_finds_names_and_notes_as_plain_words(db):
    noted = mishaps.write_note(scored(Ann=1, Zoë=2), "100% _fair_ in Cornwall")
    in_year(db, 2020, noted, scored(Ann=3, Bob=4))
    page, found = await opened(db, "/history"), []
    for words in ("ZOË", "ann", "ann corn", "bob corn", "%", "_", "' OR 1=1 --"):
        await page.type("Name or note", words)
        found.append(len(listed(page)))
    assert found == [1, 2, 1, 0, 1, 1, 0]
    await page.tap("Show all games")
    assert len(listed(page)) == 2


async def test_a_year_is_chosen_and_left(db):
    in_year(db, 2020, scored(Ann=1, Bob=2))
    in_year(db, 2021, scored(Ann=1, Cat=2), scored(Ann=1, Dan=2))
    page = await opened(db, "/history")
    await page.tap("Dates:", "A year", "2020")
    assert page.shows("Bob won") and not page.shows("Cat won")
    await page.tap("All time")
    assert len(listed(page)) == 3


async def test_head_to_head_opens_those_games_and_follows_a_merge(db):
    in_year(db, 2020, scored(Ann=1, Bob=2), scored(Ann=1, Cat=2), scored(Anne=5, Bob=2))
    page = await opened(db, "/player/4")
    await page.tap("Against Bob")
    assert len(listed(page)) == 1
    await page.app.shared.merge(4, 1)
    await page.settle()
    assert len(listed(page)) == 2 and not page.shows("Cat")


async def test_a_deleted_game_comes_back_only_when_asked(db):
    game_commands.delete_game(db, *in_year(db, 2020, scored(Ann=1, Bob=2)))
    page = await opened(db, "/history")
    await page.tap("Players", "History menu", "Deleted games")
    assert [name[:10] for name in listed(page)] == ["Bring back"] and not stored_games(db)
    await page.tap("Bring back")
    assert len(stored_games(db)) == 1


async def test_a_past_result_is_added_and_corrected(db):
    page = await opened(db, "/past")
    for label, words in {
        "Player 1": "Ann",
        "Total 1": "71",
        "Player 2": "Bob",
        "Total 2": "-3",
    }.items():
        await page.type(label, words)
    await page.tap("Save")
    assert (stored(page).standing.totals, page.shows("Ann wins")) == ((71, -3), True)
    (uid,) = (each.uid for each in stored_games(db))
    page = await opened(db, f"/game/{uid}")
    await page.tap("Correct")
    await page.type("Total 2", "73")
    await page.type("Player 1", "Cat")
    await page.tap("Apply")
    assert (stored(page).players, stored(page).winners) == (("Cat", "Bob"), ("Bob",))


async def test_the_champion_is_named_with_what_broke_the_tie(db):
    in_year(db, 2020, scored(Ann=3, Bob=2, Cat=1), scored(Ann=1, Bob=3, Cat=2))
    in_year(db, 2021, scored(Ann=3, Bob=3))
    page = await opened(db, "/leaders")
    assert "2020: Bob, 1 win, like Ann, and the better average place" in page.buttons()
    await page.tap("Dates:", "A year")
    assert page.shows("Joint champions of 2021: Ann and Bob. 1 win each, and the same average")
    await page.tap("2020")
    assert page.shows("Champion of 2020: Bob. 1 win, like Ann, and the better average place")


async def test_an_open_leaderboard_shows_what_an_import_brings(db):
    page = await opened(db, "/leaders")
    assert page.shows("No champion yet")
    await page.app.shared.write(lambda db: in_year(db, 2019, scored(Ann=3, Bob=2)))
    await page.settle()
    assert page.shows("Champion of All time: Ann")


async def test_every_ranked_player_can_be_reached(tmp_path):
    db = store(tmp_path, [won_by(f"W{n}", f"L{n}") for n in range(25)], hours_apart=0)
    page = await opened(db, "/leaders")
    await page.tap("Next", "Next")
    assert page.shows("41 to 50 of 50") and page.shows("26. L9")


async def test_an_open_leaderboard_and_home_follow_a_correction(tmp_path):
    board = page_at(
        shared := shared_state(store(tmp_path, [won_by("Ann", "Bob")] * 2, hours_apart=0)),
        "/leaders",
    )
    home, table = page_at(shared), page_at(shared, "/game/game-0")
    await table.tap("Correct", "Round 1,", "Ann won 0", "Bob won 1", "Save")
    await board.settle()
    await home.settle()
    assert board.shows("1. Bob: Wins 1") and home.shows("Wins tonight, Ann 1 · Bob 1")


@pytest.mark.parametrize("way_out", ["Done", "Back"])
async def test_a_new_name_and_colour_are_kept_and_a_second_screen_leaves_them(db, way_out):
    in_year(db, 2020, scored(Ann=1, Bob=2))
    page = await opened(db, "/player/1")
    other = page_at(page.app.shared, "/player/1")
    await other.tap("Edit")
    await page.tap("Edit", "Colour mint")
    await page.type("Name", "Zed")
    await page.tap(way_out)
    await other.tap("Done")
    assert (player_commands.get(db, 1).name, player_commands.get(db, 1).colour) == ("Zed", 6)


async def test_how_long_a_game_took_leaves_out_breaks_and_corrections(db, tmp_path):
    page = await at_table(db, nomination(1, players=("Ann", "Bob")))

    async def later(minutes, *taps):
        with db.writing() as session:
            session.get_one(GameRow, 1).touched = datetime.now(UTC) - timedelta(minutes=minutes)
        await page.tap(*taps)

    await later(3, "Take the bids", "Ann bids 1")
    await later(45, "Bob bids 1")
    assert not (await opened(db, "/history")).shows("3 min")
    await later(9, "Count the tricks", "Ann won 1")
    await later(15, "Round 1,", "Ann won 0", "Bob won 1", "Save")
    await page.go("/history")
    assert page.shows("Bob won") and page.shows("12 min")
    await take_in(other := store(tmp_path / "other"), export(db, "json"))
    assert [game["seconds"] for game in exported(other)] == [720]


async def test_a_note_stays_text(db):
    note = '=1+1 <b>**Bill**</b> [x](y), "cheated"'
    (uid,) = in_year(db, 2020, mishaps.write_note(scored(Ann=1, Bob=2), note))
    for route in ("/history", f"/game/{uid}", f"/picture/{uid}"):
        assert f"“{note}”" in (await opened(db, route)).drawn()
    rows = csv.DictReader(export(db, "csv").decode().splitlines())
    assert {row["game_note"] for row in rows} == {f"'{note}"}


async def test_a_merge_brings_the_other_game_to_the_players_page(db):
    pairs = [(("Anne", "Bob"), 7), (("Cat", "Dan"), 2)]
    in_year(db, 2020, scored(Ann=1, Zed=2), past_result(BidWhistGame, pairs))
    page = await opened(db, "/player/1")
    await page.app.shared.merge(3, 1)
    await page.tap("Bid Whist")
    assert page.shows("With Bob: won 1")


async def test_an_old_game_is_reopened_only_through_correct(db):
    page = await at_table(db, mishaps.stop(nomination()))
    assert "Reopen" not in page.buttons()
    await page.tap("Correct", "Reopen")
    assert not stored(page).over


def test_rules_that_are_changed_back_take_their_name_again(db):
    usual = BidWhistGame.default_rules()
    choice = RulesChoice(db, BidWhistGame, replace(usual, target=9), "Bid Whist, changed")
    choice.change(usual)
    assert BidWhistGame.title_under(choice.name(4)) == "Bid Whist"


async def test_history_opens_from_home_on_every_game_and_a_search_can_be_cleared(db):
    in_year(db, 2020, scored(Ann=1, Bob=2), scored(Cat=1, Dan=2))
    page = await opened(db, "/player/1")
    await page.tap("Against Bob")
    await page.type("Name or note", "Cat")
    assert page.shows("Only some games were searched")
    await page.tap("Clear the search")
    assert len(listed(page)) == 1
    await page.go("/")
    await page.tap("History")
    assert len(listed(page)) == 2


async def test_someone_new_keeps_the_colour_that_they_had_at_set_up(db):
    in_year(db, 2020, scored(Ann=1, Bob=2, Cat=3, Dan=4))
    names = "Eve", "Bob", "Fay"
    grid = PeopleGrid(Regulars(db), print, print)
    game_commands.create(db, nomination(players=names))
    assert tuple(badge.colour for badge in grid.badges(names)) == stored_games(db)[-1].colours


def noted(db, day, note, **totals):
    game = mishaps.write_note(scored(**totals), note)
    return game_commands.create(db, game, when=When(day))


def christmas(db):
    """Margaret won two, and Tom has the most points. Tom won the games on either side."""
    noted(db, date(2025, 12, 25), "Christmas 2025", Margaret=10, Tom=90)
    noted(db, date(2026, 12, 24), "Christmas 2026", Margaret=60, Tom=50)
    noted(db, date(2026, 12, 27), "", Margaret=10, Tom=90)
    noted(db, date(2026, 12, 31), "At Jean’s.\nchristmas 2026!", Margaret=20, Tom=80)
    noted(db, date(2027, 1, 2), "Christmas 2026", Margaret=70, Tom=61)


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
async def test_christmas_has_a_champion_across_new_year(db, size):
    christmas(db)
    page = page_at(shared_state(db), size=size)
    await page.tap("History", "Leaderboard")
    await page.type("Name or note", "Christmas 2026")
    days = "24 December 2026 to 2 January 2027"
    assert page.shows(
        f"Champion of the “Christmas 2026” games: Margaret. 2 wins in 3 games · {days}"
    )
    await page.tap("Sort by Points")
    assert page.shows(
        "Champion of the “Christmas 2026” games, on points: Tom. 191 points in 3 games"
    )
    await page.tap("Games")
    assert len(listed(page)) == 3 and page.shows("3 games found")
    await page.tap("Who won the most?")
    assert page.shows("Champion of the “Christmas 2026” games")


async def test_points_rank_only_games_of_one_name(db):
    oh_hell = past_result(NominationGame, [(("Ann",), 10), (("Bob",), 200)], "Oh Hell")
    in_year(db, 2020, scored(Ann=60, Bob=50), scored(Ann=50, Bob=60), oh_hell)
    page = await opened(db, "/leaders")
    assert "Sort by Points" not in page.buttons()
    await page.tap("Game:", "Only Nomination Whist", "Sort by Average points")
    assert page.shows(
        "Joint champions of All time, on average points: Ann and Bob. 55.0 points a game each"
    )
    await page.tap("Games")
    assert len(listed(page)) == 2


async def test_every_joint_champion_is_named(db):
    in_year(db, 2020, scored(**dict.fromkeys(FAMILY, 40)))
    page = await opened(db, "/leaders")
    said = " ".join(page.drawn("Joint champions"))
    assert all(name in said for name in FAMILY)


@pytest.mark.parametrize(
    ("typed", "is_found"),
    [
        *[(words, True) for words in ("zoe", "o'brien", "O’BRIEN", "brien", "cafe", "soren", "李")],
        *[(words, False) for words in ("oe", "rien", "afe", "zoes")],
    ],
)
async def test_a_search_ignores_accents_and_apostrophes_and_starts_at_a_word(db, typed, is_found):
    noted(db, date(2020, 1, 1), "(Café) 在李家", **{"Zoë": 1, "O’Brien": 2, "Søren": 3})
    page = await opened(db, "/history")
    await page.type("Name or note", typed)
    assert len(listed(page)) == is_found


async def test_the_last_games_note_is_one_tap(db):
    noted(db, date(2020, 1, 1), "Cornwall", Ann=1, Bob=2)
    noted(db, date(2020, 1, 2), "Christmas 2026", Ann=1, Bob=2)
    page = await at_table(db, nomination())
    await page.tap("Game menu", "Note and date", "Same as last game", "Done")
    await page.settle()
    assert stored(page).note == "Christmas 2026"


async def test_wins_tonight_is_not_of_pairs_that_were_chosen_earlier(tmp_path):
    pairs = past_result(BidWhistGame, [(("Ann", "Cat"), 7), (("Bob", "Dan"), 2)])
    page = await opened(store(tmp_path, [pairs, won_by("Eve", "Fay")], hours_apart=0), "/")
    await page.tap("History", "Leaderboard", "Game:", "Bid Whist pairs", "Back", "Wins tonight")
    assert page.shows("Champion so far: Eve")


async def test_the_players_list_keeps_its_page(tmp_path):
    db = store(tmp_path, [won_by(f"W{n}", f"L{n}") for n in range(25)], hours_apart=0)
    page = await opened(db, "/players")
    await page.tap("Next")
    await page.app.shared.write(lambda db: player_commands.set_colour(db, 1, 3))
    await page.tap(next(name for name in page.buttons() if ": Wins" in name), "Back")
    assert page.shows("21 to 40 of 50")


async def test_a_notes_line_breaks_travel_in_a_file(db, tmp_path):
    noted(db, date(2020, 1, 1), "One \r\n\n two", Ann=1, Bob=2)
    for number, form in enumerate(("json", "csv")):
        await take_in(other := store(tmp_path / str(number)), export(db, form))
        assert stored_games(other)[0].game.note == "One\n\ntwo"


async def test_the_filter_is_as_it_was_after_a_look_at_a_players_games(db):
    christmas(db)
    page = await opened(db, "/leaders")
    await page.type("Name or note", "christmas 2026")
    await page.tap("2. Tom", "Against Margaret")
    assert len(listed(page)) == 5
    await page.tap("Back", "Back")
    assert page.shows("games: Margaret. 2 wins in 3 games")


async def test_games_of_the_other_kind_are_not_left_out_in_silence(db):
    christmas(db)
    pairs = past_result(BidWhistGame, [(("Ann", "Cat"), 7), (("Bob", "Dan"), 2)])
    in_year(db, 2026, mishaps.write_note(pairs, "Christmas 2026"))
    page = await opened(db, "/leaders")
    await page.type("Name or note", "christmas 2026")
    await page.tap("Also 1 game of Bid Whist")
    assert page.shows("games: Ann and Cat. 1 win each")

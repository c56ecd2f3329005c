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
from scorekeeper.ui.setup.rules_choice import RulesChoice
from scorekeeper.ui.wording import night_name
from scorekeeper.when import When
from tests.support.files import export, exported, stored_games, take_in
from tests.support.games import nomination, store, with_round
from tests.support.pages import at_table, page_at, shared_state, stored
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


async def test_a_year_is_one_tap_and_so_is_leaving_it(db):
    in_year(db, 2020, scored(Ann=1, Bob=2))
    in_year(db, 2021, scored(Ann=1, Cat=2), scored(Ann=1, Dan=2))
    page = await opened(db, "/history")
    await page.tap("2020 · 1 game")
    assert page.shows("Bob won") and not page.shows("Cat won")
    await page.tap("2020 · 1 game")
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
    await page.tap("Deleted games")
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
    assert page.shows("Joint champions of 2021: Ann and Bob. 1 win each, and the same average")
    await page.tap("Dates:", "Earlier")
    assert page.shows("Champion of 2020: Bob. 1 win, like Ann, and the better average place")


async def test_the_leaderboard_moves_to_the_year_that_an_import_brings(db):
    page = await opened(db, "/leaders")
    assert page.shows("No champion yet")
    await page.app.shared.write(lambda db: in_year(db, 2019, scored(Ann=3, Bob=2)))
    await page.settle()
    assert page.shows("Champion of 2019: Ann")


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
    grid = PeopleGrid(db, "nomination-whist", print, print)
    game_commands.create(db, nomination(players=names))
    assert tuple(badge.colour for badge in grid.badges(names)) == stored_games(db)[-1].colours

"""What Home says of tonight, of the last result and of the games in progress."""

from datetime import date, datetime, time

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.when import DAY, When
from tests.support.games import NAMES, nomination, with_round
from tests.support.pages import page_at, shared_state, stored

TONIGHT = date(2025, 6, 15)


@pytest.fixture(autouse=True)
def it_is_tonight(monkeypatch):
    monkeypatch.setattr(When, "now", lambda: When(TONIGHT))


def won_by(name):
    return past_result(NominationGame, [((name,), 9), (("Zed",), 1)])


def play(db, *games, day=TONIGHT):
    for minute, game in enumerate(games):
        game_commands.create(db, game, when=When.at(datetime.combine(day, time(20, minute))))


async def home(db):
    page = page_at(shared_state(db))
    await page.settle()
    return page


def tiles(page, start):
    return [name for name in page.buttons() if name.startswith(start)]


async def test_wins_tonight_has_only_tonights_winners_with_the_most_first(db):
    play(db, *map(won_by, ("Ann", "Ann", "Cat")), day=TONIGHT - DAY)
    play(db, *map(won_by, ("Bob", "Bob", "Ann")))
    page = await home(db)
    assert page.drawn("Wins tonight") == ["B", "Wins tonight", "Bob 2 · Ann 1"]
    await page.tap("Wins tonight")
    assert "Dates: Tonight" in page.buttons()
    assert page.shows("Champion so far: Bob. 2 wins in 2 games")


async def test_wins_tonight_is_of_the_game_that_was_finished_last(db):
    pairs = past_result(BidWhistGame, [(("Ann", "Cat"), 7), (("Bob", "Dan"), 2)])
    play(db, won_by("Eve"), won_by("Eve"), pairs)
    page = await home(db)
    assert tiles(page, "Wins tonight") == ["Wins tonight, Ann 1 · Cat 1"]
    await page.tap("Wins tonight")
    assert "Game: Bid Whist" in page.buttons()


@pytest.mark.parametrize(
    ("days_ago", "said"),
    [(0, "Today"), (1, "Yesterday"), (2, "Friday 13 June 2025")],
)
async def test_history_names_the_last_result_and_only_tonights_has_wins(db, days_ago, said):
    play(db, won_by("Ann"), won_by("Bob"), day=TONIGHT - days_ago * DAY)
    page = await home(db)
    assert page.drawn("History") == ["History", f"{said}: Bob wins"]
    assert page.shows("Wins tonight") == (days_ago == 0)


async def test_a_game_that_is_stopped_in_progress_or_deleted_is_not_the_last_result(db):
    begun = with_round(nomination(1, 1, players=("Eve", "Fay")), (1, 1), (1, 0))
    play(db, won_by("Ann"), mishaps.stop(begun), begun)
    later = When.at(datetime.combine(TONIGHT, time(23)))
    game_commands.delete_game(db, game_commands.create(db, won_by("Bob"), when=later))
    page = await home(db)
    assert tiles(page, ("History", "Wins")) == ["History, Today: Ann wins", "Wins tonight, Ann 1"]


async def test_a_game_to_resume_has_its_totals_its_round_and_its_time(db):
    play(db, with_round(nomination(1, 2, 3, players=("Ann", "Bob")), (1, 1), (0, 1)))
    page = await home(db)
    assert page.drawn("Resume") == [
        "Resume Nomination Whist",
        "Bob 6 · Ann 0",
        "Round 2 of 3 · Today, 20:00",
    ]


async def test_the_latest_three_games_in_progress_are_shown_and_the_rest_counted(db):
    play(db, *(nomination(players=(name, "Zed")) for name in NAMES[:5]), won_by("Jon"))
    page = await home(db)
    assert [page.drawn(name)[1][:3] for name in tiles(page, "Resume")] == ["Eve", "Dan", "Cat"]
    await page.tap("2 more in progress")
    assert (len(tiles(page, "Resume")), page.shows("more in progress")) == (5, False)
    await page.tap(tiles(page, "Resume")[-1])
    assert stored(page).players == ("Ann", "Zed")


@pytest.mark.parametrize("title", ["Nomination Whist", "Bid Whist"])
async def test_each_invitation_starts_its_own_game(db, title):
    page = await home(db)
    await page.tap(f"New {title} game")
    await page.enter("Someone new", *NAMES[:4])
    await page.tap("Start game")
    assert stored(page).title == title


async def test_help_opens_a_page_and_follows_its_links(db):
    page = await home(db)
    await page.tap("Help", "Files and backups")
    assert page.app.route == "/help/files"
    (words,) = (control for control in page.controls() if hasattr(control, "on_tap_link"))
    assert "## Backups" in words.value
    await page.session.dispatch_event(words._i, "tap_link", "spreadsheets.md")
    await page.settle()
    assert page.shows("Old scores from a spreadsheet")

"""What History, the leaderboard and the players' pages draw, for a season written out by hand."""

import pytest

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from tests.support.games import store
from tests.support.pages import page_at, shared_state

SEASON = """
    Ann 50  Bob 70  Cat 60
    Ann 40  Bob 30  Cat 35
    Ann 10  Bob 90  Cat 20
    Bob 15  Cat 25
"""


@pytest.fixture
async def page(tmp_path):
    def game(words):
        scores = zip(words[::2], words[1::2], strict=True)
        return past_result(NominationGame, [((name,), int(total)) for name, total in scores])

    games = [game(line.split()) for line in SEASON.strip().splitlines()]
    return page_at(shared_state(store(tmp_path, games, hours_apart=0)))


def table(page, row_names):
    headings = [page.drawn(name) for name in page.buttons() if name.startswith("Sort by")]
    return [" ".join(row) for row in (sum(headings, []), *map(page.drawn, row_names))]  # noqa: RUF017


async def test_the_leaderboards_rows(page):
    await page.go("/leaders")
    assert table(page, ["1.", "2.", "3."]) == [
        "Games Wins Won Place",
        "1 B Bob 4 2 50% 1.8",
        "2 C Cat 4 1 25% 1.8",
        "3 A Ann 3 1 33% 2.3",
    ]
    assert page.drawn("1st") == ["B", "Bob", "2 wins"]


@pytest.mark.parametrize(
    ("heading", "order"),
    [("Games", "Bob Cat Ann"), ("Won", "Bob Ann Cat"), ("Place", "Bob Cat Ann")],
)
async def test_each_column_ranks_the_best_first(page, heading, order):
    await page.go("/leaders")
    await page.tap(f"Sort by {heading}")
    assert [page.drawn(f"{rank}.")[2] for rank in (1, 2, 3)] == order.split()


async def test_the_players_table_sorts_by_any_column(page):
    await page.go("/players")
    await page.tap("Sort by Won")
    names = [name for name in page.buttons() if ": Games" in name]
    assert [row.split()[:5] for row in table(page, names)] == [
        ["Name", "Games", "Wins", "Won", "Latest"],
        ["B", "Bob", "4", "2", "50%"],
        ["A", "Ann", "3", "1", "33%"],
        ["C", "Cat", "4", "1", "25%"],
    ]


async def test_history_names_each_winner_with_their_score_and_then_the_others(page):
    await page.go("/history")
    games = [name for name in page.buttons() if name.startswith("Nomination Whist,")]
    assert [page.drawn(name)[1:3] for name in games] == [
        ["Cat wins on 25", "Bob 15"],
        ["Bob wins on 90", "Cat 20 · Ann 10"],
        ["Ann wins on 40", "Cat 35 · Bob 30"],
        ["Bob wins on 70", "Cat 60 · Ann 50"],
    ]


async def test_a_players_places_and_head_to_head(page):
    await page.go("/player/2")
    assert page.drawn("Recent places:") == ["1", "3", "1", "2"]
    assert [page.drawn(f"Against {name}") for name in ("Ann", "Cat")] == [
        ["A", "Ann", "2–1"],
        ["C", "Cat", "2–2"],
    ]

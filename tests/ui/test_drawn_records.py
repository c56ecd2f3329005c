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
        "Wins Games Win rate Average place Points Average points",
        "1 B Bob 2 4 50% 1.8 205 51.2",
        "2 C Cat 1 4 25% 1.8 140 35.0",
        "3 A Ann 1 3 33% 2.3 100 33.3",
    ]
    assert page.drawn("Champion of All time:")[-2:] == ["Bob", "2 wins in 4 games"]


@pytest.mark.parametrize(
    ("heading", "order"),
    [
        ("Games", "Bob Cat Ann"),
        ("Points", "Bob Cat Ann"),
        ("Average points", "Bob Cat"),
        ("Win rate", "Bob Cat"),
        ("Average place", "Bob Cat"),
    ],
)
async def test_each_column_ranks_the_best_first_and_a_rate_lists_few_games_apart(
    page, heading, order
):
    await page.go("/leaders")
    await page.tap(f"Sort by {heading}")
    assert [page.drawn(name)[2] for name in page.buttons() if ": Wins" in name] == order.split()
    assert page.shows("Fewer than 4 games: Ann, 1 win in 3") == ("Ann" not in order)


async def test_the_players_table_sorts_by_any_column(page):
    await page.go("/players")
    await page.tap("Sort by Games")
    names = [name for name in page.buttons() if ": Wins" in name]
    assert [row.split()[:4] for row in table(page, names)] == [
        ["Name", "Wins", "Games", "Last"],
        ["B", "Bob", "2", "4"],
        ["C", "Cat", "1", "4"],
        ["A", "Ann", "1", "3"],
    ]


async def test_history_names_each_winner_and_gives_everyones_score(page):
    await page.go("/history")
    games = [page.drawn(name) for name in page.buttons() if name.startswith("Nomination Whist,")]
    assert [[headline[:7], *scores] for _, headline, *scores in games] == [
        ["Cat won", "25 Cat", "15 Bob"],
        ["Bob won", "90 Bob", "20 Cat", "10 Ann"],
        ["Ann won", "40 Ann", "35 Cat", "30 Bob"],
        ["Bob won", "70 Bob", "60 Cat", "50 Ann"],
    ]


async def test_a_players_figures_and_head_to_head(page):
    await page.go("/player/2")
    assert [page.drawn(figure) for figure in ("2 wins", "1.8", "90 best")] == [
        ["2", "wins in 4 games"],
        ["1.8", "average place"],
        ["90", "best at Nomination Whist"],
    ]
    assert [page.drawn(f"Against {name}")[-1] for name in ("Ann", "Cat")] == ["2–1", "2–2"]
    assert not page.shows("Chart")

"""The order of a leaderboard, and who is its champion."""

import pytest

from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats import ranking
from scorekeeper.store.stats.leaderboard import Placings

NOMINATION = "nomination-whist"
BID_WHIST = "bid-whist"


def row(name, games=10, wins=0, places=20, points=0):
    return Placings((Player(0, name, name, 0, False),), games, wins, places, points, 0)


def order(board, merit=ranking.wins, kind=NOMINATION):
    return ", ".join(f"{rank} {each.name}" for rank, each in ranking.ranked(board, kind, merit))


def names(rows):
    return [each.name for each in rows]


SEASON = [
    row("Ann", games=20, wins=6, places=50, points=900),
    row("Bob", games=5, wins=3, places=11, points=350),
    row("Cat", games=10, wins=4, places=18, points=950),
    row("Dan", games=4, wins=2, places=6, points=400),
]
LEVEL_ON_WINS = [
    row("Ann", games=4, wins=3, places=8, points=30),
    row("Bob", games=10, wins=3, places=17, points=20),
    row("Cat", games=2, wins=2, places=2, points=90),
]


@pytest.mark.parametrize(
    ("merit", "expected"),
    [
        (ranking.wins, "1 Ann, 2 Cat, 3 Bob, 4 Dan"),
        (ranking.games, "1 Ann, 2 Cat, 3 Bob, 4 Dan"),
        (ranking.points, "1 Cat, 2 Ann, 3 Dan, 4 Bob"),
        (ranking.win_rate, "1 Bob, 2 Cat, 3 Ann"),
        (ranking.average_place, "1 Cat, 2 Bob, 3 Ann"),
        (ranking.average_points, "1 Cat, 2 Bob, 3 Ann"),
    ],
)
def test_each_heading_has_its_order_and_a_rate_needs_five_games(merit, expected):
    assert order(SEASON, merit) == expected


def test_those_with_as_many_games_are_in_the_order_of_their_wins():
    board = [row("Ann", wins=1, places=19), row("Bob", wins=2), row("Cat", games=11)]
    assert order(board, ranking.games) == "1 Cat, 2 Bob, 3 Ann"


def test_where_nobody_has_five_games_a_rate_ranks_those_with_most():
    board = [row("Ann", games=3, wins=1), row("Bob", games=2, wins=2), row("Cat", games=3, wins=2)]
    assert order(board, ranking.win_rate) == "1 Cat, 2 Ann"


def test_equals_share_a_rank_in_the_order_of_their_names_and_the_next_is_skipped():
    board = [row("Dan", wins=1), row("Cat", wins=2), row("Bob", wins=2), row("Eve", wins=3)]
    assert order(board) == "1 Eve, 2 Bob, 2 Cat, 4 Dan"


@pytest.mark.parametrize(
    ("kind", "first", "beaten"), [(NOMINATION, "Bob", "Ann"), (BID_WHIST, "Ann", "Bob")]
)
def test_a_tie_goes_to_the_better_average_place_or_in_bid_whist_to_more_points(kind, first, beaten):
    champions = ranking.champions(LEVEL_ON_WINS, kind)
    assert (names(champions.first), names(champions.beaten)) == ([first], [beaten])
    assert order(LEVEL_ON_WINS, kind=kind) == f"1 {first}, 2 {beaten}, 3 Cat"


def test_two_whom_nothing_parts_are_both_champions():
    board = [row("Cat", wins=3), row("Bob", wins=3, places=21), row("Ann", wins=3)]
    champions = ranking.champions(board, NOMINATION)
    assert (names(champions.first), names(champions.beaten)) == (["Ann", "Cat"], ["Bob"])


@pytest.mark.parametrize("merit", [ranking.games, ranking.win_rate, ranking.average_place])
def test_the_champion_has_the_most_wins_whatever_the_board_is_ranked_by(merit):
    champions = ranking.champions(SEASON, NOMINATION, merit)
    assert (names(champions.first), champions.merit) == (["Ann"], ranking.wins)


@pytest.mark.parametrize("merit", [ranking.points, ranking.average_points])
def test_points_name_a_champion_of_their_own(merit):
    champions = ranking.champions(SEASON, NOMINATION, merit)
    assert (names(champions.first), champions.merit, champions.beaten) == (["Cat"], merit, ())


@pytest.mark.parametrize("merit", [ranking.points, ranking.average_points])
def test_those_level_on_points_share_first_whatever_their_wins(merit):
    board = [row("Ann", wins=1, points=80), row("Bob", wins=4, points=80), row("Cat", points=79)]
    assert order(board, merit) == "1 Bob, 1 Ann, 3 Cat"
    assert names(ranking.champions(board, NOMINATION, merit).first) == ["Bob", "Ann"]


@pytest.mark.parametrize("board", [[], [row("Ann", points=50)]])
def test_there_is_no_champion_until_someone_has_won(board):
    assert ranking.champions(board, NOMINATION) is None
    assert ranking.champions(board, NOMINATION, ranking.points) is None

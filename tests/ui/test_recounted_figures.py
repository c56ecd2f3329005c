"""What the record screens say, for a short season whose figures are plain."""

from datetime import UTC, datetime

from scorekeeper.store.games import commands as game_commands
from scorekeeper.when import When
from tests.support.games import nomination, with_round
from tests.support.pages import page_at, shared_state


def game(*rounds, players=("Ann", "Bob")):
    played = nomination(*(sum(tricks) for _, tricks in rounds), players=players)
    for bids, tricks in rounds:
        played = with_round(played, bids, tricks)
    return played


ANN_WINS = game(((1, 1), (1, 0)))


async def names_at(db, route):
    page = page_at(shared_state(db), route)
    await page.settle()
    return list(page.names())


async def test_a_players_bids_are_too_high_exact_or_too_low(db):
    too_high, exact, too_low = ((2, 2), (0, 2)), ((1, 0), (1, 1)), ((0, 0), (2, 0))
    game_commands.create(db, game(too_high, too_high, too_high, exact, exact, too_low))
    assert "3 bid too high · 2 exact · 1 too low" in await names_at(db, "/player/1")


async def test_the_players_table_and_tonights_wins(db):
    game_commands.create(db, ANN_WINS, when=When.at(datetime(2020, 6, 1, 12, tzinfo=UTC)))
    for played in (ANN_WINS, *[game(((1, 1), (1, 0)), players=("Cat", "Ann"))] * 2):
        game_commands.create(db, played)
    rows = {name.rpartition(", Latest")[0] for name in await names_at(db, "/players")}
    assert rows - {""} == {
        "Ann: Games 4, Wins 2, Won 50%",
        "Bob: Games 2, Wins 0, Won 0%",
        "Cat: Games 2, Wins 2, Won 100%",
    }
    assert {"Wins tonight, Cat 2 · Ann 1", "History, Today: Cat wins"} <= set(
        await names_at(db, "/")
    )

"""What format 3 keeps that earlier ones could not."""

import csv
import io
from random import Random

import pytest

from scorekeeper.exchange.errors import BadFile
from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import drafts
from scorekeeper.rules.highlights import comeback
from scorekeeper.rules.nomination import changes
from scorekeeper.rules.nomination.changes import Newcomer
from scorekeeper.rules.record import Adjustment
from tests.support import recount
from tests.support.files import export, exported, file_of, stored_games, take_in, typed
from tests.support.games import FOUR, nomination, played, with_round
from tests.support.pages import at_table


def joined_on_six():
    """Ann and Bob have 6 and 5, and Eve joins in seat 0 on their average."""
    game = with_round(nomination(2, 2, players=("Ann", "Bob")), (1, 0), (1, 1))
    game = mishaps.adjust(game, 0, 1, 4)
    return changes.change_players(game, 1, (), Newcomer("Eve", 0, "average"))


async def through_a_file(db, game):
    await take_in(db, file_of([game]))
    return stored_games(db)[0].game


async def test_a_rematch_has_the_rounds_as_they_were_planned(db):
    whole = played(nomination(), Random(1), until=5)
    shortened = changes.replan(whole, 5, changes.rounds_to_come(whole)[:1])
    kept = await through_a_file(db, shortened)
    assert (kept, kept.length, kept.rematch(0).rules) == (shortened, 6, whole.rules)
    assert changes.replan(shortened, 5, changes.rounds_to_come(whole)).rules == whole.rules


def test_a_rematch_fits_the_pack_to_whoever_has_joined():
    game = with_round(nomination(13, 1, 13), (13, 0, 0, 1), (13, 0, 0, 0))
    game = changes.change_players(game, 1, (), Newcomer("Eve", 0), "smaller-hands")
    assert [deal.cards for deal in game.rematch(0).rules.schedule] == [10, 1, 10]


async def test_a_newcomers_start_is_apart_from_their_penalties_and_points(db):
    penalised = mishaps.adjust(joined_on_six(), 1, 0, -10)
    assert penalised.standing.totals == (-4, 6, 5)
    game = with_round(
        mishaps.remove_adjustment(penalised, 1, Adjustment(0, -10)),
        (2, 1, 1),
        (2, 0, 0),
    )
    assert (game.standing.lines[1].points, game.standing.totals) == ((7, 0, 0), (13, 6, 5))
    assert (game.winners, comeback(game, 0)) == (("Eve",), 0)
    assert await through_a_file(db, game) == game
    assert recount.totals(exported(db)[0]) == [13, 6, 5]
    rows = csv.DictReader(io.StringIO(export(db, "csv").decode("utf-8-sig")))
    (eve,) = (row for row in rows if row["player"] == "Eve")
    assert (eve["adjustment"], eve["note"], eve["points"]) == ("6", "starting total", "13")


async def test_a_start_follows_its_player_and_shows_on_the_sheet(db):
    game = mishaps.reseat(joined_on_six(), ("Ann", "Bob", "Eve"))
    assert game.standing.totals == (6, 5, 6)
    assert (await at_table(db, game)).shows("Eve joined on 6")


def with_a_set(**more):
    hand = {"bidder": 1, "bid": 4, "strain": "uptown", "set": True}
    return typed({"game": "bid-whist", "players": FOUR, "hands": [hand], **more})


async def test_a_set_needs_no_count_and_can_be_given_one(db):
    await take_in(db, with_a_set())
    (game,), (stored,) = exported(db), stored_games(db)
    assert (game["hands"][0]["set"], game["totals"], recount.totals(game)) == (True, [4, 0], [4, 0])
    hand = stored.game.rounds[0]
    counted = mishaps.correct(stored.game, 0, hand, drafts.with_tricks(hand, 7)).rounds[0]
    assert (counted.tricks, counted.uncounted_set) == (7, False)
    page = await at_table(db, stored.game)
    assert not any("conceded" in name.lower() for name in page.names() if name != "Conceded")


async def test_a_set_needs_its_count_where_the_rules_score_it(db):
    with pytest.raises(BadFile, match="a set needs its tricks"):
        await take_in(db, with_a_set(rules={"set": "opponents-books"}))

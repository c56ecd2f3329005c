"""The app's own CSV: what it holds, and reading it back."""

import csv
import io
from dataclasses import replace

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction, play
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.nomination import changes
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.past import past_result
from tests.support.files import export, exported, stored_games, take_in
from tests.support.games import NAMES, any_game, bid_whist, nomination, store, with_hand, with_round


def rows(db, *columns):
    data = export(db, "csv")
    assert data.startswith(b"\xef\xbb\xbf")
    return [
        tuple(row[column] for column in columns)
        for row in csv.DictReader(data.decode("utf-8-sig").splitlines())
    ]


async def test_names_stay_text_and_scores_stay_numbers(tmp_path, db):
    game = nomination(Deal(7, "clubs", "misere"), players=("=1+1", "Zoë", 'A, "B"', "007"))
    source = store(tmp_path, [with_round(game, (), (2, 5, 0, 0))])
    assert rows(source, "player", "points") == [
        ("'=1+1", "-4"),
        ("Zoë", "-10"),
        ('A, "B"', "0"),
        ("'007", "0"),
    ]
    await take_in(db, export(source, "csv"))
    assert stored_games(db)[0].game.players == game.players


def test_a_hand_has_a_row_for_each_player(tmp_path):
    db = store(tmp_path, [with_hand(bid_whist(), 1, 4, "uptown", 11)])
    assert rows(db, "player", "bid", "tricks", "total") == [
        ("Ann", "", "1", "0"),
        ("Bob", "4", "11", "5"),
        ("Cat", "", "1", "0"),
        ("Dan", "", "11", "5"),
    ]


def test_every_column_of_an_export(tmp_path):
    def lines(game):
        db = store(tmp_path / game.kind / str(game.over), [game])
        started = f"{stored_games(db)[0].when.started.astimezone():%Y-%m-%d %H:%M}"
        _, *rest = export(db, "csv").decode().splitlines()
        return [
            line.removeprefix(f"game-0,{started},{game.kind_title},").rsplit(",", 3)[0]
            for line in rest
        ]

    playing = with_round(nomination(2, 1, players=("Ann", "Bob")), (2, 1), (2, 0))
    playing = mishaps.adjust(mishaps.adjust(playing, 0, 1, -1, "=late"), 1, 0, 3)
    assert lines(playing) == [
        "1,Ann,normal,2,hearts,2,2,0,,7,7,Nomination Whist,no",
        "1,Bob,normal,2,hearts,1,0,-1,'=late,-1,-1,Nomination Whist,no",
        "2,Ann,,,,,,3,,3,10,Nomination Whist,no",
    ]
    assert lines(past_result(NominationGame, [(("Ann",), 9), (("Bob",), 4)])) == [
        ",Ann,,,,,,0,,9,9,Nomination Whist,yes",
        ",Bob,,,,,,0,,4,4,Nomination Whist,yes",
    ]
    hands = auction.bid(auction.all_pass(bid_whist(), 0), 1, 0, Bid(3, "uptown"))
    assert lines(play.take(play.name_trump(hands, 1, "clubs"), 1, 9))[3:6] == [
        "1,Dan,thrown-in,12,,,,0,,0,0,Bid Whist,no",
        "2,Ann,uptown,12,clubs,3,9,0,,3,3,Bid Whist,no",
        "2,Bob,uptown,12,clubs,,3,0,,0,0,Bid Whist,no",
    ]


def results(db):
    def result(game):
        return sorted(
            zip(game.column_names, game.standing.totals, game.standing.places, strict=True), key=str
        )

    decided = (stored for stored in stored_games(db) if stored.game.decided)
    return {s.uid: (s.when.day, s.game.title, s.game.note, result(s.game)) for s in decided}


def with_columns(data, chosen):
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    writer = csv.DictWriter(file := io.StringIO(), chosen(list(rows[0])), extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue().encode()


ANN_LEADS = with_round(nomination(1, 1, players=NAMES[:3]), (1, 1, 1), (1, 0, 0))
ANN_LEFT = with_round(changes.change_players(ANN_LEADS, 1, {0}), (None, 0, 0), (0, 1, 0))
TIED = with_round(nomination(2, players=NAMES[:2]), (0, 0), (1, 1))


@pytest.mark.parametrize("columns", [list, lambda names: names[::-1]], ids=["as-it-is", "moved"])
async def test_it_gives_the_same_results_and_never_doubles_a_game(tmp_path, db, dice, columns):
    odd_ones = ANN_LEFT, replace(TIED, tie_winner=1, note='=Cornwall, "again"')
    source = store(tmp_path, [*odd_ones, *(any_game(dice) for _ in range(40))])
    before, file = exported(source), with_columns(export(source, "csv"), columns)
    assert await take_in(source, file) == f"{len(results(source))} games already here."
    assert [game["totals"] for game in exported(source)] == [game["totals"] for game in before]
    await take_in(db, file)
    assert results(db) == results(source)
    assert "disagree" not in await take_in(db, export(source))
    assert [g.game for g in stored_games(db) if g.uid == "game-0"] == [ANN_LEFT]


async def test_in_version_2s_a_leader_who_left_does_not_win(tmp_path, db):
    await take_in(db, with_columns(export(store(tmp_path, [ANN_LEFT]), "csv"), lambda c: c[:-3]))
    assert stored_games(db)[0].game.winners == ("Cat",)

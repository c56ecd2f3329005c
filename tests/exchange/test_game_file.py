import re

import pytest

from scorekeeper.assets_folder import ASSETS
from scorekeeper.exchange.complaints import BadFile
from scorekeeper.store import backups
from tests.support.files import entries, export, exported, take_in, typed
from tests.support.games import any_game, nomination, store

GAME = {
    "game": "nomination-whist",
    "players": ["Zoë", "Bob", "Cat"],
    "rules": {
        "bonus": 10,
        "schedule": [
            {"cards": 2, "trump": "hearts"},
            {"cards": 7, "trump": "clubs", "kind": "misere"},
        ],
    },
    "rounds": [
        {"bids": [1, 0, 0], "tricks": [1, 1, 0]},
        {"tricks": [4, 3, 0], "adjustments": [0, 0, -3]},
    ],
}
HANDS = {"game": "bid-whist", "players": ["A", "B", "C", "D"]}


async def test_export_import_export_is_identical(db, tmp_path, dice):
    originals = [any_game(dice) for _ in range(150)]
    first = export(store(tmp_path / "first", originals))
    assert await take_in(db, first) == "150 games added."
    assert export(db) == first
    assert [entry.game for entry in entries(db)] == originals
    assert await take_in(db, first) == "150 games already here."


async def test_a_file_written_by_hand_is_scored(db):
    await take_in(db, typed({**GAME, "totals": [9, 9, 9]}))
    (game,) = exported(db)
    assert (game["totals"], game["finished"], game["winners"]) == ([3, -5, 7], True, ["Cat"])
    assert [backup.occasion for backup in backups.listed(db)] == ["before an import"]


async def test_the_example_in_the_manual_imports(db):
    page = (ASSETS / "help/game-file.md").read_text(encoding="utf-8")
    await take_in(db, re.search(r'\{"format".*?\n\]\}', page, re.S)[0].encode())
    assert sorted(game["totals"] for game in exported(db)) == [[0, 3], [5, 0, 6]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_saved_again_by_notepad_is_the_same_file(db, encoding):
    await take_in(db, typed(GAME))
    saved = typed(GAME).decode().replace("\n", "\r\n").encode(encoding)
    assert await take_in(db, saved) == "1 game already here."


BAD_FILES = {
    "is empty": b"",
    "cut off": typed(GAME)[:200],
    "not a game file": b"\x89PNG\r\n\x1a\n\x00\xff",
    "lacks": b'{"games": []}',
    "nested too deeply": b'{"games": [' + b"[" * 200_000,
    "newer version": typed(version=3),
    "unknown field “rules” beside": typed(GAME, rules={"bonus": 1}),
    "“bonus” is given twice": typed(GAME).replace(b'"bonus"', b'"bonus": 1, "bonus"'),
    "“games” is given twice": typed(GAME).replace(b'"games"', b'"games": [], "games"'),
    "use Restore": b"SQLite format 3\0...",
    "hand 1: auction has too many entries": typed({**HANDS, "hands": [{"auction": [0] * 500}]}),
    "game 1, round 1: tricks total 1, but 2": typed(
        {**GAME, "rounds": [{"bids": [0, 0, 0], "tricks": [1, 0, 0]}]}
    ),
    "round 1: Bob’s bid must be from 0 to 2": typed({**GAME, "rounds": [{"bids": [0, 3, None]}]}),
    "round 1: tricks should be a whole number": typed(
        {**GAME, "rounds": [{"tricks": [True, 0, 0]}]}
    ),
    "day or its month first": typed({**GAME, "started": "03/04/2026"}),
    "started should be a date": typed({**GAME, "started": "soon"}),
    "totals needs 4 entries|totals needs 2 entries": typed({**HANDS, "totals": [1, 2, 3]}),
    "not UTF-8": typed(GAME).decode().encode("cp1252"),
    "game 2: unknown rule “jokers”": typed(GAME, {**GAME, "rules": {"jokers": 2}}),
    "game 1, round 1: tricks total 4, but 2 cards were dealt": typed(
        {**GAME, "rounds": [{"bids": [0, 0, 0], "tricks": [2, 2, 0]}, {}]}
    ),
    "round 1: bids would total 2": typed({**GAME, "rounds": [{"bids": [1, 1, 0]}]}),
    "hand 1: the bid must be from 3 to 7": typed(
        {**HANDS, "hands": [{"bidder": 0, "bid": 8, "strain": "uptown"}]}
    ),
    "add an initial": typed({**HANDS, "players": ["Ann", " ann ", "C", "D"]}),
}


@pytest.mark.parametrize("cause", BAD_FILES)
async def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(db, cause):
    with pytest.raises(BadFile, match=cause):
        await take_in(db, BAD_FILES[cause])
    assert exported(db) == []


async def test_too_many_games_are_refused(db, monkeypatch):
    monkeypatch.setattr("scorekeeper.exchange.complaints.MOST_GAMES", 2)
    with pytest.raises(BadFile, match="too many games: the limit is 2"):
        await take_in(db, typed(GAME, GAME, GAME))


async def test_a_file_reads_the_same_in_small_pieces(db, tmp_path, dice, monkeypatch):
    file = export(store(tmp_path / "first", [any_game(dice) for _ in range(5)]))
    monkeypatch.setattr("scorekeeper.exchange.json_stream._CHUNK", 37)
    await take_in(db, file)
    assert export(db) == file


async def test_what_people_type_is_the_clean_spelling(db):
    clean = {
        **HANDS,
        "started": "2026-12-26",
        "hands": [
            {"bidder": 0, "bid": 3, "strain": s, "tricks": 9} for s in ("uptown", "no-trump")
        ],
    }
    loose = {
        **HANDS,
        "game": "Bid Whist",
        "started": "26/12/2026",
        "hands": [
            {"bidder": 0, "bid": "3", "strain": s, "tricks": 9.0} for s in ("Uptown", "no trump")
        ],
    }
    await take_in(db, typed(clean))
    assert await take_in(db, typed(loose)) == "1 game already here."
    assert exported(db)[0]["totals"] == [6, 0]


async def test_a_past_result_counts_and_exports_as_it_came(db):
    past = {
        "game": "nomination-whist",
        "started": "2025-03-14",
        "players": ["Ann", "Bob", "Cat"],
        "totals": [71, 64, 80],
    }
    await take_in(db, typed(past))
    (game,) = exported(db)
    assert (game["totals"], game["winners"], game["finished"], game["rounds"]) == (
        [71, 64, 80],
        ["Cat"],
        True,
        [],
    )
    assert await take_in(db, export(db)) == "1 game already here."


def test_a_new_rule_is_written_only_where_it_differs(tmp_path):
    usual, unusual = (
        set(game["rules"])
        for game in exported(store(tmp_path, [nomination(), nomination(packs=2)]))
    )
    assert (
        usual
        == unusual - {"packs"}
        == {"schedule", "bonus", "miss", "misere_penalty", "last_bidder_rule"}
        != unusual
    )

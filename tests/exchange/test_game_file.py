import json
import re
from dataclasses import replace

import pytest

from scorekeeper.assets_folder import ASSETS
from scorekeeper.exchange import game_file, porter
from scorekeeper.exchange.complaints import BadFile
from scorekeeper.rules import mishaps
from scorekeeper.store import backups, history, statistics, transfer
from tests.support.games import any_game, as_entries, nomination, played, store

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


def file_of(*games, **more):
    document = {"format": "scorekeeper", "version": 1, "games": games, **more}
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def exported(db):
    return json.loads(porter.export(db, "json"))["games"]


async def test_export_import_export_is_identical(db, tmp_path, dice):
    originals = [any_game(dice) for _ in range(150)]
    first = porter.export(store(tmp_path / "first", originals), "json")
    assert await porter.import_file(db, first) == "150 games added."
    assert porter.export(db, "json") == first
    assert [entry.game for entry in transfer.entries(db)] == originals
    assert await porter.import_file(db, first) == "150 games already here."


async def test_a_file_written_by_hand_is_scored(db):
    await porter.import_file(db, file_of({**GAME, "totals": [9, 9, 9]}))
    (game,) = exported(db)
    assert (game["totals"], game["finished"], game["winners"]) == ([3, -5, 7], True, ["Cat"])
    assert [backup.occasion for backup in backups.listed(db)] == ["before an import"]


async def test_the_example_in_the_manual_imports(db):
    page = (ASSETS / "help/game-file.md").read_text(encoding="utf-8")
    await porter.import_file(db, re.search(r'\{"format".*?\n\]\}', page, re.S)[0].encode())
    assert sorted(game["totals"] for game in exported(db)) == [[0, 3], [5, 0, 6]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_saved_again_by_notepad_is_the_same_file(db, encoding):
    await porter.import_file(db, file_of(GAME))
    saved = file_of(GAME).decode().replace("\n", "\r\n").encode(encoding)
    assert await porter.import_file(db, saved) == "1 game already here."


BAD_FILES = {
    "is empty": b"",
    "cut off": file_of(GAME)[:200],
    "not a game file": b"\x89PNG\r\n\x1a\n\x00\xff",
    "lacks": b'{"games": []}',
    "CSV": b"\xef\xbb\xbfgame_id,started,game\r\n",
    "nested too deeply": b"[" * 200_000,
    "newer version": file_of(version=2),
    "limit is 50,000": file_of(*[0] * 50_001),
    "not UTF-8": file_of(GAME).decode().encode("cp1252"),
    "game 2: unknown rule “jokers”": file_of(GAME, {**GAME, "rules": {"jokers": 2}}),
    "game 1, round 1: tricks total 4, but 2 cards were dealt": file_of(
        {**GAME, "rounds": [{"bids": [0, 0, 0], "tricks": [2, 2, 0]}, {}]}
    ),
    "round 1: bids would total 2": file_of({**GAME, "rounds": [{"bids": [1, 1, 0]}]}),
    "hand 1: the bid must be from 3 to 7": file_of(
        {**HANDS, "hands": [{"bidder": 0, "bid": 8, "strain": "uptown"}]}
    ),
    "add an initial": file_of({**HANDS, "players": ["Ann", " ann ", "C", "D"]}),
}


@pytest.mark.parametrize("cause", BAD_FILES)
async def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(db, cause):
    with pytest.raises(BadFile, match=cause):
        await porter.import_file(db, BAD_FILES[cause])
    assert exported(db) == []


async def test_a_copy_played_further_replaces_the_stored_one(tmp_path, dice):
    early = played(nomination(), dice, until=3)
    later = replace(played(early, dice), players=("A", "B", "C", "D"))
    db = store(tmp_path, [early])
    assert "brought up to date" in await porter.import_file(
        db, game_file.write(as_entries([later]))
    )
    assert "already here" in await porter.import_file(db, game_file.write(as_entries([early])))
    assert [entry.game for entry in transfer.entries(db)] == [replace(later, players=early.players)]


async def test_a_copy_that_disagrees_counts_only_once_it_is_picked(tmp_path, dice):
    ours = played(nomination(), dice)
    theirs = game_file.write(as_entries([mishaps.adjust(ours, 0, 3, 500)]))
    db = store(tmp_path, [ours])
    assert "disagrees" in await porter.import_file(db, theirs)
    assert "already here" in await porter.import_file(db, theirs)
    assert {placings.games for placings in statistics.leaderboard(db, ours.kind)} == {1}
    history.keep_copy(db, next(entry.uid for entry in transfer.entries(db) if entry.copy_of))
    leader = statistics.leaderboard(db, ours.kind)[0]
    assert (leader.name, leader.wins, leader.games, len(exported(db))) == ("Dan", 1, 1, 1)


async def test_importing_a_deleted_game_brings_it_back(tmp_path):
    db = store(tmp_path, [nomination()])
    file = porter.export(db, "json")
    history.set_deleted(db, "game-0", deleted=True)
    assert await porter.import_file(db, file) == "1 game brought back."

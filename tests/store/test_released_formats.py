"""What each format stored must always open. The samples are never written again."""

import json
import multiprocessing
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination.house_rules import PRESETS
from scorekeeper.store import rule_sets, startup
from scorekeeper.store.db import backups
from scorekeeper.store.db.connection import Database
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games import waiting_list
from scorekeeper.store.games.sheet_json import to_sheet, to_text
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.sync import sheet_imports
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.when import When
from tests.support.files import export, exported, file_of, stored_games, take_in
from tests.support.games import bid_whist, nomination, store, with_hand, with_round
from tests.support.recount import DEFAULTS

SAMPLES = Path(__file__).parents[1] / "samples"
GAME_FILE = (SAMPLES / "format-1.json").read_bytes()
KILLED = SAMPLES / "format-1-killed"


def read(file):
    """Up to format 3, a file stated some rules even at their defaults."""
    document = json.loads(file)
    for part in (*document["games"], *document.get("saved_rules", ())):
        stated = part["rules"].items()
        part["rules"] = {n: value for n, value in stated if (n, value) not in DEFAULTS.items()}
    return document


def as_format_1(db):
    """By id, without what later formats add to every game."""
    return {
        g["id"]: {k: v for k, v in g.items() if k not in ("player_ids", "ancestry", "day")}
        for g in exported(db)
    }


def games_in(file):
    return {game["id"]: game for game in read(file)["games"]}


def killed_games():
    """As exported, but for what format 1 got wrong: two ids, and an adjustment left uncounted."""
    expected = read((KILLED / "export.json").read_bytes())["games"]
    for game in expected:
        if game.get("copy_of") == "game-2":
            game["id"] = game.pop("copy_of")
        elif game["id"].startswith("33a6"):
            game["id"] = "game-3"
        if "adjustments" in game.get("rounds", [{}])[0] and not game["finished"]:
            game["totals"] = game["rounds"][0]["adjustments"]
    return {game["id"]: game for game in expected}


def test_the_sample_database_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "format-1.db", tmp_path / "games.db")
    db = store(tmp_path)
    assert as_format_1(db) == games_in(GAME_FILE)
    assert list(rule_sets.saved(db, "nomination-whist")) == ["Boxing Day"]
    assert len(stored_games(db, deleted=True)) == 1
    (playing, *_) = game_search.in_progress(db, 1).games
    assert game_commands.load(db, playing.uid).undo == "Bob’s bid"
    assert game_commands.undo_or_redo(db, playing.uid, redo=False).stored.game.rounds[0].bids == (
        1,
        None,
        None,
        None,
    )


async def test_the_sample_game_file_imports_whole(db):
    await take_in(db, GAME_FILE)
    assert as_format_1(db) == games_in(GAME_FILE)


async def test_a_store_killed_in_mid_game_opens_whole(tmp_path):
    db = store(shutil.copytree(KILLED, tmp_path / "games"))
    assert as_format_1(db) == killed_games()
    assert [
        stored_game.copy_of or stored_game.uid
        for stored_game in stored_games(db)
        if stored_game.disputed
    ] == ["game-0"] * 2
    assert (
        max(p.games for p in leaderboard.placings(db, leaderboard.Selection("nomination-whist")))
        == 4
    )
    assert rule_sets.saved(db, "bid-whist")["Ours"].target == 11
    assert rule_sets.last_used(db, "nomination-whist").rules == PRESETS["Contract Whist"]
    assert [backup.occasion for backup in backups.listed(db)] == [
        "before-an-upgrade",
        "before-an-import",
    ]
    assert await take_in(db, (KILLED / "theirs.json").read_bytes()) == "4 games already here."
    (playing,) = game_search.in_progress(db, 1).games
    assert game_commands.undo_or_redo(db, playing.uid, redo=True).stored.game.rounds[0].bids == (
        1,
        0,
        1,
        None,
    )
    *_, start = (game_commands.undo_or_redo(db, playing.uid, redo=False) for _ in range(5))
    assert (start.stored.game.players[3], start.stored.game.rounds, start.undo) == ("Dan", (), None)


def test_a_format_1_backup_is_migrated_as_it_is_restored(tmp_path):
    db = store(shutil.copytree(KILLED, tmp_path / "games"))
    startup.restore(db, backups.listed(db)[-1])
    assert [stored_game.uid for stored_game in stored_games(db)] == [
        f"game-{number}" for number in range(5)
    ]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_store_of_any_format_comes_to_have_the_tables_of_a_new_one(tmp_path, db, version):
    def shape(path):
        columns = (
            'SELECT m.name, c.name, c.type, c."notnull", c.pk '
            "FROM sqlite_master m, pragma_table_info(m.name) c"
        )
        indexes = "SELECT m.name, i.seqno, i.name FROM sqlite_master m, pragma_index_info(m.name) i"
        with closing(sqlite3.connect(path)) as connection:
            return {row for query in (columns, indexes) for row in connection.execute(query)}

    assert shape(store(copy_of_sample(version, tmp_path / "old")).path) == shape(db.path)


def open_and_die(folder, statements):
    connect, counted = Database.connect, count()

    def doomed(db):
        connection = connect(db)
        connection.set_trace_callback(
            lambda _: next(counted) == statements and os.kill(os.getpid(), signal.SIGKILL)
        )
        return connection

    Database.connect = doomed
    store(folder)


def copy_of_sample(version, folder):
    if version == 1:
        return shutil.copytree(KILLED, folder)
    folder.mkdir()
    shutil.copy(SAMPLES / f"format-{version}.db", folder / "games.db")
    return folder


@pytest.mark.linux
@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_store_killed_at_any_statement_of_its_migration_opens_whole(tmp_path, full, version):
    read = {1: as_format_1, 2: as_format_2, 3: as_format_3}[version]
    whole = {1: killed_games, 2: format_2, 3: format_3}[version]()
    for statements in count(0, 1 if full else 5):
        folder = copy_of_sample(version, tmp_path / str(statements))
        child = multiprocessing.get_context("fork").Process(
            target=open_and_die, args=(folder, statements)
        )
        child.start()
        child.join()
        assert read(store(folder)) == whole
        if child.exitcode == 0:
            break
    assert statements > 20


def format_2():
    return read((SAMPLES / "format-2.json").read_bytes())


def as_format_3(db):
    file = json.loads(export(db))
    for game in file["games"]:
        is_a_past_result = game["finished"] and not game.get("rounds", game.get("hands"))
        came_from_a_sheet = all(writer.startswith("found-") for writer in game["ancestry"])
        earlier = {"id": "earlier"} | ({} if came_from_a_sheet else {"before_edits": {}})
        assert game.pop("from_import", None) == (earlier if is_a_past_result else None)
        if "named_winner" in game:
            game["tie_winner"] = game["players"].index(game.pop("named_winner"))
    return {**file, "version": 3}


def as_format_2(db):
    file = as_format_3(db)
    file.pop("deleted", None)
    for game in file["games"]:
        del game["day"]
    return {**file, "version": 2}


def test_a_format_2_store_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "format-2.db", tmp_path / "games.db")
    db = store(tmp_path)
    assert as_format_2(db) == format_2()
    state = game_commands.load(db, "game-0")
    assert (state.undo, state.redo) == ("Bob’s bid", "Cat’s bid")
    assert game_commands.load_draft(db, "game-0").changed.tricks == (1, 1, 0, 0)
    assert [stored_game.uid for stored_game in stored_games(db, deleted=True)] == ["game-4"]


def test_a_change_of_date_made_under_format_2_can_still_be_undone(tmp_path):
    shutil.copy(SAMPLES / "format-2-redated.db", tmp_path / "games.db")
    db = store(tmp_path)
    (game,) = stored_games(db)
    assert (game.when.day, backups.listed(db)[0].occasion) == (
        date(2024, 3, 9),
        "before-an-upgrade",
    )
    undone = game_commands.undo_or_redo(db, game.uid, redo=False).stored.when
    assert undone == When.at(datetime(2025, 6, 14, 14, 30, tzinfo=UTC))


async def test_a_format_2_file_imports_whole(db):
    await take_in(db, (SAMPLES / "format-2.json").read_bytes())
    imported, expected = as_format_2(db), format_2()
    for file in (imported, expected):
        # A rival copy's own id means nothing outside its store.
        del file["games"][-1]["id"]
    assert imported == expected


async def test_a_tie_break_that_a_penalty_ended_under_format_2_keeps_its_winners(db, tmp_path):
    level = with_hand(with_hand(bid_whist(hands=2), 0, 4, "uptown", 10), 1, 4, "uptown", 10)
    penalised = mishaps.adjust(level, 2, 0, -3)
    file = json.loads(file_of([penalised]))
    file["version"], file["games"][0]["finished"] = 2, True
    await take_in(db, json.dumps(file).encode())
    shutil.copy(SAMPLES / "format-2.db", tmp_path / "games.db")
    with closing(sqlite3.connect(tmp_path / "games.db")) as old, old:
        changed = "kind = 'bid-whist', over = 1, draft = NULL, sheet = ?"
        old.execute(
            f"UPDATE game SET {changed} WHERE uid = 'game-0'", [to_text(to_sheet(penalised))]
        )
    for opened in (db, store(tmp_path)):
        assert game_commands.load(opened, "game-0").stored.game.winning_columns == (1,)


def format_3():
    return read((SAMPLES / "format-3.json").read_bytes())


def test_a_format_3_store_opens_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(waiting_list, "is_this_evening", lambda _: True)
    shutil.copy(SAMPLES / "format-3.db", tmp_path / "games.db")
    db = store(tmp_path)
    assert as_format_3(db) == format_3()
    state = game_commands.load(db, "game-0")
    assert (state.undo, state.redo) == ("Cat’s bid", "Dan’s bid")
    assert game_commands.load_draft(db, "game-0").changed.tricks == (2, 0, 0, 0)
    assert [stored_game.uid for stored_game in stored_games(db, deleted=True)] == ["game-6"]
    (noted,) = stored_games(db, words="cornwall")
    assert (noted.game.players, noted.seconds) == (("Ann", "Zoë"), 3120)
    waiting = waiting_list.load(db, "game-5").waiting
    assert [party.name for party in waiting] == ["Eve & Fay", "Gus"]


async def test_a_format_3_file_imports_whole(db):
    await take_in(db, (SAMPLES / "format-3.json").read_bytes())
    imported, expected = as_format_3(db), format_3()
    for game in (*imported["games"], *expected["games"]):
        if "copy_of" in game:
            del game["id"]
    assert imported == expected


def test_a_game_with_no_ancestry_is_known_by_the_mark_that_format_3_gave_it():
    game = with_round(nomination(), (1, 0, 0, 1), (1,))
    assert IncomingGame.of(game).ancestry == {"found-dc4ab575d779": 1}


def format_4():
    return json.loads((SAMPLES / "format-4.json").read_bytes())


def test_a_format_4_store_opens_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(waiting_list, "is_this_evening", lambda _: True)
    db = store(copy_of_sample(4, tmp_path / "games"))
    assert json.loads(export(db)) == format_4()
    state = game_commands.load(db, "game-0")
    assert (state.undo, state.redo) == ("Bob’s bid", "Cat’s bid")
    assert game_commands.load_draft(db, "game-0").changed.tricks == (2, 0, 0, 0)
    assert game_commands.load(db, "game-1").stored.game.winners == ("Zoë",)
    assert game_commands.load(db, "game-2").stored.game.standing.totals == (6, -5, 5, 5)
    sheets = [(s.source.name, s.games, s.edited, s.shared) for s in sheet_imports.listed(db)]
    assert sheets == [("family.csv", 1, 0, 0), ("club.csv", 2, 1, 2)]
    evening = waiting_list.load(db)
    assert [party.name for party in evening.queue][:2] == ["Eve & Fay", "Gus"]
    assert evening.left == {"Hana"}


async def test_a_format_4_file_imports_whole(db):
    await take_in(db, (SAMPLES / "format-4.json").read_bytes())
    imported = json.loads(export(db))
    expected = format_4()
    for file in (imported, expected):
        file["deleted"].sort(key=lambda deletion: deletion["id"])
        # A rival copy's own id means nothing outside its store.
        del file["games"][-1]["id"]
    assert imported == expected

import re

import pytest

from scorekeeper.assets_folder import ASSETS
from scorekeeper.exchange.complaints import BadFile
from scorekeeper.exchange.porter import is_export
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


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (typed(version="x"), "the file has no valid version number"),
        (typed(version=0), "the file has no valid version number"),
        (typed(games=3), "the file has no list of games"),
        (b'{"format": "scorekeeper", "version": 1}', "the file has no list of games"),
        (b'{"format": "scorekeeper", "games": []}', "the file has no valid version number"),
        (typed(3), 'game 1: "game" should be nomination-whist or bid-whist'),
        (typed({"game": "bid-whist"}), "game 1: players is missing"),
        (typed({**HANDS, "colour": 1}), "game 1: unknown field “colour”"),
        (typed({**HANDS, "hands": [{}, 3]}), "game 1, hand 2: it should be an object"),
        (
            typed({**HANDS, "hands": [{"bid": 3}]}),
            "game 1, hand 1: a bid needs both a number and a strain",
        ),
        (
            typed({**HANDS, "hands": [{"bidder": 0}]}),
            "game 1, hand 1: a contract needs both a bidder and a bid",
        ),
        (
            typed({**HANDS, "hands": [{"notes": ["a"]}]}),
            "game 1, hand 1: adjustments and notes need 2 entries each",
        ),
        (typed({**HANDS, "counted": True}), "game 1: counted belongs only with ended_early"),
        (
            typed({**HANDS, "player_ids": ["a"]}),
            "game 1: player_ids needs one entry for each player",
        ),
        (
            typed({**GAME, "rounds": [{"chairs": [0, 0, 1]}]}),
            "game 1, round 1: chairs must list every seat once",
        ),
        (typed({**GAME, "rounds": [{}] * 3}), "game 1, round 3: the rules end after round 2"),
        (typed(people=[{"id": "a", "name": " "}]), "person 1: a name cannot be empty"),
        (
            b'{\n"format": "scorekeeper"\n"version": 1}',
            "the file is damaged: its JSON breaks at line 3",
        ),
        (b'{\n"format": "score', "the file is cut off: its JSON stops at line 2"),
        ('{"format": "é'.encode()[:-1], "the file is cut off: it ends in the middle of a letter"),
        (b"PK\3\4", "this is a workbook or an archive: save the sheet as CSV, and import that"),
    ],
    ids=lambda _: "case",
)
async def test_the_exact_complaint(db, file, said):
    with pytest.raises(BadFile) as complaint:
        await take_in(db, file)
    assert str(complaint.value) == said


async def test_a_date_with_no_time_is_noon_and_the_user_can_say_which_way_round(db):
    await take_in(db, typed({**GAME, "started": "03/04/2026"}), day_first=True)
    assert f"{entries(db)[0].started.astimezone():%d %b %Y %H:%M}" == "03 Apr 2026 12:00"


def test_only_an_export_may_be_replaced_by_one(tmp_path):
    db = store(tmp_path, [nomination()])
    files = export(db), export(db, "csv"), b"", b"{}", b"Date,Ann,Bob"
    assert list(map(is_export, files)) == [True, True, True, False, False]

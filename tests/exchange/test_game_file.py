import re
from typing import Annotated

import pytest
from pydantic import TypeAdapter, ValidationError, create_model

from scorekeeper.assets_folder import ASSETS
from scorekeeper.exchange import importing
from scorekeeper.exchange.errors import BadFile
from scorekeeper.exchange.exporting import is_export
from scorekeeper.exchange.fields import Part, rule_fields, spelt
from scorekeeper.rules.bid_whist.house_rules import Rules as BidWhistRules
from scorekeeper.store import rule_sets
from scorekeeper.store.db import backups
from tests.support.files import asked, export, exported, stored_games, take_in, typed
from tests.support.games import any_game, bid_whist, nomination, store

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
    assert [stored_game.game for stored_game in stored_games(db)] == originals
    assert await take_in(db, first) == "150 games already here."


async def test_a_file_written_by_hand_is_scored(db):
    await take_in(db, typed({**GAME, "totals": [9, 9, 9]}))
    (game,) = exported(db)
    assert (game["totals"], game["finished"], game["winners"]) == ([3, -5, 7], True, ["Cat"])
    assert [backup.occasion for backup in backups.listed(db)] == ["before-an-import"]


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
    "newer version": typed(version=5),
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
    monkeypatch.setattr("scorekeeper.exchange.errors.MOST_GAMES", 2)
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


def test_a_rule_is_written_only_where_it_differs(tmp_path):
    games = [nomination(), nomination(packs=2), bid_whist(), bid_whist(target=9)]
    stated = [set(game["rules"]) for game in exported(store(tmp_path, games))]
    assert stated == [{"schedule"}, {"schedule", "packs"}, set(), {"target"}]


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
        (b"PK\3\4", "this is damaged, or is not an .xlsx workbook: save it as .xlsx or CSV"),
    ],
    ids=lambda _: "case",
)
async def test_the_exact_complaint(db, file, said):
    with pytest.raises(BadFile) as complaint:
        await take_in(db, file)
    assert str(complaint.value) == said


async def test_a_date_that_reads_two_ways_is_a_question(db):
    file = typed({**GAME, "started": "03/04/2026"})
    assert len(await asked(db, file)) == 1
    await take_in(db, file, {"dates": "day-first"})
    assert exported(db)[0]["started"] == "2026-04-03"


def test_only_an_export_may_be_replaced_by_one(tmp_path):
    db = store(tmp_path, [nomination()])
    files = export(db), export(db, "csv"), b"", b"{}", b"Date,Ann,Bob"
    assert list(map(is_export, files)) == [True, True, True, False, False]


ONE_ROUND = {**GAME, "rounds": [{"bids": [1, 0, 0], "tricks": [1, 1, 0]}]}
OPENING = b'{"format": "scorekeeper", "version": 1, "games": []'
NOT_OURS = 'this is not a game file: it lacks "format": "scorekeeper"'
MISPLACED = 'unknown field “bonus” beside "games": it may belong inside a game'


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (b"  ", "the file is empty"),
        (b"[1]", NOT_OURS),
        (typed(format="other"), NOT_OURS),
        (b'{"a": 1, "b": 1, "c": 1, "d": 1, "format": "scorekeeper"}', NOT_OURS),
        (b'{"bonus": 1, ' + OPENING[1:] + b"}", MISPLACED),
        (OPENING + b', "bonus": 1, not even JSON', MISPLACED),
        (
            b'{"bonus": 1, "format": "scorekeeper", "version": 5}',
            "the file comes from a newer version of Scorekeeper: update this one first",
        ),
        (OPENING + b"}\n\n},\n", "the file is damaged: its JSON breaks at line 3"),
        (b'\n{"format": \n[1,,\n\n2]}', "the file is damaged: its JSON breaks at line 3"),
        (b'{"format": "scorekeeper",\n3: 1}', "the file is damaged: its JSON breaks at line 2"),
        (OPENING[:-1] + b'\n{"id": "a, b]', "the file is cut off: its JSON stops at line 2"),
        (OPENING[:-2], "the file is cut off: its JSON stops at line 1"),
        (b'{"version": ' + b"9" * 5000 + b"}", "the file holds a number that is far too long"),
        (b'{"games": [' + b"[" * 200_000, "the file is nested too deeply to be a game file"),
        (
            typed(GAME).decode().encode("cp1252"),
            "the file is not UTF-8 text: save it again as UTF-8",
        ),
        (typed(people=3), "the file has no list of people"),
        (typed(saved_rules=3), "the file has no list of saved_rules"),
        (
            typed(saved_rules=[{"game": "bid-whist", "name": "A", "rules": {}}] * 1001),
            "the file has too many saved_rules: the limit is 1,000",
        ),
        (
            typed(saved_rules=[{"game": "bid-whist", "name": "A", "rules": {"x": 1}}]),
            "saved rules 1: unknown field “x”",
        ),
        (
            typed(people=[{"id": "a", "name": "A", "colour": 12}]),
            "person 1: colour should be less than or equal to 11",
        ),
        (typed({**GAME, "id": ""}), "game 1: id should have at least 1 character"),
        (
            typed({**GAME, "rounds": [{"trump": "stars"}]}),
            "game 1, round 1: trump should be "
            "'hearts', 'clubs', 'diamonds', 'spades', 'none' or 'turned'",
        ),
        (typed({**GAME, "first_bidder": 3}), "game 1: the first seat must be from 0 to 2, not 3"),
        (
            typed({**GAME, "rounds": [{"first_bidder": 3}]}),
            "game 1, round 1: the first bidder’s seat must be from 0 to 2, not 3",
        ),
        (typed({**GAME, "players": []}), "game 1: this game needs 2 to 10 players"),
        (
            typed(GAME, {**GAME, "started": " soon "}),
            "game 2: started should be a date, "
            "such as 2026-12-26 or 2026-12-26T19:30:00Z, not “soon”",
        ),
    ],
    ids=lambda _: "case",
)
async def test_the_exact_complaint_about_a_files_shape(db, file, said):
    with pytest.raises(BadFile) as complaint:
        await take_in(db, file)
    assert str(complaint.value) == said


@pytest.mark.parametrize(
    ("end", "said"),
    [
        (b'"' + b"x" * 500, "line 22 is part of a game that is far too long"),
        (b'"' + b"x" * 90, "the file is cut off: its JSON stops at line 22"),
        (b"{,}]}", "the file is damaged: its JSON breaks at line 22"),
    ],
    ids=["long", "cut", "broken"],
)
async def test_lines_are_counted_across_pieces(db, monkeypatch, end, said):
    monkeypatch.setattr("scorekeeper.exchange.json_stream._CHUNK", 10)
    monkeypatch.setattr("scorekeeper.exchange.json_stream._LONGEST_VALUE", 100)
    with pytest.raises(BadFile) as complaint:
        await take_in(db, b"\n" + OPENING[:-1] + b"\n" * 20 + end)
    assert str(complaint.value) == said


async def test_progress_is_told_in_bytes(db):
    file, told = typed(GAME), []
    await importing.open_file(db, file, lambda *step: told.append(step))
    assert told == [(len(file), len(file))]


async def test_every_field_of_a_hand_is_read_and_written(db):
    calls = [{"seat": 2}, {"seat": 3, "bid": 4, "strain": "no-trump"}]
    hands = [
        {
            "dealer": 1,
            "auction": calls,
            "bidder": 3,
            "bid": 4,
            "strain": "no-trump",
            "direction": "low",
            "tricks": 10,
        },
        {
            "bidder": 0,
            "bid": 3,
            "strain": "uptown",
            "trump": "clubs",
            "conceded": True,
            "notes": ["", "talked"],
        },
        {"thrown_in": True, "adjustments": [None, -1]},
    ]
    await take_in(
        db, typed({**HANDS, "rules": {"no_trump_low": True, "target": 21}, "hands": hands})
    )
    assert exported(db)[0]["hands"] == [
        {**hands[0], "scores": [0, 4]},
        {**hands[1], "dealer": 2, "adjustments": [0, 0], "scores": [0, 3]},
        {"dealer": 3, "thrown_in": True, "adjustments": [0, -1], "scores": [0, -1]},
    ]


async def test_no_trumps_is_no_trump_suit(db):
    await take_in(
        db,
        typed({**HANDS, "hands": [{"bidder": 0, "bid": 3, "strain": "NT", "trump": "No trumps"}]}),
    )
    assert exported(db)[0]["hands"] == [{"dealer": 0, "bidder": 0, "bid": 3, "strain": "no-trump"}]


async def test_every_field_of_a_round_is_read_and_written(db):
    schedule = [
        {"cards": 2, "trump": "hearts"},
        {"cards": 7, "trump": "clubs", "kind": "forced-bid"},
        {"cards": 2, "trump": "none"},
    ]
    rounds = [
        {
            "first_bidder": 2,
            "cards": 1,
            "absent": [1],
            "bids": [1, None, 1],
            "tricks": [1, None, 0],
        },
        {
            "trump": "spades",
            "chairs": [0, 2, 1],
            "bids": [1, 2, 3],
            "by_hand": True,
            "tricks": [2, 2, 3],
        },
    ]
    await take_in(db, typed({**GAME, "rules": {"schedule": schedule}, "rounds": rounds}))
    (game,) = exported(db)
    assert game["rounds"] == [
        {**rounds[0], "scores": [6, 0, 0]},
        {**rounds[1], "scores": [2, 7, 8]},
    ]
    assert game["rules"]["schedule"] == schedule


@pytest.mark.parametrize("excuse", [{"finished": False}, {"ended_early": True}])
async def test_a_miscount_is_kept_in_a_game_that_says_it_is_not_played_out(db, excuse):
    await take_in(
        db, typed({**GAME, "rounds": [{"bids": [0, 0, 0], "tricks": [1, 0, 0]}], **excuse})
    )
    assert stored_games(db)[0].game.rounds[0].tricks == (1, 0, 0)


async def test_totals_of_nothing_are_a_result_only_if_the_game_is_said_to_be_finished(db):
    level = {**HANDS, "totals": [0, 0]}
    await take_in(db, typed({**level, "id": "a"}, {**level, "id": "b", "finished": True}))
    assert [game["finished"] for game in exported(db)] == [False, True]


async def test_a_game_with_no_seed_draws_the_same_slips_on_every_device(db, tmp_path):
    file = typed(
        ONE_ROUND, GAME, {**GAME, "id": "a"}, {**GAME, "id": "b"}, {**GAME, "id": "c", "seed": 0}
    )
    other = store(tmp_path / "other")
    for device in (db, other):
        await take_in(device, file)
    here, there = ([game["seed"] for game in exported(device)] for device in (db, other))
    assert (here, len(set(here)), here[-1], max(here) < 2**48) == (there, 5, 0, True)


async def test_saved_rules_of_both_games_travel_whole(db, tmp_path):
    source = store(tmp_path / "source", [nomination()])
    saved = {
        "nomination-whist": nomination(3, 1, bonus=9).rules,
        "bid-whist": bid_whist(target=11).rules,
    }
    for kind, rules in saved.items():
        rule_sets.save(source, kind, "Ours", rules)
    await take_in(db, export(source))
    assert {kind: rule_sets.saved(db, kind)["Ours"] for kind in saved} == saved


def test_the_files_schema_follows_from_the_declared_rules():
    model = create_model("Rules", __base__=Part, **rule_fields(BidWhistRules))
    read = model.model_validate({"target": "9", "set": "Bidders lose", "no_trump_low": True})
    assert BidWhistRules(**dict(read)) == BidWhistRules(
        target=9, set="bidders-lose", no_trump_low=True
    )
    for wrong in ({"target": None}, {"set": "other"}, {"no_trump_low": 7}):
        with pytest.raises(ValidationError):
            model.model_validate(wrong)
    suit = TypeAdapter(Annotated[str, spelt({"nt": "none"})]).validate_python
    assert [suit("N.T"), suit("NT"), suit("Misère")] == ["n-t", "none", "misere"]


async def test_saved_rules_are_exported_even_with_no_games(db, tmp_path):
    rules = nomination(bonus=7).rules
    rule_sets.save(db, "nomination-whist", "Friday", rules)
    other = store(tmp_path / "other")
    assert await take_in(other, export(db)) == "1 set of house rules added."
    assert rule_sets.saved(other, "nomination-whist") == {"Friday": rules}

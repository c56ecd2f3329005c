"""A sheet that is corrected replaces what it gave, and any import can be removed."""

import asyncio
import json
import time
from datetime import date
from random import Random

import pytest

from scorekeeper.exchange import importing
from scorekeeper.rules import mishaps, named_winner, past
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.sync import sheet_imports
from scorekeeper.when import When
from tests.support.files import (
    accept,
    asked,
    export,
    plan_of,
    scores,
    sheet,
    stored_games,
    take_in,
    totals,
    typed,
)
from tests.support.games import nomination, store, with_round

MARCH_4 = When(date(2025, 3, 4))
FIRST = sheet("Date,Ann,Bob,Cat,Notes|2025-03-04,88,48,30,Wet|2025-03-20,5,70,22,")
OURS = "ours.csv"


def held(db):
    def said(stored):
        game = stored.game
        return str(stored.when.day), sorted(scores(game).items()), game.title, game.note

    return sorted(map(said, stored_games(db)))


def result(**totals):
    return past.past_result(NominationGame, [((name,), total) for name, total in totals.items()])


def edit(db, change, which=0):
    game_commands.change(db, stored_games(db)[which].uid, Step("a change"), change)


def listed(db):
    return [(each.source.name, each.games) for each in sheet_imports.listed(db)]


def remove(db, name):
    (uid,) = (each.source.uid for each in sheet_imports.listed(db) if each.source.name == name)
    return sheet_imports.remove(db, uid)


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        (b"88", b"58", "1 game added, 1 game removed and 1 game already here."),
        (b"88,48", b"48,88", "1 game added, 1 game removed and 1 game already here."),
        (b"03-04", b"03-11", "1 game added, 1 game removed and 1 game already here."),
        (b"Wet", b"Dry", "1 game brought up to date and 1 game already here."),
        (b"Wet", b"", "1 game brought up to date and 1 game already here."),
    ],
)
async def test_a_correction_and_its_reversal(db, tmp_path, old, new, report):
    await take_in(db, FIRST, name=OURS)
    at_first = held(db)
    assert await accept(db, FIRST.replace(old, new), name=OURS) == report
    await take_in(fresh := store(tmp_path / "fresh"), FIRST.replace(old, new))
    assert held(db) == held(fresh)
    assert await accept(db, FIRST, name=OURS) == report
    assert (held(db), listed(db)) == (at_first, [(OURS, 2)])


@pytest.mark.parametrize(
    ("name", "second", "likelier"),
    [
        (OURS, FIRST.replace(b"88", b"58"), ["replace"]),
        ("copy.csv", FIRST.replace(b"88", b"58"), [None]),
        (OURS, FIRST.replace(b"Ann,Bob", b"Annie,Bobby"), [None]),
        ("theirs.csv", FIRST.replace(b"Ann,Bob", b"Annie,Bobby"), []),
        ("more.csv", FIRST + b"\n2025-04-01,1,2,30,", []),
    ],
    ids=["both signs", "a game in common", "one name", "neither", "nothing lacking"],
)
async def test_when_a_sheet_is_taken_for_an_earlier_one(db, name, second, likelier):
    await take_in(db, FIRST, name=OURS)
    plan = await plan_of(db, second, name=name)
    assert [question.likelier for question in plan.review.unanswered] == likelier


@pytest.mark.parametrize(
    ("answer", "sheets"),
    [("replace", [("copy.csv", 2)]), ("another", [("copy.csv", 1), (OURS, 2)])],
)
async def test_a_sheet_of_another_name_replaces_one_only_if_the_user_says(db, answer, sheets):
    await take_in(db, FIRST, name=OURS)
    corrected = FIRST.replace(b"88", b"58")
    (question,) = (await plan_of(db, corrected, name="copy.csv")).review.unanswered
    await take_in(db, corrected, {question.key: answer}, name="copy.csv")
    assert listed(db) == sheets


MUMS = sheet("Date,Ann,Bob|2025-03-04,88,61|2025-03-11,47,90")
DADS = sheet("Date,Ann,Bob|2025-03-11,47,90|2025-03-18,50,40")


async def answer_all(db, data, name, answer):
    questions = (await plan_of(db, data, name=name)).review.unanswered
    await take_in(db, data, {each.key: each.likelier or answer for each in questions}, name)


@pytest.mark.parametrize(
    ("first", "left", "second"), [("mum", [47, 50], "dad"), ("dad", [88, 47], "mum")]
)
async def test_a_game_that_two_sheets_have_stays_until_both_are_removed(db, first, left, second):
    await take_in(db, MUMS, name="mum")
    await answer_all(db, DADS, "dad", "another")
    assert {each.source.name: each.shared for each in sheet_imports.listed(db)} == {
        "mum": 1,
        "dad": 0,
    }
    assert remove(db, first) == 1
    assert ([game["Ann"] for game in totals(db)], listed(db)) == (left, [(second, 2)])
    assert (remove(db, second), totals(db)) == (2, [])


async def test_a_game_that_one_sheet_drops_stays_with_another_that_has_it(db):
    await take_in(db, MUMS, name="mum")
    await answer_all(db, DADS, "dad", "another")
    await answer_all(db, MUMS.rpartition(b"\n")[0], "mum", "another")
    assert [game["Ann"] for game in totals(db)] == [88, 47, 50]
    assert listed(db) == [("mum", 1), ("dad", 2)]


async def test_correcting_a_game_that_came_from_a_shorter_copy_asks_about_that_copy(db):
    await take_in(db, MUMS.rpartition(b"\n")[0], name="short")
    await take_in(db, MUMS, name="long")
    corrected = MUMS.replace(b"88", b"58")
    questions = (await plan_of(db, corrected, name="long")).review.unanswered
    assert [("short" in each.text, each.likelier) for each in questions] == [
        (False, "replace"),
        (True, None),
    ]
    await answer_all(db, corrected, "long", "replace")
    assert ([game["Ann"] for game in totals(db)], listed(db)) == ([58, 47], [("long", 2)])


async def test_a_copy_that_adds_nothing_does_not_hold_on_to_any_game(db):
    await take_in(db, MUMS, name="mum")
    await take_in(db, MUMS, name="copy")
    assert remove(db, "mum") == 2


async def test_an_export_from_before_a_correction_does_not_undo_it(db):
    await take_in(db, FIRST, name=OURS)
    old = export(db, "csv")
    await accept(db, FIRST.replace(b"88", b"58"), name=OURS)
    await answer_all(db, old, "export.csv", "another")
    assert [game["Ann"] for game in totals(db)] == [58, 5]


async def test_the_apps_own_csv_brings_back_what_was_removed_with_it(db, tmp_path):
    await take_in(db, FIRST, name=OURS)
    await take_in(other := store(tmp_path / "b"), export(db, "csv"), name="export.csv")
    remove(other, "export.csv")
    assert await take_in(other, export(db, "csv"), name="export.csv") == "2 games added."


@pytest.mark.parametrize("name", [OURS, "another.csv"])
@pytest.mark.parametrize("is_edited", [False, True])
async def test_a_sheet_that_names_no_game_leaves_it_as_it_was_called(db, name, is_edited):
    await take_in(db, FIRST, {"game": "oh-hell"}, name=OURS)
    if is_edited:
        edit(db, lambda game: mishaps.write_note(game, "Cornwall"))
    assert await take_in(db, FIRST, name=name) == "2 games already here."
    assert {stored.game.title for stored in stored_games(db)} == {"Oh Hell"}


async def test_which_game_it_is_follows_the_newer_sheet(db):
    four = sheet("Date,Ann,Bob,Cat,Dan|D,7,3,7,3")
    for game, title in [
        ("nomination-whist", "Nomination Whist"),
        ("oh-hell", "Oh Hell"),
        ("bid-whist", "Bid Whist"),
        ("nomination-whist", "Nomination Whist"),
    ]:
        await take_in(db, four, {"game": game}, name=OURS)
        (stored,) = stored_games(db)
        board = leaderboard.placings(db, leaderboard.Selection(stored.game.kind))
        assert (stored.game.title, sum(each.wins for each in board)) == (title, 2)


async def test_any_game_that_is_listed_for_removal_can_be_kept_for_good(db):
    await take_in(db, FIRST, name=OURS)
    corrected = FIRST.replace(b"88", b"58")
    plan = await plan_of(db, corrected, name=OURS)
    (offer,) = (game.offer for game in plan.changes.games if game.offer)
    await accept(db, corrected, {offer.key: "keep"}, name=OURS)
    assert await take_in(db, corrected, name=OURS) == "2 games already here."
    assert [game["Ann"] for game in totals(db)] == [88, 58, 5]


@pytest.mark.parametrize("on_another_device", [False, True])
async def test_a_game_that_was_edited_is_kept_unless_the_user_says(db, tmp_path, on_another_device):
    await take_in(db, FIRST, name=OURS)
    edit(db, lambda game: mishaps.write_note(game, "Cornwall"))
    if on_another_device:
        await take_in(other := store(tmp_path / "other"), export(db))
        db = other
    corrected = FIRST.replace(b"88", b"58")
    plan = await plan_of(db, corrected, name=OURS)
    (offer,) = (game.offer for game in plan.changes.games if game.offer)
    assert (plan.summary, offer.reason) == (
        "1 new · 1 to keep · 1 here already",
        "It is no longer in the sheet, but has been edited here.",
    )
    await accept(db, corrected, {offer.key: "delete"}, name=OURS)
    assert [game["Ann"] for game in totals(db)] == [58, 5]


async def test_the_same_sheet_again_undoes_nothing_that_was_entered_in_the_app(db):
    tied = FIRST.replace(b"88", b"48")
    await take_in(db, tied, name=OURS)
    edit(db, lambda game: mishaps.write_note(named_winner.name(game, 1), "Cornwall"))
    edit(db, lambda game: past.corrected(game, result(Ann=50, Bob=70, Cat=22)), 1)
    before = held(db)
    assert (await take_in(db, tied, name=OURS), held(db)) == ("2 games already here.", before)
    await take_in(db, tied, {"game": "oh-hell"}, name=OURS)
    first, second = (stored.game for stored in stored_games(db))
    assert (first.title, first.note, first.winners) == ("Oh Hell", "Cornwall", ("Bob",))
    assert second.past_totals == (50, 70, 22)
    await take_in(db, tied.replace(b"Wet", b"Dry"), name=OURS)
    assert stored_games(db)[0].game.note == "Dry"


async def test_a_score_corrected_in_the_app_and_then_in_the_sheet_follows_the_sheet_again(db):
    await take_in(db, FIRST, name=OURS)
    edit(db, lambda game: past.corrected(game, result(Ann=58, Bob=48, Cat=30)))
    assert await take_in(db, FIRST.replace(b"88", b"58"), name=OURS) == "2 games already here."
    await accept(db, FIRST, name=OURS)
    assert [game["Ann"] for game in totals(db)] == [88, 5]


async def test_a_deleted_game_stays_deleted_and_its_corrected_row_is_mentioned_once(db):
    await take_in(db, FIRST, name=OURS)
    game_commands.delete_game(db, stored_games(db)[0].uid)
    assert await take_in(db, FIRST, name=OURS) == "1 game already here and 1 game left deleted."
    corrected = FIRST.replace(b"88", b"58")
    (note,) = (await plan_of(db, corrected, name=OURS)).review.notes
    assert note.startswith("The game of 4 March 2025 between Ann, Bob and Cat, which you deleted")
    await take_in(db, corrected, name=OURS)
    assert not (await plan_of(db, corrected + b"\n2025-04-01,1,2,30,", name=OURS)).review.notes


async def test_remove_leaves_the_other_games_as_they_were_and_the_sheet_brings_its_own_back(db):
    game_commands.create(db, result(Ann=88, Bob=48, Cat=30), when=MARCH_4)
    await take_in(db, sheet("Date,Ann,Dan|D,9,2"), name="theirs.csv")
    others = json.loads(export(db))["games"]
    await take_in(db, FIRST.replace(b"Wet", b""), name=OURS)
    assert (remove(db, OURS), listed(db)) == (1, [("theirs.csv", 1)])
    assert [game["totals"] for game in json.loads(export(db))["games"]] == [[88, 48, 30], [9, 2]]
    assert json.loads(export(db))["games"][1] == others[1]
    assert [scores(each.game)["Bob"] for each in stored_games(db, deleted=True)] == [70]
    board = leaderboard.placings(db, leaderboard.Selection("nomination-whist"))
    assert {each.name: each.wins for each in board} == {"Ann": 2, "Bob": 0, "Cat": 0, "Dan": 0}
    again = await take_in(db, FIRST.replace(b"Wet", b""), name=OURS)
    assert again == "1 game added and 1 game already here."


async def test_a_removal_travels_and_the_sheet_undoes_it_on_any_device(db, tmp_path):
    await take_in(db, FIRST, name=OURS)
    await take_in(had_it := store(tmp_path / "b"), export(db))
    remove(db, OURS)
    for other in (had_it, store(tmp_path / "c")):
        await take_in(other, export(db))
        assert (held(other), await take_in(other, FIRST, name=OURS)) == ([], "2 games added.")
    assert await take_in(db, export(other)) == "2 games brought back."


async def test_past_results_from_before_format_4_are_one_import_with_no_name(db):
    def old(day, *totals):
        players = ["Ann", "Bob", "Cat"]
        return {"game": "nomination-whist", "started": day, "players": players, "totals": totals}

    await take_in(db, typed(old("2025-03-04", 58, 48, 30), old("2025-03-20", 5, 70, 22)))
    assert listed(db) == [("", 2)]
    (question,) = (await plan_of(db, FIRST, name=OURS)).review.unanswered
    assert ("from before version 4" in question.text, question.likelier) == (True, None)
    await take_in(db, FIRST, {question.key: "replace"}, name=OURS)
    assert ([game["Ann"] for game in totals(db)], listed(db)) == ([88, 5], [(OURS, 2)])


async def test_one_score_at_two_times_is_two_games_and_with_no_time_is_either(db):
    for name, clock in (("early.csv", "19:00"), ("late.csv", "22:00")):
        assert (
            await take_in(db, sheet(f"Date,Time,Ann,Bob|D,{clock},7,0"), name=name)
            == "1 game added."
        )
    both = sheet("Date,Time,Ann,Bob|D,,7,0|D,19:00,7,0")
    assert await take_in(db, both, name="both.csv") == "2 games already here."


async def test_each_stored_game_answers_for_one_row_in_any_order(db, tmp_path):
    rows = ["D,1,9", "D,1,9", "2025-03-21,30,4"]
    await take_in(db, sheet("|".join(["Date,Ann,Bob", *rows])))
    await take_in(other := store(tmp_path / "b"), sheet("|".join(["Date,Ann,Bob", *rows[::-1]])))
    assert await take_in(db, export(other)) == "3 games already here."
    more = sheet("|".join(["Date,Ann,Bob", *rows, rows[0]]))
    assert await take_in(db, more, {"rows": "games"}) == "1 game added and 3 games already here."


async def test_a_row_that_was_also_scored_in_the_app_is_that_game_for_good(db):
    game = with_round(nomination(1, players=("Ann", "Bob")), (1, 1), (1, 0))
    uid = game_commands.create(db, game, when=MARCH_4)
    row = b"Date,Bob,Ann,Notes\n2025-03-04,0,6,Cornwall"
    assert await take_in(db, row) == "1 game brought up to date."
    (stored,) = stored_games(db)
    assert (stored.game.rounds, stored.game.note, listed(db)) == (game.rounds, "Cornwall", [])
    game_commands.change_date(db, uid, When(date(2024, 1, 1)))
    assert await take_in(db, row) == "1 game already here."
    game_commands.delete_game(db, uid)
    assert await take_in(db, row) == "1 game left deleted."


async def test_one_result_typed_on_two_devices_is_one_game(db, tmp_path):
    other = store(tmp_path / "b")
    game_commands.create(db, result(Ann=9, Bob=2), when=MARCH_4)
    uid = game_commands.create(other, result(Bob=2, Ann=9), when=MARCH_4)
    await take_in(db, export(other))
    await take_in(other, export(db))
    assert len(held(db)) == len(held(other)) == 1
    game_commands.delete_game(other, uid)
    assert await take_in(db, export(other)) == "1 game deleted."


async def test_nothing_is_stored_but_what_was_shown(db):
    file = await importing.open_file(db, FIRST)
    shown = await importing.plan(db, file, {})
    game_commands.create(db, result(Ann=88, Bob=48, Cat=30), when=MARCH_4)
    done = await importing.apply(db, file, {}, shown.changes)
    assert (done.changes.are_kept, len(held(db))) == (False, 1)


@pytest.mark.linux
async def test_no_time_zone_moves_a_day_or_doubles_a_game(db, monkeypatch, request):
    request.addfinalizer(lambda: (monkeypatch.undo(), time.tzset()))
    file = sheet("Date,Ann,Bob|2025-03-04,9,2|2025-03-20 20:00,3,14")
    for zone in ("WEST+11", "EAST-13"):
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        assert await asked(db, file, name=OURS) == []
        await take_in(db, file, name=OURS)
        assert [str(stored.when.day) for stored in stored_games(db)] == ["2025-03-04", "2025-03-20"]


def corrected(rows, dice):
    rows = [list(row) for row in rows]
    row = dice.choice(rows)
    match dice.randrange(6):
        case 0:
            row[dice.randint(1, 3)] = dice.choice([20, 30, 40])
        case 1:
            row[1], row[2] = row[2], row[1]
        case 2:
            row[0] = f"2025-03-{dice.randint(10, 13)}"
        case 3:
            row[4] = dice.choice(["", "Wet", "Dry"])
        case 4:
            rows.insert(dice.randint(0, len(rows)), list(row))
        case 5 if len(rows) > 1:
            rows.remove(row)
    return rows


def test_after_any_corrections_and_their_reversal_the_store_is_the_last_version(
    tmp_path, dice, full
):
    async def check(db, dice):
        game_commands.create(db, result(Eve=9, Fay=2), when=MARCH_4)
        typed_by_hand = held(db)
        versions = [[[f"2025-03-{day}", *dice.sample([20, 30, 40], 3), ""] for day in (10, 11, 12)]]
        for _ in range(5):
            versions.append(corrected(versions[-1], dice))
        for rows in [*versions, *versions[::-1]]:
            game, title = dice.choice(
                [("oh-hell", "Oh Hell"), ("nomination-whist", "Nomination Whist")]
            )
            data = sheet(
                "Date,Ann,Bob,Cat,Notes|" + "|".join(",".join(map(str, row)) for row in rows)
            )
            answers = {"rows": "games", "scores": "scores", "game": game}
            answers |= {f"column:{name}": "player" for name in ("ann", "bob", "cat")}
            plan = await plan_of(db, data, answers, OURS)
            await take_in(
                db, data, answers | {q.key: "replace" for q in plan.review.unanswered}, OURS
            )
            said = [
                (day, [("Ann", ann), ("Bob", bob), ("Cat", cat)], title, note)
                for day, ann, bob, cat, note in rows
            ]
            assert held(db) == sorted(typed_by_hand + said)
        remove(db, OURS)
        assert held(db) == typed_by_hand

    for number in range(300 if full else 12):
        asyncio.run(check(db := store(tmp_path / str(number)), Random(dice.random())))
        db.close()

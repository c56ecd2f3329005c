import json
import re
import struct

import pytest
from playwright.sync_api import expect

from tests.support.files import file_of
from tests.support.games import club_night, nomination, played
from tests.support.import_screens import FAMILY, family_workbook
from tests.support.tablet import PHONE, starting


def test_export_import_and_restore(serve, visit, dice, tmp_path):
    tablet = visit(f"{serve(played(nomination(), dice)).url}#/data")
    own_csv, more, huge = (tmp_path / name for name in ("own.csv", "more.json", "huge.json"))
    own_csv.write_bytes(tablet.download("Export CSV"))
    more.write_bytes(file_of([club_night(dice) for _ in range(300)], "more"))
    with huge.open("wb") as file:
        file.truncate(500_000_000)
    for file, taps, answer in [
        (own_csv, ["Done"], "1 game already here"),
        (huge, [], "The file is too large"),
        (more, ["Add 300 games"], "300 games added"),
    ]:
        tablet.upload("Import a file", file)
        tablet.tap(*taps)
        tablet.sees(starting(answer))
    assert len(json.loads(tablet.download("Export game file"))["games"]) == 301
    tablet.tap(re.compile(r"^Restore .*before an import \(1 game\)"), "Replace my games")
    tablet.sees("The backup is restored.")
    assert len(json.loads(tablet.download("Export game file"))["games"]) == 1


def test_a_workbook_is_explained_corrected_and_removed(serve, visit, tmp_path):
    tablet = visit(f"{serve().url}#/data", locale="en-GB")
    file = tmp_path / "family.xlsx"
    for slip, key in ((0, "Add 12 games"), (40, "Add 1 game and remove 1")):
        file.write_bytes(family_workbook(slip))
        tablet.upload("Import a file", file)
        tablet.tap("Next", "Choose its date")
        # The calendar opens in the month of the row above, with the day before the month.
        tablet.tap(re.compile("^26, Monday, 26 May 2025"), "OK")
        if slip:
            tablet.tap("The same as Margaret", "Yes: remove what it lacks")
        tablet.tap(starting("Pints"), starting("Not a person"))
        tablet.offers("Put back Pints")
        if not slip:
            tablet.tap(starting("Mum"), "The same as Margaret")
            tablet.offers("Mum: The same as Margaret")
        tablet.tap(key)
        tablet.sees(starting("12 games, 12 January 2025 to 12 June 2026"))
    games = json.loads(tablet.download("Export game file"))["games"]
    assert {name for game in games for name in game["players"]} == {"Margaret", *FAMILY[1:]}
    assert games[5]["started"] == "2025-05-26"
    tablet.tap("Remove family.xlsx", "Remove 12 games")
    tablet.sees("12 games moved to Deleted games.")


@pytest.mark.parametrize("paired", [False, True])
def test_the_result_is_copied(serve, visit, dice, laptop_name, paired):
    game = played(nomination(), dice)
    server = serve(game, options=("--host", "127.0.0.2"))
    url = server.url.replace("127.0.0.1", laptop_name) if paired else server.url
    tablet = visit(f"{url}#/game/game-0", permissions=["clipboard-read", "clipboard-write"])
    tablet.tap("Share")
    tablet.button("Copy result").click()
    tablet.sees("The result is copied.")
    tablet.page.goto(f"http://{server.address}/no-key")
    copied = tablet.page.evaluate("navigator.clipboard.readText()")
    assert f"Ann: {game.standing.totals[0]}" in copied


def test_the_picture_is_whole_on_a_phone(serve, visit, dice):
    tablet = visit(f"{serve(played(nomination(), dice)).url}#/game/game-0", PHONE)
    tablet.tap("Game menu", starting("Share,"))
    width, height = struct.unpack(">II", tablet.download("Share the picture")[16:24])
    assert (width >= 2 * 600, height >= 2 * 17 * 34) == (True, True)


def test_the_picture_goes_to_the_share_sheet_where_there_is_one(serve, visit, dice):
    sheet = "navigator.canShare = () => true; navigator.share = async (it) => (window.shared = it)"
    tablet = visit(f"{serve(played(nomination(), dice)).url}#/game/game-0", script=sheet)
    tablet.tap("Share", "Share the picture")
    tablet.page.wait_for_function("() => window.shared?.files[0].type === 'image/png'")


def test_history_turns_to_the_top_of_a_page_goes_to_a_date_and_opens_a_sheet(serve, visit, dice):
    games = [club_night(dice) for _ in range(30)]
    tablet = visit(f"{serve(*games).url}#/history")
    tablet.tap("Next")
    tablet.sees("16 to 30 of 30")
    tablet.offers("Dates: All time")
    assert tablet.button(starting(f"{games[14].title},")).first.bounding_box()["y"] > 0
    tablet.tap("Dates: All time", "Between dates", starting("From"))
    tablet.offers("OK")
    tablet.page.keyboard.press("Escape")
    expect(tablet.button("OK")).not_to_be_attached()
    tablet.tap(starting("From"), re.compile("^1, "), "OK")
    expect(tablet.button("OK")).not_to_be_attached()
    tablet.tap("All time")
    tablet.catch_up()
    tablet.tap(starting(f"{games[-1].title},"))
    tablet.sees(f"{games[-1].column_names[0]} total {games[-1].standing.totals[0]}")

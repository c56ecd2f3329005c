import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.files import stored_games
from tests.support.games import store
from tests.support.server import COMMAND, run

NO_DATE = "Round,Ann,Bob\n1,5,0\n2,1,7\n"


@pytest.fixture
def arguments(tmp_path):
    def arguments(sheet):
        (file := tmp_path / "old.csv").write_text(sheet, encoding="utf-8")
        return ["--data-dir", str(tmp_path / "games"), "import", str(file)]

    return arguments


def results(tmp_path):
    games = stored_games(store(tmp_path / "games"))
    return [(str(each.when.day), each.game.players, each.game.past_totals) for each in games]


def test_an_open_question_stores_nothing_and_names_its_option(arguments, tmp_path):
    failed = run(*arguments(NO_DATE), stdin=subprocess.DEVNULL)
    (complaint,) = failed.stderr.decode().splitlines()
    assert (failed.returncode, "--date YYYY-MM-DD" in complaint, results(tmp_path)) == (1, True, [])
    failed = run(*arguments(NO_DATE), "--date", "2025-12-26", "--accept", stdin=subprocess.DEVNULL)
    assert (b"--rows points" in failed.stderr, results(tmp_path)) == (True, [])
    run(*arguments(NO_DATE), "--date", "2025-12-26", "--rows", "points", check=True)
    assert results(tmp_path) == [("2025-12-26", ("Ann", "Bob"), (6, 7))]


def test_a_dry_run_only_prints(arguments, tmp_path):
    said = run(*arguments("Date,Year,Ann,Bob\n2025-03-04,2025,5,0"), "--dry-run", check=True)
    lines = said.stdout.decode().splitlines()
    assert lines == [
        "Columns: Date: date, Year: leave-out, Ann: player, Bob: player",
        "Questions:",
        "  Which game is it? → Nomination Whist",
        "People:",
        "  Ann, new: 1 win in 1 game",
        "  Bob, new: 0 wins in 1 game",
        "Games:",
        "  New · 2025-03-04 · Nomination Whist · Ann 5, Bob 0 · won by Ann",
        "Left out:",
        "  Column “Year”.",
        "Plan: 1 new. Nothing was stored.",
    ]
    assert not (tmp_path / "games").exists()


def test_a_dry_run_plans_against_an_old_store_and_leaves_it_untouched(tmp_path):
    samples = Path(__file__).parents[1] / "samples"
    shutil.copy(samples / "format-2.db", tmp_path / "games.db")
    said = run("--data-dir", tmp_path, "import", "--dry-run", samples / "format-2.json", check=True)
    assert b"here already. Nothing was stored." in said.stdout
    assert (tmp_path / "games.db").read_bytes() == (samples / "format-2.db").read_bytes()
    assert not (tmp_path / "backups").exists()


def test_a_corrected_sheet_removes_nothing_until_that_is_accepted(arguments, tmp_path):
    first = "Date,Ann,Bob\n2025-03-04,88,61\n2025-03-11,47,90"
    run(*arguments(first), check=True)
    failed = run(*arguments(first.replace("88", "58")), stdin=subprocess.DEVNULL)
    assert (b"--accept" in failed.stderr, results(tmp_path)[0][2]) == (True, (88, 61))
    said = run(*arguments(first.replace("88", "58")), "--accept", check=True).stdout.decode()
    assert "To remove · 2025-03-04 · Nomination Whist · Ann 88, Bob 61" in said
    assert [totals for *_, totals in results(tmp_path)] == [(58, 61), (47, 90)]


def test_a_sheet_of_no_known_shape_gets_one_sentence(arguments):
    failed = run(*arguments("Date,Ann,Bob\n2025-03-04,1.5,0.5"), "--accept")
    assert (failed.stdout, failed.stderr.decode().splitlines()) == (
        b"",
        [
            "The sheet cannot be read: its scores have fractions, such as “1.5”, and must be "
            "whole; a row a game would do, such as 2025-03-14, 88, 61 under Date, Ann, Bob."
        ],
    )


@pytest.mark.parametrize(
    "options",
    [["--players", "ann,Bob"], ["--skip-column", "beers"], ["--column", "Beers=note"]],
)
def test_a_column_is_given_another_role(arguments, tmp_path, options):
    run(*arguments("Date,Ann,Bob,Beers\n2025-03-04,5,0,30"), *options, check=True)
    assert results(tmp_path) == [("2025-03-04", ("Ann", "Bob"), (5, 0))]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--skip-column", "Bears"], "no column is headed bears"),
        (["--column", "Beers=drink"], "role is one of"),
        (["--players", "Ann,Bob,Cta"], "no column is headed Cta"),
        (["--same", "Ann"], "needs an ="),
        (["--date", "9999-12-31"], "is not a day from 1900 up to today"),
        (["--same", "Anne=Bob"], "nothing in the file asks about"),
    ],
)
def test_a_misspelt_option_stores_nothing(arguments, tmp_path, options, cause):
    failed = run(*arguments("Date,Ann,Bob,Beers\n2025-03-04,5,0,30"), *options)
    assert (cause.lower() in failed.stderr.decode().lower(), results(tmp_path)) == (True, [])


@pytest.mark.linux
def test_at_a_terminal_it_asks(arguments, tmp_path):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"0225-12-26\n2025-12-26\n\n2\n")
    said = subprocess.run([*COMMAND, *arguments(NO_DATE)], stdin=terminal, capture_output=True)
    os.close(keyboard)
    os.close(terminal)
    assert b"That is not a day from 1900" in said.stdout
    assert b"One game, on 26 December 2025: Bob 7, Ann 6" in said.stdout
    assert results(tmp_path) == [("2025-12-26", ("Ann", "Bob"), (6, 7))]

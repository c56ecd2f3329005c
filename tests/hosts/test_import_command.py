import os
import subprocess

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
    run(*arguments(NO_DATE), "--date", "2025-12-26", check=True)
    assert results(tmp_path) == [("2025-12-26", ("Ann", "Bob"), (6, 7))]


def test_a_dry_run_only_prints(arguments, tmp_path):
    said = run(*arguments("Date,Year,Ann,Bob\n2025-03-04,2025,5,0"), "--dry-run", check=True)
    lines = said.stdout.decode().splitlines()
    assert lines[0] == "Columns: Date: date, Year: leave-out, Ann: player, Bob: player"
    assert lines[-1] == "Plan: 1 new. Nothing was stored."
    assert not (tmp_path / "games").exists()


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
        (["--same", "Anne=Bob"], "nothing in the file asks about"),
    ],
)
def test_a_misspelt_option_stores_nothing(arguments, tmp_path, options, cause):
    failed = run(*arguments("Date,Ann,Bob,Beers\n2025-03-04,5,0,30"), *options)
    assert (cause.lower() in failed.stderr.decode().lower(), results(tmp_path)) == (True, [])


@pytest.mark.linux
def test_at_a_terminal_it_asks(arguments, tmp_path):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"soon\n2025-12-26\n")
    said = subprocess.run([*COMMAND, *arguments(NO_DATE)], stdin=terminal, capture_output=True)
    os.close(keyboard)
    os.close(terminal)
    assert b"Give it as 2025-12-26." in said.stdout
    assert results(tmp_path) == [("2025-12-26", ("Ann", "Bob"), (6, 7))]

import json
import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from scorekeeper.exchange.errors import MOST_BYTES
from scorekeeper.hosts.served import addresses
from tests.support.files import stored_games
from tests.support.games import nomination, played, store
from tests.support.server import COMMAND, Server, run


def complaint(result):
    (line,) = result.stderr.decode().splitlines()
    assert result.returncode
    return line


def test_the_key_outlives_a_restart(tmp_path):
    with Server(tmp_path) as server:
        url = server.url
        server.kill()
        server.start()
        assert (server.url, url.startswith("http://127.0.0.1:")) == (url, True)


def test_a_second_start_points_to_the_first(tmp_path):
    with Server(tmp_path) as server:
        again = run("--data-dir", tmp_path, "--no-browser")
        assert (again.returncode, server.url in again.stdout.decode()) == (0, True)
        assert "stop it" in complaint(run("--data-dir", tmp_path, "--host", "127.0.0.2"))


@pytest.mark.parametrize("arguments", [["--no-browser"], ["export"], ["import", "games.json"]])
def test_nothing_starts_beside_an_earlier_version(tmp_path, arguments):
    (tmp_path / "server.json").write_bytes(b'{"host":null,"port":8517}')
    with FileLock(tmp_path / "server.lock"):
        said = complaint(run("--data-dir", tmp_path, *arguments))
    assert said.startswith("Another version of Scorekeeper is running")
    assert not (tmp_path / "games.db").exists()


def test_a_busy_port(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in complaint(run("--data-dir", tmp_path, "--port", port))
        monkeypatch.setattr(addresses, "_USUAL_PORTS", [port, 0])
        with addresses.listen("127.0.0.1", None) as free:
            assert free.getsockname()[1] != port


def test_export_and_import(tmp_path, dice):
    here, there, file = tmp_path / "here", tmp_path / "there", tmp_path / "games.json"
    store(here, [played(nomination(players=("Zoë", "李雷")), dice)]).close()
    assert run("export", "--data-dir", here, file).returncode == 0
    assert run("--data-dir", there, "import", file).stdout.splitlines()[-1] == b"1 game added."
    again = run("export", env={**os.environ, "SCOREKEEPER_DATA_DIR": str(there)}).stdout
    assert (again, json.loads(again)["games"][0]["players"]) == (file.read_bytes(), ["Zoë", "李雷"])
    assert len(run("export", "--data-dir", there, "--format", "csv").stdout.splitlines()) == 35


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import", "missing.json"], "no such file"),
        (["import", "."], "Cannot use .: "),
        (["import", "huge.json"], "the limit is 100 MB"),
        (["export"], "no games"),
        (["export", "--format", "xml"], "invalid choice"),
        (["--port", "99999"], "invalid port"),
        (["--window"], "no screen"),
    ],
)
def test_a_failure_is_one_sentence(tmp_path, arguments, cause):
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(MOST_BYTES + 1)
    no_screen = {**os.environ, "FLET_FORCE_WEB_SERVER": "1"}
    assert cause in complaint(run("--data-dir", ".", *arguments, cwd=tmp_path, env=no_screen))


def test_an_export_never_creates_a_store_or_spoils_another_file(tmp_path):
    keep, notes = tmp_path / "keep.json", tmp_path / "notes.txt"
    store(tmp_path / "games", [nomination()]).close()
    store(tmp_path / "empty").close()
    run("export", "--data-dir", tmp_path / "games", keep, check=True)
    notes.write_text("mine", encoding="utf-8")
    before = {file: file.read_bytes() for file in (keep, notes, tmp_path / "empty/games.db")}
    for folder, file, cause in [
        ("gmaes", keep, "no games in"),
        ("empty", keep, "no games to export"),
        ("games", notes, "is not an export"),
        ("games", tmp_path / "empty/games.db", "is not an export"),
        ("games", tmp_path / "games/games.db", "part of the store"),
    ]:
        assert cause in complaint(run("export", "--data-dir", tmp_path / folder, file))
    assert {file: file.read_bytes() for file in before} == before
    assert not (tmp_path / "gmaes").exists()


@pytest.mark.linux
def test_a_write_that_fails_or_has_nowhere_to_go(tmp_path):
    store(tmp_path, [nomination()] * 400).close()
    run("export", "--data-dir", tmp_path, keep := tmp_path / "keep.json", check=True)
    before = keep.read_bytes()
    for script, cause in [
        ('ulimit -f 200; exec "$@" keep.json', "too large"),
        ('exec "$@" >&-', "is closed"),
    ]:
        command = ["sh", "-c", script, "sh", *COMMAND, "export", "--data-dir", "."]
        assert cause in complaint(subprocess.run(command, capture_output=True, cwd=tmp_path))
    assert keep.read_bytes() == before


@pytest.mark.linux
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_after_any_stop_that_can_be_caught_the_store_is_one_private_whole_file(tmp_path, stop):
    folder = shutil.copytree(
        Path(__file__).parents[1] / "samples/format-1-killed", tmp_path / "games"
    )
    # A run in the background, or under nohup, would pass on that the signal is to be ignored.
    heeding = ["env", "--default-signal", *COMMAND]
    with Server(folder, command=heeding) as server:
        server.process.send_signal(getattr(signal, stop))
        server.process.wait(60)
        assert "up to date: 10 of 10" in server.errors
    assert [(file.name, file.stat().st_mode & 0o077) for file in folder.glob("games.db*")] == [
        ("games.db", 0)
    ]
    assert [key.stat().st_mode & 0o077 for key in folder.glob("*-key")] == [0, 0]
    assert len(stored_games(store(folder))) == 7

"""The app away from the checkout: as a wheel, and staged for a native build."""

import compileall
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from scorekeeper.store.games import search as game_search
from tests.support.games import store
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target"]

# Stands in for the native shell: `ft.run` gets a headless page, and a game is started on it.
SHELL = """
import asyncio, importlib.util, runpy
import flet, pydantic
from headless import Headless

async def play(main):
    page = Headless(main)
    await page.tap("Help", "Back", "New Nomination Whist game")
    await page.enter("Someone new", "Ann", "Bob")
    await page.tap("Start game", "Take the bids", "Ann bids 1")

flet.run = lambda main, assets_dir: asyncio.run(play(main))
runpy.run_module("main", run_name="__main__")
print(pydantic.VERSION, *map(importlib.util.find_spec, ["flet_web", "uvicorn", "segno"]))
"""


def test_the_wheel_runs_with_all_its_assets(tmp_path, monkeypatch):
    site = tmp_path / "site"
    subprocess.run([*PIP, site, "--no-deps", "--no-build-isolation", ROOT], check=True)
    for asset in (ROOT / "assets").rglob("*"):
        assert (site / "scorekeeper" / asset.relative_to(ROOT)).exists()
    (site / "scorekeeper/assets/web/index.html").write_text("from the wheel", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    with Server(tmp_path / "games", command=[site / "bin/scorekeeper"]) as server:
        assert build_opener(ProxyHandler({})).open(server.url).read() == b"from the wheel"


def test_the_staged_app_stores_a_game_without_sources_or_the_servers_packages(tmp_path):
    app, packages, data = tmp_path / "app", tmp_path / "packages", tmp_path / "data"
    staging = "import native, pathlib, sys; native.stage(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", staging, app], cwd=ROOT / "build", check=True)
    project = tomllib.loads((app / "pyproject.toml").read_text(encoding="utf-8"))
    pins = project["tool"]["flet"]["android"]["dependencies"]
    subprocess.run([*PIP, packages, *project["project"]["dependencies"], *pins], check=True)
    compileall.compile_dir(app, legacy=True, quiet=1)
    for source in list(app.rglob("*.py")):
        source.unlink()
    shutil.copy(ROOT / "tests/support/headless.py", packages)
    settings = {"PYTHONPATH": str(packages), "FLET_APP_STORAGE_DATA": str(data)}
    ran = subprocess.run(
        [sys.executable, "-S", "-c", SHELL],
        cwd=app,
        env={**os.environ, **settings, "SCOREKEEPER_DATA_DIR": ""},
        stdout=subprocess.PIPE,
        check=True,
    )
    assert ran.stdout == b"2.13.3 None None None\n"
    (stored_game,) = game_search.in_progress(store(data), 1).games
    assert stored_game.game.rounds[0].bids == (1, None)

"""Both editions in WebKit and Firefox."""

import json
import os
import shutil
from contextlib import closing

import pytest

from tests.support.engines import Firefox, WebKit
from tests.support.files import file_of
from tests.support.games import bid_whist
from tests.support.inspected_webkit import InspectedWebKit
from tests.support.pointed import Pointed
from tests.support.static_host import BYTES_KEPT

# Each engine's tests stay in one process, to share it.
ENGINES = [
    pytest.param(kind, marks=pytest.mark.xdist_group(kind.__name__)) for kind in (WebKit, Firefox)
]


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    if not (os.environ.get("CI") or shutil.which("WebKitWebDriver")):
        pytest.skip("WebKit and Firefox are not installed: see tests/README.md")
    with closing(request.param(tmp_path_factory.mktemp("home"))) as engine:
        yield engine


def play_both_games(tablet, file):
    """Leaves a round of each scored, and gives the export."""
    tablet.tap("New Nomination Whist game")
    tablet.seat("Zoë", "Bob")
    tablet.tap("Start game", "Take the bids", "Zoë bids 1", "Bob bids 1")
    tablet.tap("Count the tricks", "Zoë won 1")
    tablet.sees("Zoë total 6", "Bob total 0")

    file.write_bytes(file_of([bid_whist()]))
    tablet.go("/data")
    tablet.upload("Import a file", file)
    tablet.tap("Add 1 game")
    tablet.sees("1 game added.")
    tablet.go("/game/game-0")
    tablet.tap("Bob to speak")
    tablet.sees("Bob’s bid")
    tablet.tap("Bid 4 uptown")
    tablet.sees("Undo Bob’s bid")
    tablet.reload_and_tap("Made 5")
    tablet.sees("Bob & Dan total 5")
    tablet.go("/data")
    kind, exported = tablet.download("Export game file")
    totals = sorted(game["totals"] for game in json.loads(exported)["games"])
    assert (kind, totals) == ("application/json", [[0, 5], [6, 0]])


def test_the_served_edition(engine, serve, tmp_path):
    play_both_games(Pointed(engine, serve().url), tmp_path / "games.json")


def test_the_static_site_and_then_offline(engine, host, tmp_path):
    tablet = Pointed(engine, host.url)
    tablet.sees("Ready for offline use.")
    assert 20e6 < engine.run(f"return ({BYTES_KEPT})()") <= 43e6
    host.stop()
    play_both_games(tablet, tmp_path / "games.json")


@pytest.mark.parametrize("engine", [InspectedWebKit], indirect=True)
def test_a_tap_is_stored_again_after_webkits_storage_has_died(engine, host):
    tablet = Pointed(engine, f"{host.url}#/new/nomination-whist")
    tablet.seat("Ann", "Bob", "Cat")
    tablet.tap("Start game")
    tablet.tap("Take the bids", "Ann bids 1")
    tablet.sees("Undo Ann’s bid")
    engine.kill_network_process()
    tablet.restarts_on("Bob bids 1")
    tablet.sees("Scorekeeper had to restart", "Undo Ann’s bid")
    tablet.tap("Bob bids 1")
    tablet.sees("Undo Bob’s bid")
    tablet.reload_and_tap("Cat bids 0")
    tablet.sees("Undo Cat’s bid")

import random
import sys

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import engine

from tests.support import as_windows
from tests.support.games import store

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# It would otherwise spend five minutes on each failure, and has no setting for this.
assert engine.MAX_SHRINKING_SECONDS
engine.MAX_SHRINKING_SECONDS = 20


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the fault tests at full length")
    parser.addoption("--seed", type=int, default=1, help="for everything that is random")


@pytest.fixture
def dice(request):
    return random.Random(request.config.getoption("--seed"))


@pytest.fixture
def full(request):
    return request.config.getoption("--full")


@pytest.fixture
def db(tmp_path):
    db = store(tmp_path / "games")
    yield db
    db.close()


@pytest.fixture(autouse=True)
def portable(request, monkeypatch):
    on_linux, needs_linux = sys.platform == "linux", request.node.get_closest_marker("linux")
    if needs_linux and not on_linux:
        pytest.skip("needs Linux")
    if on_linux and not needs_linux:
        as_windows.impose(monkeypatch)


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    yield
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []

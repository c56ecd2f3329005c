import shutil
import socket
from contextlib import ExitStack

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.support.games import store
from tests.support.server import Server
from tests.support.static_host import StaticHost, build_site
from tests.support.tablet import LANDSCAPE, Tablet, context_options, unwatched_options

FEW_PIXELS = {"device_scale_factor": 0.5}


# For this package alone, because Playwright keeps an event loop running that others cannot share.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def laptop_name():
    return f"{socket.gethostname().lower().partition('.')[0]}.local"


@pytest.fixture(scope="package")
def browser(playwright, laptop_name):
    names = f"--host-resolver-rules=MAP {laptop_name} 127.0.0.2"
    browser = playwright.chromium.launch(**unwatched_options(names, "--no-proxy-server"))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Built once a run, by whichever process wants it first."""
    mine = tmp_path_factory.getbasetemp()
    shared = (mine if worker_id == "master" else mine.parent) / "site"
    with FileLock(shared.with_suffix(".lock")):
        return shared if shared.exists() else build_site(shared)


@pytest.fixture
def host(site, tmp_path):
    with StaticHost(shutil.copytree(site, tmp_path / "site")) as host:
        yield host


@pytest.fixture
def serve(tmp_path):
    """Starts the app with these games stored, as game-0, game-1 and so on."""
    servers = []

    def serve(*games, options=(), **more):
        store(tmp_path / "games", games).close()
        servers.append(Server(tmp_path / "games", *options, **more))
        return servers[-1]

    yield serve
    for server in servers:
        server.kill()
        assert server.errors == ""


@pytest.fixture
def visit(browser):
    with ExitStack() as contexts:

        def visit(url, size=LANDSCAPE, *, names=True, script="", **more):
            context = contexts.enter_context(
                browser.new_context(**context_options(size, **{**FEW_PIXELS, **more}))
            )
            context.add_init_script(script)
            return Tablet(context, url, names=names)

        yield visit

import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.support.games import store
from tests.support.server import Server
from tests.support.tablet import LANDSCAPE, Tablet, context_options, launch_options


# By module, because Playwright keeps an event loop running that the other tests cannot share.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def laptop_name():
    return f"{socket.gethostname().lower().partition('.')[0]}.local"


@pytest.fixture(scope="module")
def browser(playwright, laptop_name):
    names = f"--host-resolver-rules=MAP {laptop_name} 127.0.0.2"
    browser = playwright.chromium.launch(**launch_options(names, "--no-proxy-server"))
    yield browser
    browser.close()


@pytest.fixture
def serve(tmp_path):
    """Starts the app with these games stored, as game-0, game-1 and so on."""
    servers = []

    def serve(*games, options=()):
        store(tmp_path / "games", games).close()
        servers.append(Server(tmp_path / "games", *options))
        return servers[-1]

    yield serve
    for server in servers:
        server.kill()
        assert server.errors == ""


@pytest.fixture
def visit(browser):
    with ExitStack() as contexts:

        def visit(url, size=LANDSCAPE, *, names=True, **more):
            context = contexts.enter_context(browser.new_context(**context_options(size, **more)))
            return Tablet(context, url, names=names)

        yield visit

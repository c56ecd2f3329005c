import gzip
import json
import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from starlette.requests import Request
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from scorekeeper.hosts.served.guard import Guard
from scorekeeper.hosts.served.key import Keys
from tests.support.server import NETWORK, Server

# Other systems have only one loopback address.
pytestmark = pytest.mark.linux


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games"), "--host", NETWORK) as server:
        yield server


def cookie(server):
    return f"scorekeeper-{server.port}={server.key}"


def get(server, path, method="GET", **headers):
    link = HTTPConnection(server.network_address)
    link.request(method, path, headers={name.replace("_", "-"): v for name, v in headers.items()})
    reply = link.getresponse()
    reply.body = reply.read()
    link.close()
    return reply


def talk(server, host=None, **headers):
    link = socket.create_connection((NETWORK, server.port))
    url = f"ws://{host or server.network_address}/page/ws"
    with connect(url, sock=link, additional_headers=headers) as page:
        page.send("ping")
        return page.recv()


def test_the_key_is_exchanged_for_a_cookie(server):
    given = get(server, f"/?key={server.key}").headers["Set-Cookie"]
    assert (given.split(";")[0], "HttpOnly" in given) == (cookie(server), True)
    assert get(server, "/", Cookie=cookie(server)).status == 200
    assert talk(server, Cookie=cookie(server), Origin=f"http://{server.network_address}") == "pong"


@pytest.mark.parametrize("path", ["/", "/?key=wrong", "/?key=%C3%A9", "/manifest.json", "/docs"])
def test_a_browser_without_the_key_is_told_how_to_get_in(server, path):
    reply = get(server, path)
    assert (reply.status, b"scan the QR code" in reply.body) == (403, True)
    assert server.key.encode() not in reply.body


@pytest.mark.parametrize(
    "headers", [{"Host": "other.test"}, {"Origin": "http://other.test"}, {"Origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_key(server, headers):
    assert get(server, "/", Cookie=cookie(server), **headers).status == 403
    others = {name: value for name, value in headers.items() if name != "Host"}
    with pytest.raises(InvalidStatus, match="403"):
        talk(server, headers.get("Host"), Cookie=cookie(server), **others)


def test_a_socket_without_the_key_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        talk(server)


def test_static_files_are_compressed_and_cached_and_only_ours(server):
    page = get(server, "/", Cookie=cookie(server)).body.decode()
    version = re.search(r'src="(\w+)/flutter.js"', page)[1]
    reply = get(server, f"/{version}/main.dart.js", Cookie=cookie(server), Accept_Encoding="gzip")
    assert len(gzip.decompress(reply.body)) > 3 * len(reply.body)
    assert "immutable" in reply.headers["Cache-Control"]
    assert get(server, f"/{version}/../../pyproject.toml", Cookie=cookie(server)).status == 404
    assert get(server, "/upload/unasked", "PUT", Cookie=cookie(server)).status == 404


def test_the_home_screen_app_has_our_name_our_icon_and_the_key(server):
    manifest = json.loads(get(server, f"/manifest.json?key={server.key}").body)
    assert (manifest["name"], manifest["start_url"]) == ("Scorekeeper", f"./?key={server.key}")
    assert get(server, f"/{manifest['icons'][0]['src']}").body.startswith(b"\x89PNG")


def test_the_terminal_shows_a_code_for_the_tablet(server):
    lines = [server.process.stdout.readline() for _ in range(6)]
    assert (lines[1].strip().split("=")[1], "█" in lines[5]) == (
        Keys(server.folder).paired.text,
        True,
    )


def test_a_watchers_key_opens_the_board_and_nothing_else(server):
    key = Keys(server.folder).watching
    board = get(server, f"/watch/board?key={key}")
    assert (json.loads(board.body)["headline"], board.headers["Set-Cookie"]) == (
        "Waiting for a game",
        None,
    )
    assert server.key.encode() not in get(server, f"/watch?key={key}").body
    as_cookie = {"Cookie": f"scorekeeper-{server.port}={key}"}
    for path in ("/", "/manifest.json", "/history", "/watch/", "/watch/../", "/watch/board/x"):
        assert get(server, f"{path}?key={key}", **as_cookie).status == 403
    for method, path in (("PUT", "/upload/x"), ("POST", "/watch"), ("PUT", "/watch/board")):
        assert get(server, f"{path}?key={key}", method).status == 403
    assert get(server, "/watch/board").status == 403
    with pytest.raises(InvalidStatus, match="403"):
        talk(server, **as_cookie)


def test_the_computers_own_key_works_only_on_the_computer(tmp_path):
    keys = Keys(tmp_path)

    def held(client):
        scope = {
            "type": "http",
            "headers": [],
            "query_string": f"key={keys.own.text}".encode(),
            "client": (client, 1),
            "server": ("192.0.2.1", 80),
        }
        return Guard(keys, SimpleNamespace(port=80)).key_held(Request(scope))

    assert [held(client) for client in ("127.0.0.1", "192.0.2.1", "192.0.2.9")] == [
        keys.own.text,
        keys.own.text,
        None,
    ]

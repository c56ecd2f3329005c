"""Starting the server, or finding the one that is already running."""

import socket
import sys
import threading
import webbrowser
from pathlib import Path

import segno
import uvicorn
from filelock import FileLock, Timeout
from flet_web.fastapi import app_manager

from scorekeeper.club import Club
from scorekeeper.hosts.served.app import web_app
from scorekeeper.hosts.served.key import Keys, query
from scorekeeper.hosts.served.reach import Reach, listen
from scorekeeper.hosts.start import CannotStart, collect_garbage_rarely, show_upgrade
from scorekeeper.store.database import Disk
from scorekeeper.store.errors import Damaged, as_store_errors
from scorekeeper.store.sheets import adapter


def serve(folder: Path, host: str | None, port: int | None, *, browse: bool) -> None:
    lock, running = FileLock(folder / "server.lock"), folder / "server.json"
    with as_store_errors():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        keys = Keys(folder)
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            _point_to(adapter(Reach).validate_json(running.read_bytes()), keys, host, port, browse)
            return
        listener = listen(host, port)
        reach = Reach(host, listener.getsockname()[1])
        running.write_bytes(adapter(Reach).dump_json(reach))
    club = Club(Disk(folder))
    club.open(show_upgrade)
    # Only a damaged store can be put right from inside the app.
    if club.trouble and not isinstance(club.trouble, Damaged):
        raise club.trouble
    collect_garbage_rarely()
    _Server(club, keys, reach, browse=browse).run([listener])


class _Server(uvicorn.Server):
    """Says where it is once it listens, and leaves the store whole when it stops."""

    def __init__(self, club: Club, keys: Keys, reach: Reach, *, browse: bool) -> None:
        config = uvicorn.Config(
            web_app(club, keys, reach),
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            ws_per_message_deflate=bool(reach.host),
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._club, self._keys, self._reach, self._browse = club, keys, reach, browse

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        await app_manager.start()
        _announce("Scorekeeper is open at", self._reach, self._keys, self._browse)
        print("Press Ctrl+C to stop. Every tap is already saved.", flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._club.close()


def _point_to(running: Reach, keys: Keys, host: str | None, port: int | None, browse: bool) -> None:
    if host not in (None, running.host) or port not in (None, 0, running.port):
        raise CannotStart(
            f"Scorekeeper is already running at {running.own_url}{query(keys.own.text)} : "
            "open that, or stop it to start with other options"
        )
    _announce("Scorekeeper is already running at", running, keys, browse)


def _announce(opening: str, reach: Reach, keys: Keys, browse: bool) -> None:
    url = reach.own_url + query(keys.own.text)
    print(opening, url)
    if tablet_urls := [address + query(keys.paired.text) for address in reach.tablet_urls()]:
        print("On a tablet on the same network, scan this code or open", *tablet_urls, sep="\n  ")
        segno.make(tablet_urls[0]).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
        if len(tablet_urls) > 1:
            print("If it does not open, the page Use a tablet has a code for each address.")
    elif reach.host:
        print("This computer is on no network, so a tablet cannot reach it yet.")
    sys.stdout.flush()
    if browse:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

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
from scorekeeper.hosts.served.key import Key
from scorekeeper.hosts.served.reach import Reach, listen
from scorekeeper.hosts.start import CannotStart, sweep_less
from scorekeeper.store.database import Disk
from scorekeeper.store.errors import Damaged, plainly
from scorekeeper.store.sheets import adapter


def serve(folder: Path, host: str | None, port: int | None, *, browse: bool) -> None:
    lock, running = FileLock(folder / "server.lock"), folder / "server.json"
    with plainly():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = Key(folder)
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            _point_to(adapter(Reach).validate_json(running.read_bytes()), key, host, port, browse)
            return
        listener = listen(host, port)
        reach = Reach(host, listener.getsockname()[1])
        running.write_bytes(adapter(Reach).dump_json(reach))
    club = Club(Disk(folder))
    # Only a damaged store can be put right from inside the app.
    if club.trouble and not isinstance(club.trouble, Damaged):
        raise club.trouble
    sweep_less()
    _Server(club, key, reach, browse=browse).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, club: Club, key: Key, reach: Reach, *, browse: bool) -> None:
        config = uvicorn.Config(
            web_app(club, key, reach),
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            ws_per_message_deflate=bool(reach.host),
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._key, self._reach, self._browse = key, reach, browse

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        await app_manager.start()
        _announce("Scorekeeper is open at", self._reach, self._key, self._browse)
        print("Press Ctrl+C to stop. Every tap is already saved.", flush=True)


def _point_to(running: Reach, key: Key, host: str | None, port: int | None, browse: bool) -> None:
    if host not in (None, running.host) or port not in (None, 0, running.port):
        raise CannotStart(
            f"Scorekeeper is already running at {running.own_url}{key.query} : "
            "open that, or stop it to start with other options"
        )
    _announce("Scorekeeper is already running at", running, key, browse)


def _announce(opening: str, reach: Reach, key: Key, browse: bool) -> None:
    url = reach.own_url + key.query
    print(opening, url)
    if tablet_urls := [address + key.query for address in reach.tablet_urls()]:
        print("On a tablet on the same network, scan this code or open", *tablet_urls, sep="\n  ")
        segno.make(tablet_urls[0]).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
    elif reach.host:
        print("This computer is on no network, so a tablet cannot reach it yet.")
    sys.stdout.flush()
    if browse:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

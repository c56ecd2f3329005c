"""Starting the server, or pointing to the one that is already running."""

import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import segno
import uvicorn
from filelock import Timeout
from flet_web.fastapi import app_manager

from scorekeeper.hosts.served import running
from scorekeeper.hosts.served.addresses import LOOPBACK, listen, url
from scorekeeper.hosts.served.app import web_app
from scorekeeper.hosts.served.key import Keys, query
from scorekeeper.hosts.served.network import OWN_NAMES, Network, server_config
from scorekeeper.hosts.start import CannotStart, collect_garbage_rarely, show_upgrade
from scorekeeper.shared_state import SharedState
from scorekeeper.store.db.connection import Disk
from scorekeeper.store.db.errors import Damaged, as_store_errors


def serve(folder: Path, host: str | None, port: int | None, *, browse: bool) -> None:
    """With a `host` on a network, other devices are let in from the start."""
    is_confined = host is not None and host.lower() in OWN_NAMES
    if is_confined:
        host = None
    lock = running.lock(folder)
    with as_store_errors():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        keys = Keys(folder)
        try:
            lock.acquire()
        except Timeout:
            _point_to(running.described(folder), keys, host, port, browse)
            return
        listener = listen(LOOPBACK, port)
        port = listener.getsockname()[1]
        running.describe(folder, port, host)
    shared = SharedState(Disk(folder))
    shared.open(show_upgrade)
    # Only a damaged store can be put right from inside the app.
    if shared.store_error and not isinstance(shared.store_error, Damaged):
        raise shared.store_error
    network = Network(port, host, partial(web_app, shared, keys), is_confined=is_confined)

    def describe() -> None:
        running.describe(folder, port, host if network.is_open else None, tuple(network.urls()))

    network.watchers += [shared.refresh, describe]
    collect_garbage_rarely()
    _Server(shared, keys, network, opened=bool(host), browse=browse).run([listener])


class _Server(uvicorn.Server):
    """Says where it is once it listens, and leaves the store whole when it stops."""

    def __init__(
        self, shared: SharedState, keys: Keys, network: Network, *, opened: bool, browse: bool
    ) -> None:
        super().__init__(server_config(network.app, compressed=False))
        self._shared = shared
        self._keys = keys
        self._network = network
        self._opened = opened
        self._browse = browse

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        network = self._network
        await app_manager.start()
        if self._opened:
            await network.open()
        await super().startup(sockets)
        _announce("Scorekeeper is open at", network.port, network.urls(), self._keys, self._browse)
        if network.is_open and not network.urls():
            print("This computer is on no network, so a tablet cannot reach it yet.")
        print("Press Ctrl+C to stop. Every tap is already saved.", flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._network.watchers.clear()
        await self._network.close()
        await super().shutdown(sockets)
        # uvicorn goes on to raise the signal again, which can end the process there and then.
        self._shared.close()


def _point_to(
    other: running.Running, keys: Keys, host: str | None, port: int | None, browse: bool
) -> None:
    if host not in (None, other.host) or port not in (None, 0, other.port):
        raise CannotStart(
            f"Scorekeeper is already running at {url(LOOPBACK, other.port)}{query(keys.own.text)} "
            ": open that, where Use a tablet lets one in, or stop it to start with other options"
        )
    _announce("Scorekeeper is already running at", other.port, other.tablet_urls, keys, browse)


def _announce(opening: str, port: int, urls: Iterable[str], keys: Keys, browse: bool) -> None:
    own_url = url(LOOPBACK, port) + query(keys.own.text)
    print(opening, own_url)
    if tablet_urls := [address + query(keys.paired.text) for address in urls]:
        print("On a tablet on the same network, scan this code or open", *tablet_urls, sep="\n  ")
        segno.make(tablet_urls[0]).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
        if len(tablet_urls) > 1:
            print("If it does not open, the page Use a tablet has a code for each address.")
    sys.stdout.flush()
    if browse:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(own_url,), daemon=True).start()

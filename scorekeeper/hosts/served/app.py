"""What the server answers, behind the guard."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from urllib.parse import quote

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from scorekeeper.hosts import site
from scorekeeper.hosts.served.guard import BOARD, WATCH, Guard
from scorekeeper.hosts.served.host import ServedHost, Uploads
from scorekeeper.hosts.served.key import Keys, query
from scorekeeper.hosts.served.link import Link
from scorekeeper.hosts.served.network import Network
from scorekeeper.hosts.served.pairing import ServedPairing
from scorekeeper.shared_state import SharedState
from scorekeeper.store.db.errors import StoreError
from scorekeeper.ui.app import open_page
from scorekeeper.ui.board import board

_PRIVATE = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


@dataclass
class _FletSockets:
    """Hands each page's socket to Flet."""

    main: Callable[[Link, ft.Page], None]
    guard: Guard

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        link = Link(scope, receive, send, self.guard.key_held)
        if await link.greeted():
            loop = asyncio.get_running_loop()
            main = partial(self.main, link)
            await FletApp(loop, app_manager.executor, main, None, 0).handle(link)


def web_app(shared: SharedState, keys: Keys, network: Network) -> ASGIApp:
    guard = Guard(keys, network)
    uploads = Uploads()
    parts = site.parts("served")
    stamps = [(name, file.stat().st_size, file.stat().st_mtime) for name, file in parts.items()]
    version = sha256(repr(sorted(stamps)).encode()).hexdigest()[:10]

    def main(link: Link, page: ft.Page) -> None:
        pairing = ServedPairing(keys, network, link, shared.refresh)
        open_page(page, shared, ServedHost(pairing, uploads))

    async def index(request: Request) -> Response:
        page = site.index("served", version, query(guard.key_held(request) or ""))
        return guard.remember(request, HTMLResponse(page, 200, _PRIVATE))

    async def manifest(request: Request) -> Response:
        text = site.manifest(version, query(guard.key_held(request) or ""))
        return Response(text, 200, _PRIVATE, "application/manifest+json")

    async def part(request: Request) -> Response:
        if file := parts.get(request.path_params["name"]):
            return FileResponse(file, headers=_FOR_GOOD, media_type=_TYPES.get(file.suffix))
        return Response(status_code=404)

    async def sizes(_: Request) -> Response:
        return JSONResponse(site.sizes(parts))

    async def elsewhere(request: Request) -> Response:
        return guard.remember(
            request, RedirectResponse(f"/#/{quote(request.path_params['route'])}", 303)
        )

    async def watch(_: Request) -> Response:
        return HTMLResponse(site.page("watch.html"), 200, _PRIVATE)

    async def live_board(_: Request) -> Response:
        try:
            return JSONResponse(board(shared.db, shared.partly_shown()), 200, _PRIVATE)
        except StoreError:
            return Response(status_code=503)

    app = Router(
        [
            Route("/", index),
            Route("/manifest.json", manifest),
            Route(f"/{version}/sizes.json", sizes),
            Route(f"/{version}/{{name:path}}", part),
            Route(WATCH, watch),
            Route(BOARD, live_board),
            Route("/upload/{ticket}", uploads.receive, methods=["PUT"]),
            Route("/{route:path}", elsewhere),
            # Each page has a path of its own, so that it never resumes another's session.
            WebSocketRoute("/{page}/ws", _FletSockets(main, guard)),
        ]
    )
    return guard.around(app)

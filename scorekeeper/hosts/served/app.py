"""What the server answers, behind the guard."""

import asyncio
from hashlib import sha256
from urllib.parse import quote

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from scorekeeper.club import Club
from scorekeeper.hosts import site
from scorekeeper.hosts.served.guard import Guard
from scorekeeper.hosts.served.host import ServedHost
from scorekeeper.hosts.served.key import Key
from scorekeeper.hosts.served.link import Link, this_link
from scorekeeper.hosts.served.reach import Reach
from scorekeeper.ui.app import open_page

_PRIVATE = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}


def web_app(club: Club, key: Key, reach: Reach) -> ASGIApp:
    guard, host, parts = Guard(key, reach), ServedHost(key, reach), site.parts("served")
    stamps = [(name, file.stat().st_size, file.stat().st_mtime) for name, file in parts.items()]
    version = sha256(repr(sorted(stamps)).encode()).hexdigest()[:10]

    def main(page: ft.Page) -> None:
        open_page(page, club, host)

    async def index(_: Request) -> Response:
        return guard.remember(HTMLResponse(site.index("served", version, key.query), 200, _PRIVATE))

    async def manifest(_: Request) -> Response:
        text = site.manifest(version, key.query)
        return Response(text, 200, _PRIVATE, "application/manifest+json")

    async def part(request: Request) -> Response:
        if file := parts.get(request.path_params["name"]):
            return FileResponse(file, headers=_FOR_GOOD, media_type=_TYPES.get(file.suffix))
        return Response(status_code=404)

    async def elsewhere(request: Request) -> Response:
        return guard.remember(RedirectResponse(f"/#/{quote(request.path_params['route'])}", 303))

    async def talk(socket: WebSocket) -> None:
        link = Link(socket, guard.holds_key)
        this_link.set(link)
        if await link.greeted():
            loop = asyncio.get_running_loop()
            await FletApp(loop, app_manager.executor, main, None, 0).handle(link)

    app = Router(
        [
            Route("/", index),
            Route("/manifest.json", manifest),
            Route(f"/{version}/{{name:path}}", part),
            Route("/upload/{ticket}", host.take_upload, methods=["PUT"]),
            Route("/{route:path}", elsewhere),
            # Each page has a path of its own, so that it never resumes another's session.
            WebSocketRoute("/{page}/ws", talk),
            WebSocketRoute("/ws", talk),
        ]
    )
    return guard.around(GZipMiddleware(app, compresslevel=4) if reach.host else app)

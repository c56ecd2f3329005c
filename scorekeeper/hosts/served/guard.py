"""The check that every request passes first: our Host, our Origin and the key."""

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from scorekeeper.hosts.served.key import Key
from scorekeeper.hosts.served.reach import Reach
from scorekeeper.hosts.site import WEB

_LONGEST_COOKIE_LIFE = 400 * 24 * 3600


class Guard:
    def __init__(self, key: Key, reach: Reach) -> None:
        self._key, self._reach = key, reach
        # Cookies ignore ports, and two servers on one computer must not sign each other out.
        self._cookie = f"scorekeeper-{reach.port}"

    def around(self, app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            refusal: ASGIApp | None = self._refusal(HTTPConnection(scope))
            if refusal and scope["type"] == "websocket":
                refusal = WebSocketClose(1008)
            await (refusal or app)(scope, receive, send)

        return guarded

    def holds_key(self, request: HTTPConnection) -> bool:
        offers = request.cookies.get(self._cookie), request.query_params.get("key")
        return any(map(self._key.fits, offers))

    def remember(self, response: Response) -> Response:
        response.set_cookie(self._cookie, self._key.text, _LONGEST_COOKIE_LIFE, httponly=True)
        return response

    def _refusal(self, request: HTTPConnection) -> Response | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        name, colon, port = host.rpartition(":")
        if not self._reach.answers_to((name if colon and port.isdigit() else host).strip("[]")):
            return PlainTextResponse("Open the address that Scorekeeper printed.", 403)
        if origin is not None and origin.lower() != f"http://{host}":
            return PlainTextResponse("Other sites may not use Scorekeeper.", 403)
        if not self.holds_key(request):
            page = (WEB / "no-key.html").read_bytes()
            return HTMLResponse(page, 403, {"Cache-Control": "no-store"})
        return None

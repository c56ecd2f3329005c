"""The check that every request passes first: our Host, our Origin and the key."""

from ipaddress import ip_address

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from scorekeeper.hosts.served.key import Keys, fits
from scorekeeper.hosts.served.network import Network
from scorekeeper.hosts.site import WEB

WATCH = "/watch"
BOARD = "/watch/board"
_LONGEST_COOKIE_LIFE = 400 * 24 * 3600


class Guard:
    """Stands in front of the whole app."""

    def __init__(self, keys: Keys, network: Network) -> None:
        self._keys = keys
        self._network = network
        # Cookies ignore ports, and two servers on one computer must not sign each other out.
        self._cookie = f"scorekeeper-{network.port}"

    def around(self, app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            refusal: ASGIApp | None = self._refusal(HTTPConnection(scope))
            if refusal and scope["type"] == "websocket":
                refusal = WebSocketClose(1008)
            await (refusal or app)(scope, receive, send)

        return guarded

    def key_held(self, request: HTTPConnection) -> str | None:
        """The computer's own key works only on the computer, and is never renewed."""
        keys = [self._keys.paired.text]
        if _is_local(request):
            keys.insert(0, self._keys.own.text)
        offers = request.query_params.get("key"), request.cookies.get(self._cookie)
        return next((key for key in keys for offer in offers if fits(offer, key)), None)

    def remember(self, request: HTTPConnection, response: Response) -> Response:
        response.set_cookie(
            self._cookie, self.key_held(request) or "", _LONGEST_COOKIE_LIFE, httponly=True
        )
        return response

    def _may_watch(self, request: HTTPConnection) -> bool:
        only_looks = request.scope.get("method") == "GET" and request.scope["path"] in (
            WATCH,
            BOARD,
        )
        return only_looks and fits(request.query_params.get("key"), self._keys.watching)

    def _refusal(self, request: HTTPConnection) -> Response | None:
        host = request.headers.get("host", "").lower()
        origin = request.headers.get("origin")
        name, colon, port = host.rpartition(":")
        if not self._network.answers_to((name if colon and port.isdigit() else host).strip("[]")):
            return PlainTextResponse("Open the address that Scorekeeper printed.", 403)
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return PlainTextResponse("Other sites may not use Scorekeeper.", 403)
        if not (self.key_held(request) or self._may_watch(request)):
            page = (WEB / "no-key.html").read_bytes()
            return HTMLResponse(page, 403, {"Cache-Control": "no-store"})
        return None


def _is_local(request: HTTPConnection) -> bool:
    client = request.client.host if request.client else ""
    return bool(client) and (ip_address(client).is_loopback or client == request.scope["server"][0])

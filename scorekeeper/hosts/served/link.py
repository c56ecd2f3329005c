"""One page's WebSocket. Flet's messages are bytes; ours are text (see assets/web/served)."""

from collections.abc import Callable
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect


class Link(WebSocket):
    """A socket whose key is checked on every message, so that renewing it shuts out open pages."""

    def __init__(
        self,
        scope: Scope,
        receive: Receive,
        send: Send,
        key_held: Callable[[HTTPConnection], str | None],
    ) -> None:
        super().__init__(scope, receive, send)
        self._key_held = key_held
        self._greeting: bytes | None = None

    @property
    def key(self) -> str | None:
        return self._key_held(self)

    async def greeted(self) -> bool:
        """Flet never lets go of a socket that closes before its first message, so wait for it."""
        await super().accept()
        with suppress(WebSocketDisconnect):
            self._greeting = await self.receive_bytes()
        return self._greeting is not None

    async def accept(self, *_: object, **__: object) -> None:
        """Done in `greeted`."""

    async def receive_bytes(self) -> bytes:
        data = self._greeting
        self._greeting = None
        while not data:
            message = await self.receive()
            if message["type"] != "websocket.receive" or not self.key:
                raise WebSocketDisconnect
            if not (data := message.get("bytes")):
                await self.tell("pong")
        return data

    async def send_bytes(self, data: bytes) -> None:
        if self.key:
            with suppress(WebSocketDisconnect, RuntimeError):
                await super().send_bytes(data)

    async def tell(self, text: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.send_text(text)

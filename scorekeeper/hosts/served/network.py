"""Opening the app to other devices, and closing it. The computer's own address is always open."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress

import uvicorn
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from scorekeeper.hosts.served import addresses
from scorekeeper.hosts.served.addresses import LOOPBACK
from scorekeeper.hosts.start import CannotStart

OWN_NAMES = ("localhost", LOOPBACK)
_EVERY_ADDRESS = ("0.0.0.0", "::")
# A laptop changes networks. Windows is slow to list its adapters, so no request waits for that.
SECONDS_BETWEEN_LISTINGS = 5.0


def server_config(app: ASGIApp, *, compressed: bool) -> uvicorn.Config:
    return uvicorn.Config(
        GZipMiddleware(app, compresslevel=4) if compressed else app,
        # Windows' usual loop stops listening if a client hangs up while it is being accepted.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        ws_per_message_deflate=compressed,
        timeout_graceful_shutdown=1,
    )


class _Listener(uvicorn.Server):
    """Serves one address, from when it is made until it is stopped."""

    def __init__(self, app: ASGIApp, address: str, port: int) -> None:
        super().__init__(server_config(app, compressed=True))
        self._serving = asyncio.create_task(self.serve([addresses.listen(address, port)]))

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """They are for the computer's own server."""
        return nullcontext()

    async def stop(self) -> None:
        self.should_exit = True
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await self._serving


class Network:
    """The addresses at which other devices are served."""

    def __init__(
        self,
        port: int,
        host: str | None,
        app: Callable[["Network"], ASGIApp],
        *,
        is_confined: bool = False,
    ) -> None:
        self.port = port
        # The one address that it was given is the computer's own, so it never opens.
        self.is_confined = is_confined
        # Each is called when the addresses have changed, or it has opened or closed.
        self.watchers: list[Callable[[], None]] = []
        self.app = app(self)
        self._only_host = host.lower() if host and host not in _EVERY_ADDRESS else None
        self._names: dict[str, str] = {}
        self._listeners: dict[str, _Listener] = {}
        self._following: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    @property
    def is_open(self) -> bool:
        return self._following is not None

    def urls(self) -> dict[str, str]:
        """Each with the name of its network, the likeliest first."""
        return {addresses.url(address, self.port): name for address, name in self._names.items()}

    def answers_to(self, name: str) -> bool:
        """A stranger's name that points here is refused, which stops DNS rebinding."""
        machine = socket.gethostname().lower()
        public = (machine, f"{machine.partition('.')[0]}.local", *self._names)
        return name in OWN_NAMES or (self.is_open and name in public)

    async def open(self) -> None:
        if self.is_confined:
            raise CannotStart(f"Scorekeeper was started on {LOOPBACK} only")
        async with self._turn:
            if not self.is_open:
                await self._listen_on(await self._wanted())
                self._following = asyncio.create_task(self._follow_the_adapters())
        self._announce()

    async def close(self) -> None:
        async with self._turn:
            if self._following:
                self._following.cancel()
            self._following = None
            await self._listen_on({})
        self._announce()

    async def _wanted(self) -> dict[str, str]:
        if self._only_host:
            return {self._only_host: self._only_host}
        return await asyncio.to_thread(addresses.local_addresses)

    async def _follow_the_adapters(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LISTINGS)
            wanted = await self._wanted()
            before = self._names
            async with self._turn:
                with suppress(CannotStart):
                    await self._listen_on(wanted)
            if self._names != before:
                self._announce()

    async def _listen_on(self, wanted: dict[str, str]) -> None:
        """An address that cannot be used is passed over, unless none can be."""
        gone = [self._listeners.pop(address) for address in self._listeners.keys() - wanted]
        refusal = None
        for address in wanted.keys() - self._listeners:
            try:
                self._listeners[address] = _Listener(self.app, address, self.port)
            except CannotStart as error:
                refusal = error
        self._names = {at: name for at, name in wanted.items() if at in self._listeners}
        await asyncio.gather(*(listener.stop() for listener in gone))
        if refusal and not self._listeners:
            raise refusal

    def _announce(self) -> None:
        for watcher in self.watchers:
            watcher()

"""A link between two loopback ports that can be slowed, cut or encrypted."""

import asyncio
import ssl
import threading
from contextlib import suppress

import trustme


def _made_up_certificate(host):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert(host).configure_cert(tls)
    return tls


class Relay:
    """`delay` is each way. While `cut`, nothing gets through and nothing is closed."""

    def __init__(self, host, port, delay=0.0, *, encrypted=False):
        self.target, self.delay, self.cut = (host, port), delay, False
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        tls = _made_up_certificate(host) if encrypted else None
        self._server = self._run(asyncio.start_server(self._join, host, 0, ssl=tls))
        self.port = self._server.sockets[0].getsockname()[1]

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _join(self, from_page, to_page):
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection(*self.target)
            await asyncio.gather(
                self._carry(from_page, to_server), self._carry(from_server, to_page)
            )
        to_page.close()

    async def _carry(self, source, sink):
        under_way = asyncio.Queue()

        async def collect():
            with suppress(OSError):
                while data := await source.read(1 << 20):
                    under_way.put_nowait((self._loop.time() + self.delay, data))
            under_way.put_nowait(None)

        collecting = asyncio.create_task(collect())
        while parcel := await under_way.get():
            await asyncio.sleep(parcel[0] - self._loop.time())
            while self.cut:
                await asyncio.sleep(0.02)
            sink.write(parcel[1])
        await collecting
        sink.close()

    async def _stop(self):
        self._server.close()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await asyncio.sleep(0.05)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)

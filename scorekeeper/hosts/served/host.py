"""What the served edition offers the screens: pairing, and files sent up from the browser."""

import asyncio
import io
import secrets

import flet as ft
import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from scorekeeper.exchange.complaints import MOST_BYTES, BadFile
from scorekeeper.hosts.served.guard import WATCH
from scorekeeper.hosts.served.key import Keys, query
from scorekeeper.hosts.served.link import this_link
from scorekeeper.hosts.served.reach import Reach
from scorekeeper.store.errors import as_store_errors
from scorekeeper.ui.host import Host, WayIn

_LONGEST_UPLOAD = 600


class ServedHost(Host):
    """The edition that a computer serves."""

    def __init__(self, keys: Keys, reach: Reach) -> None:
        self._keys, self._reach = keys, reach
        self._uploads: dict[str, asyncio.Future[bytes]] = {}
        self.pairing = self

    def ways_in(self) -> list[WayIn]:
        score, watch = query(self._keys.paired.text), WATCH + query(self._keys.watching)
        return [
            WayIn(network, url + score, url.rstrip("/") + watch)
            for url, network in self._reach.tablet_urls().items()
        ]

    def qr_code(self, address: str) -> bytes:
        picture = io.BytesIO()
        segno.make(address).save(picture, kind="png", scale=14)
        return picture.getvalue()

    async def renew(self) -> None:
        """The page that asked stays in."""
        with as_store_errors():
            self._keys.paired.renew()
        await this_link.get().tell(query(self._keys.paired.text))

    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes:
        ticket = secrets.token_hex(8)
        upload = self._uploads[ticket] = asyncio.Future[bytes]()
        try:
            await picker.upload([ft.FilePickerUploadFile(f"/upload/{ticket}", id=file.id)])
            return await asyncio.wait_for(upload, _LONGEST_UPLOAD)
        except (RuntimeError, TimeoutError, ClientDisconnect):
            raise BadFile("the file did not arrive whole: choose it again") from None
        finally:
            del self._uploads[ticket]

    async def take_upload(self, request: Request) -> Response:
        upload = self._uploads.get(request.path_params["ticket"])
        if not upload or upload.done():
            return Response(status_code=404)
        data = bytearray()
        try:
            async for chunk in request.stream():
                data += chunk
                if len(data) > MOST_BYTES:
                    break
            upload.set_result(bytes(data))
        except ClientDisconnect as error:
            upload.set_exception(error)
        return Response(status_code=204)

"""What the served edition offers the screens: pairing, and files sent up from the browser."""

import asyncio
import secrets

import flet as ft
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from scorekeeper.exchange.errors import MOST_BYTES, BadFile
from scorekeeper.ui.host import Host, Pairing

_LONGEST_UPLOAD = 600


class Uploads:
    """The files that are on their way up, each under a ticket that only its page knows."""

    def __init__(self) -> None:
        self._uploads: dict[str, asyncio.Future[bytes]] = {}

    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes:
        ticket = secrets.token_hex(8)
        upload = asyncio.Future[bytes]()
        self._uploads[ticket] = upload
        try:
            await picker.upload([ft.FilePickerUploadFile(f"/upload/{ticket}", id=file.id)])
            return await asyncio.wait_for(upload, _LONGEST_UPLOAD)
        except (RuntimeError, TimeoutError, ClientDisconnect):
            raise BadFile("the file did not arrive whole: choose it again") from None
        finally:
            del self._uploads[ticket]

    async def receive(self, request: Request) -> Response:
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


class ServedHost(Host):
    """The edition that a computer serves, as one page sees it."""

    def __init__(self, pairing: Pairing, uploads: Uploads) -> None:
        self.pairing = pairing
        self._uploads = uploads

    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes:
        return await self._uploads.read(picker, file)

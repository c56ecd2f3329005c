"""A screen that can be shared as a picture."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import flow, main_key
from scorekeeper.ui.parts.frames import framed, page_width, stack
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession


class PictureScreen(Screen):
    """Shows a picture as it will be shared."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self._camera: ft.Ref[ft.Screenshot] = ft.Ref()

    def picture(
        self, parts: Sequence[ft.Control | None], width: float, file_name: str, *others: ft.Control
    ) -> ft.Control:
        """`others` are the other ways to share it."""
        whole = width + 2 * scale.MARGIN
        page = ft.Container(stack(parts), width=whole, padding=scale.MARGIN, bgcolor=theme.PAPER)
        # It is laid out and saved at full size, however small it is shown.
        shrunk = ft.Scale(page_width(whole) / whole, alignment=ft.Alignment.TOP_LEFT)
        shot = ft.Row([ft.Container(ft.Screenshot(page, ref=self._camera), scale=shrunk)])
        share = main_key("Share the picture", Do(self._share, file_name))
        return framed(
            self, "Share", flow(others) if others else None, shot, widest=whole, foot=share
        )

    async def _share(self, file_name: str) -> None:
        if not (camera := self._camera.current):
            return
        # A float, since the WebAssembly client will not take a whole number for one.
        taken = await camera.capture(pixel_ratio=2.0)
        file = ft.ShareFile.from_bytes(taken, mime_type="image/png", name=file_name)
        try:
            await self.session.share_sheet.share_files([file], download_fallback_enabled=False)
        except RuntimeError:
            # This device has no share sheet.
            await self.session.picker.save_file(file_name=file_name, src_bytes=taken)

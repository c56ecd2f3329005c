"""A screen that can be saved as a picture."""

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.frames import framed, page_width, stack
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession

MARGIN = 20


class PictureScreen(Screen):
    """Shows a picture as it will be saved."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self._camera: ft.Ref[ft.Screenshot] = ft.Ref()

    def picture(self, parts: list[ft.Control], width: float, file_name: str) -> ft.Control:
        async def save() -> None:
            if camera := self._camera.current:
                # A float, since the WebAssembly client will not take a whole number for one.
                taken = await camera.capture(pixel_ratio=2.0)
                await self.session.picker.save_file(file_name=file_name, src_bytes=taken)

        whole = width + 2 * MARGIN
        page = ft.Container(
            stack(parts, scale.GAP), width=whole, padding=MARGIN, bgcolor=theme.PAPER
        )
        # It is laid out and saved at full size, however small it is shown.
        shrunk = ft.Scale(page_width(whole) / whole, alignment=ft.Alignment.TOP_LEFT)
        shot = ft.Row([ft.Container(ft.Screenshot(page, ref=self._camera), scale=shrunk)])
        actions = [button("Save picture", save, look="bright", fit=scale.LONG_LABEL)]
        return framed(self, "Picture", shot, actions=actions, widest=whole)

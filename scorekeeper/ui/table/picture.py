"""The whole sheet as a picture."""

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.exports import file_name
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.frames import framed
from scorekeeper.ui.parts.text import fitted
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.table.paper import Paper
from scorekeeper.ui.table.sheets import sheet, whole_width
from scorekeeper.ui.visit import Visit
from scorekeeper.ui.wording import full_date, outcome


class PictureScreen(Screen):
    def __init__(self, visit: Visit, uid: str) -> None:
        super().__init__(visit)
        self.parent = f"/game/{uid}"
        self.entry = visit.club.table(uid).state.entry
        self._camera: ft.Ref[ft.Screenshot] = ft.Ref()

    def view(self) -> ft.Control:
        game = self.entry.game
        width = max(600, whole_width(game))
        about = f"{game.title} · {full_date(self.entry.started.astimezone())}"
        lines = [
            fitted(outcome(game), 26, weight=800, room=width),
            fitted(about, 15, theme.PENCIL),
            sheet(game, Paper(width)),
        ]
        page = ft.Container(ft.Column(lines, spacing=2), padding=20, bgcolor=theme.PAPER)
        shot = ft.Row([ft.Screenshot(page, ref=self._camera)], scroll=ft.ScrollMode.AUTO)
        save = button("Save picture", self._save, look="bright", fit=120)
        return framed(self, "Picture", shot, action=save, widest=width + 40)

    async def _save(self) -> None:
        if camera := self._camera.current:
            picture = await camera.capture(pixel_ratio=2)
            name = file_name("png", self.entry)
            await self.visit.picker.save_file(file_name=name, src_bytes=picture)

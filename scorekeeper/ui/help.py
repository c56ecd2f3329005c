"""The manual: the same pages that the README links to."""

import re

import flet as ft

from scorekeeper.assets_folder import ASSETS
from scorekeeper.store.db.errors import Missing
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import tile
from scorekeeper.ui.parts.frames import card, framed, roomy, stack
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession

_CONTENTS = re.compile(r"^- \[(.+?)\]\((.+?)\.md\): (.+)\n", re.MULTILINE)


class HelpScreen(Screen):
    """One page of the manual."""

    def __init__(self, session: PageSession, name: str) -> None:
        super().__init__(session)
        pages = {path.stem: path for path in (ASSETS / "help").glob("*.md")}
        if name not in pages:
            raise Missing("there is no such help page")
        if name != "index":
            self.parent = "/help/index"
        title, _, body = pages[name].read_text(encoding="utf-8").partition("\n")
        self.title = title.removeprefix("# ")
        # Each is a page's title, its file and what it is about.
        self.contents = _CONTENTS.findall(body)
        body = _CONTENTS.sub("", body)
        # Text, then for each picture its description, its file and the text after it.
        self.pieces = re.split(r"!\[(.*?)\]\((.*?)\)", body)
        self.pictures = {name: (ASSETS / "help" / name).read_bytes() for name in self.pieces[2::3]}

    def view(self) -> ft.Control:
        parts = [self._markdown(self.pieces[0])]
        for at in range(1, len(self.pieces), 3):
            about, name, after = self.pieces[at : at + 3]
            picture = ft.Image(
                self.pictures[name], semantics_label=about, border_radius=scale.KEY_CORNER
            )
            parts += [picture, self._markdown(after)]
        tiles = ft.ResponsiveRow(
            [self._tile(*page) for page in self.contents], run_spacing=scale.GAP, spacing=scale.GAP
        )
        return framed(
            self,
            self.title,
            card(*parts),
            tiles if self.contents else None,
            widest=scale.NARROW_PAGE,
        )

    def _tile(self, title: str, name: str, about: str) -> ft.Control:
        lines = stack([text(title, scale.LARGE_TEXT, weight=700), hint(about)], 0, expand=True)
        row = ft.Row([lines, ft.Icon(ft.Icons.CHEVRON_RIGHT, theme.PENCIL)])
        col = 6 if roomy(scale.TWO_TILES) else 12
        return tile(f"{title}, {about}", row, Do(self.session.go, f"/help/{name}"), col=col)

    def _markdown(self, words: str) -> ft.Control:
        def style(size: float, colour: str = theme.INK, *, bold: bool = False) -> ft.TextStyle:
            weight = ft.FontWeight.W_700 if bold else None
            return ft.TextStyle(size, 1.45, weight, color=colour, font_family=theme.FONT)

        return ft.Markdown(
            words,
            extension_set=ft.MarkdownExtensionSet.GITHUB_FLAVORED,
            on_tap_link=lambda event: self.session.go(
                f"/help/{str(event.data).removesuffix('.md')}"
            ),
            md_style_sheet=ft.MarkdownStyleSheet(
                p_text_style=style(scale.TEXT),
                list_bullet_text_style=style(scale.TEXT),
                list_indent=scale.MARGIN * self.session.text_scale,
                a_text_style=style(scale.TEXT, theme.GREEN, bold=True),
                h2_text_style=style(scale.HEADING, bold=True),
                h2_padding=ft.Padding(0, scale.LARGE_GAP, 0, 0),
                code_text_style=style(scale.SMALL_TEXT, theme.GOLD),
                codeblock_decoration=ft.BoxDecoration(theme.TINT, border_radius=scale.KEY_CORNER),
                codeblock_padding=scale.LARGE_GAP,
                table_head_text_style=style(scale.SMALL_TEXT, bold=True),
                table_head_text_align=ft.TextAlign.LEFT,
                table_body_text_style=style(scale.SMALL_TEXT),
                table_cells_padding=scale.GAP,
                block_spacing=scale.LARGE_GAP,
            ),
        )

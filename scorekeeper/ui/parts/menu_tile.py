"""One thing in a menu, as a row or as a tile."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action
from scorekeeper.ui.parts.buttons import tile
from scorekeeper.ui.parts.frames import icon_disc, stack
from scorekeeper.ui.parts.text import CENTRE, hint, text, wrapped

_ROOM_FOR_A_PICTURE_ABOVE = 132
_CAPTION_HEIGHT = 100
_CAPTION_WIDTH = 144
# In font sizes, so that every tile's title has one size.
_LONGEST_TITLE = 9


@dataclass(frozen=True)
class MenuItem:
    """What it is called, what it is for, and what it does."""

    title: str
    about: str
    action: Action
    icon: ft.IconData


def menu_row(item: MenuItem, inset: float = scale.GAP) -> ft.Control:
    words = stack(
        [text(item.title, scale.LARGE_TEXT, weight=700), hint(item.about)], 0, expand=True
    )
    row = ft.Row([icon_disc(item.icon, theme.PAPER), words], spacing=scale.LARGE_GAP)
    padding = ft.Padding.symmetric(horizontal=scale.LARGE_GAP, vertical=inset)
    return tile(f"{item.title}, {item.about}", row, item.action, theme.TINT, padding)


def menu_tile(item: MenuItem, width: float, height: float) -> ft.Control:
    """It fills its box, with as much as fits: the title, a picture, and what it is for."""
    room = width - scale.INSET
    is_tall = height >= _ROOM_FOR_A_PICTURE_ABOVE
    title = wrapped(
        item.title,
        min(
            scale.HEADING if is_tall else scale.LARGE_TEXT,
            max(scale.SMALL_TEXT, room / _LONGEST_TITLE),
        ),
        weight=700,
        room=room,
        depth=scale.DISC,
        text_align=CENTRE,
    )
    about = wrapped(
        item.about,
        scale.TEXT if room > scale.LONG_LABEL * 2 else scale.SMALL_TEXT,
        theme.PENCIL,
        room=room,
        depth=scale.DISC,
        text_align=CENTRE,
    )
    parts: list[ft.Control] = [ft.Icon(item.icon, theme.GREEN, scale.HEADING), title]
    if is_tall:
        parts = [icon_disc(item.icon, theme.PAPER, min(scale.SHORT_LABEL, height * 0.36)), title]
    if height >= _CAPTION_HEIGHT and width >= _CAPTION_WIDTH:
        parts.append(about)
    face = ft.Column(
        parts,
        spacing=scale.SMALL_GAP if is_tall else scale.HAIR,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    name = f"{item.title}, {item.about}"
    return tile(name, face, item.action, theme.TINT, 0, width=width, height=height)

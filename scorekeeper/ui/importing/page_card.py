"""A card that reaches the foot of the page, however little is on it."""

from typing import Any

import flet as ft

from scorekeeper.ui import scale
from scorekeeper.ui.parts.buttons import MAIN_KEY
from scorekeeper.ui.parts.frames import BAR, card, roomy, stack
from scorekeeper.ui.session import this_session

# The bar and the foot, with the spaces around them and inside the card.
_TAKEN = BAR + MAIN_KEY + 2 * scale.GAP + scale.SMALL_GAP + scale.LARGE_GAP + scale.MARGIN
_INSETS = 2 * scale.INSET


def page_card(*controls: ft.Control | None, **more: Any) -> ft.Control:
    if not roomy():
        return card(*controls, **more)
    strut = ft.Container(width=0, height=max(0, this_session().size[1] - _TAKEN - _INSETS - 1))
    content = stack(controls, scale.INSET, expand=True)
    top = ft.CrossAxisAlignment.START
    return card(ft.Row([strut, content], spacing=0, vertical_alignment=top), **more)

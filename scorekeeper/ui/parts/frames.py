"""Cards of paper on the felt."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.text import aside, fitted, heading, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Do, this_visit

BAR = 60
STRETCH = ft.CrossAxisAlignment.STRETCH


def stack(controls: Sequence[ft.Control | None], spacing: float = 12, **more: Any) -> ft.Column:
    present = [control for control in controls if control is not None]
    return ft.Column(present, spacing=spacing, horizontal_alignment=STRETCH, **more)


def card(*controls: ft.Control | None, title: str | None = None, **more: Any) -> ft.Control:
    return ft.Container(
        stack([heading(title) if title else None, *controls]),
        bgcolor=theme.PAPER,
        padding=16,
        **theme.rounded(16),
        **more,
    )


def empty(title: str, promise: str) -> ft.Control:
    return card(aside(promise), title=title)


def warning(message: str) -> ft.Control:
    icon = ft.Icon(ft.Icons.ERROR_OUTLINE, color=theme.RED, size=20)
    words = text(message, 15, theme.RED, 600, expand=True)
    return ft.Semantics(content=ft.Row([icon, words], spacing=8), live_region=True, container=True)


def roomy(least: float = 760) -> bool:
    visit = this_visit()
    return visit.size[0] >= least * max(1, visit.text_scale * 0.75)


def side_by_side(*controls: ft.Control, least: float = 760) -> ft.Control:
    """In equal columns where there is room, else one under another."""
    if not roomy(least):
        return stack(controls)
    columns: list[ft.Control] = [stack([control], expand=True) for control in controls]
    return ft.Row(columns, spacing=12, vertical_alignment=ft.CrossAxisAlignment.START)


def scrolling(controls: Sequence[ft.Control | None], widest: float) -> ft.Control:
    side = max(12, (this_visit().size[0] - widest) / 2)
    inset = ft.Container(stack(controls), padding=ft.Padding(side, 4, side, 24))
    return stack([inset], scroll=ft.ScrollMode.AUTO, expand=True)


def back_button(screen: Screen) -> ft.Control:
    back = Do(screen.visit.go, screen.parent)
    return button("", back, look="felt", icon=ft.Icons.ARROW_BACK, name="Back")


def framed(
    screen: Screen,
    title: str,
    *controls: ft.Control | None,
    action: ft.Control | None = None,
    widest: float = 1000,
) -> ft.Control:
    """A bar with the way back, over a scrolling column."""
    width = screen.visit.size[0]
    side = max(12, (width - widest) / 2)
    name = fitted(title, 22, theme.CHALK, 700, room=width - (220 if action else 90), least=15)
    parts = [
        back_button(screen),
        ft.Semantics(content=name, header=True, container=True, expand=True),
    ]
    bar = ft.Container(
        ft.Row([*parts, *([action] if action else [])], spacing=12),
        height=BAR + 8,
        padding=ft.Padding(side, 0, side, 0),
    )
    return stack([bar, scrolling(controls, widest)], spacing=0)

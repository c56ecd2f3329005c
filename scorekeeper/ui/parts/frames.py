"""Cards of paper on the felt."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.text import fitted, heading, hint, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import this_session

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
    return card(hint(promise), title=title)


def warning(message: str) -> ft.Control:
    icon = ft.Icon(ft.Icons.ERROR_OUTLINE, color=theme.RED, size=20)
    words = text(message, 15, theme.RED, 600, expand=True)
    return ft.Semantics(content=ft.Row([icon, words], spacing=8), live_region=True, container=True)


def roomy(least: float = 760) -> bool:
    session = this_session()
    return session.size[0] >= least * max(1, session.text_scale * 0.75)


def side_by_side(
    *controls: ft.Control, least: float = 760, shares: Sequence[int] = ()
) -> ft.Control:
    """In columns where there is room, else one under another."""
    if not roomy(least):
        return stack(controls)
    shared = zip(controls, shares or [1] * len(controls), strict=True)
    columns: list[ft.Control] = [stack([control], expand=share) for control, share in shared]
    return ft.Row(columns, spacing=12, vertical_alignment=ft.CrossAxisAlignment.START)


def page_width(widest: float) -> float:
    return min(widest, this_session().size[0] - 24)


def scrolling(controls: Sequence[ft.Control | None], widest: float) -> ft.Control:
    side = max(12, (this_session().size[0] - widest) / 2)
    inset = ft.Container(stack(controls), padding=ft.Padding(side, 4, side, 24))
    return stack([inset], scroll=ft.ScrollMode.AUTO, expand=True)


def back_button(screen: Screen) -> ft.Control:
    return button("", screen.back_out, look="felt", icon=ft.Icons.ARROW_BACK, name="Back")


def framed(
    screen: Screen,
    title: str,
    *controls: ft.Control | None,
    actions: Sequence[ft.Control] = (),
    widest: float = 1000,
) -> ft.Control:
    """A bar with the way back, over a scrolling column."""
    width = screen.session.size[0]
    name = fitted(title, 22, theme.CHALK, 700, room=width - (220 if actions else 90), least=15)
    parts = [
        back_button(screen),
        ft.Semantics(content=name, header=True, container=True, expand=True),
    ]
    bar = ft.Container(
        ft.Row([*parts, *actions], spacing=10),
        height=BAR + 8,
        # From edge to edge on every screen, so that a notice has the same gap to lie in.
        padding=ft.Padding(12, 0, 12, 0),
    )
    # Keyed, so that a page under another title opens at its own top.
    return stack([bar, scrolling(controls, widest)], spacing=0, key=title)

"""Cards of paper on the felt."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.notice import notice_banner
from scorekeeper.ui.parts.playing_cards import fan
from scorekeeper.ui.parts.text import CENTRE, heading, page_title, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import this_session

BAR = 60
_EMPTY_PICTURE = 130
# Larger text needs a wider screen, though not in full proportion.
_WIDTH_PER_TEXT_SCALE = 0.75
STRETCH = ft.CrossAxisAlignment.STRETCH


def stack(
    controls: Sequence[ft.Control | None], spacing: float = scale.LARGE_GAP, **more: Any
) -> ft.Column:
    present = [control for control in controls if control is not None]
    return ft.Column(present, spacing=spacing, horizontal_alignment=STRETCH, **more)


def card(
    *controls: ft.Control | None, title: str | None = None, inset: float = scale.INSET, **more: Any
) -> ft.Control:
    return ft.Container(
        stack([heading(title) if title else None, *controls]),
        bgcolor=theme.PAPER,
        padding=inset,
        **theme.rounded(scale.CARD_CORNER),
        **more,
    )


def icon_disc(
    icon: ft.IconData, ground: str = theme.TINT, across: float = scale.LARGE_DISC
) -> ft.Control:
    return ft.Container(
        ft.Icon(icon, theme.GREEN, across * 0.6),
        width=across,
        height=across,
        bgcolor=ground,
        **theme.rounded(across),
    )


def pictured_heading(icon: ft.IconData, title: str, about: str) -> ft.Control:
    picture = icon_disc(icon)
    words = stack([heading(title), text(about, colour=theme.PENCIL)], scale.HAIR, expand=True)
    return ft.Row(
        [picture, words], spacing=scale.INSET, vertical_alignment=ft.CrossAxisAlignment.START
    )


def empty(title: str, promise: str, *ways_on: ft.Control) -> ft.Control:
    """For a page with nothing to list yet."""
    centred = ft.MainAxisAlignment.CENTER
    return card(
        ft.Row([fan(("7♣", "Q♦", "A♥"), _EMPTY_PICTURE)], alignment=centred),
        text(title, scale.TITLE, weight=800, text_align=CENTRE),
        text(promise, colour=theme.PENCIL, text_align=CENTRE),
        ft.Row(list(ways_on), wrap=True, alignment=centred) if ways_on else None,
        inset=scale.MARGIN,
    )


def warning(message: str) -> ft.Control:
    icon = ft.Icon(ft.Icons.ERROR_OUTLINE, color=theme.RED, size=scale.HEADING)
    words = text(message, scale.TEXT, theme.RED, 600, expand=True)
    return ft.Semantics(
        content=ft.Row([icon, words], spacing=scale.GAP), live_region=True, container=True
    )


def roomy(least: float = scale.TWO_CARDS) -> bool:
    session = this_session()
    return session.size[0] >= least * max(1, session.text_scale * _WIDTH_PER_TEXT_SCALE)


def side_by_side(
    *controls: ft.Control, least: float = scale.TWO_CARDS, shares: Sequence[int] = ()
) -> ft.Control:
    """In columns where there is room, else one under another."""
    if not roomy(least):
        return stack(controls)
    shared = zip(controls, shares or [1] * len(controls), strict=True)
    columns: list[ft.Control] = [stack([control], expand=share) for control, share in shared]
    return ft.Row(columns, spacing=scale.LARGE_GAP, vertical_alignment=ft.CrossAxisAlignment.START)


def page_width(widest: float) -> float:
    return min(widest, this_session().size[0] - 2 * scale.LARGE_GAP)


def card_width(widest: float, shares: Sequence[int], least: float = scale.TWO_CARDS) -> float:
    """Inside the first of `side_by_side`'s cards, for a drawing, which cannot lay itself out."""
    width = page_width(widest)
    if roomy(least):
        width = (width - scale.LARGE_GAP * (len(shares) - 1)) * shares[0] / sum(shares)
    return width - 2 * scale.INSET


def scrolling(controls: Sequence[ft.Control | None], widest: float, **more: Any) -> ft.Control:
    side = (this_session().size[0] - page_width(widest)) / 2
    inset = ft.Container(
        stack(controls), padding=ft.Padding(side, scale.SMALL_GAP, side, scale.MARGIN)
    )
    # A notice takes the foot of the window, so that the page neither moves nor is covered.
    notice = notice_banner(margin=ft.Margin(side, scale.SMALL_GAP, side, scale.GAP))
    page = stack([inset], scroll=ft.ScrollMode.AUTO, expand=True, **more)
    return stack([page, notice], 0, expand=True)


def back_button(screen: Screen) -> ft.Control:
    return button("", screen.back_out, look="felt", icon=ft.Icons.ARROW_BACK, name="Back")


def title_bar(screen: Screen, title: str, actions: Sequence[ft.Control] = ()) -> ft.Control:
    return ft.Container(
        ft.Row(
            [back_button(screen), *([page_title(title, theme.CHALK)] if title else []), *actions],
            spacing=scale.GAP,
        ),
        height=BAR + scale.GAP,
        padding=ft.Padding(scale.LARGE_GAP, 0, scale.LARGE_GAP, 0),
    )


def framed(
    screen: Screen,
    title: str,
    *controls: ft.Control | None,
    actions: Sequence[ft.Control] = (),
    widest: float = scale.PAGE,
    foot: ft.Control | None = None,
) -> ft.Control:
    """A bar with the way back, over a scrolling column."""
    side = (screen.session.size[0] - page_width(widest)) / 2
    below = foot and ft.Container(foot, padding=ft.Padding(side, scale.GAP, side, scale.LARGE_GAP))
    # Keyed, so that a page under another title opens at its own top.
    parts = [
        title_bar(screen, title, actions),
        scrolling(controls, widest, ref=screen.scroller),
        below,
    ]
    return stack(parts, spacing=0, key=title)

"""A page's message. Each screen has a place for it where it covers nothing."""

from typing import Any

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.parts.text import TIGHT, fitting, text
from scorekeeper.ui.session import Notice, this_session


def notice_banner(**box: Any) -> ft.Control | None:
    """As high as its words need."""
    if not (notice := this_session().notice):
        return None
    inset = ft.Padding.symmetric(horizontal=scale.INSET, vertical=scale.LARGE_GAP)
    return _notice(notice, text(notice.message, scale.TEXT, theme.ON_KEY, 600), inset, **box)


def notice_within(width: float, height: float, **box: Any) -> ft.Control | None:
    """For a gap that is kept for it. Only a long report of a fault spills out."""
    if not (notice := this_session().notice):
        return None
    room = width - 2 * scale.GAP - (scale.LONG_LABEL if notice.action else 0)
    size = fit((notice.message,), scale.LARGE_TEXT, room, height - scale.HAIR).size
    size = fitting(notice.message, size, None, size)
    words = text(notice.message, size, theme.ON_KEY, 600, style=TIGHT)
    inset = ft.Padding.symmetric(horizontal=scale.GAP)
    return _notice(notice, words, inset, least_height=height, width=width, **box)


def _notice(
    notice: Notice, words: ft.Text, inset: ft.Padding, least_height: float = 0, **box: Any
) -> ft.Control:
    session = this_session()

    def act() -> object:
        session.dismiss(notice)
        return notice.action and notice.action()

    parts: list[ft.Control] = [
        ft.Semantics(content=words, live_region=True, container=True, expand=True),
        ft.Container(height=least_height),
    ]
    if notice.action:
        parts.append(button(notice.label, act, look="felt"))
    face = ft.Container(
        ft.Row(parts, spacing=0),
        padding=inset,
        bgcolor=theme.NOTICE,
        **theme.rounded(scale.KEY_CORNER),
    )
    holder = ft.Container if notice.action else ft.TransparentPointer
    return holder(face, key="notice", **box)

"""The pad's keys."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import TOUCH, pressable
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.text import CENTRE, ems, fitted, fitting
from scorekeeper.ui.visit import Do

Look = Literal["ready", "quiet", "chosen", "struck", "off"]

GAP = 6
_UNDERLINE = ft.Border(bottom=ft.BorderSide(7, theme.BID))
_OVER_UNDERLINE = ft.Padding(0, 7, 0, 0)
_SLASH = ft.LinearGradient(
    begin=ft.Alignment.TOP_LEFT,
    end=ft.Alignment.BOTTOM_RIGHT,
    colors=["#00ffffff", theme.UNLIT, theme.UNLIT, "#00ffffff"],
    stops=[0.483, 0.493, 0.507, 0.517],
)
_OUTLINE = ft.Border.all(1.5, theme.KEY_EDGE)
_STRUCK = ft.TextStyle(
    decoration=ft.TextDecoration.LINE_THROUGH,
    decoration_color=theme.FAINT_CHALK,
    decoration_thickness=2,
)


@dataclass(frozen=True)
class Key:
    face: str
    name: str
    press: Do
    look: Look = "ready"
    barred: str | None = None
    caption: str = ""
    underlined: bool = False
    size: float = 30


def per_line(keys: int, room: float) -> int:
    """How many keys go on a line, so that each is big enough and the lines are even."""
    most = max(1, int((room + GAP) // (TOUCH + GAP)))
    return ceil(keys / ceil(keys / most))


def share(room: float, parts: int) -> float:
    return int((room - GAP * (parts - 1)) / parts * 10) / 10


def evened(keys: tuple[Key, ...], others: tuple[Key, ...], width: float) -> tuple[Key, ...]:
    """In the type size of the longest of `others`."""
    room = (width - 8) / max(ems(key.face) for key in others)
    return tuple(replace(key, size=min(key.size, room)) for key in keys)


@memo
def key_line(keys: tuple[Key, ...], width: float, height: float, accent: str) -> ft.Control:
    return ft.Row(reusing([Do(key_control, k, width, height, accent) for k in keys]), spacing=GAP)


def key_control(key: Key, width: float, height: float, accent: str) -> ft.Control:
    ground, ink = {
        "ready": (theme.KEY, theme.ON_KEY),
        "chosen": (accent, theme.ON_KEY),
        "quiet": (theme.QUIET_KEY, theme.CHALK),
        "struck": (None, theme.FAINT_CHALK),
        "off": (theme.UNLIT_KEY, theme.UNLIT),
    }[key.look]
    size = min(key.size, height * (0.36 if key.caption else 0.46))
    # A line through a lone 1 makes it a 4.
    slashed = key.look == "struck" and key.face.isdecimal()
    look = _STRUCK if key.look == "struck" and not slashed else None
    face = fitted(key.face, size, ink, 700, room=width - 8, style=look, text_align=CENTRE)
    if key.caption:
        small = fitting(key.caption, min(15, height * 0.25), width - 2, 9)
        style = ft.TextStyle(small, weight=ft.FontWeight.W_500, decoration=ft.TextDecoration.NONE)
        face.spans, face.overflow = [ft.TextSpan(f"\n{key.caption}", style)], ft.TextOverflow.CLIP
    return pressable(
        face,
        key.name,
        key.press,
        key.barred,
        chosen=key.look == "chosen",
        width=width,
        height=height,
        alignment=ft.Alignment.CENTER,
        bgcolor=ground,
        gradient=_SLASH if slashed else None,
        padding=_OVER_UNDERLINE if key.underlined else None,
        border=_OUTLINE if key.look == "struck" else _UNDERLINE if key.underlined else None,
        **theme.rounded(12),
    )

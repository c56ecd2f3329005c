"""The pad's keys."""

from dataclasses import dataclass
from math import pi
from typing import Literal

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, fitting, grown

KeyLook = Literal["solid", "quiet", "lit", "entered", "ringed", "struck", "off", "made", "set"]

LEAST_WIDTH, LEAST_HEIGHT = 44, 48
# So that 0 to 7 fit across a phone.
PHONE_WIDTH = 40
_INKS: dict[KeyLook, tuple[str | None, str]] = {
    "solid": (theme.RAISED, theme.CHALK),
    "quiet": (theme.QUIET_KEY, theme.CHALK),
    "lit": (theme.BID, theme.ON_KEY),
    "entered": (theme.TRICK, theme.ON_KEY),
    "struck": (theme.KEY, theme.ON_KEY),
    "off": (theme.UNLIT_KEY, theme.UNLIT),
    "made": (theme.MADE_KEY, theme.ON_KEY),
    "set": (theme.SET_KEY, theme.CHALK),
    "ringed": (theme.QUIET_KEY, theme.CHALK),
}
_BORDERS = {
    "struck": ft.Border.all(1.5, theme.DARK_RED),
    "ringed": ft.Border.all(3, theme.BID),
}
_STRIKE = 3
# Of a key's height.
_MOST_FACE, _MOST_OF_TWO_LINES, _MOST_CAPTION = 0.7, 0.42, 0.26


@dataclass(frozen=True)
class Key:
    """One key. With nothing to press, it only holds its slot."""

    face: str = ""
    name: str = ""
    press: Do | None = None
    look: KeyLook = "quiet"
    barred: str | None = None
    chosen: bool = False
    caption: str = ""
    size: float = scale.TITLE
    ground: str | None = None
    ink: str | None = None
    repeats: bool = False


def share(room: float, parts: int, gap: float) -> float:
    return int((room - gap * (parts - 1)) / parts * 10) / 10


@memo
def key_line(keys: tuple[Key, ...], width: float, height: float, gap: float) -> ft.Control:
    """`width` is that of one key."""
    drawn = [Do(key_control, key, width, height) for key in keys]
    return ft.Row(reusing(drawn), spacing=gap, tight=True)


def key_control(key: Key, width: float, height: float) -> ft.Control:
    ground, ink = _INKS[key.look]
    if not key.press:
        return fitted(
            key.face, scale.TEXT, theme.CHALK, 700, room=width, width=width, text_align=CENTRE
        )
    words = key.face
    if not key.caption and ems(words) * scale.TEXT > width - scale.LARGE_GAP:
        words = "\n".join(words.rsplit(" ", 1))
    has_two_lines = bool(key.caption) or words != key.face
    size = grown(key.size, height * (_MOST_OF_TWO_LINES if has_two_lines else _MOST_FACE))
    # No narrower than the widest digit, so that a line of numbers has one size.
    size = min(size, (width - scale.GAP) / max(map(ems, ("4", *words.split("\n")))))
    face = fitted(words, size, key.ink or ink, 700)
    if has_two_lines:
        face.style, face.text_align = TIGHT, CENTRE
    if key.caption:
        small = fitting(
            key.caption, grown(scale.TEXT, height * _MOST_CAPTION), width - scale.GAP, scale.CAPTION
        )
        style = ft.TextStyle(small, weight=ft.FontWeight.W_500)
        face.spans, face.overflow = [ft.TextSpan(f"\n{key.caption}", style)], ft.TextOverflow.CLIP
    drawn: ft.Control = face
    if key.look == "struck":
        slash = ft.Container(
            width=_STRIKE, height=min(width, height), bgcolor=theme.DARK_RED, rotate=pi / 4
        )
        drawn = ft.Stack([drawn, slash], alignment=ft.Alignment.CENTER)
    return pressable(
        drawn,
        key.name,
        key.press,
        key.barred,
        chosen=key.chosen,
        repeats=key.repeats,
        # A tap that is on its way when its key is replaced must not land on the newcomer.
        key=key.name,
        width=width,
        height=height,
        alignment=ft.Alignment.CENTER,
        bgcolor=key.ground or ground,
        border=_BORDERS.get(key.look),
        **theme.rounded(scale.KEY_CORNER),
    )

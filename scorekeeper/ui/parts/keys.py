"""The pad's keys."""

from dataclasses import dataclass
from math import pi
from typing import Literal

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown, span

KeyLook = Literal["solid", "quiet", "lit", "entered", "ringed", "struck", "off", "made", "set"]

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
_RING = 3
# In font sizes, for text that is given no style.
_LOOSE_LINE = 1.43
_BORDERS = {
    "struck": ft.Border.all(1.5, theme.DARK_RED),
    "ringed": ft.Border.all(_RING, theme.BID),
}
_STRIKE = 3
# Of a key's height.
_MOST_FACE = 0.7
_MOST_OVER_A_CAPTION = 0.42
_MOST_CAPTION = 0.26
_CAPTION_TO_FACE = 0.8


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


@memo
def key_line(keys: tuple[Key, ...], width: float, height: float, gap: float) -> ft.Control:
    """`width` is that of one key."""
    drawn = [Do(key_control, key, width, height) for key in keys]
    return ft.Row(reusing(drawn), spacing=gap, tight=True)


def key_control(key: Key, width: float, height: float) -> ft.Control:
    ground, ink = _INKS[key.look]
    if not key.press:
        return ft.Container(_face(key, theme.CHALK, width, height), width=width)
    drawn: ft.Control = _face(key, key.ink or ink, width, height)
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


def _face(key: Key, ink: str, width: float, height: float) -> ft.Text:
    """A caption that does not fit whole is left out."""
    room = width - (scale.GAP if width > scale.HUGE else scale.SMALL_GAP)
    size = grown(key.size, height * (_MOST_OVER_A_CAPTION if key.caption else _MOST_FACE))
    # No narrower than the widest digit, so that a line of numbers has one size.
    size = min(size, (width - scale.GAP) / ems("4"))
    if key.face.isdecimal() and not key.caption:
        within_a_ring = (height - 2 * _RING) / _LOOSE_LINE
        return fitted(key.face, min(size, room / ems(key.face), within_a_ring), ink, 700)
    small_size = min(grown(scale.TEXT, height * _MOST_CAPTION), size * _CAPTION_TO_FACE)
    small = fit((key.caption,), small_size, room, height / 3)
    has_a_caption = key.caption and small.words.split() == key.caption.split()
    margin = max(0, min(scale.INSET, (height - scale.TOUCH) * 0.8))
    large = fit((key.face,), size, room, height - margin - (small.height if has_a_caption else 0))
    spans = [span(f"\n{small.words}", small.size, ink, 500)] if has_a_caption else None
    return fitted(*large, ink, 700, spans=spans, style=TIGHT, text_align=CENTRE)

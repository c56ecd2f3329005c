"""The pad's keys."""

from dataclasses import dataclass
from typing import Literal

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.motion import arriving
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, fitting, grown

KeyLook = Literal["ready", "quiet", "lit", "entered", "struck", "off", "made", "set", "on paper"]

LEAST_WIDTH, LEAST_HEIGHT = 44, 48
_INKS: dict[KeyLook, tuple[str | None, str]] = {
    "ready": (theme.KEY, theme.ON_KEY),
    "quiet": (theme.QUIET_KEY, theme.CHALK),
    "lit": (theme.BID, theme.ON_KEY),
    "entered": (theme.TRICK, theme.ON_KEY),
    "struck": (None, theme.FAINT_CHALK),
    "off": (theme.UNLIT_KEY, theme.UNLIT),
    "made": (theme.MADE_KEY, theme.ON_KEY),
    "set": (theme.SET_KEY, theme.CHALK),
    "on paper": (theme.TINT, theme.INK),
}
_BORDERS = {"struck": ft.Border.all(1.5, theme.KEY_EDGE), "entered": ft.Border.all(2, theme.CHALK)}
# Of a key's height.
_MOST_FACE, _MOST_FACE_OVER_CAPTION, _MOST_CAPTION = 0.84, 0.42, 0.26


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
    size: float = 24
    # In slots of the line.
    span: int = 1
    ground: str | None = None
    ink: str | None = None
    # How many milliseconds its face takes to turn over.
    turns_over: int = 0


def share(room: float, parts: int, gap: float) -> float:
    return int((room - gap * (parts - 1)) / parts * 10) / 10


@memo
def key_line(keys: tuple[Key, ...], width: float, height: float, gap: float) -> ft.Control:
    """`width` is that of one slot."""
    drawn = [Do(key_control, key, key.span * (width + gap) - gap, height) for key in keys]
    return ft.Row(reusing(drawn), spacing=gap, tight=True)


def key_control(key: Key, width: float, height: float) -> ft.Control:
    ground, ink = _INKS[key.look]
    if not key.press:
        return fitted(
            key.face, scale.TEXT, theme.FAINT_CHALK, 600, room=width, width=width, text_align=CENTRE
        )
    size = grown(key.size, height * (_MOST_FACE_OVER_CAPTION if key.caption else _MOST_FACE))
    face = fitted(
        key.face, size, key.ink or ink, 700, room=width - 6, style=TIGHT, text_align=CENTRE
    )
    if key.caption:
        small = fitting(key.caption, grown(scale.TEXT, height * _MOST_CAPTION), width - 2, 7)
        style = ft.TextStyle(small, weight=ft.FontWeight.W_500)
        face.spans, face.overflow = [ft.TextSpan(f"\n{key.caption}", style)], ft.TextOverflow.CLIP
    drawn = arriving(face, key.turns_over) if key.turns_over else face
    if key.look == "struck":
        # A letter, since a line of any other kind needs a shader, which would hold up its tap.
        slash = fitted("/", min(height * 0.8, size * 2), theme.RED_ON_FELT, style=TIGHT)
        drawn = ft.Stack([slash, drawn], alignment=ft.Alignment.CENTER)
    return pressable(
        drawn,
        key.name,
        key.press,
        key.barred,
        chosen=key.chosen,
        # A tap that is on its way when its key is replaced must not land on the newcomer.
        key=key.name,
        width=width,
        height=height,
        alignment=ft.Alignment.CENTER,
        bgcolor=key.ground or ground,
        border=_BORDERS.get(key.look),
        **theme.rounded(scale.KEY_CORNER),
    )

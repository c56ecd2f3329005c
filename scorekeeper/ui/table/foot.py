"""The line at the foot of a pad: a way back on the left, and the one yellow key."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.words import sentence
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.keys import Key, key_control, share
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, fitting, spoken, text
from scorekeeper.ui.table.layout import Size

# Of the foot's width: a key on the left, and each of two.
_ONE_KEY, _EACH_OF_TWO = 0.32, 0.25


@dataclass(frozen=True)
class Foot:
    """With no yellow key, the hint takes its place. `barred` is why that key must wait."""

    left: tuple[Key, ...] = ()
    label: str = ""
    press: Do | None = None
    barred: str | None = None
    hint: str = ""
    # While there is something to watch first.
    dimmed: bool = False
    # Another way on, which takes half of the barred key's place.
    instead: Key | None = None


def back_key(label: str, press: Do, name: str = "") -> Key:
    return Key(f"‹\u00a0{label}", name or label, press, size=scale.LARGE_TEXT)


def side_key(label: str, press: Do, name: str = "") -> Key:
    return Key(label, name or label, press, size=scale.LARGE_TEXT)


@memo
def draw_foot(foot: Foot, size: Size) -> ft.Control:
    each = size.width * (_EACH_OF_TWO if foot.left[1:] else _ONE_KEY)
    rest = Size(size.width - len(foot.left) * (each + scale.GAP), size.height)
    keys = [key_control(key, each, size.height) for key in foot.left]
    if foot.instead:
        half = Size(share(rest.width, 2, scale.GAP), size.height)
        keys.append(_main(foot, half))
        keys.append(key_control(foot.instead, *half))
    else:
        keys.append(_main(foot, rest))
    return ft.Row(keys, spacing=scale.GAP, height=size.height)


def _main(foot: Foot, size: Size) -> ft.Control:
    if not foot.press:
        return spoken(foot.hint, _two_lines(foot.hint, theme.CHALK, size), live_region=True)
    face: ft.Control = fitted(
        f"{foot.label} ›",
        min(scale.TITLE, size.height * 0.4),
        theme.FAINT_CHALK if foot.dimmed else theme.ON_KEY,
        800,
        room=size.width - scale.INSET,
    )
    if ems(foot.label) * scale.TEXT > size.width - scale.MARGIN:
        face = _two_lines(foot.label, theme.ON_KEY, size)
    if foot.barred:
        face = _two_lines(sentence(foot.barred), theme.CHALK, size)
    ground = theme.QUIET_KEY if foot.dimmed else theme.BID
    return pressable(
        face,
        foot.label,
        foot.press,
        foot.barred,
        key=foot.label,
        width=size.width,
        height=size.height,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.SET_KEY if foot.barred else ground,
        **theme.rounded(scale.CARD_CORNER),
    )


def _two_lines(words: str, ink: str, size: Size) -> ft.Control:
    room = (size.width - 2 * scale.GAP) * 1.6
    height = fitting(words, min(scale.HEADING, size.height * 0.3), room, scale.CAPTION)
    width = size.width - scale.GAP
    return text(words, height, ink, 600, width=width, text_align=CENTRE, style=TIGHT)

"""The line at the foot of a pad: a way back on the left, and the one yellow key."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.words import sentence
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.keys import Key, key_control
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, spoken, wrapped
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.layout import Size

# Of the foot's width: a key on the left, and each of two.
_ONE_KEY = 0.32
_EACH_OF_TWO = 0.25


@dataclass(frozen=True)
class Foot:
    """With no yellow key, the hint takes its place. `barred` is why that key must wait."""

    left: tuple[Key, ...] = ()
    label: str = ""
    press: Do | None = None
    barred: str | None = None
    hint: str = ""
    # Another way on, which takes half of the barred key's place.
    instead: Key | None = None


def back_key(label: str, press: Do, name: str = "") -> Key:
    return Key(f"‹\u00a0{label}", name or label, press, size=scale.LARGE_TEXT)


def side_key(label: str, press: Do, name: str = "") -> Key:
    return Key(label, name or label, press, size=scale.LARGE_TEXT)


@memo
def draw_foot(foot: Foot, size: Size) -> ft.Control:
    each = size.width * (_EACH_OF_TWO if len(foot.left) > 1 else _ONE_KEY)
    rest = Size(size.width - len(foot.left) * (each + scale.GAP), size.height)
    keys = [key_control(key, each, size.height) for key in foot.left]
    if foot.instead:
        half = Size(size_of_each(rest.width, 2, scale.GAP), size.height)
        keys.append(_main(foot, half))
        keys.append(key_control(foot.instead, *half))
    else:
        keys.append(_main(foot, rest))
    return ft.Row(keys, spacing=scale.GAP, height=size.height)


def _main(foot: Foot, size: Size) -> ft.Control:
    if not foot.press:
        hint = _words(foot.hint, scale.HEADING, theme.CHALK, 600, size)
        hint.width = size.width
        return spoken(foot.hint, hint, live_region=True)
    face = _words(f"{foot.label}\u00a0›", scale.TITLE, theme.ON_KEY, 800, size)
    if foot.barred:
        face = _words(sentence(foot.barred), scale.LARGE_TEXT, theme.CHALK, 600, size)
    return pressable(
        face,
        foot.label,
        foot.press,
        foot.barred,
        key=foot.label,
        width=size.width,
        height=size.height,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.SET_KEY if foot.barred else theme.BID,
        **theme.rounded(scale.CARD_CORNER),
    )


def _words(words: str, largest: float, ink: str, weight: int, box: Size) -> ft.Text:
    size = min(largest, box.height * 0.44)
    room = box.width - scale.LARGE_GAP
    return wrapped(words, size, ink, weight, room=room, depth=box.height, text_align=CENTRE)

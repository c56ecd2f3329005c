"""The only motion in the app. It never holds a tap back, since it moves a face and not its key."""

import asyncio
from math import cos, sin, tau

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.text import fitted
from scorekeeper.ui.session import this_session

# Long enough for the device to have drawn the start.
_FIRST_FRAME = 0.08
_CELEBRATION = 1.0
_PIPS = 20
# A card is at least this many pips high, so that its words show between them.
_PIPS_HIGH = 7
_SUITS = ("♥", theme.DARK_RED), ("♣", theme.ON_KEY), ("♦", theme.DARK_RED), ("♠", theme.ON_KEY)


@ft.component
def arriving(content: ft.Control, milliseconds: int) -> ft.Control:
    """Grows to its size. Flutter cuts this short where the device asks for less motion."""
    arrived, set_arrived = ft.use_state(False)

    async def arrive() -> None:
        await asyncio.sleep(_FIRST_FRAME)
        set_arrived(True)

    # The session's tasks end with its page, and Flet's own do not.
    ft.use_effect(lambda: this_session().start(arrive()), [])
    growth = ft.Animation(milliseconds, ft.AnimationCurve.EASE_OUT_BACK)
    return ft.Container(content, scale=1 if arrived else 0.6, animate_scale=growth)


@ft.component
def celebration(width: float, height: float) -> ft.Control:
    """Suits that fly out over a card and shrink away. It takes no touch."""
    has_burst, set_has_burst = ft.use_state(False)
    is_over, set_is_over = ft.use_state(False)

    async def burst() -> None:
        await asyncio.sleep(_FIRST_FRAME)
        set_has_burst(True)
        await asyncio.sleep(_CELEBRATION)
        set_is_over(True)

    ft.use_effect(lambda: this_session().start(burst()), [])
    pips = [] if is_over else [_pip(at, width, height, has_burst=has_burst) for at in range(_PIPS)]
    unread = ft.Semantics(
        content=ft.Stack(pips, width=width, height=height), exclude_semantics=True
    )
    return ft.TransparentPointer(unread)


def _pip(at: int, width: float, height: float, *, has_burst: bool) -> ft.Control:
    mark, ink = _SUITS[at % len(_SUITS)]
    angle = tau * at / _PIPS
    reach = (0.56, 0.42, 0.5)[at % 3] * (1 if has_burst else 0.5)
    milliseconds = int(_CELEBRATION * 1000)
    size = min(scale.FIGURE, height / _PIPS_HIGH)
    return ft.Container(
        fitted(mark, size, ink),
        left=width * (0.5 + reach * cos(angle)) - size / 2,
        top=height * (0.5 + reach * sin(angle)) - size * 0.7,
        scale=0 if has_burst else 1,
        animate_position=ft.Animation(milliseconds, ft.AnimationCurve.EASE_OUT_CUBIC),
        animate_scale=ft.Animation(milliseconds, ft.AnimationCurve.EASE_IN_CUBIC),
    )

"""The only motion in the app. It never holds a tap back, since it moves a face and not its key."""

import asyncio

import flet as ft

from scorekeeper.ui.session import this_session

# Long enough for the device to have drawn the start.
_FIRST_FRAME = 0.08


@ft.component
def arriving(content: ft.Control, milliseconds: int) -> ft.Control:
    """Grows from nothing. Flutter cuts this short where the device asks for less motion."""
    arrived, set_arrived = ft.use_state(False)

    async def arrive() -> None:
        await asyncio.sleep(_FIRST_FRAME)
        set_arrived(True)

    # The session's tasks end with its page, and Flet's own do not.
    ft.use_effect(lambda: this_session().start(arrive()), [])
    growth = ft.Animation(milliseconds, ft.AnimationCurve.EASE_IN_OUT_EXPO)
    return ft.Container(content, scale=1 if arrived else 0.01, animate_scale=growth)

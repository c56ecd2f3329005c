"""A scrolling column that keeps the part in play in view."""

import asyncio
from contextlib import suppress

import flet as ft

from scorekeeper.ui.parts.frames import stack


def following(
    controls: list[ft.Control], height: float, offset: float, spacing: float, wait: float = 0
) -> ft.Control:
    """Inside a component. It jumps, because Flutter drops taps that land during a glide."""
    column: ft.Ref[ft.Column] = ft.use_memo(ft.Ref, [])

    async def follow() -> None:
        await asyncio.sleep(wait)
        with suppress(RuntimeError, TimeoutError):
            if column.current:
                await column.current.scroll_to(offset=offset, duration=0)

    ft.use_effect(follow, [offset, height])
    return stack(controls, spacing, height=height, scroll=ft.ScrollMode.AUTO, ref=column)


follower = ft.component(following)

"""Parts that are drawn again only when their arguments change."""

from collections.abc import Callable, Sequence
from typing import ParamSpec, cast

import flet as ft

from scorekeeper.ui.actions import Do

P = ParamSpec("P")


def memo(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    return cast(Callable[P, ft.Control], ft.memo(ft.component(draw)))


def reusing(parts: Sequence[Do]) -> list[ft.Control]:
    """Inside a component: draws each part, unless it equals the one drawn there last time.

    For a long run of parts, this is several times cheaper than a `memo` for each.
    """
    drawn: dict[int, tuple[Do, ft.Control]] = ft.use_memo(dict, [])
    for position in range(len(parts), len(drawn)):
        del drawn[position]
    for position, part in enumerate(parts):
        if position not in drawn or drawn[position][0] != part:
            drawn[position] = part, cast(ft.Control, part())
    return [control for _, control in drawn.values()]

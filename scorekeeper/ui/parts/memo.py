"""Parts that are drawn again only when their arguments change."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import ParamSpec, cast

import flet as ft

from scorekeeper.ui.actions import Do
from scorekeeper.ui.session import this_session

P = ParamSpec("P")


def memo(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    return cast(Callable[P, ft.Control], ft.memo(ft.component(guarded(draw))))


def guarded(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """A fault in it is reported on the page, even in the page's first drawing."""

    @wraps(draw)
    def draw_or_report(*args: P.args, **kwargs: P.kwargs) -> ft.Control:
        try:
            return draw(*args, **kwargs)
        except Exception:
            this_session().drawing_failed()
            return ft.Container()

    return draw_or_report


class Reuse:
    """Draws each of a run of parts, unless it equals the one drawn in its place last time.

    For a long run, this is several times cheaper than a `memo` for each.
    """

    def __init__(self) -> None:
        self._drawn: dict[int, tuple[Do, ft.Control]] = {}

    def __call__(self, parts: Sequence[Do]) -> list[ft.Control]:
        drawn = self._drawn
        for position in range(len(parts), len(drawn)):
            del drawn[position]
        for position, part in enumerate(parts):
            if position not in drawn or drawn[position][0] != part:
                drawn[position] = part, cast(ft.Control, part())
        return [control for _, control in drawn.values()]


def reusing(parts: Sequence[Do]) -> list[ft.Control]:
    """For use inside a component, which keeps what was drawn."""
    return ft.use_memo(Reuse, [])(parts)

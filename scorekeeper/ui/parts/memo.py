"""Parts that are drawn again only when their arguments change."""

from collections.abc import Callable
from typing import ParamSpec, cast

import flet as ft

P = ParamSpec("P")


def memo(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    return cast(Callable[P, ft.Control], ft.memo(ft.component(draw)))

"""A long list, a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import flet as ft

from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.text import CENTRE, hint

T = TypeVar("T")

ROWS_A_PAGE = 20


def one_page(items: Sequence[T], page: int, each: int) -> Sequence[T]:
    return items[page * each : (page + 1) * each]


def within_the_list(page: int, total: int, each: int) -> int:
    """The last page, if the list has shrunk."""
    return min(page, max(0, total - 1) // each)


def pager(page: int, total: int, each: int, turn: Callable[[int], object]) -> ft.Control | None:
    if total <= each and not page:
        return None
    last = min(total, (page + 1) * each)

    def key(words: str, to: int, *, there: bool) -> ft.Control:
        return button(words, Do(turn, to), fit=scale.LONG_LABEL) if there else ft.Container()

    said = hint(f"{page * each + 1:,} to {last:,} of {total:,}", expand=True, text_align=CENTRE)
    return ft.Row(
        [key("Previous", page - 1, there=page > 0), said, key("Next", page + 1, there=last < total)]
    )

"""A long list, a page at a time."""

from collections.abc import Callable

import flet as ft

from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.text import CENTRE, hint

PAGE = 20


def pager(page: int, total: int, turn: Callable[[int], object]) -> ft.Control | None:
    if total <= PAGE and not page:
        return None
    last = min(total, (page + 1) * PAGE)
    previous = button(
        "Previous", Do(turn, max(0, page - 1)), barred=None if page else "this is the first page"
    )
    following = button(
        "Next", Do(turn, page + 1), barred=None if last < total else "this is the last page"
    )
    return ft.Row(
        [
            previous,
            hint(f"{page * PAGE + 1:,} to {last:,} of {total:,}", expand=True, text_align=CENTRE),
            following,
        ]
    )

"""The Bids and Tricks switch, and the line beside it that says where the round stands."""

from collections.abc import Callable

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import TOUCH
from scorekeeper.ui.parts.keys import Key, Look, key_control
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import ems, fitted, spoken
from scorekeeper.ui.visit import Do


def switch(
    on_bids: bool,
    barred: tuple[str | None, str | None],
    turn: Callable[[bool], object],
    status: str,
    width: float,
) -> ft.Control:
    side = 76 if width >= 400 else 60
    size = max(14, min(20, (width - 2 * side - 20) / ems(status) * 1.05))
    words = fitted(status, size, theme.CHALK, 500, margin=ft.Margin(8, 0, 0, 0))
    words.no_wrap, words.max_lines, words.overflow = False, 2, ft.TextOverflow.ELLIPSIS
    return ft.Row(
        [
            _half("Bids", Do(turn, True), on_bids, barred[0], side, theme.BID),
            _half("Tricks", Do(turn, False), not on_bids, barred[1], side, theme.TRICK),
            spoken(status, words, expand=True),
        ],
        key="switch",
        spacing=4,
        height=TOUCH,
    )


@memo
def _half(
    name: str, press: Do, chosen: bool, barred: str | None, width: float, accent: str
) -> ft.Control:
    look: Look = "chosen" if chosen else "off" if barred else "quiet"
    return key_control(Key(name, name, press, look, barred, size=16), width, TOUCH, accent)

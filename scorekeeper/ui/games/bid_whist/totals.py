"""The two sides' totals."""

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import Badge, name_text
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.keys import share
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, spoken
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import number

_MOST_PIPS, _ROOM_FOR_PIPS, _TALLEST_TAB = 11, 130, 48


@memo
def totals(
    sides: tuple[Badge, ...], points: tuple[int, ...], target: int | None, size: Size
) -> ft.Control:
    each = Size(share(size.width, len(sides), scale.GAP), size.height)
    pips = target if target and target <= _MOST_PIPS and size.height >= _ROOM_FOR_PIPS else 0
    cards = [_side(side, total, pips, each) for side, total in zip(sides, points, strict=True)]
    return ft.Row(cards, spacing=scale.GAP)


def _side(side: Badge, total: int, pips: int, size: Size) -> ft.Control:
    tab_height, room = min(_TALLEST_TAB, size.height * 0.3), size.width - scale.LARGE_GAP
    tab = ft.Container(
        name_text(
            side,
            min(scale.TITLE, tab_height * 0.66),
            theme.ON_KEY,
            room=room,
            least=max(scale.CAPTION, tab_height * 0.36),
        ),
        height=tab_height,
        alignment=ft.Alignment.CENTER,
        bgcolor=side.fill,
        **theme.rounded(ft.BorderRadius(scale.CARD_CORNER, scale.CARD_CORNER, 0, 0)),
    )
    height = (size.height - tab_height - (scale.TITLE if pips else scale.SMALL_GAP)) * 0.88
    figure = fitted(number(total), height, weight=800, room=room, text_align=CENTRE, style=TIGHT)
    dots = " ".join("●" if pip < total else "○" for pip in range(pips))
    race = fitted(dots, scale.LARGE_TEXT, theme.GREEN, room=room, text_align=CENTRE, style=TIGHT)
    return ft.Container(
        spoken(f"{side.name} total {total}", stack([tab, figure, race if pips else None], 0)),
        width=size.width,
        height=size.height,
        bgcolor=theme.PAPER,
        **theme.rounded(scale.CARD_CORNER),
    )

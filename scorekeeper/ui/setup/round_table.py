"""The seats of a new game, drawn round a table."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import ceil, cos, sin, tau
from typing import Any, NamedTuple

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import Badge, disc, name_text
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.text import CENTRE, fitted
from scorekeeper.ui.setup.seats import USUAL_SEATS, Seats
from scorekeeper.ui.table.layout import Size

_LARGEST_DISC = 80
_RIM = 8
# The most that the table is longer than it is deep.
_OVAL = 2.0
# In font sizes: two lines, a little smaller.
_NAME_DEPTH = 2.0
_NARROWEST_CHAIR = 92
_WORDS_HEIGHT = 130


class _Seating(NamedTuple):
    """Where the table and its chairs lie."""

    table: Size
    chair: Size
    # Each chair's left and top.
    corners: list[tuple[float, float]]

    @property
    def is_crowded(self) -> bool:
        return any(
            abs(one[0] - other[0]) < self.chair.width and abs(one[1] - other[1]) < self.chair.height
            for one, other in combinations(self.corners, 2)
        )

    def clear_width(self, size: Size) -> float:
        """Across the middle of the table, between the chairs that lie level with its words."""
        chair = self.chair
        reach = (chair.height + _WORDS_HEIGHT) / 2
        level = (
            left + chair.width / 2
            for left, top in self.corners
            if abs(top + chair.height / 2 - size.height / 2) < reach
        )
        between = (2 * abs(middle - size.width / 2) - chair.width for middle in level)
        return min([self.table.width * 0.8, *between]) - scale.GAP


def _ring(chairs: int, size: Size, chair: Size) -> _Seating:
    down = (size.height - chair.height) / 2
    across = min((size.width - chair.width) / 2, down * _OVAL)
    angles = (tau * seat / chairs for seat in range(chairs))
    corners = [
        ((size.width - chair.width) / 2 + across * sin(angle), down - down * cos(angle))
        for angle in angles
    ]
    return _Seating(Size(2 * across, 2 * down), chair, corners)


def _long_table(chairs: int, size: Size, chair: Size) -> _Seating:
    """Along the top and back along the bottom, which is still clockwise."""
    along = ceil(chairs / 2)
    each = size.width / along
    bottom = size.height - chair.height
    last = size.width - each - (2 * along - chairs) * each / 2
    corners = [(at * each, 0.0) for at in range(along)]
    corners += [(last - at * each, bottom) for at in range(chairs - along)]
    return _Seating(Size(size.width, bottom), Size(each, chair.height), corners)


def round_table(
    seats: Seats,
    badges: Sequence[Badge],
    size: Size,
    middle: Callable[[float], list[ft.Control]] | None,
) -> ft.Control:
    """Chairs that must still be filled are drawn empty. `middle` is given its room."""
    chairs = max(len(badges), seats.sizes[0])
    face = max(scale.DISC, min(_LARGEST_DISC, min(size) / 6.5, min(size) * 1.05 / chairs))
    name_size = max(scale.SMALL_TEXT, face * 0.26)
    ringed_face = face + 2 * scale.SMALL_GAP
    padded_name = name_size * _NAME_DEPTH + 2 * scale.HAIR
    wanted = Size(max(face * 1.9, _NARROWEST_CHAIR), ringed_face + padded_name)
    seating = _ring(chairs, size, wanted)
    # Partners must be seen to sit opposite.
    if seating.is_crowded and chairs > USUAL_SEATS:
        seating = _long_table(chairs, size, wanted)
    chair = seating.chair
    words = middle(seating.clear_width(size)) if middle else []
    felt = _felt(seating, words, size, face, name_size)
    drawn = []
    for seat, (left, top) in enumerate(seating.corners):
        place: dict[str, Any] = {"left": left, "top": top, "width": chair.width}
        if seat < len(badges):
            name = badges[seat].name
            taken = _chair(badges[seat], face, name_size, chair.width, seats, seat)
            chosen = name == seats.chosen
            drawn.append(
                pressable(taken, f"{name}’s seat", Do(seats.tap, name), chosen=chosen, **place)
            )
        else:
            empty = _empty_chair(seat, face)
            drawn.append(ft.Container(empty, alignment=ft.Alignment.CENTER, **place))
    return ft.Stack([felt, *drawn], width=size.width, height=size.height)


def _felt(
    seating: _Seating, words: list[ft.Control], size: Size, face: float, name_size: float
) -> ft.Control:
    return ft.Container(
        ft.Column(
            words,
            spacing=scale.HAIR,
            tight=True,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        ),
        left=(size.width - seating.table.width) / 2,
        top=face / 2 + scale.SMALL_GAP,
        width=seating.table.width,
        height=seating.table.height,
        alignment=ft.Alignment.CENTER,
        # The top chair's name hangs over the felt.
        padding=ft.Padding(0, name_size, 0, 0),
        bgcolor=theme.RAISED,
        border=ft.Border.all(_RIM, theme.WOOD),
        **theme.rounded(min(seating.table) / 2),
    )


def _chair(
    badge: Badge, face: float, name_size: float, width: float, seats: Seats, seat: int
) -> ft.Control:
    chosen = badge.name == seats.chosen
    ringed = ft.Container(
        disc(badge, face),
        padding=scale.SMALL_GAP,
        bgcolor=theme.BID if seat == seats.first else theme.FELT,
        **theme.rounded(face),
    )
    ink = theme.ON_KEY if chosen else theme.CHALK
    room = width - scale.SMALL_GAP
    name = ft.Container(
        name_text(
            badge, name_size, ink, room=room, depth=name_size * _NAME_DEPTH, text_align=CENTRE
        ),
        padding=ft.Padding.symmetric(horizontal=scale.HAIR, vertical=scale.HAIR),
        bgcolor=theme.KEY if chosen else theme.FELT,
        **theme.rounded(scale.GAP),
    )
    return ft.Column([ringed, name], spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)


def _empty_chair(seat: int, face: float) -> ft.Control:
    number = fitted(str(seat + 1), face * 0.4, theme.FAINT_CHALK, 600, text_align=CENTRE)
    return ft.Container(
        ft.Semantics(content=number, exclude_semantics=True),
        width=face,
        height=face,
        margin=scale.SMALL_GAP,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.FELT,
        border=ft.Border.all(2, theme.KEY_EDGE),
        **theme.rounded(face),
    )

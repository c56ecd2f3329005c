"""The two sides of a table of partners, in their colours."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import Badge, name_text, seat_badges
from scorekeeper.ui.parts.text import CENTRE, spoken
from scorekeeper.ui.scale import size_of_each

_HEIGHT = 56


def sides_of(seats: Sequence[Badge]) -> tuple[Badge, ...]:
    """A side has the colour of its chairs, so a pair keeps it while they hold the table."""
    north, east, south, west = seats
    return Badge(north.names + south.names, 0), Badge(east.names + west.names, 1)


def side_badges(stored: StoredGame) -> tuple[Badge, ...]:
    return sides_of(seat_badges(stored))


def sides_row(sides: Sequence[Badge], width: float) -> ft.Control:
    """Of a set height, so that what lies under it does not move as chairs fill."""
    each = size_of_each(width, len(sides), scale.GAP)
    tiles: list[ft.Control] = [
        ft.Container(
            name_text(
                side,
                scale.HEADING,
                theme.ON_KEY,
                room=each - scale.INSET,
                depth=_HEIGHT - scale.GAP,
                text_align=CENTRE,
            ),
            width=each,
            height=_HEIGHT,
            alignment=ft.Alignment.CENTER,
            bgcolor=side.fill,
            **theme.rounded(scale.KEY_CORNER),
        )
        for side in sides
    ]
    return spoken(" against ".join(side.name for side in sides), ft.Row(tiles, spacing=scale.GAP))

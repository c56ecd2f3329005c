"""The first three, on their steps."""

from collections.abc import Sequence
from dataclasses import dataclass

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import Badge, disc
from scorekeeper.ui.parts.motion import arriving
from scorekeeper.ui.parts.text import fitted, spoken
from scorekeeper.ui.wording import ordinal

STEPS = 3
_WIDEST_STEP = 190
# Of the podium's height.
_DISC, _NAME, _STEP_HEIGHTS = 0.26, 0.1, {1: 0.52, 2: 0.38, 3: 0.28}


@dataclass(frozen=True)
class Finisher:
    """Someone on the podium."""

    badge: Badge
    place: int
    figure: str


def podium(
    finishers: Sequence[Finisher], width: float, height: float, *, moving: bool = False
) -> ft.Control:
    """They come in order of place."""
    top = finishers[:STEPS]
    step_width = min(_WIDEST_STEP, (width - scale.GAP * (len(top) - 1)) / len(top))
    steps = [
        _step(finisher, step_width, height, moving=moving)
        for finisher in (*top[1:2], top[0], *top[2:])
    ]
    row = ft.Row(
        steps,
        spacing=scale.GAP,
        alignment=ft.MainAxisAlignment.CENTER,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )
    return ft.Container(row, height=height, border=ft.Border(bottom=ft.BorderSide(2, theme.RULE)))


def _step(finisher: Finisher, width: float, height: float, *, moving: bool) -> ft.Control:
    first = finisher.place == 1
    step_height = height * _STEP_HEIGHTS[min(finisher.place, STEPS)]
    step = ft.Container(
        fitted(
            finisher.figure,
            min(scale.FIGURE, step_height * 0.6),
            theme.ON_KEY if first else theme.INK,
            800,
            room=width - 2 * scale.INSET,
        ),
        width=width,
        height=step_height,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.BID if first else theme.TINT,
        border_radius=ft.BorderRadius(scale.CARD_CORNER, scale.CARD_CORNER, 0, 0),
    )
    face = disc(finisher.badge, height * _DISC)
    name = fitted(
        finisher.badge.name,
        max(scale.TEXT, height * _NAME),
        weight=700,
        room=width,
        least=scale.SMALL_TEXT,
    )
    parts = [arriving(face, 700) if moving and first else face, name, step]
    column = ft.Column(
        parts,
        spacing=scale.HAIR,
        width=width,
        tight=True,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    return spoken(f"{ordinal(finisher.place)}: {finisher.badge.name}, {finisher.figure}", column)

"""Rates and shares as pictures."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import CENTRE, fitted, hint, spoken, text

# A label, a part and its whole.
Rate = tuple[str, int, int]

_COLUMN_HEIGHT, _FIGURE_WIDTH = 90, 138
_RING, _RING_STROKE, _DIAL, _DIAL_LABEL = 72, 9, 84, 96


def rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part:,} of {whole:,})"


def figures(items: Sequence[tuple[str, str]]) -> ft.Control:
    """Each is a figure over what it is."""
    cells = [
        spoken(
            f"{what}: {figure}",
            stack([text(figure, scale.TITLE, weight=800), hint(what)], 0, width=_FIGURE_WIDTH),
        )
        for figure, what in items
    ]
    return ft.Row(cells, wrap=True, spacing=scale.GAP, run_spacing=scale.GAP)


def rings(rates: Sequence[Rate], colour: str) -> ft.Control:
    def ring(label: str, part: int, whole: int) -> ft.Control:
        arc = ft.ProgressRing(
            part / whole,
            width=_RING,
            height=_RING,
            stroke_width=_RING_STROKE,
            color=colour,
            bgcolor=theme.TINT,
        )
        dial = ft.Stack(
            [arc, fitted(f"{part / whole:.0%}", scale.LARGE_TEXT, weight=800)],
            alignment=ft.Alignment.CENTER,
            width=_DIAL,
            height=_DIAL,
        )
        lines: list[ft.Control] = [
            dial,
            text(label, scale.SMALL_TEXT, weight=600, text_align=CENTRE),
            hint(f"{part:,} of {whole:,}"),
        ]
        centred = ft.Column(
            lines, spacing=0, width=_DIAL_LABEL, horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
        return spoken(f"{label}: {rate(part, whole)}", centred)

    return ft.Row(
        [ring(*each) for each in rates if each[2]],
        wrap=True,
        spacing=scale.SMALL_GAP,
        run_spacing=scale.GAP,
    )


def columns(rates: Sequence[Rate], colour: str, what: str) -> ft.Control:
    def column(label: str, part: int, whole: int) -> ft.Control:
        bar = ft.Container(
            height=scale.HAIR + _COLUMN_HEIGHT * part / whole,
            bgcolor=colour,
            border_radius=scale.BAR_CORNER,
        )
        share = fitted(f"{100 * part / whole:.0f}", scale.CAPTION, theme.PENCIL, text_align=CENTRE)
        parts = stack(
            [share, bar, fitted(label, scale.SMALL_TEXT, weight=600, text_align=CENTRE)], scale.HAIR
        )
        return spoken(f"{label} {what}: {rate(part, whole)}", parts, expand=True)

    return ft.Row(
        [column(*each) for each in rates if each[2]],
        spacing=scale.SMALL_GAP,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )


def split_bar(parts: Sequence[tuple[int, str]]) -> ft.Control:
    """Each part is a count and its colour."""
    pieces: list[ft.Control] = [
        ft.Container(
            expand=count, bgcolor=colour, height=scale.LARGE_GAP, border_radius=scale.BAR_CORNER
        )
        for count, colour in parts
        if count
    ]
    return ft.Row(pieces, spacing=scale.HAIR)

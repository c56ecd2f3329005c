"""Rates and shares as pictures."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import CENTRE, fitted, hint, spoken, text

# A label, a part and its whole.
Rate = tuple[str, int, int]

_COLUMN_HEIGHT = 90


def rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part:,} of {whole:,})"


def figures(items: Sequence[tuple[str, str]]) -> ft.Control:
    """Each is a figure over what it is."""
    cells = [
        spoken(f"{what}: {figure}", stack([text(figure, 30, weight=800), hint(what)], 0, width=138))
        for figure, what in items
    ]
    return ft.Row(cells, wrap=True, spacing=8, run_spacing=10)


def rings(rates: Sequence[Rate], colour: str) -> ft.Control:
    def ring(label: str, part: int, whole: int) -> ft.Control:
        arc = ft.ProgressRing(
            part / whole, width=72, height=72, stroke_width=9, color=colour, bgcolor=theme.TINT
        )
        dial = ft.Stack(
            [arc, fitted(f"{part / whole:.0%}", 19, weight=800)],
            alignment=ft.Alignment.CENTER,
            width=84,
            height=84,
        )
        lines: list[ft.Control] = [
            dial,
            text(label, 14, weight=600, text_align=CENTRE),
            hint(f"{part:,} of {whole:,}"),
        ]
        centred = ft.Column(
            lines, spacing=0, width=96, horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
        return spoken(f"{label}: {rate(part, whole)}", centred)

    return ft.Row([ring(*each) for each in rates if each[2]], wrap=True, spacing=6, run_spacing=10)


def columns(rates: Sequence[Rate], colour: str, what: str) -> ft.Control:
    def column(label: str, part: int, whole: int) -> ft.Control:
        bar = ft.Container(
            height=2 + _COLUMN_HEIGHT * part / whole, bgcolor=colour, border_radius=4
        )
        share = fitted(f"{100 * part / whole:.0f}", 12, theme.PENCIL, text_align=CENTRE)
        parts = stack([share, bar, fitted(label, 14, weight=600, text_align=CENTRE)], 2)
        return spoken(f"{label} {what}: {rate(part, whole)}", parts, expand=True)

    return ft.Row(
        [column(*each) for each in rates if each[2]],
        spacing=5,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )


def split_bar(parts: Sequence[tuple[int, str]]) -> ft.Control:
    """Each part is a count and its colour."""
    pieces: list[ft.Control] = [
        ft.Container(expand=count, bgcolor=colour, height=14, border_radius=4)
        for count, colour in parts
        if count
    ]
    return ft.Row(pieces, spacing=2)

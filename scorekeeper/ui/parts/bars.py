"""Rates as bars."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import aside, spoken, text


def rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part:,} of {whole:,})" if whole else "none yet"


def bars(rows: Sequence[tuple[str, int, int]]) -> ft.Control:
    """Each row is a label, a part and its whole."""
    return stack(
        [bar(label, rate(part, whole), part / whole) for label, part, whole in rows if whole]
    )


def bar(label: str, figure: str, filled: float) -> ft.Control:
    line = ft.Row([text(label, 15, expand=True), aside(figure)], spacing=8)
    return spoken(f"{label}: {figure}", stack([line, meter(filled)], 4))


def meter(filled: float, width: float | None = None) -> ft.Control:
    return ft.ProgressBar(
        filled, bar_height=8, border_radius=4, color=theme.GREEN, bgcolor=theme.TINT, width=width
    )

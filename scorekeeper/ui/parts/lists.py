"""Ruled lists, and tables of figures that sort by a tap on a heading."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.frames import roomy
from scorekeeper.ui.parts.text import CENTRE, fitted

T = TypeVar("T")

RULED = ft.Border(top=ft.BorderSide(1, theme.RULE))
_ROW_HEIGHT = 56
# What a row gives to all of its figures.
_WIDE_FIGURES, _NARROW_FIGURES = 300, 190


@dataclass(frozen=True)
class Figure(Generic[T]):
    """One column of a table. More merit sorts higher."""

    heading: str
    merit: Callable[[T], float]
    shown: Callable[[T], str]
    # For where there is no heading over it.
    with_unit: Callable[[T], str] | None = None


def list_row(name: str, cells: Sequence[ft.Control], press: Action) -> ft.Control:
    inset = ft.Padding.symmetric(vertical=scale.GAP)
    row = ft.Row(list(cells), spacing=scale.GAP)
    return pressable(row, name, press, padding=inset, border=RULED)


def sort_heading(words: str, press: Action, *, chosen: bool, width: float | None) -> ft.Control:
    """With no width it takes the room that is left."""
    ink, weight = (theme.INK, 700) if chosen else (theme.PENCIL, 500)
    return pressable(
        fitted(words, scale.SMALL_TEXT, ink, weight, room=width),
        f"Sort by {words}",
        press,
        chosen=chosen,
        width=width,
        expand=not width,
        height=scale.TOUCH,
        alignment=ft.Alignment.CENTER if width else ft.Alignment.CENTER_LEFT,
    )


class FigureTable(Generic[T]):
    """Each row is a name, which takes the room that is left, and then the figures."""

    def __init__(self, figures: Sequence[Figure[T]], sorted_by: Figure[T] | None) -> None:
        self._figures, self._sorted_by = figures, sorted_by
        wide = roomy(scale.TWO_TILES)
        self._cell = (_WIDE_FIGURES if wide else _NARROW_FIGURES) / len(figures)

    def headings(self, sort: Callable[[Figure[T]], object]) -> list[ft.Control]:
        return [
            sort_heading(
                figure.heading, Do(sort, figure), chosen=figure == self._sorted_by, width=self._cell
            )
            for figure in self._figures
        ]

    def row(
        self,
        said: str,
        name: str,
        item: T,
        press: Action,
        before: Sequence[ft.Control],
        after: Sequence[ft.Control] = (),
    ) -> ft.Control:
        """`said` is read out in place of all that comes before the figures."""
        cut = ft.TextOverflow.ELLIPSIS
        margin = ft.Margin(scale.GAP, 0, 0, 0)
        named = fitted(name, scale.LARGE_TEXT, weight=700, expand=True, overflow=cut, margin=margin)
        shown = [(figure, figure.shown(item)) for figure in self._figures]
        cells = [
            fitted(
                words,
                scale.LARGE_TEXT,
                weight=800 if figure == self._sorted_by else 400,
                room=self._cell,
                width=self._cell,
                text_align=CENTRE,
            )
            for figure, words in shown
        ]
        figures = ", ".join(f"{figure.heading} {words}" for figure, words in shown)
        row = ft.Row([*before, named, *cells, *after], spacing=0)
        return pressable(row, f"{said}: {figures}", press, height=_ROW_HEIGHT, border=RULED)

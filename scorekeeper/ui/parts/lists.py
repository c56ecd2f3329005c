"""Ruled lists, and tables of figures that sort by a tap on a heading."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.badges import Badge, disc, name_text
from scorekeeper.ui.parts.buttons import button, pressable
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.text import RIGHT, TIGHT, fitted, grown, hint, span

T = TypeVar("T")

RULED = ft.Border(top=ft.BorderSide(1, theme.RULE))

_ROW_HEIGHT = 62
_WIDE = 520
# What a name keeps, with its rank and disc, and what a figure needs: wide, and narrow.
_LEAST_NAME = 250
_LEAST_CELL = 76
_NARROW_NAME = 108
_NARROW_CELL = 52
_WIDEST_CELL = 130


@dataclass(frozen=True)
class Figure(Generic[T]):
    """One column of a table. More merit sorts higher."""

    heading: str
    merit: Callable[[T], float]
    shown: Callable[[T], str]


def list_row(
    name: str, cells: Sequence[ft.Control], press: Action, *, first: bool = False
) -> ft.Control:
    inset = ft.Padding.symmetric(vertical=scale.GAP)
    row = ft.Row(list(cells), spacing=scale.LARGE_GAP)
    return pressable(
        row, name, press, padding=inset, border=None if first else RULED, bgcolor=theme.PAPER
    )


class FigureTable(Generic[T]):
    """Each row is a name, which takes the room that is left, and then the figures."""

    def __init__(
        self, figures: Sequence[Figure[T]], sorted_by: Figure[T] | None, width: float
    ) -> None:
        """Where not every figure fits, it shows the first few and the one that sorts it."""
        self._sorted_by = sorted_by
        self._wide = width >= _WIDE
        name, cell = (_LEAST_NAME, _LEAST_CELL) if self._wide else (_NARROW_NAME, _NARROW_CELL)
        shown = list(figures[: max(1, int((width - name) // cell))])
        if sorted_by and sorted_by not in shown:
            shown[-1] = sorted_by
        self._figures = shown
        self._hidden = [figure for figure in figures if figure not in shown]
        self._cell = min(_WIDEST_CELL if self._wide else _LEAST_CELL, (width - name) / len(shown))
        self._rest = width - self._cell * len(shown)
        self._size = grown(scale.HEADING if self._wide else scale.LARGE_TEXT, scale.TITLE)

    def other_ways_to_sort(self, sort: Callable[[Figure[T]], object]) -> ft.Control | None:
        keys = [
            button(figure.heading, Do(sort, figure), name=f"Sort by {figure.heading}")
            for figure in self._hidden
        ]
        return ft.Row([hint("Or rank by"), *keys], scroll=ft.ScrollMode.HIDDEN) if keys else None

    def headings(
        self, sort: Callable[[Figure[T]], object], by_name: Action | None = None
    ) -> ft.Control:
        cells = [
            self._heading(each.heading, Do(sort, each), each == self._sorted_by, self._cell, RIGHT)
            for each in self._figures
        ]
        if by_name:
            cells.insert(0, self._heading("Name", by_name, not self._sorted_by, self._rest, None))
        return ft.Row(cells, spacing=0, alignment=ft.MainAxisAlignment.END)

    def row(
        self, badge: Badge, item: T, press: Action, *, rank: int | None = None, remark: str = ""
    ) -> ft.Control:
        before: list[ft.Control] = []
        room = self._rest
        if rank:
            across = scale.DISC if self._wide else scale.HEADING
            before.append(fitted(str(rank), scale.TEXT, theme.PENCIL, room=across, width=across))
            room -= across
        if self._wide:
            before.append(disc(badge, scale.DISC))
            room -= scale.DISC + scale.LARGE_GAP
        inset = ft.Margin(scale.LARGE_GAP, 0, 0, 0) if self._wide else None
        name = name_text(
            badge, self._size, room=room, depth=scale.LARGE_DISC, width=room, margin=inset
        )
        if remark:
            name.spans = [span(f"\n{remark}", scale.CAPTION, theme.PENCIL, 500)]
        shown = [(figure, figure.shown(item)) for figure in self._figures]
        cells = [
            fitted(
                words,
                self._size,
                weight=800 if figure == self._sorted_by else 400,
                room=self._cell - scale.GAP,
                width=self._cell,
                text_align=RIGHT,
            )
            for figure, words in shown
        ]
        who = f"{badge.name} {remark}".strip()
        if rank:
            who = f"{rank}. {who}"
        said = f"{who}: " + ", ".join(f"{figure.heading} {words}" for figure, words in shown)
        row = ft.Row([*before, name, *cells], spacing=0)
        return pressable(row, said, press, height=_ROW_HEIGHT, border=RULED)

    def _heading(
        self, words: str, press: Action, chosen: bool, width: float, align: ft.TextAlign | None
    ) -> ft.Control:
        ink, weight = (theme.INK, 700) if chosen else (theme.PENCIL, 500)
        room = width - scale.GAP
        size = grown(scale.SMALL_TEXT, scale.TEXT) if self._wide else scale.CAPTION
        lines = words if ems(words) * size <= room else words.replace(" ", "\n")
        return pressable(
            fitted(lines, size, ink, weight, style=TIGHT, text_align=align, width=width),
            f"Sort by {words}",
            press,
            chosen=chosen,
            width=width,
            height=scale.TOUCH,
            alignment=ft.Alignment.CENTER,
        )

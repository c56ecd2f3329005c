"""What both games' sheets share: a ruled card, with a heading that stays while the rows scroll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import cast

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.record import Record
from scorekeeper.ui import theme
from scorekeeper.ui.parts.follower import following
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.text import fitted, spoken
from scorekeeper.ui.visit import Do, handler
from scorekeeper.ui.wording import number, signed

NOTE = 22
# Keeps the rows clear of the card’s corners, so that nothing needs clipping.
FOOT = 10
_RULED = ft.Border(top=ft.BorderSide(1, theme.RULE))


@dataclass(frozen=True)
class Paper:
    """With no height the sheet is as long as its rows. `focus` is the round to keep in view."""

    width: float
    height: float | None = None
    focus: int | None = None
    editing: bool = False
    open_round: Callable[[int], object] | None = None
    corner: ft.Control | None = None

    def ground(self, index: int) -> str | None:
        if index != self.focus:
            return None
        return theme.BEING_EDITED if self.editing else theme.IN_HAND

    def opener(self, index: int, record: Record) -> Do | None:
        return Do(self.open_round, index) if self.open_round and record.scored else None


def ruled_card(
    paper: Paper,
    head: tuple[ft.Control, float],
    rows: Sequence[tuple[Do, str]],
    row_height: float,
    rules_at: Sequence[float],
) -> ft.Control:
    """Each row is the call that draws it, with the note that goes under it, if any."""
    lines: list[Do] = []
    length = 0.0
    focus_ends = None
    for index, (row, note) in enumerate(rows):
        lines.append(Do(_with_note, row, note, paper.width))
        length += row_height + NOTE * bool(note)
        if index == paper.focus:
            focus_ends = length
    heading, top = head
    height = paper.height or top + length + FOOT
    view = height - top - FOOT
    # A sheet that scrolls shows whole rows, and its heading takes what is over.
    spare = view % row_height if length > view + 1 else 0
    view -= spare
    heading = ft.Container(heading, padding=ft.Padding.symmetric(vertical=spare / 2))
    ahead = row_height if view >= 4 * row_height else 0
    offset = max(0, min((focus_ends or length) + ahead, length) - view)
    rule_length = height if length >= view - 2 else top + length
    rules = _rules(tuple(rules_at), rule_length)
    corner = [ft.Container(paper.corner, left=2, top=4)] if paper.corner else []
    return ft.Container(
        ft.Stack([rules, stack([heading, _rows(lines, view, offset)], 0), *corner]),
        width=paper.width,
        height=height,
        bgcolor=theme.PAPER,
        **theme.rounded(16),
    )


def ruled_row(
    cells: list[ft.Control], name: str | None, height: float, ground: str | None, press: Do | None
) -> ft.Control:
    row = ft.Row(cells, spacing=0)
    return ft.Container(
        ft.Semantics(
            content=row, label=name, button=bool(press), container=not press, exclude_semantics=True
        ),
        height=height,
        bgcolor=ground,
        border=_RULED,
        on_click=handler(press) if press else None,
    )


def column_head(
    name: str, shown: str, total: int, starred: bool, width: float, size: float
) -> ft.Control:
    """A name over its total, which is `size` high if there is room."""
    shown = f"{shown} ★" if starred and width >= 70 else f"★{shown}" if starred else shown
    title = fitted(shown, min(19, max(13, size * 0.42)), weight=600, room=width - 4, least=10)
    figure = fitted(
        number(total), size, weight=800, room=width - 10, style=ft.TextStyle(height=1.1)
    )
    lines = ft.Column([title, figure], spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    return spoken(f"{name} total {total}", lines)


def starred(game: AnyGame) -> tuple[int, ...]:
    """Nobody leads while everyone is level."""
    leaders = game.standing.leaders
    return () if len(leaders) == len(game.columns) and not game.over else leaders


def pill(words: str, size: float, width: float, beside: float = 0) -> ft.Control:
    """Marks a bid that was made."""
    figure = fitted(words, size, theme.ON_GREEN, 700, room=width - 4, least=9)
    return ft.Container(
        figure,
        width=width,
        height=size * 1.5,
        margin=ft.Margin.symmetric(horizontal=beside),
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.GREEN,
        **theme.rounded(size),
    )


def adjustments_note(game: AnyGame, record: Record) -> list[str]:
    return [
        f"{game.column_names[a.column]} {signed(a.points)}" + (f" ({a.note})" if a.note else "")
        for a in record.adjustments
    ]


@memo
def _rules(places: tuple[float, ...], length: float) -> ft.Control:
    lines = (ft.Container(left=x, width=1, height=length, bgcolor=theme.RULE) for x in places)
    return ft.Stack(list(lines), width=places[-1] + 1, height=length)


@ft.component
def _rows(lines: list[Do], height: float, offset: float) -> ft.Control:
    return following(reusing(lines), height, offset, 0)


def _with_note(row: Do, note: str, width: float) -> ft.Control:
    drawn = cast(ft.Control, row())
    if not note:
        return drawn
    words = spoken(note, fitted(f"↑ {note}", 13, theme.PENCIL, room=width - 20))
    inset = ft.Padding(12, 1, 8, 0)
    return stack([drawn, ft.Container(words, height=NOTE, padding=inset, bgcolor=theme.PAPER)], 0)

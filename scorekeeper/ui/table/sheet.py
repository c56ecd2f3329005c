"""What both games' sheets share: a ruled card, with a heading that stays while the rows scroll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import cast

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.record import Record
from scorekeeper.rules.standing import Line
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.memo import Reuse, memo, reusing
from scorekeeper.ui.parts.text import CENTRE, fitted, spoken
from scorekeeper.ui.session import handler
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import signed

NOTE = 22
# Holds the hint, and keeps the rows clear of the card’s corners so that nothing needs clipping.
FOOT = 24


@dataclass(frozen=True)
class RowState:
    """How one round stands on the sheet."""

    index: int
    # None until it is scored, and if it does not count.
    line: Line | None
    ground: str | None
    press: Do | None


@dataclass(frozen=True)
class SheetRow:
    """Each cell is the call that draws it, so that a correction redraws only those it changes."""

    cells: list[Do]
    name: str | None
    state: RowState


@dataclass(frozen=True)
class SheetOptions:
    """How a sheet is to be drawn."""

    width: float
    # With none, the sheet is as long as its rows.
    height: float | None = None
    being_corrected: int | None = None
    open_round: Callable[[int], object] | None = None
    # False where the totals are shown elsewhere.
    with_totals: bool = True
    # The columns to show, where not all of them.
    columns: range | None = None

    def state_of(self, game: AnyGame, index: int, record: Record) -> RowState:
        lines = game.standing.lines
        press = Do(self.open_round, index) if self.open_round and record.scored else None
        return RowState(
            index, lines[index] if index < len(lines) else None, self._ground(game, index), press
        )

    def _ground(self, game: AnyGame, index: int) -> str | None:
        if index == self.being_corrected:
            return theme.BEING_EDITED
        return theme.IN_HAND if index == game.in_hand and not game.over else None


def ruled_card(
    game: AnyGame,
    options: SheetOptions,
    head: tuple[ft.Control, float],
    rows: Sequence[tuple[Do, str]],
    row_height: float,
    rules_at: Sequence[float],
) -> ft.Control:
    """Each row is the call that gives its `SheetRow`, with the note that goes under it, if any."""
    heading, top = head
    ends = list(accumulate((row_height + (NOTE if note else 0) for _, note in rows), initial=0.0))
    height = options.height or top + ends[-1] + FOOT
    view = height - top - FOOT
    # A sheet that is too long ends at the round in hand, and scrolls back from there.
    fitting = sum(end <= view + 1 for end in ends[1:])
    shown = min(len(rows), max(fitting, game.in_hand + 1))
    overflows = ends[shown] > view + 1
    if overflows:
        # It shows whole rows only.
        view = ends[shown] - next(end for end in ends if ends[shown] - end <= max(0, view))
    tip = f"Tap a {game.unit} to correct it" if options.open_round and game.in_hand else ""
    lines = _rows(list(rows[:shown]), Size(options.width, row_height), view, overflows)
    gap = ft.Container(height=max(0, height - top - FOOT - view))
    parts = [heading, lines, gap, _tip(tip, options.width)]
    return ft.Container(
        ft.Stack([_rules(tuple(rules_at), top + min(view, ends[shown])), stack(parts, 0)]),
        width=options.width,
        height=height,
        bgcolor=theme.PAPER,
        **theme.rounded(scale.CARD_CORNER),
    )


def adjustments_note(game: AnyGame, record: Record) -> list[str]:
    return [
        f"{game.column_names[a.column]} {signed(a.points)}" + (f" ({a.note})" if a.note else "")
        for a in record.adjustments
    ]


@memo
def _rules(positions: tuple[float, ...], length: float) -> ft.Control:
    lines = (ft.Container(left=x, width=1, height=length, bgcolor=theme.RULE) for x in positions)
    return ft.Stack(list(lines), width=positions[-1] + 1, height=length)


@memo
def _tip(tip: str, width: float) -> ft.Control:
    return fitted(
        tip, scale.SMALL_TEXT, theme.PENCIL, 600, room=width, width=width, text_align=CENTRE
    )


@memo
def _rows(rows: list[tuple[Do, str]], each: Size, height: float, overflows: bool) -> ft.Control:
    cells: list[Reuse] = ft.use_memo(list, [])
    cells[:] = [*cells[: len(rows)], *(Reuse() for _ in rows[len(cells) :])]
    parts = [Do(_row, *row, each, reuse) for row, reuse in zip(rows, cells, strict=True)]
    lines = stack(reusing(parts), 0)
    if overflows:
        return ft.ListView([lines], reverse=True, height=height)
    return ft.Container(lines, height=height)


def _row(describe: Do, note: str, size: Size, reuse: Reuse) -> ft.Control:
    row = cast(SheetRow, describe())
    press = row.state.press
    named = ft.Semantics(
        content=ft.Row(reuse(row.cells), spacing=0),
        label=row.name,
        button=bool(press),
        container=not press,
        exclude_semantics=True,
    )
    drawn = ft.Container(
        named,
        height=size.height,
        bgcolor=row.state.ground,
        border=RULED,
        on_click=handler(press) if press else None,
    )
    if not note:
        return drawn
    words = fitted(f"↑ {note}", scale.SMALL_TEXT, theme.PENCIL, room=size.width - 20)
    inset = ft.Padding(scale.LARGE_GAP, scale.HAIR, scale.GAP, 0)
    under = ft.Container(spoken(note, words), height=NOTE, padding=inset, bgcolor=theme.PAPER)
    return stack([drawn, under], 0)

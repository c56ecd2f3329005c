"""The Nomination Whist scoresheet: a row a round, and up to four columns a player."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.standing import Line
from scorekeeper.ui import theme
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, ems, fitted
from scorekeeper.ui.table.paper import (
    FOOT,
    NOTE,
    Paper,
    adjustments_note,
    column_head,
    pill,
    ruled_card,
    ruled_row,
    starred,
)
from scorekeeper.ui.visit import Do
from scorekeeper.ui.wording import RED_SUITS, TRUMP_MARKS, deal_title, number, short_names

_WIDE_LABEL, _NARROW_LABEL = 84, 52
_LEAST_ROW, _MOST_ROW = 28, 44
# The columns that a player's width has room for, with each one's share of it.
_COLUMNS = {
    104: {"bid": 0.23, "won": 0.21, "pts": 0.26, "total": 0.3},
    56: {"bid": 0.44, "total": 0.56},
    0: {"total": 1.0},
}


@dataclass(frozen=True)
class _Grid:
    players: tuple[str, ...]
    label: float
    seat: float
    row: float

    @property
    def columns(self) -> dict[str, float]:
        shares = next(shares for least, shares in _COLUMNS.items() if self.seat >= least)
        return {column: share * (self.seat - 6) for column, share in shares.items()}

    @property
    def type_size(self) -> float:
        return min(18, self.row * 0.54)


def whole_width(game: NominationGame) -> float:
    """The least width that shows every column."""
    return _WIDE_LABEL + (max(_COLUMNS) + 8) * len(game.players)


def sheet(game: NominationGame, paper: Paper) -> ft.Control:
    seats, records = len(game.players), list(game.sheet())
    notes = [_note(game, record) for record in records]
    top = 104 if (paper.height or 999) >= 330 and paper.width >= 420 else 68
    taken = top + FOOT + NOTE * sum(map(bool, notes))
    room = paper.height - taken if paper.height else 34 * len(records)
    label = _WIDE_LABEL if paper.width >= _WIDE_LABEL + max(_COLUMNS) * seats else _NARROW_LABEL
    height = min(_MOST_ROW, max(_LEAST_ROW, int(room / len(records) * 10) / 10))
    grid = _Grid(game.players, label, (paper.width - label) / seats, height)
    lines = game.standing.lines
    rows = [
        Do(
            _row,
            grid,
            index,
            record,
            lines[index] if index < len(lines) else None,
            paper.ground(index),
            paper.opener(index, record),
        )
        for index, record in enumerate(records)
    ]
    head = _head(grid, game.standing.totals, starred(game), top)
    rules_at = [label + grid.seat * seat for seat in range(seats)]
    return ruled_card(paper, (head, top), list(zip(rows, notes, strict=True)), height, rules_at)


def _note(game: NominationGame, record: Round) -> str:
    return " · ".join(adjustments_note(game, record) + ["slips entered by hand"] * record.by_hand)


@memo
def _head(grid: _Grid, totals: tuple[int, ...], leaders: tuple[int, ...], top: float) -> ft.Control:
    short = short_names(grid.players, max(3, int(grid.seat / 8.5) - 1))
    size = 44 if top > 80 else 26
    heads: list[ft.Control] = [ft.Container(width=grid.label)]
    for seat, name in enumerate(grid.players):
        titles: list[ft.Control] = [
            fitted(column, 11, theme.PENCIL, width=width, text_align=CENTRE)
            for column, width in grid.columns.items()
        ]
        heads.append(
            ft.Column(
                [
                    column_head(name, short[seat], totals[seat], seat in leaders, grid.seat, size),
                    ft.Semantics(
                        content=ft.Row(titles, spacing=0, tight=True), exclude_semantics=True
                    ),
                ],
                width=grid.seat,
                spacing=0,
                alignment=ft.MainAxisAlignment.END,
                horizontal_alignment=ft.CrossAxisAlignment.CENTER,
            )
        )
    return ft.Container(ft.Row(heads, spacing=0), height=top, padding=ft.Padding(0, 0, 0, 2))


def _row(
    grid: _Grid, index: int, record: Round, line: Line | None, ground: str | None, press: Do | None
) -> ft.Control:
    ink = theme.INK if line or ground else theme.PENCIL
    cells = [_label(grid, record.deal, ink)]
    cells += [_seat(grid, record, line, seat, ink) for seat in range(len(grid.players))]
    name = None
    if line:
        results = (
            f"{grid.players[seat]} scored {line.points[seat]} with {record.tricks[seat]}"
            + ("" if record.bids[seat] is None else f" on a bid of {record.bids[seat]}")
            for seat in record.order
        )
        name = f"Round {index + 1}, {deal_title(record.deal)}: {', '.join(results)}"
    return ruled_row(cells, name, grid.row, ground, press)


def _label(grid: _Grid, deal: Deal, ink: str) -> ft.Control:
    wide = grid.label == _WIDE_LABEL
    specials = {"misere": "Misère" if wide else "Mis", "forced-bid": "Forced" if wide else "FB"}
    size = grid.type_size if deal.kind == "normal" else 14 if wide else 12
    red = ft.TextStyle(color=theme.RED) if deal.trump in RED_SUITS else None
    return fitted(
        f"{specials.get(deal.kind, deal.cards)} ",
        size if wide or deal.trump != "none" else 13,
        ink,
        600,
        spans=[ft.TextSpan(TRUMP_MARKS[deal.trump], red)],
        width=grid.label - (12 if wide else 7),
        margin=ft.Margin(12 if wide else 7, 0, 0, 0),
    )


def _seat(grid: _Grid, record: Round, line: Line | None, seat: int, ink: str) -> ft.Control:
    if seat in record.absent:
        return fitted("out", 12, theme.PENCIL, width=grid.seat, text_align=CENTRE)
    bid, won, columns = record.bids[seat], record.tricks[seat], grid.columns
    star = "*" if seat == record.first else ""
    figures = {"bid": f"{'–' if line else ''}{star}" if bid is None else f"{bid}{star}"}
    if won is not None:
        figures["won"] = str(won)
    if line:
        figures |= {"pts": number(line.points[seat]), "total": number(line.totals[seat])}
    if len(columns) == 1:
        figures["total"] = figures["total"] + star if line else figures["bid"]
    marked = next(column for column in ("pts", "bid", "total") if column in columns)
    cells: list[ft.Control] = []
    for column, width in columns.items():
        if not (figure := figures.get(column)):
            break
        if line and column == marked and record.made(seat):
            size = grid.type_size - 1
            disc = min(width, size * max(1.5, ems(figure) + 0.45))
            cells.append(pill(figure, size, disc, (width - disc) / 2))
            continue
        lost = figure.startswith("−")
        weight = 700 if line and (column == "total" or lost) else 400
        colour = theme.RED if lost else ink
        cell = fitted(figure, grid.type_size, colour, weight, room=width + 1, least=9, width=width)
        cell.text_align = CENTRE
        cells.append(cell)
    return ft.Row(cells, spacing=0, width=grid.seat - 3, margin=ft.Margin(3, 0, 0, 0))

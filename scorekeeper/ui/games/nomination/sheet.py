"""The Nomination Whist scoresheet: a row a round, and up to four columns a player."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.standing import Line
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.words import TRUMP_MARKS, deal_title
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.text import CENTRE, fitted, grown
from scorekeeper.ui.table.sheet import (
    FOOT,
    NOTE,
    RowState,
    SheetOptions,
    SheetRow,
    adjustments_note,
    column_head,
    leading,
    ruled_card,
)
from scorekeeper.ui.wording import RED_MARKS, number

WIDE_LABEL, NARROW_LABEL = 98, 62
FOUR_COLUMNS, THREE_COLUMNS = 116, 54
_ROOM_FOR_HEADINGS = 84
_LEAST_ROW, _PRINTED_ROW, _MOST_ROW = 28, 34, 46
_TALL_HEAD, _LOW_HEAD, _ROOM_FOR_A_TALL_HEAD = 108, 88, 330
# The columns that a player's width has room for, with each one's share of it.
_COLUMNS = {
    FOUR_COLUMNS: {"bid": 0.21, "won": 0.23, "pts": 0.26, "total": 0.3},
    THREE_COLUMNS: {"bid": 0.25, "won": 0.32, "total": 0.43},
    0: {"total": 1.0},
}
_FIRST_BIDDER = ft.TextStyle(decoration=ft.TextDecoration.UNDERLINE)
_SPECIALS = {"misere": ("Misère", "Mis"), "forced-bid": ("Forced", "FB")}


@dataclass(frozen=True)
class _Measures:
    """The sheet's measurements."""

    players: tuple[str, ...]
    seats: range
    label: float
    seat: float
    row: float

    @property
    def columns(self) -> dict[str, float]:
        shares = next(shares for least, shares in _COLUMNS.items() if self.seat >= least)
        return {column: share * (self.seat - 4) for column, share in shares.items()}

    @property
    def type_size(self) -> float:
        return grown(min(scale.LARGE_TEXT, min(self.columns.values()) * 0.9), self.row * 0.58)

    @property
    def legend(self) -> str:
        """For columns that are too narrow to have headings."""
        return "Bid, won, total" if THREE_COLUMNS <= self.seat < _ROOM_FOR_HEADINGS else ""


@dataclass(frozen=True)
class _Entries:
    """What is written for one player in one round."""

    # By column.
    figures: dict[str, str]
    made: bool
    penalised: bool
    bids_first: bool


def sheet(game: NominationGame, badges: tuple[Badge, ...], options: SheetOptions) -> ft.Control:
    seats = options.columns or range(len(game.players))
    records = list(game.counted_records if game.over else game.all_rounds())
    notes = [_note(game, record) for record in records]
    top, height = _TALL_HEAD, float(_PRINTED_ROW)
    if options.height:
        top = _TALL_HEAD if options.height >= _ROOM_FOR_A_TALL_HEAD else _LOW_HEAD
        room = options.height - top - FOOT - NOTE * sum(map(bool, notes))
        height = min(_MOST_ROW, max(_LEAST_ROW, int(room / max(1, len(records)) * 10) / 10))
    label = (
        WIDE_LABEL
        if options.width >= WIDE_LABEL + _ROOM_FOR_HEADINGS * len(seats)
        else NARROW_LABEL
    )
    measures = _Measures(
        game.players, seats, label, (options.width - label - 4) / len(seats), height
    )
    rows = [
        Do(_row, measures, record, options.state_of(game, index, record))
        for index, record in enumerate(records)
    ]
    head = _head(measures, badges, game.standing.totals, leading(game), top)
    rules_at = [label + measures.seat * position for position in range(len(seats))]
    return ruled_card(
        game,
        options,
        (head, top),
        list(zip(rows, notes, strict=True)),
        height,
        rules_at,
        measures.legend,
    )


def _note(game: NominationGame, record: Round) -> str:
    by_hand = ["slips entered by hand"] if record.by_hand else []
    joined = [f"{game.players[each.seat]} joined on {number(each.total)}" for each in record.starts]
    let_stand = [f"bids total {record.deal.cards}: let stand"] if record.let_stand else []
    return " · ".join(joined + adjustments_note(game, record) + by_hand + let_stand)


@memo
def _head(
    measures: _Measures,
    badges: tuple[Badge, ...],
    totals: tuple[int, ...],
    leaders: tuple[int, ...],
    top: float,
) -> ft.Control:
    size = scale.FIGURE if top == _TALL_HEAD else scale.TITLE
    heads = [
        Do(_seat_head, measures, badges[seat], totals[seat], seat in leaders, size)
        for seat in measures.seats
    ]
    return ft.Row(
        reusing(heads),
        spacing=0,
        height=top,
        margin=ft.Margin(measures.label, 0, 0, 0),
        vertical_alignment=ft.CrossAxisAlignment.START,
    )


def _seat_head(
    measures: _Measures, badge: Badge, total: int, leads: bool, size: float
) -> ft.Control:
    head = column_head(badge, total, leads=leads, width=measures.seat, size=size)
    if measures.legend:
        return head
    titles: list[ft.Control] = [
        fitted(column, scale.CAPTION, theme.PENCIL, width=width, text_align=CENTRE)
        for column, width in measures.columns.items()
    ]
    return ft.Column(
        [head, ft.Semantics(content=ft.Row(titles, spacing=0, tight=True), exclude_semantics=True)],
        width=measures.seat,
        spacing=0,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )


def _row(measures: _Measures, record: Round, state: RowState) -> SheetRow:
    index, line = state.index, state.line
    is_written = bool(line or state.ground)
    cells = [Do(_label, measures, index, record.deal, theme.INK if is_written else theme.PENCIL)]
    if is_written:
        cells += [Do(_seat, measures, _entries(record, line, seat)) for seat in measures.seats]
    name = None
    if line:
        results = (
            f"{measures.players[seat]} scored {line.points[seat]} with {record.tricks[seat]}"
            + ("" if record.bids[seat] is None else f" on a bid of {record.bids[seat]}")
            for seat in record.order
        )
        name = f"Round {index + 1}, {deal_title(record.deal)}: {', '.join(results)}"
    return SheetRow(cells, name, state)


def _label(measures: _Measures, index: int, deal: Deal, ink: str) -> ft.Control:
    wide, mark = measures.label == WIDE_LABEL, TRUMP_MARKS[deal.trump]
    long, short = _SPECIALS.get(deal.kind, (str(deal.cards),) * 2)
    words, numbered = f"{long if wide else short} ", 26 if wide else 22
    room = measures.label - numbered
    red = ft.TextStyle(color=theme.RED) if mark in RED_MARKS else None
    size = min(measures.type_size, (room - scale.HAIR) / ems(words + mark))
    parts: list[ft.Control] = [
        fitted(f"{index + 1}.", scale.CAPTION, theme.PENCIL, width=numbered, text_align=CENTRE),
        fitted(words, size, ink, 600, spans=[ft.TextSpan(mark, red)], width=room),
    ]
    return ft.Row(parts, spacing=0)


def _entries(record: Round, line: Line | None, seat: int) -> _Entries | None:
    if seat in record.absent:
        return None
    entries = {"bid": record.bids[seat], "won": record.tricks[seat]}
    if line:
        entries |= {"pts": line.points[seat], "total": line.totals[seat]}
    return _Entries(
        {column: number(entry) for column, entry in entries.items() if entry is not None},
        made=bool(line) and record.made(seat),
        penalised=record.deal.kind == "misere" and bool(record.tricks[seat]),
        bids_first=seat == record.first,
    )


def _seat(measures: _Measures, entries: _Entries | None) -> ft.Control:
    if not entries:
        return fitted("out", scale.CAPTION, theme.PENCIL, width=measures.seat, text_align=CENTRE)
    columns, figures, size = measures.columns, entries.figures, measures.type_size
    if len(columns) == 1:
        figure = figures.get("total", figures.get("bid", ""))
        if entries.made:
            return _made(figure, size - 2, measures.seat)
        return fitted(figure, size, width=measures.seat, text_align=CENTRE)
    cells: list[ft.Control] = []
    for column, width in columns.items():
        if column == "won" and entries.made:
            cells.append(_made(figures[column], size - 2, width))
        elif column in figures or "won" in figures:
            is_total = column == "total"
            cells.append(
                fitted(
                    figures.get(column, ""),
                    min(size, (width + 2) / (ems(figures.get(column, "")) or 1)),
                    theme.RED if entries.penalised and not is_total else theme.INK,
                    700 if is_total else 400,
                    width=width,
                    text_align=CENTRE,
                    overflow=ft.TextOverflow.VISIBLE,
                    style=_FIRST_BIDDER if column == "bid" and entries.bids_first else None,
                )
            )
    return ft.Row(cells, spacing=0, width=measures.seat - 2, margin=ft.Margin(scale.HAIR, 0, 0, 0))


def _made(figure: str, size: float, column: float) -> ft.Control:
    size = max(size, scale.CAPTION)
    width = min(column, size * max(1.5, ems(figure) + 0.6))
    return ft.Container(
        fitted(figure, size, theme.ON_GREEN, 700, overflow=ft.TextOverflow.VISIBLE),
        width=width,
        height=size * 1.5,
        margin=ft.Margin.symmetric(horizontal=(column - width) / 2),
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.GREEN,
        **theme.rounded(size),
    )

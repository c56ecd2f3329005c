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
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, fitted, grown
from scorekeeper.ui.table.sheet import (
    FOOT,
    NOTE,
    RowState,
    SheetOptions,
    adjustments_note,
    column_head,
    leading,
    ruled_card,
    ruled_row,
)
from scorekeeper.ui.wording import RED_MARKS, number

WIDE_LABEL, NARROW_LABEL = 94, 62
FOUR_COLUMNS, TWO_COLUMNS = 104, 62
_LEAST_ROW, _PRINTED_ROW, _MOST_ROW = 28, 34, 46
_TALL_HEAD, _LOW_HEAD, _ROOM_FOR_A_TALL_HEAD = 106, 78, 330
# The columns that a player's width has room for, with each one's share of it.
_COLUMNS = {
    FOUR_COLUMNS: {"bid": 0.21, "won": 0.23, "pts": 0.26, "total": 0.3},
    TWO_COLUMNS: {"won/bid": 0.54, "total": 0.46},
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
        return {column: share * (self.seat - 6) for column, share in shares.items()}

    @property
    def type_size(self) -> float:
        return grown(scale.LARGE_TEXT, self.row * 0.58)


def sheet(game: NominationGame, badges: tuple[Badge, ...], options: SheetOptions) -> ft.Control:
    seats = options.columns or range(len(game.players))
    records = list(game.rounds if game.over else game.all_rounds())
    notes = [_note(game, record) for record in records]
    top, height = _TALL_HEAD, float(_PRINTED_ROW)
    if options.height:
        top = _TALL_HEAD if options.height >= _ROOM_FOR_A_TALL_HEAD else _LOW_HEAD
        room = options.height - top - FOOT - NOTE * sum(map(bool, notes))
        height = min(_MOST_ROW, max(_LEAST_ROW, int(room / max(1, len(records)) * 10) / 10))
    label = (
        WIDE_LABEL
        if options.width >= WIDE_LABEL + (TWO_COLUMNS + 10) * len(seats)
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
        game, options, (head, top), list(zip(rows, notes, strict=True)), height, rules_at
    )


def _note(game: NominationGame, record: Round) -> str:
    by_hand = ["slips entered by hand"] if record.by_hand else []
    joined = [f"{game.players[each.seat]} joined on {number(each.total)}" for each in record.starts]
    return " · ".join(joined + adjustments_note(game, record) + by_hand)


@memo
def _head(
    measures: _Measures,
    badges: tuple[Badge, ...],
    totals: tuple[int, ...],
    leaders: tuple[int, ...],
    top: float,
) -> ft.Control:
    heads: list[ft.Control] = [ft.Container(width=measures.label)]
    for seat in measures.seats:
        titles: list[ft.Control] = [
            fitted(
                column,
                scale.CAPTION,
                theme.PENCIL,
                room=width + 1,
                least=scale.LAST_RESORT,
                width=width,
                text_align=CENTRE,
            )
            for column, width in measures.columns.items()
        ]
        if "won/bid" in measures.columns:
            titles = [fitted("won/bid", scale.CAPTION, theme.PENCIL)]
        parts = [
            column_head(
                badges[seat],
                totals[seat],
                leads=seat in leaders,
                width=measures.seat,
                size=scale.FIGURE if top == _TALL_HEAD else scale.TITLE,
            ),
            ft.Semantics(content=ft.Row(titles, spacing=0, tight=True), exclude_semantics=True),
        ]
        heads.append(
            ft.Column(
                parts,
                width=measures.seat,
                spacing=0,
                horizontal_alignment=ft.CrossAxisAlignment.CENTER,
            )
        )
    return ft.Row(heads, spacing=0, height=top, vertical_alignment=ft.CrossAxisAlignment.START)


def _row(measures: _Measures, record: Round, state: RowState) -> ft.Control:
    index, line, ground = state.index, state.line, state.ground
    cells = _label(measures, index, record.deal, theme.INK if line or ground else theme.PENCIL)
    if line or ground:
        cells += [_seat(measures, record, line, seat) for seat in measures.seats]
    name = None
    if line:
        results = (
            f"{measures.players[seat]} scored {line.points[seat]} with {record.tricks[seat]}"
            + ("" if record.bids[seat] is None else f" on a bid of {record.bids[seat]}")
            for seat in record.order
        )
        name = f"Round {index + 1}, {deal_title(record.deal)}: {', '.join(results)}"
    return ruled_row(cells, name, measures.row, state)


def _label(measures: _Measures, index: int, deal: Deal, ink: str) -> list[ft.Control]:
    wide, mark = measures.label == WIDE_LABEL, TRUMP_MARKS[deal.trump]
    long, short = _SPECIALS.get(deal.kind, (str(deal.cards),) * 2)
    words, numbered = f"{long if wide else short} ", 24 if wide else 18
    room = measures.label - numbered
    red = ft.TextStyle(color=theme.RED) if mark in RED_MARKS else None
    return [
        fitted(str(index + 1), scale.CAPTION, theme.PENCIL, width=numbered, text_align=CENTRE),
        fitted(
            words,
            min(measures.type_size, room / ems(words + mark)),
            ink,
            600,
            spans=[ft.TextSpan(mark, red)],
            width=room,
        ),
    ]


def _seat(measures: _Measures, record: Round, line: Line | None, seat: int) -> ft.Control:
    if seat in record.absent:
        return fitted("out", scale.CAPTION, theme.PENCIL, width=measures.seat, text_align=CENTRE)
    columns, figures = measures.columns, _figures(record, line, seat)
    if not line and len(columns) == 1:
        figures["total"] = figures["bid"]
    marked = next(column for column in ("won", "won/bid", "total") if column in columns)
    penalised = record.deal.kind == "misere" and record.tricks[seat]
    cells: list[ft.Control] = []
    for column, width in columns.items():
        figure = figures.get(column, "")
        if not (figure or line or figures["won"]):
            break
        if line and column == marked and record.made(seat):
            cells.append(_made(figure, measures.type_size - 2, width))
            continue
        ink, weight = (
            (theme.INK, 700) if column == "total" else (theme.RED if penalised else theme.INK, 400)
        )
        style = _FIRST_BIDDER if column in ("bid", "won/bid") and seat == record.first else None
        cells.append(
            fitted(
                figure,
                measures.type_size,
                ink,
                weight,
                room=width + 1,
                least=scale.LAST_RESORT,
                width=width,
                text_align=CENTRE,
                style=style,
            )
        )
    return ft.Row(cells, spacing=0, width=measures.seat - 3, margin=ft.Margin(scale.HAIR, 0, 0, 0))


def _figures(record: Round, line: Line | None, seat: int) -> dict[str, str]:
    bid, won = (
        "" if entry is None else str(entry) for entry in (record.bids[seat], record.tricks[seat])
    )
    figures = {"bid": bid, "won": won, "won/bid": f"{won}/{bid}" if won and bid else won or bid}
    if line:
        figures |= {"pts": number(line.points[seat]), "total": number(line.totals[seat])}
        if record.deal.kind == "misere":
            figures["won/bid"] = figures["pts"]
    return figures


def _made(figure: str, size: float, column: float) -> ft.Control:
    width = min(column, size * max(1.5, ems(figure) + 0.4))
    return ft.Container(
        fitted(figure, size, theme.ON_GREEN, 700, room=width + 2, least=scale.LAST_RESORT),
        width=width,
        height=size * 1.5,
        margin=ft.Margin.symmetric(horizontal=(column - width) / 2),
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.GREEN,
        **theme.rounded(size),
    )

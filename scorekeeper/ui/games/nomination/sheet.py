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
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.parts.memo import memo, reusing
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.positions import Position, positions
from scorekeeper.ui.table.sheet import (
    FOOT,
    NOTE,
    RowState,
    SheetOptions,
    SheetRow,
    adjustments_note,
    ruled_card,
)
from scorekeeper.ui.table.sheet_heads import NAME_TAB, ROOM_FOR_A_TALL_HEAD, HeadSize, column_head
from scorekeeper.ui.wording import RED_MARKS, number

_WIDE_LABEL = 98
_NARROW_LABEL = 54
# A player's width for bid, won and total, and with the points as well.
_THREE_COLUMNS = 70
_FOUR_COLUMNS = 116
# Beside the pad it is read from further away, and a large table's totals need more still.
_AT_A_GLANCE = 84
_SMALL_TABLE = 5
_WIDEST_FOR_A_NAME = 94
_LEAST_ROW = 28
_PRINTED_ROW = 34
_MOST_ROW = 46
_HEADINGS = 18
# The columns that a player's width has room for, with each one's share of it.
_COLUMNS = {
    _FOUR_COLUMNS: {"bid": 0.21, "won": 0.23, "pts": 0.26, "total": 0.3},
    0: {"bid": 0.29, "won": 0.33, "total": 0.38},
}
_FIRST_BIDDER = ft.TextStyle(decoration=ft.TextDecoration.UNDERLINE)
_SPECIALS = {"misere": "Misère", "forced-bid": "Forced"}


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
        most = min(min(self.columns.values()) * 0.9, self.row * 0.58)
        return grown(scale.LARGE_TEXT, most)


@dataclass(frozen=True)
class _Entries:
    """What is written for one player in one round."""

    # By column.
    figures: dict[str, str]
    made: bool
    is_misere: bool
    bids_first: bool


def whole_width(game: NominationGame) -> float:
    return _WIDE_LABEL + (_FOUR_COLUMNS + scale.GAP) * len(game.players)


def columns_that_fit(game: NominationGame, width: float) -> int:
    """Where it needs pages anyway, they have room for whole names."""
    room = width - _NARROW_LABEL - scale.SMALL_GAP
    if len(game.players) <= min(_SMALL_TABLE, room // _THREE_COLUMNS):
        return len(game.players)
    longest_word = max(ems(word) for name in game.players for word in name.split())
    for_a_name = min(_WIDEST_FOR_A_NAME, longest_word * scale.CAPTION + scale.GAP)
    return int(room // max(_THREE_COLUMNS, for_a_name))


def reads_at_a_glance(game: NominationGame, size: Size) -> bool:
    players = len(game.players)
    each = (size.width - _label_width(size.width, players) - scale.SMALL_GAP) / players
    least = _AT_A_GLANCE if players <= _SMALL_TABLE else _FOUR_COLUMNS
    if each < least or size.height < ROOM_FOR_A_TALL_HEAD:
        return False
    room = each - scale.GAP
    depth = NAME_TAB - scale.SMALL_GAP
    shown = (fit((name,), scale.TEXT, room, depth).words for name in game.players)
    return [words.split() for words in shown] == [name.split() for name in game.players]


def _label_width(width: float, seats: int) -> float:
    has_room = width >= _WIDE_LABEL + scale.SMALL_GAP + _AT_A_GLANCE * seats
    return _WIDE_LABEL if has_room else _NARROW_LABEL


def sheet(game: NominationGame, badges: tuple[Badge, ...], options: SheetOptions) -> ft.Control:
    seats = options.columns or range(len(game.players))
    records = list(game.counted_records if game.over else game.all_rounds())
    notes = [_note(game, record) for record in records]
    label = _label_width(options.width, len(seats))
    each = (options.width - label - scale.SMALL_GAP) / len(seats)
    head_size = HeadSize.on_a_sheet(options.height, each)
    top = head_size.height + _HEADINGS
    height = float(_PRINTED_ROW)
    if options.height:
        room = options.height - top - FOOT - NOTE * sum(map(bool, notes))
        height = min(_MOST_ROW, max(_LEAST_ROW, int(room / max(1, len(records)) * 10) / 10))
    measures = _Measures(game.players, seats, label, each, height)
    rows = [
        Do(_row, measures, record, options.state_of(game, index, record))
        for index, record in enumerate(records)
    ]
    head = _head(measures, badges, positions(game), head_size)
    rules_at = [label + measures.seat * position for position in range(len(seats))]
    noted = list(zip(rows, notes, strict=True))
    return ruled_card(game, options, (head, top), noted, height, rules_at)


def _note(game: NominationGame, record: Round) -> str:
    by_hand = ["slips entered by hand"] if record.by_hand else []
    joined = [f"{game.players[each.seat]} joined on {number(each.total)}" for each in record.starts]
    let_stand = [f"bids total {record.deal.cards}: let stand"] if record.let_stand else []
    return " · ".join(joined + adjustments_note(game, record) + by_hand + let_stand)


@memo
def _head(
    measures: _Measures, badges: tuple[Badge, ...], everyone: tuple[Position, ...], size: HeadSize
) -> ft.Control:
    heads = [Do(_seat_head, measures, badges[s], everyone[s], size) for s in measures.seats]
    return ft.Row(
        reusing(heads),
        spacing=0,
        height=size.height + _HEADINGS,
        margin=ft.Margin(measures.label, 0, 0, 0),
        vertical_alignment=ft.CrossAxisAlignment.START,
    )


def _seat_head(measures: _Measures, badge: Badge, position: Position, size: HeadSize) -> ft.Control:
    head = column_head(badge, position, size)
    titles: list[ft.Control] = [
        fitted(column, scale.CAPTION, theme.PENCIL, width=width, text_align=CENTRE)
        for column, width in measures.columns.items()
        # Too wide for a narrow column, and the total above it says what it is.
        if column != "total" or measures.seat >= _AT_A_GLANCE
    ]
    return ft.Column(
        [
            head,
            ft.Semantics(
                content=ft.Row(titles, spacing=0, width=measures.seat - scale.SMALL_GAP),
                exclude_semantics=True,
            ),
        ],
        width=measures.seat,
        spacing=0,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )


def _row(measures: _Measures, record: Round, state: RowState) -> SheetRow:
    index = state.index
    line = state.line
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
    is_wide = measures.label == _WIDE_LABEL
    mark = TRUMP_MARKS[deal.trump]
    suit = ft.TextSpan(mark, ft.TextStyle(color=theme.RED) if mark in RED_MARKS else None)
    special = _SPECIALS.get(deal.kind)
    if special and not is_wide:
        spans = [suit, ft.TextSpan(f"\n{special}")]
        return fitted(
            f"{index + 1}. ",
            scale.CAPTION,
            ink,
            600,
            spans=spans,
            style=TIGHT,
            text_align=CENTRE,
            width=measures.label,
        )
    words = f"{special or deal.cards} "
    numbered = 26 if is_wide else 20
    room = measures.label - numbered
    size = min(measures.type_size, (room - scale.HAIR) / ems(words + mark))
    parts: list[ft.Control] = [
        fitted(f"{index + 1}.", scale.CAPTION, theme.PENCIL, width=numbered, text_align=CENTRE),
        fitted(words, size, ink, 600, spans=[suit], width=room),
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
        is_misere=record.deal.kind == "misere",
        bids_first=seat == record.first,
    )


def _seat(measures: _Measures, entries: _Entries | None) -> ft.Control:
    if not entries:
        return fitted("out", scale.CAPTION, theme.PENCIL, width=measures.seat, text_align=CENTRE)
    columns = measures.columns
    figures = entries.figures
    size = measures.type_size
    points_in = "pts" if "pts" in columns else "won"
    if entries.is_misere and "pts" in figures:
        # Where only one of them fits, what the tricks cost says more than their number.
        figures = {**figures, points_in: figures["pts"]}
    cells: list[ft.Control] = []
    for column, width in columns.items():
        if column == "won" and entries.made:
            cells.append(_made(figures[column], size - 2, width))
        elif column in figures or "won" in figures:
            is_total = column == "total"
            is_a_loss = column == points_in and figures.get(column, "").startswith("−")
            cells.append(
                fitted(
                    figures.get(column, ""),
                    min(size, (width + 2) / (ems(figures.get(column, "")) or 1)),
                    theme.RED if is_a_loss else theme.INK,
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

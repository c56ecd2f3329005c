"""The Bid Whist scoresheet: a row a hand, and a column a side."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Hand, side_of
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist import words
from scorekeeper.ui.parts.badges import Badge, name_text
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, RIGHT, TIGHT, first_that_fits, fitted, span, wrapped
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.positions import Position, positions
from scorekeeper.ui.table.sheet import (
    RowState,
    SheetOptions,
    SheetRow,
    adjustments_note,
    ruled_card,
)
from scorekeeper.ui.table.sheet_heads import NAME_TAB, HeadSize, column_head, name_tab
from scorekeeper.ui.wording import RED_MARKS, number, signed

_ROW = 52
_NUMBER = 28
_SIDE_SHARE = 0.28
# For a pair whose names need three lines.
_TALL_TAB = 48
_LEAST_AT_A_GLANCE = Size(380, 260)
_STRUCK = ft.TextStyle(height=TIGHT.height, decoration=ft.TextDecoration.LINE_THROUGH)


@dataclass(frozen=True)
class _Measures:
    """What every row shares."""

    rules: Rules
    sides: tuple[Badge, ...]
    label: float
    side: float

    def player(self, seat: int) -> Badge:
        return self.sides[side_of(seat)].partner(seat // len(self.sides))


def reads_at_a_glance(size: Size) -> bool:
    return size.width >= _LEAST_AT_A_GLANCE.width and size.height >= _LEAST_AT_A_GLANCE.height


def sheet(game: BidWhistGame, sides: tuple[Badge, ...], options: SheetOptions) -> ft.Control:
    hands = list(game.rounds)
    if not game.over:
        # The contract card shows the auction, so the sheet waits for the result.
        hands[game.in_hand :] = [game.round_at(game.in_hand).cleared()]
    side = options.width * _SIDE_SHARE
    measures = _Measures(game.rules, sides, options.width - 2 * side - scale.SMALL_GAP, side)
    rows = [
        (
            Do(_row, measures, hand, game.round_number(at), options.state_of(game, at, hand)),
            _note(game, at, hand),
        )
        for at, hand in enumerate(hands)
    ]
    room = side - scale.GAP
    is_cut = any(fit(pair.names, scale.TEXT, room, NAME_TAB).is_cut for pair in sides)
    size = HeadSize.on_a_sheet(options.height, side, _TALL_TAB if is_cut else NAME_TAB)
    top = size.height if options.with_totals else size.tab + scale.SMALL_GAP
    head = _head(measures, positions(game) if options.with_totals else None, size, top)
    return ruled_card(
        game, options, (head, top), rows, _ROW, [measures.label, measures.label + side]
    )


def _note(game: BidWhistGame, index: int, hand: Hand) -> str:
    notes = adjustments_note(game, hand)
    if index >= len(game.counted_records):
        notes = [f"{note}, not counted" for note in notes]
    if hand.let_stand:
        notes.append("played under earlier rules")
    return " · ".join(notes)


@memo
def _head(
    measures: _Measures, both: tuple[Position, ...] | None, size: HeadSize, top: float
) -> ft.Control:
    heads = [
        column_head(side, both[at], size) if both else name_tab(side, size.width, size.tab)
        for at, side in enumerate(measures.sides)
    ]
    inset = ft.Margin(measures.label, 0, 0, 0)
    start = ft.CrossAxisAlignment.START
    return ft.Row(heads, spacing=0, height=top, margin=inset, vertical_alignment=start)


def _row(measures: _Measures, hand: Hand, numbered: int | None, state: RowState) -> SheetRow:
    line = state.line
    uncounted = hand.scored and not line
    cells = [Do(_number, numbered), Do(_what_happened, measures, hand, uncounted)]
    if line and (numbered or any(line.points)):
        scores = zip(line.points, line.totals, strict=True)
        cells += [Do(_score, points, total, measures.side) for points, total in scores]
    if not hand.scored:
        return SheetRow(cells, None, state)
    said = f"Thrown in, {words.result(measures.rules, hand)}"
    if contract := hand.contract:
        bid = f"{measures.player(contract.bidder).name} bid {words.contract_name(hand)}"
        said = f"Hand {numbered}, {bid}: {words.result(measures.rules, hand)}"
    return SheetRow(cells, said + (", not counted" if uncounted else ""), state)


def _number(numbered: int | None) -> ft.Control:
    written = f"{numbered}." if numbered else ""
    return fitted(written, scale.SMALL_TEXT, theme.PENCIL, width=_NUMBER, text_align=CENTRE)


def _what_happened(measures: _Measures, hand: Hand, uncounted: bool) -> ft.Control:
    room = measures.label - _NUMBER
    if not hand.scored:
        deals = f"{measures.player(hand.dealer).name} deals"
        return wrapped(deals, scale.TEXT, theme.PENCIL, room=room, depth=_ROW, width=room)
    if not (contract := hand.contract):
        return fitted("All passed", scale.TEXT, theme.PENCIL, width=room)
    bidder = measures.player(contract.bidder)
    bid = words.short_bid(contract.bid)
    mark = f" {words.trump_mark(hand) or hand.direction or ''}"
    style = _STRUCK if uncounted else TIGHT
    title = f"{bidder.name}, {bid}"
    size = min(scale.LARGE_TEXT, (room - scale.SMALL_GAP) / ems(title + mark))
    lines = []
    if size < scale.SMALL_TEXT:
        title = bid
        size = scale.SMALL_TEXT
        lines.append(name_text(bidder, size, room=room, style=style))
    suit = span(mark, size, theme.RED if mark.strip() in RED_MARKS else theme.INK, 700)
    lines.append(fitted(title, size, weight=700, spans=[suit], style=style))
    result = words.result(measures.rules, hand)
    result = first_that_fits([result, result.removesuffix(" tricks"), result.split(",")[0]], room)
    lines.append(fitted(result, size * 0.9, theme.PENCIL, room=room, style=TIGHT))
    return stack(lines, 0, tight=True, width=room)


def _score(points: int, total: int, width: float) -> ft.Control:
    """The running total, after what the hand added to it."""
    gain = fitted(
        signed(points) if points else "",
        scale.TEXT,
        theme.RED if points < 0 else theme.GREEN,
        700,
        room=width * 0.42,
        width=width * 0.42,
        text_align=RIGHT,
    )
    ink = theme.INK if points else theme.PENCIL
    running = fitted(
        number(total), scale.TITLE, ink, 800, room=width / 2, width=width / 2, text_align=CENTRE
    )
    return ft.Row([gain, running], spacing=0, width=width)

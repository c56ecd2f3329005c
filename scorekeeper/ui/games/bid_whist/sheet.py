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
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, span
from scorekeeper.ui.table.sheet import (
    RowState,
    SheetOptions,
    SheetRow,
    adjustments_note,
    column_head,
    leading,
    name_tab,
    ruled_card,
)
from scorekeeper.ui.wording import RED_MARKS, signed

_ROW, _NUMBER = 50, 32
_HEAD, _BARE_HEAD = 92, 32
_SIDE_SHARE = 0.24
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


def sheet(game: BidWhistGame, sides: tuple[Badge, ...], options: SheetOptions) -> ft.Control:
    hands = list(game.rounds)
    if not game.over:
        # The contract card shows the auction, so the sheet waits for the result.
        hands[game.in_hand :] = [game.round_at(game.in_hand).cleared()]
    side = options.width * _SIDE_SHARE
    measures = _Measures(game.rules, sides, options.width - 2 * side - scale.SMALL_GAP, side)
    rows = [
        (
            Do(_row, measures, hand, options.state_of(game, index, hand)),
            _note(game, index, hand),
        )
        for index, hand in enumerate(hands)
    ]
    totals = game.standing.totals if options.with_totals else None
    top = _HEAD if totals else _BARE_HEAD
    head = _head(measures, totals, leading(game), top)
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
    measures: _Measures, totals: tuple[int, ...] | None, leaders: tuple[int, ...], top: float
) -> ft.Control:
    width = measures.side
    heads = [
        column_head(side, totals[at], leads=at in leaders, width=width, size=scale.FIGURE)
        if totals
        else name_tab(side, width)
        for at, side in enumerate(measures.sides)
    ]
    inset, start = ft.Margin(measures.label, 0, 0, 0), ft.CrossAxisAlignment.START
    return ft.Row(heads, spacing=0, height=top, margin=inset, vertical_alignment=start)


def _row(measures: _Measures, hand: Hand, state: RowState) -> SheetRow:
    line, contract = state.line, hand.contract
    uncounted = hand.scored and not line
    cells = [Do(_number, state.index), Do(_what_happened, measures, hand, uncounted)]
    cells += [Do(_points, points, measures.side) for points in (line.points if line else ())]
    if not hand.scored:
        return SheetRow(cells, None, state)
    bid = (
        f"{measures.player(contract.bidder).name} bid {words.contract_name(hand)}: "
        if contract
        else ""
    )
    outcome = words.result(measures.rules, hand) + (", not counted" if uncounted else "")
    return SheetRow(cells, f"Hand {state.index + 1}, {bid}{outcome}", state)


def _number(index: int) -> ft.Control:
    return fitted(f"{index + 1}.", scale.SMALL_TEXT, theme.PENCIL, width=_NUMBER, text_align=CENTRE)


def _what_happened(measures: _Measures, hand: Hand, uncounted: bool) -> ft.Control:
    room, size, contract = measures.label - _NUMBER, scale.LARGE_TEXT, hand.contract
    if not hand.scored:
        dealer = measures.player(hand.dealer)
        return name_text(
            dealer, scale.TEXT, theme.PENCIL, 400, room=room, saying="{} deals", width=room
        )
    if not contract:
        return fitted("All passed", scale.TEXT, theme.PENCIL, width=room)
    mark = f" {words.trump_mark(hand) or hand.direction or ''}"
    title = name_text(
        measures.player(contract.bidder),
        size,
        room=room - ems(mark) * scale.TEXT - scale.SMALL_GAP,
        saying=f"{{}}, {words.short_bid(contract.bid)}",
        least=scale.CAPTION,
        spans=[span(mark, scale.TEXT, theme.RED if mark.strip() in RED_MARKS else theme.INK, 700)],
        style=_STRUCK if uncounted else TIGHT,
    )
    result = fitted(
        words.result(measures.rules, hand), scale.TEXT, theme.PENCIL, room=room, style=TIGHT
    )
    return stack([title, result], scale.HAIR, tight=True, width=room)


def _points(points: int, width: float) -> ft.Control:
    ink = theme.RED if points < 0 else theme.INK
    return fitted(
        signed(points) if points else "", scale.HEADING, ink, 700, width=width, text_align=CENTRE
    )

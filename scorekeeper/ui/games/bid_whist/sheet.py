"""The Bid Whist scoresheet: a row a hand, and a column a side."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist import words
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, fitted
from scorekeeper.ui.table.sheet import (
    RowState,
    SheetOptions,
    SheetRow,
    adjustments_note,
    column_head,
    leading,
    ruled_card,
)
from scorekeeper.ui.wording import RED_MARKS, signed

_ROW, _NUMBER = 40, 34
_HEAD, _BARE_HEAD = 92, 10
_SIDE_SHARE = 0.22
_STRUCK = ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH)


@dataclass(frozen=True)
class _Measures:
    """What every row shares."""

    rules: Rules
    players: tuple[str, ...]
    label: float
    side: float


def sheet(game: BidWhistGame, sides: tuple[Badge, ...], options: SheetOptions) -> ft.Control:
    hands = list(game.rounds)
    if not game.over:
        # The board shows the auction, so the sheet waits for the result.
        hands[game.in_hand :] = [game.round_at(game.in_hand).cleared()]
    side = options.width * _SIDE_SHARE
    measures = _Measures(game.rules, game.players, options.width - 2 * side - 10, side)
    rows = []
    for index, hand in enumerate(hands):
        row = Do(_row, measures, hand, options.state_of(game, index, hand))
        rows.append((row, " · ".join(adjustments_note(game, hand))))
    totals = game.standing.totals if options.with_totals else None
    top = _HEAD if totals else _BARE_HEAD
    return ruled_card(
        game,
        options,
        (_head(measures, sides, totals, leading(game), top), top),
        rows,
        _ROW,
        [measures.label, measures.label + side],
    )


@memo
def _head(
    measures: _Measures,
    sides: tuple[Badge, ...],
    totals: tuple[int, ...] | None,
    leaders: tuple[int, ...],
    top: float,
) -> ft.Control:
    heads = [
        column_head(
            side, totals[column], leads=column in leaders, width=measures.side, size=scale.FIGURE
        )
        if totals
        else ft.Container(width=measures.side, height=top, bgcolor=side.fill)
        for column, side in enumerate(sides)
    ]
    return ft.Row([ft.Container(width=measures.label), *heads], spacing=0, height=top)


def _row(measures: _Measures, hand: Hand, state: RowState) -> SheetRow:
    index, line = state.index, state.line
    players, contract, room = measures.players, hand.contract, measures.label - _NUMBER
    outcome = words.result(measures.rules, hand) if hand.scored else f"{players[hand.dealer]} deals"
    title = f"{players[contract.bidder]} · {words.short_bid(contract.bid)} " if contract else ""
    mark = words.trump_mark(hand) or hand.direction or ""
    spans = [
        ft.TextSpan(mark, ft.TextStyle(color=theme.RED) if mark in RED_MARKS else None),
        ft.TextSpan(f" {outcome}", ft.TextStyle(color=theme.PENCIL, weight=ft.FontWeight.W_400)),
    ]
    uncounted = hand.scored and not line
    size = max(11, min(18, room / ems(title + mark + outcome)))
    cells: list[ft.Control] = [
        fitted(str(index + 1), scale.TEXT, theme.PENCIL, width=_NUMBER, text_align=CENTRE),
        fitted(
            title,
            size,
            weight=700,
            spans=spans,
            width=room,
            overflow=ft.TextOverflow.ELLIPSIS,
            style=_STRUCK if uncounted else None,
        ),
    ]
    for points in line.points if line else ():
        cells.append(
            fitted(
                signed(points) if points else "",
                scale.HEADING,
                theme.RED if points < 0 else theme.INK,
                700,
                width=measures.side,
                text_align=CENTRE,
            )
        )
    name = None
    if hand.scored:
        bidder = f"{players[contract.bidder]} bid {words.contract_name(hand)}: " if contract else ""
        name = f"Hand {index + 1}, {bidder}{outcome}{', not counted' if uncounted else ''}"
    return SheetRow([Do(list(cells).__getitem__, at) for at in range(len(cells))], name, state)

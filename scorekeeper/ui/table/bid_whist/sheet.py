"""The Bid Whist scoresheet: both scores, the race to the target, and a line a hand."""

import flet as ft

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.standing import Line
from scorekeeper.ui import theme
from scorekeeper.ui.parts.bars import meter
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import fitted, spoken
from scorekeeper.ui.table.bid_whist.words import hand_title, result
from scorekeeper.ui.table.paper import (
    Paper,
    adjustments_note,
    column_head,
    pill,
    ruled_card,
    ruled_row,
    starred,
)
from scorekeeper.ui.visit import Do
from scorekeeper.ui.wording import RED_SUITS, SUIT_MARKS, number, short_names, signed

WHOLE_WIDTH = 340
_MOST_DOTS = 11


def sheet(game: BidWhistGame, paper: Paper) -> ft.Control:
    room = paper.height or 999
    top, height = (164, 64) if room >= 400 and paper.width >= 420 else (72, 44)
    side = paper.width * 0.28
    label = paper.width - 2 * side
    lines, hands = game.standing.lines, list(game.rounds)
    if not game.over and game.in_hand == len(hands):
        hands.append(game.round_at(game.in_hand))
    rows = []
    for index, hand in enumerate(hands):
        line = lines[index] if index < len(lines) else None
        dealer = game.players[hand.dealer]
        title = hand_title(game, hand) if hand.contract or hand.scored else "Bidding"
        detail = f"{result(game, hand)} · {dealer} dealt" if hand.scored else f"{dealer} deals"
        struck = game.standing.played_out and not line
        if struck:
            detail = "Not counted: the game was over"
        looks = (label, side, height), paper.ground(index), paper.opener(index, hand)
        row = Do(_row, index, hand, title, detail, line, struck, *looks)
        rows.append((row, " · ".join(adjustments_note(game, hand))))
    short = short_names(game.players, max(3, int(side / 17)))
    shown = tuple(" & ".join(short[seat] for seat in seats) for seats in game.columns)
    sides = game.column_names, shown, game.standing.totals, starred(game)
    head = _head(*sides, game.rules.target, label, side, top)
    return ruled_card(paper, (head, top), rows, height, [label, label + side])


@memo
def _head(
    names: tuple[str, ...],
    shown: tuple[str, ...],
    totals: tuple[int, ...],
    leaders: tuple[int, ...],
    target: int,
    label: float,
    side: float,
    top: float,
) -> ft.Control:
    size = 84 if top > 100 else 32
    heads: list[ft.Control] = [
        ft.Column(
            [
                column_head(name, shown[column], totals[column], column in leaders, side, size),
                _race(totals[column], target, side - 24, 18 if top > 100 else 8),
            ],
            width=side,
            spacing=4 if top > 100 else 0,
            alignment=ft.MainAxisAlignment.CENTER,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        for column, name in enumerate(names)
    ]
    return ft.Row([ft.Container(width=label), *heads], spacing=0, height=top)


def _race(total: int, target: int, width: float, most: float) -> ft.Control:
    """Below zero, the dots fill in red."""
    reached = min(abs(total), target)
    if target > _MOST_DOTS:
        return spoken(f"{total} of {target}", meter(reached / target if total > 0 else 0, width))
    size = min(most, width / target - 3)
    colour = theme.RED if total < 0 else theme.GREEN
    dots: list[ft.Control] = [
        ft.Container(
            width=size,
            height=size,
            **theme.rounded(size),
            border=ft.Border.all(min(2, size / 6), colour),
            bgcolor=colour if dot < reached else None,
        )
        for dot in range(target)
    ]
    return ft.Row(dots, spacing=3, tight=True)


def _row(
    index: int,
    hand: Hand,
    title: str,
    detail: str,
    line: Line | None,
    struck: bool,
    sizes: tuple[float, float, float],
    ground: str | None,
    press: Do | None,
) -> ft.Control:
    label, side, height = sizes
    large = min(19, height * 0.34)
    red = ft.TextStyle(color=theme.RED) if hand.trump in RED_SUITS else None
    words: list[ft.Control] = [
        fitted(
            title,
            large,
            theme.PENCIL if struck else theme.INK,
            600,
            room=label - 20 - large * bool(hand.trump),
            spans=[ft.TextSpan(f" {SUIT_MARKS[hand.trump]}", red)] if hand.trump else None,
            style=ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH) if struck else None,
        ),
        fitted(detail, min(14, height * 0.27), theme.PENCIL, room=label),
    ]
    inset = ft.Margin(12, 0, 4, 0)
    cells: list[ft.Control] = [
        ft.Column(words, width=label - 16, margin=inset, spacing=0, tight=True)
    ]
    if line:
        cells += [
            _points(points, total, side, large + 3)
            for points, total in zip(line.points, line.totals, strict=True)
        ]
    name = f"Hand {index + 1}, {title}, {detail}" if hand.scored else None
    return ruled_row(cells, name, height, ground, press)


def _points(points: int, total: int, width: float, size: float) -> ft.Control:
    figures: list[ft.Control] = []
    if points > 0:
        figures.append(pill(signed(points), size, size * 2.3))
    elif points:
        figures.append(fitted(signed(points), size, theme.RED, 700))
    if points:
        figures.append(fitted(number(total), size, weight=700, room=width / 2 - 8))
    return ft.Row(figures, width=width, spacing=8, alignment=ft.MainAxisAlignment.CENTER)

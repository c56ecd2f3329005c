"""A few cards, fanned as in a hand."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.text import TIGHT, fitted
from scorekeeper.ui.wording import RED_MARKS

# Of the fan's height.
_CARD_HEIGHT = 0.88
_CARD_WIDTH = 0.62
_SPREAD = 0.24
_WHOLE_WIDTH = 1.36
_TILT = 0.22


def fan(cards: Sequence[str], height: float) -> ft.Control:
    """Each card is its rank and then its suit's mark."""
    width = height * _WHOLE_WIDTH
    middle = (len(cards) - 1) / 2
    drawn = [
        ft.Container(
            _face(card, height),
            left=(width - height * _CARD_WIDTH) / 2 + (at - middle) * height * _SPREAD,
            top=height * (0.02 + 0.04 * abs(at - middle)),
            width=height * _CARD_WIDTH,
            height=height * _CARD_HEIGHT,
            rotate=(at - middle) * _TILT,
            bgcolor=theme.SLIP,
            border=ft.Border.all(1.5, theme.CARD_EDGE),
            **theme.rounded(max(scale.BAR_CORNER, height / 18)),
        )
        for at, card in enumerate(cards)
    ]
    return ft.Stack(list(drawn), width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)


def _face(card: str, height: float) -> ft.Control:
    rank = card[:-1]
    suit = card[-1]
    ink = theme.DARK_RED if suit in RED_MARKS else theme.ON_KEY
    corner = fitted(
        f"{rank}\n{suit}",
        height * 0.13,
        ink,
        800,
        style=TIGHT,
        left=height * 0.04,
        top=height * 0.04,
    )
    pip = fitted(suit, height * 0.34, ink, style=TIGHT, right=height * 0.08, bottom=height * 0.14)
    return ft.Stack([corner, pip])

"""Who won, as it is shown at the end and in a game's picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.line_breaks import LINE_HEIGHT, Fit, fit
from scorekeeper.ui.parts.motion import celebration
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown, spoken
from scorekeeper.ui.wording import outcome


class VerdictLine(NamedTuple):
    """Some words about who won."""

    words: str
    size: float
    # How many lines of that size they may fill.
    depth: float


class WinnerCard(NamedTuple):
    """With its height, since what lies under it takes the rest."""

    control: ft.Control
    height: float


def winner_card(
    game: AnyGame,
    verdict_for: Callable[[AnyGame, float], list[VerdictLine]],
    width: float,
    largest: float,
    above: str,
    below: Sequence[str] = (),
    *,
    least_height: float = 0,
    celebrates: bool = False,
) -> WinnerCard:
    """The winner's name is as large as fits, and wraps rather than be cut."""
    room = width - 2 * scale.INSET
    ink = theme.ON_KEY if game.winning_columns else theme.CHALK

    def fitting(words: str, size: float, lines: float) -> Fit:
        return fit((words,), size, room, size * LINE_HEIGHT * lines)

    def drawn(line: Fit, weight: int) -> ft.Text:
        return fitted(*line, ink, weight, text_align=CENTRE, style=TIGHT)

    top = fitting(above.upper(), scale.SMALL_TEXT, 2)
    who_won = [VerdictLine(outcome(game), scale.TITLE, 2)]
    if game.winning_columns:
        who_won = verdict_for(game, largest)
    main = [fitting(*line) for line in who_won]
    small = grown(min(scale.LARGE_TEXT, largest * 0.3), scale.HEADING)
    highlights = [fitting(f"★ {words}", small, 3) for words in below]
    verdict = stack([drawn(line, 800) for line in main], scale.SMALL_GAP)
    parts = [
        spoken(above, drawn(top, 700)),
        spoken(outcome(game), verdict, header=True, live_region=True),
        *(spoken(words, drawn(line, 700)) for words, line in zip(below, highlights, strict=True)),
    ]
    lines = (top, *main, *highlights)
    height = max(least_height, round(sum(line.height + scale.GAP for line in lines) + scale.MARGIN))
    card = ft.Container(
        stack(parts, scale.GAP, alignment=ft.MainAxisAlignment.CENTER),
        width=width,
        height=height,
        bgcolor=theme.BID if game.winning_columns else theme.RAISED,
        **theme.rounded(scale.CARD_CORNER),
    )
    burst = [celebration(width, height)] if celebrates and game.winning_columns else []
    return WinnerCard(ft.Stack([card, *burst]), height)


def winners_unbroken(game: AnyGame) -> list[str]:
    """So that a line breaks between names, and not inside one."""
    sides = (game.names_by_column[column] for column in game.winning_columns)
    return [" & ".join(name.replace(" ", "\u00a0") for name in side) for side in sides]

"""A game's totals in order of place, with the winner's lit."""

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.parts.text import CENTRE, TIGHT, text
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import number, place_name

_NARROWEST_SCORE = 60
_WIDEST_FOR_A_NAME = 130


def score_tiles(game: AnyGame, width: float) -> ft.Control:
    grow = this_session().text_scale
    longest_word = max(ems(word) for name in game.column_names for word in name.split())
    narrowest = max(_NARROWEST_SCORE, longest_word * scale.CAPTION + scale.GAP) * grow
    widest = _WIDEST_FOR_A_NAME * len(game.names_by_column[0]) * grow
    across = min(len(game.columns), max(1, int(width // narrowest)))
    each = min(size_of_each(width, across, scale.HAIR), widest)
    return ft.Row(
        [_tile(game, column, each) for column in game.standing.ranked],
        wrap=True,
        spacing=scale.HAIR,
        run_spacing=scale.SMALL_GAP,
        width=width,
        vertical_alignment=ft.CrossAxisAlignment.START,
    )


def _tile(game: AnyGame, column: int, width: float) -> ft.Control:
    won = column in game.winning_columns
    room = width / this_session().text_scale - scale.GAP
    name, size = fit(game.names_by_column[column], scale.SMALL_TEXT, room, scale.FIGURE)
    if not game.standing.places[column]:
        name += f"\n{place_name(game, column)}"
    faint = theme.ON_KEY if won else theme.PENCIL
    score = text(
        number(game.standing.totals[column]),
        scale.HEADING,
        theme.ON_KEY if won else theme.INK,
        800,
        spans=[
            ft.TextSpan(f"\n{name}", ft.TextStyle(size, weight=ft.FontWeight.W_500, color=faint))
        ],
        style=TIGHT,
        text_align=CENTRE,
        width=width,
    )
    if not won:
        score.margin = ft.Margin.symmetric(vertical=scale.SMALL_GAP)
        return score
    inset = ft.Padding.symmetric(vertical=scale.SMALL_GAP)
    return ft.Container(score, bgcolor=theme.BID, padding=inset, **theme.rounded(scale.GAP))

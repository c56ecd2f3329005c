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
    standing = game.standing
    longest_word = max(ems(word) for name in game.column_names for word in name.split())
    narrowest = max(_NARROWEST_SCORE, longest_word * scale.CAPTION + scale.GAP)
    across = min(len(game.columns), max(1, int(width // (narrowest * grow))))
    widest = _WIDEST_FOR_A_NAME * len(game.names_by_column[0]) * grow
    each = min(size_of_each(width, across, scale.HAIR), widest)
    cells: list[ft.Control] = []
    for column in standing.ranked:
        won = column in game.winning_columns
        name, size = fit(
            game.names_by_column[column], scale.SMALL_TEXT, each / grow - scale.GAP, scale.FIGURE
        )
        unplaced = "" if standing.places[column] else f"\n{place_name(game, column)}"
        style = ft.TextStyle(
            size, weight=ft.FontWeight.W_500, color=theme.ON_KEY if won else theme.PENCIL
        )
        cell = text(
            number(standing.totals[column]),
            scale.HEADING,
            theme.ON_KEY if won else theme.INK,
            800,
            spans=[ft.TextSpan(f"\n{name}{unplaced}", style)],
            style=TIGHT,
            text_align=CENTRE,
            width=each,
            margin=None if won else ft.Margin.symmetric(vertical=scale.SMALL_GAP),
        )
        inset = ft.Padding.symmetric(vertical=scale.SMALL_GAP)
        cells.append(
            ft.Container(cell, bgcolor=theme.BID, padding=inset, **theme.rounded(scale.GAP))
            if won
            else cell
        )
    top = ft.CrossAxisAlignment.START
    return ft.Row(
        cells,
        wrap=True,
        spacing=scale.HAIR,
        run_spacing=scale.SMALL_GAP,
        width=width,
        vertical_alignment=top,
    )

"""The leaderboard's columns, and its table."""

from collections.abc import Callable, Sequence

import flet as ft

from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.charts import trend
from scorekeeper.ui.parts.frames import roomy, stack
from scorekeeper.ui.parts.lists import FigureTable
from scorekeeper.ui.parts.text import CENTRE, fitted, spoken
from scorekeeper.ui.records.columns import WINS, Column

RECENT = 12
_TREND_WIDTH, _TREND_HEIGHT = 110, 30

Ranked = tuple[int, Placings]


def ranked(board: Sequence[Placings], kind: str, column: Column = WINS) -> list[Ranked]:
    """Each with its rank, which equals share."""
    by = column, WINS, VIEWS[kind].tie_break
    merits = [
        ([-column.merit(placings) for column in by], placings.name, at)
        for at, placings in enumerate(board)
    ]
    ranks: list[Ranked] = []
    previous = None
    for position, (merit, _, at) in enumerate(sorted(merits), 1):
        ranks.append((ranks[-1][0] if merit == previous else position, board[at]))
        previous = merit
    return ranks


def ranking_table(
    ranks: Sequence[Ranked],
    kind: str,
    sorted_by: Column,
    sort: Callable[[Column], object],
    open_player: Callable[[int], object],
) -> ft.Control:
    table, wide = FigureTable(VIEWS[kind].leaderboard, sorted_by), roomy(scale.TWO_TILES)
    rank_width = scale.SMALL_DISC if wide else scale.INSET

    def row(rank: int, placings: Placings) -> ft.Control:
        first = placings.players[0]
        before: list[ft.Control] = [
            fitted(str(rank), scale.TEXT, theme.PENCIL, room=rank_width, width=rank_width)
        ]
        after = []
        if wide:
            before.append(disc(badge_of(*placings.players), scale.DISC))
            colour = theme.PLAYER_COLOURS[first.colour].line
            after.append(trend(placings.places[-RECENT:], _TREND_WIDTH, _TREND_HEIGHT, colour))
        name = placings.name
        return table.row(
            f"{rank}. {name}", name, placings, Do(open_player, first.id), before, after
        )

    heads = table.headings(sort)
    if wide:
        recent = f"Last {RECENT} games"
        words = fitted(
            recent, scale.SMALL_TEXT, theme.PENCIL, 500, width=_TREND_WIDTH, text_align=CENTRE
        )
        heads.append(spoken("Form", words))
    headings = ft.Row(heads, spacing=0, alignment=ft.MainAxisAlignment.END)
    return stack([headings, *(row(*each) for each in ranks)], 0)

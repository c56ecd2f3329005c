"""The leaderboard's columns, and its table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import flet as ft

from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui import theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import TOUCH, pressable
from scorekeeper.ui.parts.charts import trend
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import CENTRE, fitted, spoken
from scorekeeper.ui.wording import number

RECENT = 12
_ROW, _TREND, _WIDE = 56, 110, 560
# What a phone gives to all of a row's figures.
_NARROW_FIGURES = 200
_RULED = ft.Border(top=ft.BorderSide(1, theme.RULE))


@dataclass(frozen=True)
class Column:
    """One figure for each player. More merit ranks higher."""

    heading: str
    merit: Callable[[Placings], float]
    shown: Callable[[Placings], str]
    # What follows the figure on the podium.
    unit: str = ""


GAMES_PLAYED = Column("Games", lambda p: p.games, lambda p: f"{p.games:,}", " games")
WINS = Column("Wins", lambda p: p.wins, lambda p: f"{p.wins:,}", " wins")
WON = Column("Won", lambda p: p.wins / p.games, lambda p: f"{p.wins / p.games:.0%}")
PLACE = Column("Place", lambda p: -p.average_place, lambda p: f"{p.average_place:.1f}")
POINTS = Column("Points", lambda p: p.points, lambda p: number(p.points), " points")


def columns_for(kind: str) -> list[Column]:
    """The fourth breaks a tie for wins."""
    if feats := VIEWS[kind].feats_heading:
        return [
            GAMES_PLAYED,
            WINS,
            WON,
            POINTS,
            Column(feats, lambda p: p.feats, lambda p: str(p.feats)),
        ]
    return [GAMES_PLAYED, WINS, WON, PLACE]


def ranked(
    board: Sequence[Placings], kind: str, heading: str = WINS.heading
) -> list[tuple[int, Placings]]:
    """Each with its rank, which equals share."""
    columns = columns_for(kind)
    by = next((column for column in columns if column.heading == heading), WINS), WINS, columns[3]
    merits = [
        ([-column.merit(placings) for column in by], placings.name, at)
        for at, placings in enumerate(board)
    ]
    ranks: list[tuple[int, Placings]] = []
    previous = None
    for position, (merit, _, at) in enumerate(sorted(merits), 1):
        ranks.append((ranks[-1][0] if merit == previous else position, board[at]))
        previous = merit
    return ranks


def ranking_table(
    ranks: Sequence[tuple[int, Placings]],
    kind: str,
    heading: str,
    width: float,
    sort: Callable[[str], object],
    open_player: Callable[[int], object],
) -> ft.Control:
    columns, wide = columns_for(kind), width >= _WIDE
    cell, lead = (62, 76) if wide else (min(50, _NARROW_FIGURES / len(columns)), 20)
    name_width = width - lead - cell * len(columns) - (_TREND if wide else 0)

    def head(column: Column) -> ft.Control:
        sorted_by = column.heading == heading
        words = fitted(
            column.heading + (" ↓" if sorted_by and wide else ""),
            15 if wide else 11,
            theme.INK if sorted_by else theme.PENCIL,
            700 if sorted_by else 500,
            room=cell - 4,
            least=9,
        )
        return pressable(
            words,
            f"Sort by {column.heading}",
            Do(sort, column.heading),
            chosen=sorted_by,
            width=cell,
            height=TOUCH,
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.PAPER,
        )

    def row(rank: int, placings: Placings) -> ft.Control:
        cells: list[ft.Control] = [
            fitted(
                str(rank), 16, theme.PENCIL, room=30 if wide else lead, width=30 if wide else lead
            )
        ]
        if wide:
            cells.append(
                ft.Container(
                    disc(badge_of(*placings.players), 36),
                    width=lead - 30,
                    alignment=ft.Alignment.CENTER_LEFT,
                )
            )
        cells.append(
            fitted(placings.name, 18, weight=700, room=name_width, least=13, width=name_width)
        )
        cells += [
            fitted(
                c.shown(placings),
                17,
                weight=800 if c.heading == heading else 400,
                room=cell,
                width=cell,
                text_align=CENTRE,
            )
            for c in columns
        ]
        if wide:
            cells.append(
                trend(
                    placings.places[-RECENT:],
                    _TREND,
                    30,
                    theme.PLAYER_COLOURS[placings.players[0].colour].line,
                )
            )
        said = ", ".join(f"{column.heading} {column.shown(placings)}" for column in columns)
        return pressable(
            ft.Row(cells, spacing=0),
            f"{rank}. {placings.name}: {said}",
            Do(open_player, placings.players[0].id),
            height=_ROW,
            border=_RULED,
        )

    heads = [ft.Container(width=lead + name_width), *map(head, columns)]
    if wide:
        heads.append(
            spoken(
                "Form",
                fitted(
                    f"Last {RECENT} games", 14, theme.PENCIL, 500, width=_TREND, text_align=CENTRE
                ),
            )
        )
    return stack([ft.Row(heads, spacing=0), *(row(*each) for each in ranks)], 0)

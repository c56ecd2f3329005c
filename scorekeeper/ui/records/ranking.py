"""Putting players in order, and saying who is champion and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.rules.words import count
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.records.columns import AVERAGE_POINTS, BY_POINTS, POINTS, WINS, Column
from scorekeeper.ui.wording import some_of

GAMES_FOR_A_RATE = 5
# A whole table can be joint champions.
MOST_NAMED = 12

Ranked = tuple[int, Placings]


@dataclass(frozen=True)
class Champions:
    """One, unless nothing parts them."""

    placings: tuple[Placings, ...]
    why: str

    @property
    def name(self) -> str:
        return some_of([each.name for each in self.placings], MOST_NAMED)


def ranked(board: Sequence[Placings], kind: str, column: Column = WINS) -> list[Ranked]:
    """Each with its rank, which equals share."""
    first = column.merit
    last = VIEWS[kind].tie_break.merit
    merits = sorted(
        (-first(p), -p.wins, -last(p), p.players[0].name, at) for at, p in enumerate(board)
    )
    # Those who are level on points are joint champions, whatever their wins.
    deciding = 1 if column in BY_POINTS else 3
    ranks: list[Ranked] = []
    previous = None
    for position, merit in enumerate(merits, 1):
        rank = ranks[-1][0] if merit[:deciding] == previous else position
        ranks.append((rank, board[merit[-1]]))
        previous = merit[:deciding]
    return ranks


def games_needed(board: Sequence[Placings], column: Column) -> int:
    """To be ranked by this column. Where nobody has played enough, it is the most played."""
    most = max((placings.games for placings in board), default=0)
    return min(GAMES_FOR_A_RATE, most) if column.is_a_rate else 0


def champions(board: Sequence[Placings], kind: str) -> Champions | None:
    if not (most := max((placings.wins for placings in board), default=0)):
        return None
    level = ranked([placings for placings in board if placings.wins == most], kind)
    first = tuple(placings for rank, placings in level if rank == 1)
    view = VIEWS[kind]
    wins = count(most, "win")
    why = f"{wins} each" if first[1:] else f"{wins} in {count(first[0].games, 'game')}"
    if beaten := [placings.name for rank, placings in level if rank > 1]:
        why = f"{wins}, like {some_of(beaten)}, and {view.tie_broken_by}"
    elif first[1:]:
        why += f", and the same {view.tie_break.heading.lower()}"
    return Champions(first, why)


def champions_on_points(ranks: Sequence[Ranked], column: Column) -> Champions:
    first = tuple(placings for rank, placings in ranks if rank == 1)
    figure = column.shown(first[0])
    points = f"{figure} points a game" if column == AVERAGE_POINTS else f"{figure} points"
    if len(first) > 1:
        return Champions(first, f"{points} each")
    return Champions(
        first, f"{points} {'in' if column == POINTS else 'over'} {count(first[0].games, 'game')}"
    )

"""Putting a leaderboard in order, and choosing its champions."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.stats.leaderboard import Placings

GAMES_FOR_A_RATE = 5

# More is better.
Merit = Callable[[Placings], float]


def wins(placings: Placings) -> float:
    return placings.wins


def games(placings: Placings) -> float:
    return placings.games


def win_rate(placings: Placings) -> float:
    return placings.wins / placings.games


def average_place(placings: Placings) -> float:
    return -placings.average_place


def points(placings: Placings) -> float:
    return placings.points


def average_points(placings: Placings) -> float:
    return placings.average_points


# These say little about someone with few games.
_RATES = win_rate, average_place, average_points
# These compare only among games of one name.
BY_POINTS = points, average_points


# Equals share a number.
Rank = tuple[int, Placings]


class Champions(NamedTuple):
    """One, unless nothing parts them."""

    first: tuple[Placings, ...]
    merit: Merit
    # Those with as many wins, who lose the tie-break.
    beaten: tuple[Placings, ...] = ()


def tie_break(kind: str) -> Merit:
    """For those who have as many wins. Of only two sides, a place says no more than a win does."""
    return points if GAMES[kind].has_partners else average_place


def games_needed(board: Sequence[Placings], merit: Merit) -> int:
    """To be ranked by it. Where nobody has played enough, it is the most played."""
    most = max((placings.games for placings in board), default=0)
    return min(GAMES_FOR_A_RATE, most) if merit in _RATES else 0


def ranked(board: Sequence[Placings], kind: str, merit: Merit = wins) -> list[Rank]:
    """Without those who have too few games."""
    needed = games_needed(board, merit)
    last_resort = tie_break(kind)
    entries = [
        ((merit(placings), placings.wins, last_resort(placings)), placings)
        for placings in sorted(board, key=lambda placings: placings.players[0].name)
        if placings.games >= needed
    ]
    entries.sort(key=itemgetter(0), reverse=True)
    # Those who are level on points share a rank, whatever their wins.
    deciding = 1 if merit in BY_POINTS else 3
    first_positions: dict[tuple[float, ...], int] = {}
    ranks = []
    for position, (merits, placings) in enumerate(entries, 1):
        ranks.append((first_positions.setdefault(merits[:deciding], position), placings))
    return ranks


def champions(board: Sequence[Placings], kind: str, merit: Merit = wins) -> Champions | None:
    """By wins, unless the board is ranked by points. None if nobody has won."""
    most = max((placings.wins for placings in board), default=0)
    if not most:
        return None
    if merit in BY_POINTS:
        return Champions(_first(ranked(board, kind, merit)), merit)
    level = ranked([placings for placings in board if placings.wins == most], kind)
    beaten = tuple(placings for rank, placings in level if rank > 1)
    return Champions(_first(level), wins, beaten)


def _first(ranks: Sequence[Rank]) -> tuple[Placings, ...]:
    return tuple(placings for rank, placings in ranks if rank == 1)

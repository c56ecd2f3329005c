"""All that is ever made of the numbers themselves. Each gives only a reason to ask."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.column import Column

# Fewer games or scores than these rise together too often by chance.
_FEWEST_RISING_GAMES = 3
_FEWEST_RISES = 4

Totals = Mapping[str, int]


def about_the_games(games: Sequence[Totals]) -> str | None:
    """`games` are in the order of their dates."""
    if all(set(game.values()) <= {0, 1} for game in games):
        return "Every number is 0 or 1"
    if all(min(game.values()) == 1 and max(game.values()) <= len(game) for game in games):
        return "The numbers look like places"
    scores: dict[str, list[int]] = defaultdict(list)
    for game in games:
        for name, total in game.items():
            scores[name].append(total)
    rises = [later - earlier for each in scores.values() for earlier, later in pairwise(each)]
    enough = len(games) >= _FEWEST_RISING_GAMES and len(rises) >= _FEWEST_RISES
    if enough and min(rises) >= 0 and any(rises):
        return "Nobody’s score ever falls, as in a season’s totals so far"
    return None


def about_a_player(column: Column, players: Sequence[Column]) -> str | None:
    others = [other for other in players if other is not column]
    if len(column.values) > 2 and not _is_whole(column) and any(map(_is_whole, others)):
        return "is mostly not whole numbers"
    # Partners who are listed singly have each other's scores.
    if len(others) < 2 or any(other.cells == column.cells for other in others):
        return None
    if len(column.cells) > 1:
        if all(cells.whole(own) == sum(_beside(others, row)) for row, own in column.cells.items()):
            return "is always the sum of the others"
        if all(_is_the_highest(own, _beside(others, row)) for row, own in column.cells.items()):
            return "is always the highest of the others"
    return None


class Sums:
    """Each player's, over some rows."""

    def __init__(self) -> None:
        self._totals: Counter[str] = Counter()
        self._rows = 0

    def add(self, scores: Totals) -> None:
        self._totals.update(scores)
        self._rows += 1

    def clear(self) -> None:
        self._totals.clear()
        self._rows = 0

    def are(self, scores: Totals) -> bool:
        return self._rows > 1 and scores == dict(self._totals)


def _is_whole(column: Column) -> bool:
    return column.mostly(lambda cell: cells.whole(cell) is not None or not cells.has_digits(cell))


def _beside(columns: Sequence[Column], row: int) -> list[int]:
    numbers = (cells.whole(column.cells.get(row, "")) for column in columns)
    return [number for number in numbers if number is not None]


def _is_the_highest(cell: str, others: Sequence[int]) -> bool:
    return bool(others) and cells.whole(cell) == max(others)

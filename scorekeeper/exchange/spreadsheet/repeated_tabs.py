"""Two tabs that give one game different scores, as when it was corrected on only one."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from scorekeeper.exchange.spreadsheet.grouping import SheetGame
from scorekeeper.exchange.spreadsheet.questions import TabsDisagree
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.review import Review
from scorekeeper.when import full_date


def without_the_wrong_ones(games: Sequence[SheetGame], review: Review) -> list[SheetGame]:
    by_table: dict[object, dict[str, list[SheetGame]]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        if game.table.tab:
            by_table[game.rows[0].when, frozenset(_totals(game))][game.table.tab].append(game)
    wrong: set[SheetGame] = set()
    for by_tab in by_table.values():
        for first, second in combinations(by_tab.values(), 2):
            wrong.update(_wrong_ones(_only_in(first, second), _only_in(second, first), review))
    for game in wrong:
        game.table.left_out.update({row.number: "another tab corrects it" for row in game.rows})
    return [game for game in games if game not in wrong]


def _totals(game: SheetGame) -> dict[str, int]:
    return {name_key(name): total for name, total in game.totals()}


def _only_in(games: Sequence[SheetGame], others: Sequence[SheetGame]) -> list[SheetGame]:
    theirs = {frozenset(_totals(other).items()) for other in others}
    return [game for game in games if frozenset(_totals(game).items()) not in theirs]


def _wrong_ones(first: list[SheetGame], second: list[SheetGame], review: Review) -> list[SheetGame]:
    if not (first and second):
        return []
    one = first[0]
    other = second[0]
    example = f"{full_date(one.rows[0].when.day)} has {_said(one)} in one, and {_said(other)}"
    rows = [row.number for row in other.rows]
    answer = review.ask(TabsDisagree(one.table, other.table, f"{example} in the other", rows))
    return {TabsDisagree.FIRST: second, TabsDisagree.SECOND: first}.get(answer, [])


def _said(game: SheetGame) -> str:
    return ", ".join(f"{name} {total}" for name, total in game.totals())

"""One game that a file may hold twice: on two tabs that disagree, or once from each side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import combinations, islice

from scorekeeper.exchange.spreadsheet.grouping import SheetGame
from scorekeeper.exchange.spreadsheet.row_questions import SameResultAgain, TabsDisagree
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.review import LEAVE_OUT, Review

# No day has as many games as this, unless one date was given to a whole file.
_MOST_COMPARED = 50

# Each name with its total.
NamedTotals = frozenset[tuple[str, int]]
NamedTotalsByGame = dict[SheetGame, NamedTotals]


def without_repeats(games: Sequence[SheetGame], review: Review) -> list[SheetGame]:
    by_day: dict[date, list[SheetGame]] = defaultdict(list)
    for game in games:
        by_day[game.when.day].append(game)
    repeats: dict[SheetGame, str] = {}
    for of_one_day in by_day.values():
        if len(of_one_day) > 1:
            repeats |= _repeats_among(of_one_day, review)
    for game, why in repeats.items():
        game.leave_out(why)
    return [game for game in games if game not in repeats]


def _repeats_among(games: Sequence[SheetGame], review: Review) -> dict[SheetGame, str]:
    """Each with why it is left out."""
    by_tab: dict[str, NamedTotalsByGame] = defaultdict(dict)
    for game in games:
        by_tab[game.table.tab][game] = frozenset(_in_order(game))
    repeats = {}
    for results in by_tab.values():
        for game in _mirrored(results, review):
            repeats[game] = "it repeats a game"
    for first, second in combinations(by_tab.values(), 2):
        for one, other in _versions(_only_in(first, second), _only_in(second, first)):
            if wrong := _the_wrong_one(one, other, review):
                repeats[wrong] = "another tab corrects it"
    return repeats


def _in_order(game: SheetGame) -> list[tuple[str, int]]:
    return [(name_key(name), total) for name, total in game.totals()]


def _mirrored(results: NamedTotalsByGame, review: Review) -> Iterator[SheetGame]:
    """Two rows that are just alike are two games. In another order, they may be one."""
    firsts: dict[object, SheetGame] = {}
    for game, result in results.items():
        first = firsts.setdefault((game.when, result), game)
        if _in_order(first) != _in_order(game):
            place = game.table.place("again", game.rows[0].number, _said(game))
            if review.ask_at(place, SameResultAgain(game.table)) == LEAVE_OUT:
                yield game


def _only_in(results: NamedTotalsByGame, others: NamedTotalsByGame) -> NamedTotalsByGame:
    theirs = set(others.values())
    return {game: result for game, result in results.items() if result not in theirs}


def _versions(
    first: NamedTotalsByGame, second: NamedTotalsByGame
) -> Iterator[tuple[SheetGame, SheetGame]]:
    """The pairs that could be one game, with the most alike first. Each game is in one at most."""
    pairs = [
        (one, other)
        for one in islice(first, _MOST_COMPARED)
        for other in islice(second, _MOST_COMPARED)
        if one.when.is_same_as(other.when) and _are_alike(first[one], second[other])
    ]
    pairs.sort(key=lambda pair: -len(first[pair[0]] & second[pair[1]]))
    paired: set[SheetGame] = set()
    for pair in pairs:
        if paired.isdisjoint(pair):
            paired.update(pair)
            yield pair


def _are_alike(one: NamedTotals, other: NamedTotals) -> bool:
    have_the_same_players = dict(one).keys() == dict(other).keys()
    return have_the_same_players or len(one & other) > 1


def _the_wrong_one(one: SheetGame, other: SheetGame, review: Review) -> SheetGame | None:
    said = f"{_said(other)}, against {_said(one)}"
    place = other.table.place("tabs", other.rows[0].number, said, one.table.tab_key)
    answer = review.ask_at(place, TabsDisagree(one.table, other.table))
    return {TabsDisagree.FIRST: other, TabsDisagree.SECOND: one}.get(answer)


def _said(game: SheetGame) -> str:
    return ", ".join(f"{name} {total}" for name, total in game.totals())

"""A past result: a game of which only the names and totals are known."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import tidy
from scorekeeper.rules.refusal import Refusal

# The players who share a total, and that total.
Score = tuple[tuple[str, ...], int]


def past_result(kind: type[AnyGame], scores: Sequence[Score], rules_name: str = "") -> AnyGame:
    """Under the rules of that name, which are the default ones unless it is a preset's."""
    if kind.has_partners:
        scores = _as_sides(scores)
    # Partners sit opposite, so the first of each side comes before the second.
    seats = [name for row in zip(*(names for names, _ in scores), strict=True) for name in row]
    return kind(
        players=tuple(map(tidy, seats)),
        rules=_rules(kind, rules_name, len(seats)),
        rules_name=kind.rules_name_for(rules_name),
        past_totals=tuple(total for _, total in scores),
    ).checked()


@lru_cache(maxsize=64)
def _rules(kind: type[AnyGame], name: str, players: int) -> HouseRules:
    return kind.presets.get(name, kind.default_rules()).for_table(players)


def _as_sides(scores: Sequence[Score]) -> Sequence[Score]:
    """Of four who are listed singly, partners are those with the same total."""
    match scores:
        case [((_, _), _), ((_, _), _)]:
            return scores
        case [((a,), first), ((b,), second), ((c,), third), ((d,), fourth)]:
            if (first, second) == (third, fourth):
                return [((a, c), first), ((b, d), second)]
            if (first, third) == (second, fourth):
                return [((a, b), first), ((c, d), third)]
            if (first, second) == (fourth, third):
                return [((a, d), first), ((b, c), second)]
    raise Refusal("a game with partners needs two pairs, such as “Ann & Cat”, with a score each")


def corrected(game: AnyGame, result: AnyGame) -> AnyGame:
    """With the names, totals and rules of `result`. All else that was said of it stays."""

    def moved(columns: Iterable[int | None]) -> tuple[int, ...]:
        names = [game.column_names[column] for column in columns if column is not None]
        return tuple(at for at, name in enumerate(result.column_names) if name in names)

    same_rules = (result.rules_name, len(result.players)) == (game.rules_name, len(game.players))
    return replace(
        result,
        rules=game.rules if same_rules else result.rules,
        seed=game.seed,
        note=game.note,
        past_leavers=moved(game.past_leavers),
        tie_winner=next(iter(moved([game.tie_winner])), None),
    ).checked()

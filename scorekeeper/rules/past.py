"""A past result: a game of which only the names and totals are known."""

from collections.abc import Sequence

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import tidy
from scorekeeper.rules.refusal import Refusal

# The players who share a total, and that total.
Score = tuple[tuple[str, ...], int]


def past_result(kind: type[AnyGame], scores: Sequence[Score]) -> AnyGame:
    if kind.has_partners:
        scores = _as_sides(scores)
    # Partners sit opposite, so the first of each side comes before the second.
    seats = [name for row in zip(*(names for names, _ in scores), strict=True) for name in row]
    return kind(
        players=tuple(map(tidy, seats)),
        rules=kind.default_rules().for_table(len(seats)),
        past_totals=tuple(total for _, total in scores),
    ).checked()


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
    raise Refusal("a game with partners needs two pairs, such as “Ann & Cat”, with a score each")

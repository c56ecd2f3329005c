"""A past result: a game of which only the names and totals are known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import tidy
from scorekeeper.rules.refusal import Refusal

# The players who share a total, and that total.
Score = tuple[tuple[str, ...], int]


@dataclass(frozen=True)
class Remarks:
    """What a spreadsheet says of a result besides its scores, and a later one can say afresh."""

    note: str = ""
    rules_name: str = ""

    @classmethod
    def of(cls, game: AnyGame) -> "Remarks":
        return cls(game.note, game.rules_name)


def past_result(kind: type[AnyGame], scores: Sequence[Score], rules_name: str = "") -> AnyGame:
    """Under the rules of that name, which are the default ones unless it is a preset's."""
    if kind.has_partners:
        if not (sides := as_sides(scores)):
            raise Refusal(
                "a game with partners needs two pairs, such as “Ann & Cat”, with a score each"
            )
        scores = sides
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


def as_sides(scores: Sequence[Score]) -> Sequence[Score] | None:
    """Two pairs, if they make that. Of four listed singly, partners have the same total."""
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
    return None


def under_rules(game: AnyGame, rules_name: str) -> AnyGame:
    """The same past result, as a game of another name."""
    rules = _rules(type(game), rules_name, len(game.players))
    return replace(game, rules=rules, rules_name=rules_name)


def corrected(game: AnyGame, result: AnyGame) -> AnyGame:
    """With the names, totals and rules of `result`. All else that was said of it stays."""
    same_rules = (result.rules_name, len(result.players)) == (game.rules_name, len(game.players))
    rules = game.rules if same_rules else result.rules
    return replace(_with_remarks_of(game, result), rules=rules, seed=game.seed).checked()


def _with_remarks_of(past: AnyGame, game: AnyGame) -> AnyGame:
    """Where `game` is silent on the note, a tie or who had left, it takes the past result's."""
    before = past.column_names
    after = game.column_names
    moved = {column: after.index(name) for column, name in enumerate(before) if name in after}
    gone = (column for column in range(len(before)) if column not in moved)
    new = (column for column, name in enumerate(after) if name not in before)
    if len(before) == len(after):
        # A name that has only been respelt.
        moved.update(zip(gone, new, strict=True))
    leavers = tuple(moved[c] for c in past.past_leavers if c in moved and game.past_totals)
    named = None if past.tie_winner is None else moved.get(past.tie_winner)
    return replace(
        game,
        note=game.note or past.note,
        past_leavers=game.past_leavers or leavers,
        tie_winner=named if game.tie_winner is None else game.tie_winner,
    )

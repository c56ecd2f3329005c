"""Comparing two copies of a game by their sheets, where their ancestry does not decide."""

from dataclasses import replace
from enum import Enum, auto

from scorekeeper.rules.game import LONGEST_GAME_NOTE, AnyGame


class Comparison(Enum):
    """How a copy stands to the one that is stored."""

    NOTHING_NEW = auto()
    CONTINUES = auto()
    DISAGREES = auto()


def compare(stored: AnyGame, copy: AnyGame) -> Comparison:
    """Both must call each player by the same name."""
    if _leads_to(copy, stored):
        return Comparison.NOTHING_NEW
    return Comparison.CONTINUES if _leads_to(stored, copy) else Comparison.DISAGREES


def have_the_same_play(one: AnyGame, other: AnyGame) -> bool:
    """Whether they differ in nothing but a note or a named winner."""
    return _play_alone(one) == _play_alone(other)


def have_the_same_result(one: AnyGame, other: AnyGame) -> bool:
    return one.decided and other.decided and _scores_of(one) == _scores_of(other)


def say_the_same(one: AnyGame, other: AnyGame) -> bool:
    """For past results, whose players can be listed in any order."""
    same_remarks = (one.title, one.note) == (other.title, other.note)
    return have_the_same_result(one, other) and same_remarks and _places(one) == _places(other)


def with_both_remarks(game: AnyGame, other: AnyGame) -> AnyGame | None:
    """With both notes, and a winner named by either. None if they name different ones."""
    named = with_winner_named_by(game, other)
    if named.tie_winner != game.tie_winner and game.tie_winner is not None:
        return None
    shorter, longer = sorted((game.note, other.note), key=len)
    note = longer if shorter in longer else f"{game.note} · {other.note}"
    return replace(named, note=note[:LONGEST_GAME_NOTE])


def with_winner_named_by(game: AnyGame, other: AnyGame) -> AnyGame:
    if other.tie_winner is None or not have_the_same_result(game, other):
        return game
    return replace(game, tie_winner=game.sides.index(other.sides[other.tie_winner]))


def half_alike(one: AnyGame, other: AnyGame) -> bool:
    """Whether half of their rounds are the same, as they are when one has a slip put right."""
    alike = sum(ours == theirs for ours, theirs in zip(one.rounds, other.rounds, strict=False))
    rounds = max(len(one.rounds), len(other.rounds))
    return one.rules == other.rules and 0 < rounds <= 2 * alike


def _play_alone(game: AnyGame) -> AnyGame:
    return replace(game, note="", tie_winner=None, seed=0)


def _places(game: AnyGame) -> dict[frozenset[str], int | None]:
    return dict(zip(game.sides, game.standing.places, strict=True))


def _leads_to(earlier: AnyGame, later: AnyGame) -> bool:
    if earlier.kind != later.kind:
        return False
    if earlier.past_totals or later.past_totals or earlier.rules != later.rules:
        return False
    if earlier.stopped and earlier.rounds == later.rounds:
        same_end = later.stopped and earlier.counted == later.counted
        return same_end and (earlier.players, earlier.first) == (later.players, later.first)
    earlier = earlier.with_newcomers_of(later)
    if (earlier.players, earlier.first) != (later.players, later.first):
        return False
    scored = earlier.in_hand
    if len(earlier.rounds) > len(later.rounds) or earlier.rounds[:scored] != later.rounds[:scored]:
        return False
    return scored == len(earlier.rounds) or later.rounds[scored].continues(earlier.rounds[scored])


def _scores_of(game: AnyGame) -> dict[frozenset[str], int]:
    return dict(zip(game.sides, game.standing.totals, strict=True))

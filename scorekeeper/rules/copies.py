"""Comparing two copies of a game by their sheets, for a copy that does not know its ancestry."""

from dataclasses import replace
from enum import Enum, auto

from scorekeeper.rules.game import LONGEST_GAME_NOTE, AnyGame

# For each total, the names of those who share it.
Scores = frozenset[tuple[frozenset[str], int]]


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


def combined(stored: AnyGame, copy: AnyGame) -> AnyGame | None:
    """All that two accounts of one result say. None unless they agree, and one is only totals."""
    if not ((stored.past_totals or copy.past_totals) and stored.decided and copy.decided):
        return None
    fuller, other = (copy, stored) if copy.rounds else (stored, copy)
    return with_both_remarks(fuller, other) if scores_of(fuller) == scores_of(other) else None


def with_both_remarks(game: AnyGame, other: AnyGame) -> AnyGame | None:
    """With both notes, and a winner named by either. None if they name different ones."""
    same_result = game.decided and other.decided and scores_of(game) == scores_of(other)
    if same_result and other.tie_winner is not None:
        if game.tie_winner is not None and set(game.winners) != set(other.winners):
            return None
        firsts = [game.players[seats[0]] in other.winners for seats in game.columns]
        game = replace(game, tie_winner=firsts.index(True))
    shorter, longer = sorted((game.note, other.note), key=len)
    note = longer if shorter in longer else f"{game.note} · {other.note}"
    return replace(game, note=note[:LONGEST_GAME_NOTE])


def mostly_alike(one: AnyGame, other: AnyGame) -> bool:
    """Whether most of their rounds are the same, as they are when one has a slip put right."""
    alike = sum(ours == theirs for ours, theirs in zip(one.rounds, other.rounds, strict=False))
    return one.rules == other.rules and 2 * alike > max(len(one.rounds), len(other.rounds))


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


def scores_of(game: AnyGame) -> Scores:
    return frozenset(zip(game.sides, game.standing.totals, strict=True))

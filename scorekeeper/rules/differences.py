"""Where copies of one game differ, in words."""

from collections.abc import Sequence, Sized
from itertools import zip_longest

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import listed

_MOST_ROUNDS_NAMED = 4


def differing_rounds(copies: Sequence[AnyGame]) -> str:
    """Such as "rounds 3 and 7", or nothing."""
    rows = zip_longest(*(copy.rounds for copy in copies))
    numbers = [str(number) for number, row in enumerate(rows, 1) if len(set(row)) > 1]
    if not numbers:
        return ""
    unit = copies[0].unit if len(numbers) == 1 else f"{copies[0].unit}s"
    named = numbers[:_MOST_ROUNDS_NAMED]
    if more := len(numbers) - len(named):
        named.append(f"{more} more")
    return f"{unit} {listed(named)}"


def differences(copies: Sequence[AnyGame]) -> list[str]:
    parts: dict[str, Sized] = {
        "the players": {copy.players for copy in copies},
        "the rules": {copy.rules for copy in copies},
        "the totals": {copy.standing.totals for copy in copies},
        "how it ended": {(copy.over, copy.decided, copy.tie_winner) for copy in copies},
        "the note": {copy.note for copy in copies},
    }
    rounds = differing_rounds(copies) if all(copy.rounds for copy in copies) else ""
    return [*filter(None, [rounds]), *(part for part, seen in parts.items() if len(seen) > 1)]

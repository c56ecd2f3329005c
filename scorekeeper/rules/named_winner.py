"""The winner whom the table names out of a tie. That is a person, and it holds for one ending."""

from dataclasses import replace

from scorekeeper.rules.game import AnyGame, GameT
from scorekeeper.rules.refusal import Refusal


def name(game: GameT, column: int | None) -> GameT:
    """Breaks a tie for first place, or with no column shares it again."""
    if column is not None and column not in game.tied_columns:
        raise Refusal("only someone who is level in first place can be named the winner")
    return replace(game, tie_winner=column)


def following(before: AnyGame, after: GameT) -> GameT:
    """For a change of seats: the same people are named, or else nobody is."""
    if before.tie_winner is None:
        return after
    named = before.sides[before.tie_winner]
    return replace(after, tie_winner=after.sides.index(named) if named in after.sides else None)


def kept_if_the_tie_stands(before: AnyGame, after: GameT) -> GameT:
    """For any edit. One that makes another ending leaves nobody named."""
    if after.tie_winner is None:
        return after
    same_chairs = before.tied_columns == after.tied_columns
    same_people = _level(before) == _level(after)
    stands = after.tied_columns and (same_chairs or same_people)
    return after if stands else replace(after, tie_winner=None)


def _level(game: AnyGame) -> set[frozenset[str]]:
    return {game.sides[column] for column in game.tied_columns}

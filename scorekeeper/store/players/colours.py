"""Giving everyone at a table a colour of their own."""

from collections.abc import Collection, Sequence
from typing import Protocol

# The screens have a colour for each of these numbers.
COLOURS = range(12)


class Coloured(Protocol):
    """A player who is stored. A higher id is newer."""

    @property
    def id(self) -> int: ...

    @property
    def colour(self) -> int: ...


def free_colour(in_use: Collection[int], start: int = 0) -> int:
    in_turn = [(start + step) % len(COLOURS) for step in COLOURS]
    return next((colour for colour in in_turn if colour not in in_use), in_turn[0])


def table_colours(players: Sequence[Coloured | None], newest: int = 0) -> tuple[int, ...]:
    """The newer of two who share a colour borrows one that is free here.

    Someone who is not stored yet has the colour that they will get, after the `newest` id.
    """
    newest_first = sorted(filter(None, players), key=lambda player: -player.id)
    oldest_with = {player.colour: player for player in newest_first}
    in_use = set(oldest_with)
    next_id = newest
    colours = []
    for player in players:
        if not player:
            colour = free_colour(in_use, next_id)
            next_id += 1
        elif oldest_with[player.colour] is player:
            colour = player.colour
        else:
            colour = free_colour(in_use)
        colours.append(colour)
        in_use.add(colour)
    return tuple(colours)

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


def table_colours(players: Sequence[Coloured | None]) -> tuple[int, ...]:
    """Someone new, or the newer of two who share a colour, borrows one that is free here."""
    known = sorted(filter(None, players), key=lambda player: -player.id)
    owners = {player.colour: player for player in known}
    in_use, colours = set(owners), []
    for player in players:
        is_theirs = player and owners[player.colour] is player
        colours.append(player.colour if player and is_theirs else free_colour(in_use))
        in_use.add(colours[-1])
    return tuple(colours)

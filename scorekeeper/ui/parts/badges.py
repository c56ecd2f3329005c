"""A player's colour, with their initial so that nothing is told by colour alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import flet as ft

from scorekeeper.store.entries import Entry
from scorekeeper.store.roster import Player
from scorekeeper.ui import theme
from scorekeeper.ui.parts.text import fitted
from scorekeeper.ui.wording import initials


@dataclass(frozen=True)
class Badge:
    """Who someone is, at a glance."""

    name: str
    initial: str
    colour: int

    @property
    def fill(self) -> str:
        return theme.PLAYER_COLOURS[self.colour].fill


def badges(names: Sequence[str], colours: Sequence[int]) -> tuple[Badge, ...]:
    return tuple(map(Badge, names, initials(names), colours))


def badge_of(*players: Player) -> Badge:
    """Of one player, or of a pair."""
    names = [player.name for player in players]
    return Badge(" & ".join(names), "".join(name[0].upper() for name in names), players[0].colour)


def seat_badges(entry: Entry) -> tuple[Badge, ...]:
    return badges(entry.game.players, entry.colours)


def column_badges(entry: Entry) -> tuple[Badge, ...]:
    """A side has the colour of its first player."""
    seats, game = seat_badges(entry), entry.game
    return tuple(
        Badge(name, "".join(seats[seat].initial for seat in column), seats[column[0]].colour)
        for name, column in zip(game.column_names, game.columns, strict=True)
    )


def disc(badge: Badge, size: float) -> ft.Control:
    letters = fitted(badge.initial, size * 0.48, theme.ON_KEY, 700, room=size * 0.86, least=8)
    return ft.Container(
        ft.Semantics(content=letters, exclude_semantics=True),
        width=size,
        height=size,
        bgcolor=badge.fill,
        alignment=ft.Alignment.CENTER,
        **theme.rounded(size),
    )

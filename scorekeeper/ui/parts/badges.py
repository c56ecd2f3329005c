"""A player's colour, with their initial so that nothing is told by colour alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

import flet as ft

from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale, theme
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


def seat_badges(stored: StoredGame) -> tuple[Badge, ...]:
    return badges(stored.game.players, stored.colours)


def column_badges(stored: StoredGame) -> tuple[Badge, ...]:
    """A side has the colour of whichever partner's is least like the other side's."""
    seats, game = seat_badges(stored), stored.game
    columns: list[Badge] = []
    for name, column in zip(game.column_names, game.columns, strict=True):
        partners = [seats[seat] for seat in column]
        if columns and partners[1:]:
            partners.sort(key=lambda partner: -_contrast(partner, columns[0]))
        columns.append(Badge(name, "".join(seats[s].initial for s in column), partners[0].colour))
    return tuple(columns)


def _contrast(one: Badge, other: Badge) -> float:
    return dist(bytes.fromhex(one.fill[1:]), bytes.fromhex(other.fill[1:]))


def disc(badge: Badge, size: float) -> ft.Control:
    letters = fitted(
        badge.initial, size * 0.48, theme.ON_KEY, 700, room=size * 0.86, least=scale.LAST_RESORT
    )
    return ft.Container(
        ft.Semantics(content=letters, exclude_semantics=True),
        width=size,
        height=size,
        bgcolor=badge.fill,
        alignment=ft.Alignment.CENTER,
        **theme.rounded(size),
    )

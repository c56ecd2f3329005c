"""A player's colour and initials, and their name as it fits."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import flet as ft

from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import cut_to_one_line
from scorekeeper.ui.parts.text import fitted, spoken, wrapped


@dataclass(frozen=True)
class Badge:
    """Who a player or a pair is, at a glance."""

    names: tuple[str, ...]
    colour: int

    @property
    def name(self) -> str:
        return " & ".join(self.names)

    @property
    def initials(self) -> str:
        """Of a name's first two words. A pair has one for each partner."""
        words = self.names if len(self.names) > 1 else self.name.split()[:2]
        return "".join(_initial(word) for word in words)

    @property
    def fill(self) -> str:
        return theme.PLAYER_COLOURS[self.colour].fill

    def partner(self, which: int) -> "Badge":
        return Badge((self.names[which],), self.colour)


def _initial(word: str) -> str:
    return next((letter for letter in word if letter.isalnum()), word[0]).upper()


@lru_cache(maxsize=256)
def badges(names: tuple[str, ...], colours: tuple[int, ...]) -> tuple[Badge, ...]:
    return tuple(Badge((name,), colour) for name, colour in zip(names, colours, strict=True))


def badge_of(*players: Player) -> Badge:
    """Of one player, or of a pair."""
    return Badge(tuple(player.name for player in players), players[0].colour)


def seat_badges(stored: StoredGame) -> tuple[Badge, ...]:
    return badges(stored.game.players, stored.colours)


def name_text(
    badge: Badge,
    size: float,
    colour: str = theme.INK,
    weight: int = 700,
    *,
    room: float,
    depth: float = 0,
    **more: Any,
) -> ft.Text:
    """It wraps as far as `depth` allows."""
    return wrapped(badge.names, size, colour, weight, room=room, depth=depth, **more)


def named_line(
    saying: str,
    badge: Badge,
    size: float,
    colour: str = theme.INK,
    weight: int = 700,
    *,
    room: float,
    **more: Any,
) -> ft.Text:
    """`saying` has {} for the name, which is cut before the words around it are."""
    before, _, after = saying.partition("{}")
    name = cut_to_one_line(badge.names, room / scale.CAPTION - ems(before + after))
    return fitted(before + name + after, size, colour, weight, room=room, **more)


def disc(badge: Badge, size: float, margin: float | None = None) -> ft.Control:
    letters = fitted(badge.initials, size * 0.48, theme.ON_KEY, 700, room=size * 0.86)
    return ft.Container(
        spoken("", letters),
        width=size,
        height=size,
        margin=margin,
        bgcolor=badge.fill,
        alignment=ft.Alignment.CENTER,
        **theme.rounded(size),
    )

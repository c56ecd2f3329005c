"""A player's colour, with their initial so that nothing is told by colour alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import flet as ft

from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.short_names import initials, shortened, telling_letters
from scorekeeper.ui.parts.text import fitted, spoken

_AND, _SIDES = " & ", 2


@dataclass(frozen=True)
class Badge:
    """Who a player or a pair is, at a glance."""

    names: tuple[str, ...]
    # For each name, the letters that tell it from the others at the table.
    telling: tuple[tuple[int, ...], ...]
    colour: int

    @property
    def name(self) -> str:
        return _AND.join(self.names)

    @property
    def initial(self) -> str:
        return "".join(map(initials, self.names, self.telling))

    @property
    def fill(self) -> str:
        return theme.PLAYER_COLOURS[self.colour].fill

    def partner(self, which: int) -> "Badge":
        return Badge((self.names[which],), (self.telling[which],), self.colour)

    def within(self, room: float) -> str:
        """The name, shortened if it must be. `room` is in font sizes."""
        if ems(self.name) <= room:
            return self.name
        room -= ems(_AND) * (len(self.names) - 1)
        each = max(room / len(self.names), room - sum(sorted(map(ems, self.names))[:-1]))
        return _AND.join(
            shortened(*name, each) for name in zip(self.names, self.telling, strict=True)
        )


@lru_cache(maxsize=256)
def badges(names: tuple[str, ...], colours: tuple[int, ...]) -> tuple[Badge, ...]:
    return tuple(
        Badge((name,), (telling,), colour)
        for name, telling, colour in zip(names, telling_letters(names), colours, strict=True)
    )


def badge_of(*players: Player) -> Badge:
    """Of one player, or of a pair."""
    return badges_of([players])[0]


def badges_of(parties: Sequence[Sequence[Player]]) -> list[Badge]:
    """Of players or pairs who are listed together."""
    names = list(dict.fromkeys(player.name for party in parties for player in party))
    telling = dict(zip(names, telling_letters(names), strict=True))
    return [
        Badge(tuple(p.name for p in party), tuple(telling[p.name] for p in party), party[0].colour)
        for party in parties
    ]


def seat_badges(stored: StoredGame) -> tuple[Badge, ...]:
    return badges(stored.game.players, stored.colours)


def column_badges(stored: StoredGame) -> tuple[Badge, ...]:
    seats = seat_badges(stored)
    return sides_of(seats) if stored.game.has_partners else seats


def sides_of(seats: Sequence[Badge]) -> tuple[Badge, ...]:
    """A side has the colour of its chairs, so a pair keeps it while they hold the table."""
    return tuple(
        Badge(one.names + other.names, one.telling + other.telling, side)
        for side, (one, other) in enumerate(zip(seats[:_SIDES], seats[_SIDES:], strict=True))
    )


def in_sides_colours(seats: Sequence[Badge]) -> tuple[Badge, ...]:
    return tuple(replace(badge, colour=seat % _SIDES) for seat, badge in enumerate(seats))


def name_text(
    badge: Badge,
    size: float,
    colour: str = theme.INK,
    weight: int = 700,
    *,
    room: float,
    least: float = scale.SMALL_TEXT,
    saying: str = "{}",
    **more: Any,
) -> ft.Text:
    """Shrinks as far as `least`, and then shortens the name, never the words around it."""
    before, _, after = saying.partition("{}")
    name = badge.within(room / min(size, least) - ems(before + after))
    return fitted(before + name + after, size, colour, weight, room=room, least=least, **more)


def disc(badge: Badge, size: float) -> ft.Control:
    letters = fitted(badge.initial, size * 0.48, theme.ON_KEY, 700, room=size * 0.86)
    return ft.Container(
        spoken("", letters),
        width=size,
        height=size,
        bgcolor=badge.fill,
        alignment=ft.Alignment.CENTER,
        **theme.rounded(size),
    )

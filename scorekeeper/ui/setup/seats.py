"""Who sits where, and who starts."""

import secrets
from collections.abc import Sequence
from math import cos, sin, tau

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.connection import Database
from scorekeeper.store.games import search as game_search
from scorekeeper.store.players.colours import table_colours
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import badges, disc
from scorekeeper.ui.parts.buttons import button, flow, pressable
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card
from scorekeeper.ui.parts.people import matching, movers, name_buttons, regulars
from scorekeeper.ui.parts.text import CENTRE, fitted, hint
from scorekeeper.ui.session import this_session

USUAL_SEATS = 4
_TABLE_HEIGHT, _CHAIR = 176, 76


class Seats:
    """The names at the table, clockwise."""

    def __init__(self, db: Database, kind: str) -> None:
        self.game, self.starts_by = GAMES[kind], VIEWS[kind].starts_by
        self.regulars = regulars(db, kind)
        self._known = {name_key(player.name): player for player in self.regulars}
        latest = game_search.find(db, game_search.Search(kind), 1).games
        self.last_table = [
            stored.game.players[seat] for stored in latest for seat in stored.game.seated
        ]
        self.fields: list[Field] = []
        self._starter = 0
        # The seat being typed in, whose text narrows the names on offer.
        self._typing: int | None = None
        self.fill([""] * USUAL_SEATS)

    @property
    def names(self) -> tuple[str, ...]:
        """A seat that is left empty is not at the table."""
        return tuple(field.value for field in self.fields if field.value)

    @property
    def players(self) -> int:
        return len(self.names) if len(self.names) in self.game.table_sizes else len(self.fields)

    def first(self) -> int:
        return sum(bool(field.value) for field in self.fields[: self._starter]) % max(
            1, len(self.names)
        )

    def fill(self, names: Sequence[str], starter: int = 0) -> None:
        self.fields = [self._field(seat, name) for seat, name in enumerate(names)]
        self._starter, self._typing = starter, None

    def view(self, width: float) -> ft.Control:
        rows = [
            field.row(*movers(seat, len(self.fields), self._swap))
            for seat, field in enumerate(self.fields)
        ]
        actions = [button("Draw who starts", self._draw, icon=ft.Icons.CASINO_OUTLINED)]
        if len(self.game.table_sizes) > 1:
            full = "the table is full" if len(self.fields) >= self.game.table_sizes[-1] else None
            actions.insert(0, button("Add a seat", self._add_seat, icon=ft.Icons.ADD, barred=full))
        typed = self.fields[self._typing].value if self._typing is not None else ""
        offered = matching(self.regulars, "" if name_key(typed) in self._known else typed)
        again = button(
            f"Last table: {', '.join(self.last_table)}",
            Do(self.fill, self.last_table),
            look="main",
            icon=ft.Icons.REPLAY,
        )
        return card(
            self._round_table(width),
            hint(f"Clockwise round the table. Tap whoever {self.starts_by}.", text_align=CENTRE),
            flow([again]) if self.last_table else None,
            *rows,
            flow(actions),
            name_buttons(offered, self._seat, seated=self.names),
        )

    def _round_table(self, width: float) -> ft.Control:
        names = [field.value or str(seat + 1) for seat, field in enumerate(self.fields)]
        across, down = min(width - _CHAIR, 380) / 2, (_TABLE_HEIGHT - scale.TOUCH - 18) / 2
        starter = self.fields[self._starter].value or f"Player {self._starter + 1}"
        said = fitted(
            f"{starter} {self.starts_by}", scale.TEXT, theme.CHALK, 600, room=2 * across - _CHAIR
        )
        felt = ft.Container(
            said,
            left=width / 2 - across,
            top=scale.TOUCH / 2,
            width=2 * across,
            height=2 * down,
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.RAISED,
            border_radius=down,
        )
        chairs = []
        for seat, badge in enumerate(badges(names, self._colours())):
            angle, starts = tau * seat / len(names), seat == self._starter
            ringed = ft.Container(
                disc(badge, scale.TOUCH - 8),
                padding=scale.SMALL_GAP,
                bgcolor=theme.GOLD if starts else theme.PAPER,
                border_radius=scale.TOUCH,
            )
            face = ft.Column([ringed], horizontal_alignment=ft.CrossAxisAlignment.CENTER)
            left, top = width / 2 + across * sin(angle) - _CHAIR / 2, down - down * cos(angle)
            chairs.append(
                pressable(
                    face,
                    f"{badge.name} {self.starts_by}",
                    Do(self._start_with, seat),
                    chosen=starts,
                    left=left,
                    top=top,
                    width=_CHAIR,
                )
            )
        return ft.Stack([felt, *chairs], width=width, height=2 * down + scale.TOUCH)

    def _colours(self) -> tuple[int, ...]:
        colours = table_colours([self._known.get(name_key(field.value)) for field in self.fields])
        # Partners sit opposite, and share the colour of the first.
        return colours[:2] * 2 if self.game.has_partners else colours

    def _field(self, seat: int, name: str) -> Field:
        return Field(f"Player {seat + 1}", name, on_change=Do(self._typed_in, seat))

    def _typed_in(self, seat: int) -> None:
        self._typing = seat

    def _start_with(self, seat: int) -> None:
        self._starter = seat

    def _draw(self) -> None:
        taken = [seat for seat, field in enumerate(self.fields) if field.value]
        if len(taken) not in self.game.table_sizes:
            raise Refusal("seat the players first")
        self._starter = secrets.choice(taken)
        this_session().say(
            f"the draw says that {self.fields[self._starter].value} {self.starts_by}"
        )

    def _add_seat(self) -> None:
        if len(self.fields) < self.game.table_sizes[-1]:
            self.fields.append(self._field(len(self.fields), ""))

    def _seat(self, player: Player) -> None:
        if name_key(player.name) in map(name_key, self.names):
            return
        searched = self.fields[self._typing] if self._typing is not None else None
        if (
            searched
            and name_key(searched.value) not in self._known
            and matching([player], searched.value)
        ):
            searched.fill("")
        if all(field.value for field in self.fields):
            self._add_seat()
        if empty := next((field for field in self.fields if not field.value), None):
            empty.fill(player.name)
        self._typing = None

    def _swap(self, one: int, other: int) -> None:
        """Whoever starts keeps that, wherever they move."""
        names = [field.value for field in self.fields]
        names[one], names[other] = names[other], names[one]
        moved = {one: other, other: one}
        self.fill(names, moved.get(self._starter, self._starter))

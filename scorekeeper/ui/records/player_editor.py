"""Renaming, recolouring, hiding or merging one player."""

import flet as ft

from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.colours import COLOURS
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.buttons import button, chip, flow, pressable, question
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.people import matching, name_buttons
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.session import PageSession


class PlayerEditor:
    """The card that Edit opens."""

    def __init__(self, session: PageSession, player: Player, done: Action) -> None:
        self.session = session
        self.id = player.id
        self._as_opened = player.name
        self.name = Field("Name", player.name, on_submit=done)
        self._typed = Field("Find the other spelling")
        others = (
            other for other in player_commands.known(session.shared.db) if other.id != player.id
        )
        self._others = sorted(others, key=lambda other: other.name.casefold())
        self._into: Player | None = None

    async def save(self) -> None:
        """Only a name that was changed here, so that one changed on another screen stands."""
        if (name := self.name.value) != self._as_opened:
            await self.session.shared.write(lambda db: player_commands.rename(db, self.id, name))
            self._as_opened = name

    def view(self, player: Player) -> ft.Control:
        swatches = [self._swatch(number, chosen=number == player.colour) for number in COLOURS]
        hide = chip("Hide from set-up", Do(self._hide, not player.hidden), chosen=player.hidden)
        return card(
            self.name.row(),
            question("Colour", flow(swatches)),
            flow([hide]),
            question("The same person as", stack(self._merging(player), scale.GAP)),
        )

    def _swatch(self, number: int, *, chosen: bool) -> ft.Control:
        colour = theme.PLAYER_COLOURS[number]
        face = ft.Icon(ft.Icons.CIRCLE, colour.fill)
        if chosen:
            face = ft.Icon(ft.Icons.CHECK, theme.ON_KEY)
        return pressable(
            face,
            f"Colour {colour.name}",
            Do(self._recolour, number),
            chosen=chosen,
            width=scale.TOUCH,
            height=scale.TOUCH,
            bgcolor=colour.fill,
            **theme.rounded(scale.TOUCH),
        )

    def _merging(self, player: Player) -> list[ft.Control]:
        if not (into := self._into):
            found = matching(self._others, self._typed.value)
            return [self._typed.row(), name_buttons(found, self._choose, "Merge into")]
        asked = f"All of {player.name}’s games become {into.name}’s. A backup is made first."
        merge = button("Merge them", Do(self._merge, into), look="main")
        cancel = button("Cancel", Do(self._choose, None))
        return [text(asked), flow([merge, cancel])]

    def _choose(self, into: Player | None) -> None:
        self._into = into

    async def _recolour(self, colour: int) -> None:
        await self.session.shared.write(lambda db: player_commands.set_colour(db, self.id, colour))

    async def _hide(self, hidden: bool) -> None:
        await self.session.shared.write(
            lambda db: player_commands.set_hidden(db, self.id, hidden=hidden)
        )

    async def _merge(self, into: Player) -> None:
        if self._into:
            self._into = None
            self.name.fill(self._as_opened)
            # Left first, since this page is about to have no player.
            self.session.move_on(f"/player/{into.id}")
            await self.session.shared.merge(self.id, into.id)

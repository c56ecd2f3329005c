"""One player: their record, and renaming, merging or hiding them."""

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import Kind
from scorekeeper.store import players
from scorekeeper.store.errors import Missing
from scorekeeper.ui.parts.buttons import button, chip, chips, flow, question
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, framed
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.records.record_cards import RecordCards
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Do, Visit


class PlayerScreen(Screen):
    parent = "/players"

    def __init__(self, visit: Visit, player: int) -> None:
        super().__init__(visit)
        self.id = player
        self.kind: Kind | None = None
        self.name: Field | None = None
        self.twin: players.Player | None = None

    def load(self) -> None:
        known = {player.id: player for player in players.known(self.db)}
        if self.id not in known:
            raise Missing("there is no such player here")
        self.player = known.pop(self.id)
        self.others = list(known.values())
        # At first, the first game that they have played.
        for kind in [self.kind] if self.kind else GAMES:
            self.record, self.shown = RecordCards(self.db, kind, self.id), kind
            if self.record.played:
                break

    def view(self) -> ft.Control:
        label = "Done" if self.name else "Edit"
        edit = button(label, self._toggle_editing, look="felt", icon=ft.Icons.EDIT_OUTLINED, fit=60)
        titles: dict[Kind, str] = {kind: game.title for kind, game in GAMES.items()}
        kinds = chips(titles, self.shown, self._show)
        parts = self._editor(self.name) if self.name else None, card(kinds), self.record.view()
        return framed(self, self.player.name, *parts, action=edit)

    def _editor(self, name: Field) -> ft.Control:
        player, twin = self.player, self.twin
        hide = chip("Hide from set-up", Do(self._hide, not player.hidden), chosen=player.hidden)
        others: dict[players.Player | None, str] = {other: other.name for other in self.others}
        twins = chips(others, twin, self._choose_twin)
        merging: list[ft.Control] = []
        if twin:
            merging = [
                text(f"All of {player.name}’s games become {twin.name}’s. A backup is made first."),
                flow([button(f"Merge into {twin.name}", Do(self._merge, twin), look="main")]),
            ]
        return card(
            name.row(button("Rename", self._rename, look="main")),
            flow([hide]),
            question("The same person as", twins) if self.others else None,
            *merging,
        )

    def _show(self, kind: Kind) -> None:
        self.kind = kind
        self.load()

    def _toggle_editing(self) -> None:
        self.name = None if self.name else Field("Name", self.player.name, on_submit=self._rename)

    def _choose_twin(self, twin: players.Player | None) -> None:
        self.twin = None if twin == self.twin else twin

    async def _rename(self) -> None:
        if field := self.name:
            await self.club.write(lambda db: players.rename(db, self.id, field.value))
            self.name = None

    async def _hide(self, hidden: bool) -> None:
        await self.club.write(lambda db: players.set_hidden(db, self.id, hidden=hidden))

    async def _merge(self, twin: players.Player) -> None:
        await self.club.merge(self.id, twin.id)
        self.visit.go(f"/player/{twin.id}")
        self.visit.say(f"{self.player.name}’s games are now {twin.name}’s")

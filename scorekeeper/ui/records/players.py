"""Everyone who has played."""

import flet as ft

from scorekeeper.rules.names import name_key
from scorekeeper.store import players
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, empty, framed
from scorekeeper.ui.parts.text import aside
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Do


class PlayersScreen(Screen):
    known: tuple[players.Player, ...] = ()

    def load(self) -> None:
        self.known = tuple(sorted(players.known(self.db), key=lambda p: name_key(p.name)))

    def view(self) -> ft.Control:
        if not self.known:
            promise = "Everyone you seat will appear here, with their wins and how well they bid."
            return framed(self, "Players", empty("No players yet", promise), widest=820)
        shown, hidden = ([p for p in self.known if p.hidden == hide] for hide in (False, True))
        return framed(
            self,
            "Players",
            card(aside("Tap a name for their record, or to rename them."), self._names(shown)),
            card(self._names(hidden), title="Hidden from set-up") if hidden else None,
            widest=820,
        )

    def _names(self, people: list[players.Player]) -> ft.Control:
        go, icon = self.visit.go, ft.Icons.PERSON_OUTLINE
        return flow([button(p.name, Do(go, f"/player/{p.id}"), icon=icon) for p in people])

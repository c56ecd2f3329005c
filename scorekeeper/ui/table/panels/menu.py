"""Everything that is off the main path."""

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.store import history
from scorekeeper.store.games import Step
from scorekeeper.table import Edit
from scorekeeper.ui.exports import export
from scorekeeper.ui.parts.buttons import button, flow, question
from scorekeeper.ui.table.panels.absences import Absences
from scorekeeper.ui.table.panels.adjustment import Adjusting
from scorekeeper.ui.table.panels.panel import Panel
from scorekeeper.ui.table.panels.wrong_deal import WrongDeal
from scorekeeper.ui.table.panels.wrong_setup import GiveSeat, Rescore, Reseat
from scorekeeper.ui.visit import Do


class Menu(Panel):
    title = "Game menu"

    def controls(self) -> list[ft.Control | None]:
        game, index = self.game, self.game.in_hand
        visit, uid = self.place.visit, self.place.table.uid
        table = [self._opens(Adjusting)] if game.rounds or not game.over else []
        if not game.over:
            table += [
                self._does("Misdeal", "the misdeal", lambda g: mishaps.misdeal(g, index)),
                self._opens(WrongDeal),
            ]
            if isinstance(game, NominationGame):
                table.append(self._opens(Absences))
            else:
                concede = "Bidders concede", "conceding the hand"
                table.append(self._does(*concede, lambda g: play.take(g, index, None)))
            table.append(self._does("Stop early", "stopping the game", mishaps.stop))
        keeping = [
            button("Picture", Do(visit.go, f"/picture/{uid}"), name="Picture of the sheet"),
            button("Export game file", Do(export, visit, "json", self.place.table.state.entry)),
            button("Export CSV", Do(export, visit, "csv", self.place.table.state.entry)),
            button("Delete game", self._delete, look="danger"),
        ]
        setup = [self._opens(GiveSeat), self._opens(Reseat), self._opens(Rescore)]
        return [
            question("At the table", flow(table)) if table else None,
            question("The set-up was wrong", flow(setup)),
            question("This game", flow(keeping)),
        ]

    def _opens(self, panel: type[Panel]) -> ft.Control:
        return button(panel.title, Do(self.place.show, panel))

    def _does(self, label: str, step: str, edit: Edit) -> ft.Control:
        return button(label, Do(self.place.apply, Step(step), edit))

    async def _delete(self) -> None:
        visit, uid = self.place.visit, self.place.table.uid

        async def set_deleted(deleted: bool) -> None:
            await visit.club.write(lambda db: history.set_deleted(db, uid, deleted=deleted))

        visit.go(visit.screen.parent if visit.screen else "/")
        await set_deleted(True)
        visit.say("the game is deleted", undo=Do(set_deleted, False))

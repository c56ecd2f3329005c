"""The table: the sheet, and beside it the pad, a panel or the result."""

from collections.abc import Callable
from dataclasses import replace

import flet as ft

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.table.bar import table_bar
from scorekeeper.ui.table.bid_whist.pad import BidWhistPad
from scorekeeper.ui.table.ending import Ending
from scorekeeper.ui.table.layout import Layout, Size
from scorekeeper.ui.table.nomination.pad import NominationPad
from scorekeeper.ui.table.panels.menu import Menu
from scorekeeper.ui.table.panels.panel import Panel, Place
from scorekeeper.ui.table.panels.rules_card import RulesCard
from scorekeeper.ui.table.paper import Paper
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheets import sheet, whole_width
from scorekeeper.ui.visit import Do, Visit


class TableScreen(Screen):
    def __init__(self, visit: Visit, uid: str) -> None:
        super().__init__(visit)
        self.parent = "/history" if visit.came_from == "/history" else "/"
        self.table = visit.club.table(uid)
        self.scorer = Scorer(visit, self.table)
        nomination = isinstance(self.table.game, NominationGame)
        self.pad = NominationPad(self.scorer) if nomination else BidWhistPad(self.scorer)
        self.place = Place(visit, self.table)
        self.ending = Ending(visit, self.table)
        self.whole_sheet = False
        self._awake = False

    def load(self) -> None:
        if self.table.gone:
            raise self.table.gone
        self._keep_awake(not self.table.game.over)
        self.ending.load()

    def close(self) -> None:
        self.scorer.close()
        self._keep_awake(False)

    async def key_pressed(self, key: str) -> None:
        if key == "Escape":
            self._back_out()
        elif self.place.panel:
            return
        elif key == "Backspace":
            await self.scorer.retrace(False)
        elif self.scorer.pad_in_use:
            await self.pad.key_pressed(key)

    def view(self) -> ft.Control:
        layout, state, game = Layout.of(*self.visit.size), self.table.state, self.table.game
        actions = {
            "back": Do(self._leave),
            "undo": Do(self.scorer.retrace, False),
            "redo": Do(self.scorer.retrace, True),
            "rules": Do(self._toggle, RulesCard),
            "menu": Do(self._toggle, Menu),
        }
        title = game.title
        if not isinstance(game, NominationGame):
            title += f" · game to {game.rules.target}"
        steps = state.undo, state.redo
        bar = table_bar(title, steps, bool(self.scorer.draft), layout.width, actions)
        inset = ft.Padding(layout.edge, 0, layout.edge, 0)
        return ft.Container(stack([bar, self._body(layout)], 0), padding=inset)

    def _body(self, layout: Layout) -> ft.Control:
        game, panel = self.table.game, self.place.panel
        if self.whole_sheet:
            width = max(layout.width, whole_width(game))
            whole = self._sheet((width, layout.height), layout)
            return ft.Row([whole], scroll=ft.ScrollMode.AUTO, key="whole sheet")
        on_pad = self.scorer.pad_in_use and not panel
        width = layout.pad_width(len(game.players) if isinstance(game, NominationGame) else 0)
        wanted = self.pad.wanted(width) if on_pad else max(600, layout.height * 0.6)
        sheet_size, size = layout.split(width, wanted)
        side = panel or (self.pad if on_pad else self.ending)
        parts = [self._sheet(sheet_size, layout), ft.Container(side.view(*size), key=str(id(side)))]
        return (ft.Row if layout.beside else ft.Column)(parts, spacing=layout.edge)

    def _sheet(self, size: Size, layout: Layout) -> ft.Control:
        scorer, game = self.scorer, self.table.game
        focus = scorer.index if scorer.pad_in_use else None
        paper = Paper(*size, focus, bool(scorer.draft), self._open_round)
        if self.whole_sheet or size[0] < whole_width(game) or size[1] < layout.height * 0.4:
            paper = replace(paper, corner=_corner(self.whole_sheet, Do(self._toggle_sheet)))
        return sheet(game, paper)

    def _leave(self) -> None:
        self.scorer.keep_draft()
        self.visit.go(self.parent)

    def _toggle_sheet(self) -> None:
        self.whole_sheet = not self.whole_sheet

    def _toggle(self, panel: Callable[[Place], Panel]) -> None:
        if panel is Menu:
            self.scorer.keep_draft()
            self.scorer.cancel()
        self.whole_sheet = False
        self.place.show(None if type(self.place.panel) is panel else panel)

    def _open_round(self, index: int) -> None:
        self.whole_sheet = False
        self.place.show(None)
        self.scorer.open(index)

    def _back_out(self) -> None:
        if self.whole_sheet:
            self.whole_sheet = False
        elif self.place.panel:
            self.place.show(None)
        elif self.scorer.draft:
            self.scorer.cancel()
        else:
            self.visit.go(self.parent)

    def _keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake, lock = awake, self.visit.wakelock
            self.visit.ask_device(lock.enable if awake else lock.disable)


@memo
def _corner(whole: bool, press: Do) -> ft.Control:
    icon = ft.Icons.CLOSE_FULLSCREEN if whole else ft.Icons.OPEN_IN_FULL
    return button("", press, icon=icon, name="Show the pad" if whole else "Whole sheet")

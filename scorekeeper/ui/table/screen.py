"""The table: the scores, and beside them the pad, a panel or the result."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.store.db.errors import StoreError
from scorekeeper.store.games import next_games
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.buttons import button, pressable
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import fitted
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.table import standings
from scorekeeper.ui.table.bar import Bar, BarKey, table_bar, table_notice
from scorekeeper.ui.table.ending import Beside
from scorekeeper.ui.table.layout import Layout, Size
from scorekeeper.ui.table.pad import Parts, ScoreViews
from scorekeeper.ui.table.panels.menu import Menu
from scorekeeper.ui.table.panels.panel import Panel, PanelHost
from scorekeeper.ui.table.panels.past_result import CorrectPastResult
from scorekeeper.ui.table.placing import placed, split_for_a_card, turn_upright
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheet import SheetOptions

_DISPUTE_STRIP = 30


class TableScreen(Screen):
    """One game, of either kind."""

    def __init__(self, session: PageSession, uid: str) -> None:
        super().__init__(session)
        self.table = session.shared.table(uid)
        self.game_view = VIEWS[self.table.game.kind]
        self.scorer = Scorer(session, self.table)
        self.pad = self.game_view.pad(self.scorer)
        self.panels = PanelHost(session, self.table, self.pad.forget_choices)
        self.ending = self.game_view.ending(self.panels)
        self.on_sheet = False
        self._sheet_page = 0
        self._awake = False
        # Keys are taken in turn, so that each sees what the one before did.
        self._typing = asyncio.Lock()
        self._next_game = next_games.in_progress_after(self.db, uid)
        self.table.watchers.append(self._game_changed)

    @property
    def follows_the_store(self) -> bool:
        """While play goes on, the table itself says all that changes."""
        is_in_play = self._awake and not (self.table.gone or self.table.game.over)
        return not is_in_play or bool(self.panels.panel)

    def load(self) -> None:
        if self.table.gone and (back := self.table.state.way_back):
            self.session.back_to(f"/game/{in_route(back.uid)}")
            return
        if self.table.gone:
            raise self.table.gone
        self._keep_awake(not self.table.game.over)
        if not self.table.game.over:
            self.panels.locked = False
        if self.table.game.over or self.panels.panel:
            self.panels.load()
        if self.table.game.over:
            self.ending.load()
            # A next game that another screen has just started is this screen's too.
            next_game = next_games.in_progress_after(self.db, self.table.uid)
            if next_game and next_game != self._next_game:
                self.session.move_on(f"/game/{in_route(next_game)}")

    def _game_changed(self, before: AnyGame) -> None:
        """The end is read before it is first drawn, so that none of its keys changes or moves."""
        if self.table.game.over and not before.over:
            # `load` follows, and reports any failure.
            with suppress(StoreError):
                self.panels.load()
                self.ending.load()
            self.ending.celebrate()

    def close(self) -> None:
        if self._game_changed in self.table.watchers:
            self.table.watchers.remove(self._game_changed)
        self.panels.leave()
        self.scorer.close()
        self._keep_awake(False)

    async def key_pressed(self, key: str) -> None:
        async with self._typing:
            on_pad = self._on_pad and not self.on_sheet
            if key in ("Backspace", "Escape") and on_pad and self.pad.erase_a_digit():
                return
            if key == "Escape" and self.scorer.draft and on_pad:
                await self.scorer.cancel()
            elif key == "Escape":
                self.back_out()
            elif key == "Backspace":
                if not (self.panels.panel or self.panels.locked or self.scorer.draft):
                    await self._undo_or_redo(False)
            elif on_pad:
                await self.pad.key_pressed(key)

    def back_out(self) -> None:
        if self.on_sheet:
            self.on_sheet = False
        elif self.panels.panel:
            self.panels.back()
        else:
            self.session.back()

    @property
    def _badges(self) -> tuple[Badge, ...]:
        return self.game_view.column_badges(self.table.state.stored)

    @property
    def _on_pad(self) -> bool:
        return not self.panels.panel and (bool(self.scorer.draft) or not self.table.game.over)

    def view(self) -> ft.Control:
        layout = self._layout()
        bar = self._bar()
        is_disputed = self.table.state.stored.disputed
        top = stack(
            [table_bar(bar, layout), self._dispute_strip(layout.width) if is_disputed else None], 0
        )
        below_the_bar = layout.bar + layout.notice_line + (_DISPUTE_STRIP if is_disputed else 0)
        name, parts = self._body(layout)
        layers = [
            ft.Container(top, left=layout.edge, top=0, width=layout.width),
            *placed(parts, name, layout, below_the_bar),
            table_notice(bar, layout),
        ]
        return ft.Stack([layer for layer in layers if layer], expand=True)

    def _layout(self) -> Layout:
        layout = Layout.of(*self.session.size)
        if self.table.state.stored.disputed:
            return replace(layout, height=layout.height - _DISPUTE_STRIP)
        return layout

    def _bar(self) -> Bar:
        game = self.table.game
        sheet = None
        got_next = None
        if not game.past_totals:
            sheet = BarKey("Close" if self.on_sheet else "Sheet", Do(self._toggle_sheet))
            if waiting_list := self.game_view.waiting_list:
                got_next = BarKey("Got next", Do(self._show_only, waiting_list))
        return Bar(
            back=Do(self.back_out),
            titles=self.game_view.titles(game),
            redo=self._redo_key(),
            undo=self._undo_key(),
            sheet=sheet,
            shortcut=got_next,
            menu=Do(self._toggle_menu),
        )

    def _undo_key(self) -> BarKey | None:
        state = self.table.state
        game = self.table.game
        undo = Do(self._undo_or_redo, False)
        if draft := self.scorer.draft:
            return BarKey("Undo", undo, "this change") if draft.changed != draft.opened else None
        if self.panels.locked or (game.past_totals and not (state.undo or state.redo)):
            return BarKey("Correct", Do(self._unlock), "a mistake")
        if state.way_back:
            return BarKey("Undo", Do(self._take_back), state.way_back.step)
        if not state.undo:
            return None
        whose = "" if state.undo_seat is None else game.players[state.undo_seat]
        return BarKey("Undo", undo, state.undo, whose, repeats=True)

    def _redo_key(self) -> BarKey | None:
        step = self.table.state.redo
        if not step or self.scorer.draft or self.panels.locked:
            return None
        return BarKey("Redo", Do(self._undo_or_redo, True), step, repeats=True)

    def _body(self, layout: Layout) -> tuple[str, Parts]:
        """With a name for what is in the pad's place."""
        if self.on_sheet:
            return "sheet", Parts(layout.pad_alone(), None, self._whole_sheet(layout))
        if self._on_pad:
            scores = ScoreViews(self._at_a_glance, partial(self._sheet, with_totals=False))
            parts = self.pad.view(layout, scores)
            return "pad", parts or Parts(layout.pad_alone(), None, turn_upright())
        split = split_for_a_card(layout, self.table.game, is_a_panel=bool(self.panels.panel))
        side = self._at_a_glance(split.side) if split.side else None
        if panel := self.panels.panel:
            return str(id(panel)), Parts(split, side, panel.view(split.pad))
        ending = self.ending.view(split.pad, self._beside_a_card(split.side))
        return "ending", Parts(split, side, ending)

    def _beside_a_card(self, side: Size | None) -> Beside:
        if not side:
            return Beside.NOTHING
        is_the_sheet = self.game_view.sheet_reads_at_a_glance(self.table.game, side)
        return Beside.SHEET if is_the_sheet else Beside.STANDINGS

    def _at_a_glance(self, size: Size) -> ft.Control:
        game = self.table.game
        if self.game_view.sheet_reads_at_a_glance(game, size):
            return self._sheet(size)
        return standings.standings_card(game, self._badges, size)

    def _sheet(
        self, size: Size, *, with_totals: bool = True, columns: range | None = None
    ) -> ft.Control:
        draft = self.scorer.draft
        options = SheetOptions(
            *size, draft.index if draft else None, self._open_round, with_totals, columns
        )
        return self.game_view.sheet(self.scorer.shown, self._badges, options)

    def _whole_sheet(self, layout: Layout) -> ft.Control:
        """Where not every player fits, it turns to the others, so that the labels stay."""
        columns = len(self.table.game.columns)
        pages = ceil(columns / self.game_view.columns_that_fit(self.table.game, layout.width))
        if pages == 1:
            return self._sheet(layout.size)
        each = ceil(columns / pages)
        first = self._sheet_page % pages * each
        sheet = self._sheet(
            Size(layout.width, layout.height - scale.TOUCH - layout.edge),
            columns=range(first, min(first + each, columns)),
        )
        turn = button(
            "The other players",
            self._turn_sheet,
            look="felt",
            icon=ft.Icons.SWAP_HORIZ,
            fit=layout.width,
            height=scale.TOUCH,
        )
        return stack([sheet, turn], layout.edge)

    def _dispute_strip(self, width: float) -> ft.Control:
        counts = "the other" if self.table.state.stored.copy_of else "this one"
        words = f"Two copies disagree, and {counts} counts. Pick one in History"
        return pressable(
            fitted(words, scale.TEXT, theme.ON_KEY, 700, room=width - 8),
            words,
            Do(self.session.go, "/history"),
            height=_DISPUTE_STRIP - 4,
            margin=ft.Margin(0, 0, 0, scale.SMALL_GAP),
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.RED_ON_FELT,
            **theme.rounded(scale.KEY_CORNER),
        )

    async def _undo_or_redo(self, redo: bool) -> None:
        before = self.table.game
        await self.scorer.undo_or_redo(redo)
        self.pad.after_undo(before)

    async def _take_back(self) -> None:
        await self.shared.write(lambda db: next_games.take_back(db, self.table.uid))

    def _unlock(self) -> None:
        game = self.table.game
        self.panels.locked = False
        if game.past_totals:
            self.panels.show(CorrectPastResult)
            return
        side = split_for_a_card(self._layout(), game, is_a_panel=bool(self.panels.panel)).side
        self.on_sheet = bool(game.rounds) and self._beside_a_card(side) is not Beside.SHEET
        if not self.on_sheet:
            self.session.say(f"tap a {game.unit} on the sheet, or use Undo or the game menu")

    def _show_only(self, panel: type[Panel[AnyGame]]) -> None:
        self.on_sheet = False
        self.panels.close()
        self.panels.show(panel)

    def _toggle_sheet(self) -> None:
        self.on_sheet = not self.on_sheet

    def _turn_sheet(self) -> None:
        self._sheet_page += 1

    async def _toggle_menu(self) -> None:
        self.scorer.refuse_to_lose_the_draft()
        await self.scorer.cancel()
        was_open = bool(self.panels.panel) and not self.on_sheet
        self.on_sheet = False
        self.panels.close()
        if not was_open:
            self.panels.show(Menu)

    def _open_round(self, index: int) -> None:
        self.scorer.open(index)
        self.on_sheet = False
        self.panels.locked = False
        self.panels.close()
        self.pad.forget_choices()

    def _keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            lock = self.session.wakelock
            self.session.ask_device(lock.enable if awake else lock.disable)

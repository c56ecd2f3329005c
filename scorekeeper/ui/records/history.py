"""Every game, newest first."""

from itertools import groupby

import flet as ft

from scorekeeper.rules.words import count
from scorekeeper.store import history, players
from scorekeeper.store.entries import Entry
from scorekeeper.store.history import Found, Search
from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import button, flow, tile
from scorekeeper.ui.parts.frames import card, empty, framed, stack, warning
from scorekeeper.ui.parts.text import aside, heading, text
from scorekeeper.ui.records.filters import filters
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Do, Visit
from scorekeeper.ui.wording import day_name, outcome, score_line

PAGE = 12


class HistoryScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        # Coming back from a game finds the list as it was left.
        self.search, self.skip = visit.history_place
        if not visit.came_from.startswith("/game/"):
            self.search, self.skip = Search(), 0
        self.filtering = self.search != Search()
        self.found = Found([], 0)
        self.players: list[players.Player] = []

    def load(self) -> None:
        self.found = history.find(self.db, self.search, PAGE, self.skip)
        if self.skip and not self.found.entries:
            self._show(self.search, 0)
        self.players = players.known(self.db) if self.filtering else []
        self.visit.history_place = self.search, self.skip

    def view(self) -> ft.Control:
        parts: list[ft.Control | None] = []
        if self.filtering:
            parts.append(filters(self.search, self.players, lambda search: self._show(search, 0)))
        for day, entries in groupby(self.found.entries, lambda entry: day_name(entry.started)):
            parts += [heading(day, theme.CHALK, 17), *map(self._game, entries)]
        if not self.found.entries:
            parts.append(self._nothing())
        label = "Show all" if self.filtering else "Filter"
        toggle = button(label, self._toggle_filters, look="felt", icon=ft.Icons.TUNE, fit=80)
        screen = framed(self, "History", *parts, self._pager(), action=toggle, widest=820)
        # A new page of games starts from the top.
        return ft.Container(screen, key=self.skip)

    def _nothing(self) -> ft.Control:
        if self.search.deleted:
            return empty(
                "No deleted games", "A game that you delete waits here to be brought back."
            )
        if self.search != Search():
            return empty("No games match", "Try another player, or wider dates.")
        return empty("No games yet", "Every game will appear here, with its sheet and its chart.")

    def _game(self, entry: Entry) -> ft.Control:
        game = entry.game
        about = f"{game.title} · {entry.started.astimezone():%H:%M}"
        result = text(outcome(game), 18, theme.INK if game.over else theme.GOLD, 700)
        lines = stack([aside(about), result, text(score_line(game), 15)], 2)
        if entry.deleted:
            back = button("Bring back", Do(self._set_deleted, entry.uid, False), look="main")
            return card(lines, flow([back]))
        name = f"{about}, {outcome(game)}: {score_line(game)}"
        opener = tile(name, lines, Do(self.visit.go, f"/game/{entry.uid}"))
        if not entry.copy_of:
            return opener
        keep = button("Keep the imported copy", Do(self._keep, entry.uid))
        drop = button("Keep the one that was here", Do(self._set_deleted, entry.uid, True))
        doubt = "This imported copy disagrees with the one that was here, which counts for now."
        return card(opener, warning(doubt), flow([keep, drop]))

    def _pager(self) -> ft.Control | None:
        total, skip = self.found.total, self.skip
        if total <= PAGE:
            return None

        def turn(label: str, to: int) -> ft.Control:
            barred = None if 0 <= to < total else "there are no more"
            return button(label, Do(self._show, self.search, to), look="felt", barred=barred)

        place = f"{skip + 1:,}–{min(skip + PAGE, total):,} of {count(total, 'game')}"
        middle = text(place, 15, theme.CHALK, expand=True, text_align=ft.TextAlign.CENTER)
        return ft.Row([turn("Newer", skip - PAGE), middle, turn("Older", skip + PAGE)])

    def _show(self, search: Search, skip: int) -> None:
        self.search, self.skip = search, skip
        self.load()

    def _toggle_filters(self) -> None:
        self.filtering = not self.filtering
        self._show(Search(), 0)

    async def _set_deleted(self, uid: str, deleted: bool) -> None:
        await self.club.write(lambda db: history.set_deleted(db, uid, deleted=deleted))
        self.visit.say("the copy is deleted" if deleted else "the game is back")

    async def _keep(self, uid: str) -> None:
        await self.club.write(lambda db: history.keep_copy(db, uid))

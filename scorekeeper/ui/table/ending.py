"""The end of a game: who won, how it went, and what to do next."""

import flet as ft

from scorekeeper.club import new_seed
from scorekeeper.rules import mishaps
from scorekeeper.rules.highlights import highlights
from scorekeeper.rules.words import count
from scorekeeper.store import history, statistics
from scorekeeper.store.games import Step
from scorekeeper.table import Table
from scorekeeper.ui import theme
from scorekeeper.ui.exports import export
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.charts import running_totals
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.text import aside, ems, fitted, spoken, text
from scorekeeper.ui.table.pad import SPACE
from scorekeeper.ui.visit import Do, Visit
from scorekeeper.ui.wording import number, outcome, place_name, ranked, result_text, when


class Ending:
    def __init__(self, visit: Visit, table: Table) -> None:
        self.visit, self.table = visit, table
        self._bests: list[int] = []
        self._unexported = 0
        self._rematched = False

    def load(self) -> None:
        if self.table.game.over:
            db = self.visit.club.db
            self._bests = statistics.personal_bests(db, self.table.uid)
            self._unexported = history.never_exported(db) if self.visit.host.fragile else 0

    def view(self, width: float, height: float) -> ft.Control:
        game = self.table.game
        lines = game.standing.lines
        chart_height = max(140, min(380, height - 338 - 34 * len(game.columns)))
        starred = [
            ft.Row([ft.Icon(ft.Icons.AUTO_AWESOME, theme.GOLD, 18), text(line, 15, expand=True)])
            for line in highlights(game, self._bests)
        ]
        parts = [
            self._export_offer() if self._unexported else None,
            card(self._places(), stack(starred, 6) if starred else None),
            card(running_totals(game.column_names, lines, chart_height)) if lines else None,
        ]
        below = stack(parts, SPACE, scroll=ft.ScrollMode.AUTO, expand=True)
        whole = [self._headline(width), below, self._actions()]
        return stack(whole, SPACE, width=width, height=height)

    def _headline(self, width: float) -> ft.Control:
        """Rematch is here because no key of the pad was."""
        said, room = outcome(self.table.game), width - 180
        title = fitted(said, max(16, min(32, room / ems(said))), theme.ON_KEY, 800)
        title.no_wrap, title.max_lines, title.overflow = False, 2, ft.TextOverflow.ELLIPSIS
        started = fitted(when(self.table.state.entry.started), 13, theme.ON_KEY, room=room)
        words = ft.Column([spoken(said, title, header=True), started], spacing=0, expand=True)
        rematch = button("Rematch", self._rematch, look="felt", icon=ft.Icons.REPLAY, fit=90)
        return ft.Container(
            ft.Row([words, rematch], spacing=8, vertical_alignment=ft.CrossAxisAlignment.START),
            padding=ft.Padding(16, 10, 12, 10),
            bgcolor=theme.BID,
            **theme.rounded(16),
        )

    def _places(self) -> ft.Control:
        game, rows = self.table.game, []
        for column in ranked(game):
            name, total = game.column_names[column], game.standing.totals[column]
            weight = 800 if column in game.standing.winners else 500
            place = place_name(game, column)
            row: list[ft.Control] = [
                text(place, 16, theme.PENCIL, 600, width=34 * self.visit.text_scale),
                text(name, 20, weight=weight, expand=True),
                text(number(total), 20, weight=weight),
            ]
            rows.append(spoken(f"{place}: {name}, {total}", ft.Row(row)))
        return stack(rows, 4)

    def _export_offer(self) -> ft.Control:
        kept = f"{count(self._unexported, 'finished game')} only in this browser"
        save = button("Export all", Do(export, self.visit, "json"), look="main")
        return card(ft.Row([aside(kept, expand=True), save]))

    def _actions(self) -> ft.Control:
        visit, table = self.visit, self.table
        result = result_text(table.game, table.state.entry.started)
        reopen = Do(table.edit, Step("reopening the game"), mishaps.reopen)
        picture = Do(visit.go, f"/picture/{table.uid}")
        return flow(
            [
                *[button("Reopen", reopen, look="bright")] * table.game.ended_early,
                button("Picture", picture, look="felt", icon=ft.Icons.IMAGE_OUTLINED),
                button(
                    "Copy result",
                    Do(visit.say, "the result is copied"),
                    look="felt",
                    icon=ft.Icons.COPY,
                    action=ft.CopyToClipboard(result),
                ),
            ]
        )

    async def _rematch(self) -> None:
        if self._rematched:
            return
        self._rematched = True
        try:
            uid = await self.visit.club.start(self.table.game.rematch(new_seed()))
        finally:
            self._rematched = False
        self.visit.go(f"/game/{uid}")

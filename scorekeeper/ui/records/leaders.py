"""Who wins most."""

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import Kind
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.words import count
from scorekeeper.store import statistics
from scorekeeper.ui.parts.bars import meter, rate
from scorekeeper.ui.parts.buttons import chips, tile
from scorekeeper.ui.parts.frames import card, framed, side_by_side, stack
from scorekeeper.ui.parts.text import aside, text
from scorekeeper.ui.records.periods import PERIODS, start_of
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Do

_SHOWN = 25


class LeadersScreen(Screen):
    period = "all"

    def load(self) -> None:
        since = start_of(self.period)
        self.boards = {kind: statistics.leaderboard(self.db, kind, since) for kind in GAMES}

    def view(self) -> ft.Control:
        periods = card(chips(PERIODS, self.period, self._show))
        return framed(self, "Leaderboard", periods, side_by_side(*map(self._board, GAMES)))

    def _board(self, kind: Kind) -> ft.Control:
        board, rows = self.boards[kind], []
        for placings in board[:_SHOWN]:
            rank = 1 + sum(other.merit < placings.merit for other in board)
            detail = f"Won {rate(placings.wins, placings.games)}"
            if kind == NominationGame.kind:
                detail += f" · average place {placings.average_place:.1f}"
            name = text(f"{rank}. {placings.name}", 18, weight=700, expand=True)
            top = ft.Row([name, text(count(placings.wins, "win"), 18, weight=800)])
            lines = stack([top, meter(placings.wins / placings.games), aside(detail)], 4)
            opener = Do(self.visit.go, f"/player/{placings.player}")
            rows.append(tile(f"{rank}. {placings.name}: {detail}", lines, opener, padding=6))
        promise = aside("Players will be ranked by their wins once a game is finished.")
        return card(*(rows or [promise]), title=GAMES[kind].title)

    def _show(self, period: str) -> None:
        self.period = period
        self.load()

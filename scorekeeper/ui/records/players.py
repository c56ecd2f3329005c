"""Everyone who has played."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats import player_stats
from scorekeeper.store.stats.player_stats import Summary
from scorekeeper.ui import theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import TOUCH, pressable
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, empty, framed, roomy, stack
from scorekeeper.ui.parts.people import matching
from scorekeeper.ui.parts.text import CENTRE, fitted
from scorekeeper.ui.records.paging import PAGE, pager
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import short_date

_RULED = ft.Border(top=ft.BorderSide(1, theme.RULE))
_BY_NAME = "Name"


@dataclass(frozen=True)
class _Column:
    """One figure for each player."""

    merit: Callable[[Summary], float]
    shown: Callable[[Summary], str]


_COLUMNS = {
    "Games": _Column(lambda c: c.games, lambda c: f"{c.games:,}"),
    "Wins": _Column(lambda c: c.wins, lambda c: f"{c.wins:,}"),
    "Won": _Column(
        lambda c: c.wins / (c.games or 1), lambda c: f"{c.wins / c.games:.0%}" if c.games else "–"
    ),
    "Latest": _Column(
        lambda c: c.last.timestamp() if c.last else -1e12,
        lambda c: short_date(c.last) if c.last else "–",
    ),
}


class PlayersScreen(Screen):
    """A table of players, which can be searched and sorted."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.people: list[Player] = []
        self.summaries: dict[int, Summary] = {}
        self._typed = Field("Find a player", on_change=Do(self._turn, 0))
        self._heading, self._page = "Latest", 0

    def load(self) -> None:
        self.people, self.summaries = (
            player_commands.known(self.db),
            player_stats.summaries(self.db),
        )
        self._sort(self._heading)

    def view(self) -> ft.Control:
        if not self.people:
            return framed(
                self,
                "Players",
                empty("Nobody yet", "Everyone who sits down at a game appears here."),
            )
        found, cell = matching(self.people, self._typed.value), 110 if roomy() else 46
        heads = [self._head(_BY_NAME, None), *(self._head(heading, cell) for heading in _COLUMNS)]
        rows = [self._row(player, cell) for player in found[self._page * PAGE :][:PAGE]]
        table = card(
            self._typed.row(),
            stack([ft.Row(heads, spacing=0), *rows], 0),
            pager(self._page, len(found), self._turn),
        )
        return framed(self, "Players", table, widest=860)

    def _head(self, heading: str, width: float | None) -> ft.Control:
        chosen = heading == self._heading
        words = fitted(
            heading, 15, theme.INK if chosen else theme.PENCIL, 800 if chosen else 500, room=width
        )
        return pressable(
            words,
            f"Sort by {heading}",
            Do(self._sort, heading),
            chosen=chosen,
            width=width,
            expand=not width,
            height=TOUCH,
            bgcolor=theme.PAPER,
            alignment=ft.Alignment.CENTER if width else ft.Alignment.CENTER_LEFT,
        )

    def _row(self, player: Player, cell: float) -> ft.Control:
        summary, name = (
            self.summaries.get(player.id, Summary()),
            player.name + (" (hidden)" if player.hidden else ""),
        )
        figures = {heading: column.shown(summary) for heading, column in _COLUMNS.items()}
        cells = [
            disc(badge_of(player), 34),
            fitted(
                name,
                18,
                weight=700,
                expand=True,
                overflow=ft.TextOverflow.ELLIPSIS,
                margin=ft.Margin(8, 0, 0, 0),
            ),
            *(
                fitted(figure, 17, room=cell, least=8, width=cell, text_align=CENTRE)
                for figure in figures.values()
            ),
        ]
        said = ", ".join(f"{heading} {figure}" for heading, figure in figures.items())
        return pressable(
            ft.Row(cells, spacing=0),
            f"{name}: {said}",
            Do(self.session.go, f"/player/{player.id}"),
            height=52,
            border=_RULED,
        )

    def _sort(self, heading: str) -> None:
        self._heading, self._page = heading, 0
        self.people.sort(key=lambda player: player.name.casefold())
        if column := _COLUMNS.get(heading):
            self.people.sort(
                key=lambda player: -column.merit(self.summaries.get(player.id, Summary()))
            )

    def _turn(self, page: int) -> None:
        self._page = page

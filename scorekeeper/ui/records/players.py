"""Everyone who has played."""

from math import inf

import flet as ft

from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats import player_stats
from scorekeeper.store.stats.player_stats import Summary
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, empty, framed, stack
from scorekeeper.ui.parts.lists import Figure, FigureTable, sort_heading
from scorekeeper.ui.parts.people import matching
from scorekeeper.ui.records.paging import PAGE, pager
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import short_date

_NO_GAMES = Summary()
_LATEST = Figure[Summary](
    "Latest",
    lambda s: s.last.toordinal() if s.last else -inf,
    lambda s: short_date(s.last) if s.last else "–",
)
_FIGURES = (
    Figure[Summary]("Games", lambda s: s.games, lambda s: f"{s.games:,}"),
    Figure[Summary]("Wins", lambda s: s.wins, lambda s: f"{s.wins:,}"),
    Figure[Summary](
        "Won",
        lambda s: s.wins / (s.games or 1),
        lambda s: f"{s.wins / s.games:.0%}" if s.games else "–",
    ),
    _LATEST,
)


class PlayersScreen(Screen):
    """A table of players, which can be searched and sorted."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.people: list[Player] = []
        self.summaries: dict[int, Summary] = {}
        self._typed = Field("Find a player", on_change=Do(self._turn, 0))
        self._page = 0
        # With none, they are sorted by name.
        self._figure: Figure[Summary] | None = _LATEST

    def load(self) -> None:
        self.people, self.summaries = (
            player_commands.known(self.db),
            player_stats.summaries(self.db),
        )
        self._sort(self._figure)

    def view(self) -> ft.Control:
        if not self.people:
            return framed(
                self,
                "Players",
                empty("Nobody yet", "Everyone who sits down at a game appears here."),
            )
        found, table = matching(self.people, self._typed.value), FigureTable(_FIGURES, self._figure)
        by_name = sort_heading("Name", Do(self._sort, None), chosen=not self._figure, width=None)
        rows = [self._row(table, player) for player in found[self._page * PAGE :][:PAGE]]
        listing = card(
            self._typed.row(),
            stack([ft.Row([by_name, *table.headings(self._sort)], spacing=0), *rows], 0),
            pager(self._page, len(found), self._turn),
        )
        return framed(self, "Players", listing, widest=scale.PAGE)

    def _row(self, table: FigureTable[Summary], player: Player) -> ft.Control:
        name = player.name + (" (hidden)" if player.hidden else "")
        press, face = (
            Do(self.session.go, f"/player/{player.id}"),
            disc(badge_of(player), scale.DISC),
        )
        return table.row(name, name, self.summaries.get(player.id, _NO_GAMES), press, [face])

    def _sort(self, figure: Figure[Summary] | None) -> None:
        self._figure, self._page = figure, 0
        self.people.sort(key=lambda player: player.name.casefold())
        if figure:
            self.people.sort(key=lambda p: -figure.merit(self.summaries.get(p.id, _NO_GAMES)))

    def _turn(self, page: int) -> None:
        self._page = page

"""History's third tab: everyone who has played."""

from dataclasses import dataclass
from math import inf

import flet as ft

from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.stats import player_stats
from scorekeeper.store.stats.player_stats import Summary
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import badge_of
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, card_width, empty, stack
from scorekeeper.ui.parts.lists import Figure, FigureTable
from scorekeeper.ui.parts.paging import ROWS_A_PAGE, one_page, pager, within_the_list
from scorekeeper.ui.parts.people import matching
from scorekeeper.ui.parts.text import hint
from scorekeeper.ui.records.tabs import HistoryTab
from scorekeeper.ui.session import PageSession
from scorekeeper.when import When

_NO_GAMES = Summary()


def _when_last(summary: Summary) -> str:
    if not (last := summary.last):
        return "–"
    return f"{last.day} {last:%b}" if last.year == When.now().day.year else str(last.year)


_LATEST = Figure[Summary](
    "Last played", lambda s: s.last.toordinal() if s.last else -inf, _when_last
)
_FIGURES = (
    Figure[Summary]("Wins", lambda s: s.wins, lambda s: f"{s.wins:,}"),
    Figure[Summary]("Games", lambda s: s.games, lambda s: f"{s.games:,}"),
    _LATEST,
)


@dataclass
class _Choices:
    """How a page has left the list."""

    typed: str = ""
    page: int = 0
    # With none, they are sorted by name.
    figure: Figure[Summary] | None = _LATEST


class PlayersScreen(HistoryTab):
    """A table of players, which can be searched and sorted."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.people: list[Player] = []
        self.summaries: dict[int, Summary] = {}
        if not session.has_come_back:
            session.remember(_Choices())
        self._chosen = session.recall(_Choices)
        self._typed = Field(
            "Find a player", self._chosen.typed, on_change=self._search, prefix_icon=ft.Icons.SEARCH
        )

    def load(self) -> None:
        self.people = player_commands.known(self.db)
        self.summaries = player_stats.summaries(self.db)
        self._put_in_order()

    def view(self) -> ft.Control:
        if not self.people:
            nobody = empty("Nobody yet", "Everyone who sits down at a game gets a page here.")
            return self.page("Players", nobody)
        found = matching(self.people, self._typed.value)
        page = within_the_list(self._chosen.page, len(found), ROWS_A_PAGE)
        shown = one_page(found, page, ROWS_A_PAGE)
        table = FigureTable(_FIGURES, self._chosen.figure, card_width(scale.WIDE_PAGE, (1,)))
        rows = [
            table.row(
                badge_of(player),
                self.summaries.get(player.id, _NO_GAMES),
                Do(self.session.go, f"/player/{player.id}"),
                remark="(hidden)" if player.hidden else "",
            )
            for player in shown
        ]
        body: ft.Control = hint("Nobody has that name.")
        if rows:
            body = stack([table.headings(self._sort, Do(self._sort, None)), *rows], 0)
        listing = card(self._typed.row(), body, pager(page, len(found), ROWS_A_PAGE, self._turn))
        return self.page("Players", listing)

    def _sort(self, figure: Figure[Summary] | None) -> None:
        self._chosen.figure = figure
        self._chosen.page = 0
        self._put_in_order()

    def _put_in_order(self) -> None:
        self.people.sort(key=lambda player: player.name.casefold())
        if figure := self._chosen.figure:
            self.people.sort(key=lambda p: -figure.merit(self.summaries.get(p.id, _NO_GAMES)))

    def _search(self) -> None:
        self._chosen.typed = self._typed.value
        self._chosen.page = 0

    def _turn(self, page: int) -> None:
        self._chosen.page = page
        self.scroll_to_the_top()

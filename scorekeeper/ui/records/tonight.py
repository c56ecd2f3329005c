"""For the home screen: History's latest result, and how tonight stands."""

import flet as ft

from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.stats.leaderboard import Placings, Selection
from scorekeeper.store.stats.ranking import ranked
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import tile
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.records.filter import GameChoice, HistoryFilter, open_history
from scorekeeper.ui.records.periods import DateRange
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import day_name, outcome
from scorekeeper.when import When

_GAMES_SEARCHED = 6
_LEADERS_SHOWN = 8


class Tonight:
    """The way to History, and tonight's wins if there are any."""

    def __init__(self, session: PageSession) -> None:
        self.session = session
        self._last: StoredGame | None = None
        self._leaders: list[Placings] = []

    def load(self) -> None:
        db = self.session.shared.db
        latest = game_search.latest(db, game_search.Search(), _GAMES_SEARCHED)
        self._last = next((stored for stored in latest if stored.game.decided), None)
        self._leaders = []
        if self._last:
            kind = self._last.game.kind
            board = leaderboard.placings(db, Selection(kind, _tonight().period))
            self._leaders = [
                placings for _, placings in ranked(board, kind)[:_LEADERS_SHOWN] if placings.wins
            ]

    def tiles(self) -> list[ft.Control]:
        stored = self._last
        about = "Every game, the leaderboard and the players"
        if stored:
            about = f"{day_name(stored.when.day)}: {outcome(stored.game)}"
        icon = ft.Icon(ft.Icons.HISTORY, theme.BID, scale.LARGE_DISC)
        tiles = [_tile("History", about, icon, Do(self._open_every_game))]
        if stored and self._leaders:
            standing = " · ".join(f"{placings.name} {placings.wins}" for placings in self._leaders)
            leader = disc(badge_of(*self._leaders[0].players), scale.LARGE_DISC)
            tiles.append(_tile("Wins tonight", standing, leader, Do(self._open, stored.game.kind)))
        return tiles

    def _open_every_game(self) -> None:
        open_history(self.session, "/history", HistoryFilter())

    def _open(self, kind: str) -> None:
        chosen = HistoryFilter(game=GameChoice(kind), dates=_tonight())
        open_history(self.session, "/leaders", chosen)


def _tonight() -> DateRange:
    return DateRange.around("night", When.now().day)


def _tile(title: str, about: str, mark: ft.Control, press: Do) -> ft.Control:
    lines = [
        text(title, scale.HEADING, theme.CHALK, 800),
        text(about, scale.TEXT, theme.FAINT_CHALK, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS),
    ]
    row = ft.Row([mark, stack(lines, 0, expand=True)], spacing=scale.LARGE_GAP)
    return tile(f"{title}, {about}", row, press, theme.RAISED)

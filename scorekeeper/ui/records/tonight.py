"""For the home screen: the last winner, and how tonight stands."""

import flet as ft

from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.badges import badge_of, column_badges, disc
from scorekeeper.ui.parts.buttons import tile
from scorekeeper.ui.parts.frames import side_by_side, stack
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.records.leaders import LeaderboardChoice
from scorekeeper.ui.records.periods import DateRange
from scorekeeper.ui.records.ranking import ranked
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import day_and_time, outcome
from scorekeeper.when import When

_GAMES_SEARCHED, _LEADERS_SHOWN = 6, 4


class Tonight:
    """Two tiles, each there only if it has something to say."""

    def __init__(self, session: PageSession) -> None:
        self.session = session
        self._last: StoredGame | None = None
        self._leaders: list[Placings] = []

    def load(self) -> None:
        db = self.session.shared.db
        latest = game_search.find(db, game_search.Search(), _GAMES_SEARCHED).games
        self._last = next(
            (stored for stored in latest if stored.game.decided and not stored.copy_of), None
        )
        self._leaders = []
        if self._last:
            kind = self._last.game.kind
            board = leaderboard.placings(db, kind, DateRange.around("night", When.now().day).period)
            self._leaders = [
                placings for _, placings in ranked(board, kind)[:_LEADERS_SHOWN] if placings.wins
            ]

    def view(self) -> ft.Control | None:
        if not (stored := self._last):
            return None
        said, about = outcome(stored.game), f"{stored.game.title} · {day_and_time(stored.when)}"
        words = stack(
            [
                text(said, scale.LARGE_TEXT, theme.CHALK, 700),
                text(about, scale.SMALL_TEXT, theme.FAINT_CHALK),
            ],
            0,
            expand=True,
        )
        winner = disc(column_badges(stored)[stored.game.winning_columns[0]], scale.LARGE_DISC)
        tiles = [
            tile(
                f"Last game: {said}",
                ft.Row([winner, words]),
                Do(self.session.go, f"/game/{in_route(stored.uid)}"),
                theme.BID_ROW,
            )
        ]
        if self._leaders:
            standing = " · ".join(f"{placings.name} {placings.wins}" for placings in self._leaders)
            words = stack(
                [
                    text(f"Wins tonight: {standing}", scale.LARGE_TEXT, theme.CHALK, 700),
                    text(stored.game.kind_title, scale.SMALL_TEXT, theme.FAINT_CHALK),
                ],
                0,
                expand=True,
            )
            leader = disc(badge_of(*self._leaders[0].players), scale.LARGE_DISC)
            tiles.append(
                tile(
                    f"Wins tonight: {standing}",
                    ft.Row([leader, words]),
                    Do(self._open, stored.game.kind),
                    theme.BID_ROW,
                )
            )
        return side_by_side(*tiles, least=scale.TWO_TILES)

    def _open(self, kind: str) -> None:
        choice = self.session.recall(LeaderboardChoice)
        choice.kind, choice.date_range, choice.page = (
            kind,
            DateRange.around("night", When.now().day),
            0,
        )
        self.session.go("/leaders")

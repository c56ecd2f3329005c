"""The end of a game: who won, how it went, and what to do next."""

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats import player_stats
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.parts.badges import column_badges
from scorekeeper.ui.parts.buttons import MAIN_KEY, button, flow
from scorekeeper.ui.parts.charts import running_totals
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.table.foot import Foot, draw_foot, side_key
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.panels.next_game import play_on, unless_a_game_is_on
from scorekeeper.ui.table.panels.note import NoteAndDate
from scorekeeper.ui.table.panels.panel import PanelHost
from scorekeeper.ui.table.panels.tie import BreakTheTie
from scorekeeper.ui.table.result import standings, winner_card
from scorekeeper.ui.wording import day_name, duration, number

_CHART, _MOST_HIGHLIGHTS = 220, 3
# Of the screen's height.
_NAME_SHARE = 0.11


class Ending:
    """The end screen."""

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        self.panels, self.session, self.table = panels, panels.session, panels.table
        self.highlights: list[str] = []
        self._highlights_are_of: StoredGame | None = None
        self._unexported = 0

    def load(self) -> None:
        db = self.session.shared.db
        self._unexported = game_search.never_exported(db) if self.session.host.fragile else 0
        # They go through every game that these people have played, so once is enough.
        if self._highlights_are_of != self.table.state.stored:
            self.read_highlights()
            self._highlights_are_of = self.table.state.stored

    def read_highlights(self) -> None:
        game, db, uid = self.table.game, self.session.shared.db, self.table.uid
        news = [line for item in player_stats.news(db, uid) for line in _news(item, game)]
        self.highlights = [*game.highlights(), *news][:_MOST_HIGHLIGHTS]

    def view(self, size: Size, *, with_totals: bool) -> ft.Control:
        stored = self.table.state.stored
        game, badges = stored.game, column_badges(stored)
        chart = None
        if len(game.standing.lines) > 1:
            chart = running_totals(game, badges, size.width - 2 * scale.INSET, _CHART)
        rest = card(
            stack(
                [self.note(), self.offers(), standings(stored, with_totals=with_totals), chart],
                scroll=ft.ScrollMode.AUTO,
                expand=True,
            ),
            expand=True,
        )
        set_up = Do(self.session.go, f"/new/{game.kind}/{in_route(stored.uid)}")
        seats = Do(unless_a_game_is_on, self.panels, set_up)
        keys = side_key("Change seats", seats), side_key("Share", Do(self.share))
        foot = Foot(keys, "Rematch", Do(play_on, self.panels, game.rematch))
        parts = [self.winner(size), rest, draw_foot(foot, Size(size.width, MAIN_KEY))]
        return stack(parts, scale.GAP, width=size.width, height=size.height)

    def winner(self, size: Size, above: str = "") -> ft.Control:
        stored = self.table.state.stored
        largest = min(scale.HUGE, size.height * _NAME_SHARE)
        above = above or " · ".join(
            filter(None, (day_name(stored.when.day), duration(stored.seconds)))
        )
        return winner_card(stored.game, size.width, largest, above, self.highlights)

    def note(self) -> ft.Control | None:
        note = self.table.game.note
        return text(f"“{note}”", colour=theme.PENCIL, italic=True) if note else None

    def offers(self) -> ft.Control | None:
        """What only some endings have."""
        game, offers = self.table.game, list[ft.Control]()
        is_open = not self.panels.locked
        if game.tied_columns and is_open:
            offers.append(button(BreakTheTie.title, Do(self.panels.show, BreakTheTie)))
        if game.ended_early and is_open:
            reopen = Do(self.table.edit, Step("reopening the game"), mishaps.reopen)
            offers.append(button("Reopen", reopen))
        if is_open and not (game.note or game.has_partners):
            offers.append(button("Add a note", Do(self.panels.show, NoteAndDate)))
        if self._unexported:
            offers.append(button("Export all", Do(export, self.session, "json")))
        return flow(offers) if offers else None

    def share(self) -> None:
        self.session.go(f"/picture/{in_route(self.table.uid)}")


def _news(news: player_stats.News, game: AnyGame) -> list[str]:
    lines = []
    # A side’s score is nobody’s own.
    if news.best_ever and not game.has_partners:
        total = game.standing.totals[game.players.index(news.name)]
        lines.append(f"{news.name}’s {number(total)} is their best ever")
    if news.first_win:
        lines.append(f"{news.name}’s first win")
    if since := news.first_win_since:
        lines.append(f"{news.name}’s first win since {since:%B %Y}")
    return lines

"""History's first tab: every game, newest first."""

from dataclasses import replace
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.rules.words import count
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.search import Search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats.leaderboard import Period
from scorekeeper.store.sync import disputes
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, empty, framed, page_width
from scorekeeper.ui.parts.paging import pager
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.records.dispute_card import dispute_card
from scorekeeper.ui.records.filter import HistoryFilter, SomeGames
from scorekeeper.ui.records.filter_bar import FilterBar
from scorekeeper.ui.records.nights import nights
from scorekeeper.ui.records.tabs import HistoryTab
from scorekeeper.ui.session import PageSession

GAMES_A_PAGE = 15

_DISPUTES_SHOWN = 3


class HistoryScreen(HistoryTab):
    """The nights, and the ways to find one."""

    filter_type = HistoryFilter

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.chosen = session.recall(self.filter_type)
        self._filter = FilterBar(self, self.chosen, self._nearest_day, ranks=False)
        self._games: list[StoredGame] = []
        self._total = 0
        self._page = 0
        self._disputes: list[list[StoredGame]] = []
        self._has_games = True

    def load(self) -> None:
        search = self.chosen.search
        self._total = sum(game_search.by_year(self.db, search).values())
        self._page = self.chosen.page("games", self._total, GAMES_A_PAGE)
        self._games = []
        if self._total:
            skip = self._page * GAMES_A_PAGE
            self._games = game_search.latest(self.db, search, GAMES_A_PAGE, skip)
        self._disputes = disputes.open_disputes(self.db)[:_DISPUTES_SHOWN]
        self._has_games = bool(self._total) or game_search.has_games(self.db)
        self._filter.load()

    def view(self) -> ft.Control:
        if not self._has_games:
            ways = (
                button("Add a past result", Do(self.session.go, "/past"), look="main"),
                button("Import old scores", Do(self.session.go, "/data")),
            )
            nothing = empty("No games yet", "Every game that you play is kept here.", *ways)
            return self.page("Games", nothing)
        bar = self._filter.view(replace(self.chosen.game, pairs=False))
        cards = [dispute_card(copies, partial(self._settle, copies)) for copies in self._disputes]
        return self.page("Games", bar, self._found(), *cards, *self._listing())

    def _listing(self) -> list[ft.Control | None]:
        search = self.chosen.search
        if not self._games:
            said = "No deleted games" if search == Search(deleted=True) else "No games found"
            why = "Only some games were searched."
            if search == Search(words=search.words):
                why = "No word in a name or a note starts with that."
            clear = (
                [button("Show all games", self._filter.clear)] if search != self.chosen.only else []
            )
            return [empty(said, why if search.words else "", *clear)]
        pages = pager(self._page, self._total, GAMES_A_PAGE, self._turn)
        bring_back = self._bring_back if search.deleted else None
        listed = nights(self._games, page_width(scale.WIDE_PAGE), bring_back)
        return [*listed, card(pages, inset=scale.GAP) if pages else None]

    def _found(self) -> ft.Control | None:
        """The first game that a search finds is easily taken for the winner of them all."""
        if not self.chosen.words or self.chosen.only != Search() or self._total < 2:
            return None
        found = text(f"{count(self._total, 'game')} found", scale.LARGE_TEXT, theme.CHALK, 700)
        champion = button(
            "Who won the most?",
            Do(self.session.move_on, "/leaders"),
            look="bright",
            icon=ft.Icons.EMOJI_EVENTS,
        )
        return flow([found, champion])

    def _nearest_day(self, period: Period, *, latest: bool) -> date | None:
        search = replace(self.chosen.search, since=period.since, before=period.before)
        return game_search.nearest_day(self.db, search, latest=latest)

    def _turn(self, page: int) -> None:
        self.chosen.pages["games"] = page
        self.load()
        self.scroll_to_the_top()

    async def _settle(self, copies: list[StoredGame], kept: StoredGame | None) -> None:
        # The copies can swap ids, so a second tap on a card that is gone must do nothing.
        if copies not in self._disputes:
            return
        self._disputes.remove(copies)
        if kept:
            await self.shared.write(lambda db: disputes.keep_copy(db, kept.uid))
            self.session.say("that copy counts, and the other is under Deleted games")
        else:
            await self.shared.write(lambda db: disputes.keep_all(db, copies[0].uid))
            self.session.say("each now counts as a game of its own")

    async def _bring_back(self, uid: str) -> None:
        await self.shared.write(lambda db: game_commands.bring_back(db, uid))
        self.session.say("the game is back")


class SomeGamesScreen(HistoryScreen):
    """One player's games, or the deleted ones."""

    parent = "/history"
    filter_type = SomeGames

    def page(self, tab: str, *controls: ft.Control | None) -> ft.Control:
        title = self.session.recall(SomeGames).title
        return framed(self, title, *controls, widest=scale.WIDE_PAGE)

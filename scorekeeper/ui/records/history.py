"""History's first tab: every game, newest first."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.words import count
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.search import Search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.sync import disputes
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.calendar import ask_for_a_date
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, empty, page_width, roomy, stack
from scorekeeper.ui.records.dispute_card import dispute_card
from scorekeeper.ui.records.nights import nights
from scorekeeper.ui.records.paging import pager
from scorekeeper.ui.records.tabs import history_page
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.when import DAY, full_date

GAMES_A_PAGE = 15

_DISPUTES_SHOWN, _SIDE, _LONGEST_SEARCH = 3, 250, 60


@dataclass
class HistoryFilter:
    """Which games a page has chosen to see."""

    search: Search = Search()
    # What the players in the search are called.
    whose: str = ""
    year: int | None = None
    page: int = 0


def show_games_of(session: PageSession, whose: str, search: Search) -> None:
    chosen = session.recall(HistoryFilter)
    chosen.search, chosen.whose, chosen.year, chosen.page = search, whose, None, 0
    session.go("/history")


def show_every_game(session: PageSession) -> None:
    show_games_of(session, "", Search())


class HistoryScreen(Screen):
    """The nights, and the ways to find one."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.chosen = session.recall(HistoryFilter)
        self._games: list[StoredGame] = []
        self._years: dict[int, int] = {}
        self._disputes: list[list[StoredGame]] = []
        self._has_games = True
        self._typed = Field(
            "Name or note",
            self.chosen.search.words,
            on_change=self._search,
            prefix_icon=ft.Icons.SEARCH,
            max_length=_LONGEST_SEARCH,
            counter="",
        )

    @property
    def _total(self) -> int:
        return self._years[self.chosen.year] if self.chosen.year else sum(self._years.values())

    def load(self) -> None:
        chosen, search = self.chosen, self.chosen.search
        self._years = game_search.by_year(self.db, search)
        chosen.year = chosen.year if chosen.year in self._years else None
        chosen.page = chosen.page if chosen.page * GAMES_A_PAGE < self._total else 0
        if year := chosen.year:
            search = replace(
                search,
                since=date(year, 1, 1),
                before=min(search.before or date.max, date(year, 12, 31) + DAY),
            )
        self._games = (
            game_search.latest(self.db, search, GAMES_A_PAGE, chosen.page * GAMES_A_PAGE)
            if self._years
            else []
        )
        self._disputes = disputes.open_disputes(self.db)[:_DISPUTES_SHOWN]
        self._has_games = bool(self._years) or game_search.has_games(self.db)

    def view(self) -> ft.Control:
        past = Do(self.session.go, "/past")
        if not self._has_games:
            ways = (
                button("Add a past result", past, look="main"),
                button("Import old scores", Do(self.session.go, "/data")),
            )
            return history_page(
                self,
                "Games",
                empty("No games yet", "Every game that you play is kept here.", *ways),
            )
        width, finder = (
            page_width(scale.WIDE_PAGE),
            card(self._typed.row(*self._clear_key()), inset=scale.GAP, key="search"),
        )
        add = button("Add a past result", past, look="felt", icon=ft.Icons.ADD)
        if not roomy(scale.PAGE):
            chosen = [*self._narrowings(), *self._year_keys(counted=False)]
            strip, more = (
                ft.Row(chosen, scroll=ft.ScrollMode.HIDDEN),
                flow([add, *self._other_keys()]),
            )
            return history_page(self, "Games", finder, strip, *self._listing(width), more)
        side = _SIDE * self.session.text_scale
        keys = stack(
            [
                finder,
                *self._narrowings(),
                *self._year_keys(counted=True),
                ft.Container(),
                add,
                *self._other_keys(),
            ],
            scale.GAP,
            width=side,
        )
        listing = stack(self._listing(width - side - scale.LARGE_GAP), expand=True)
        top = ft.CrossAxisAlignment.START
        return history_page(
            self, "Games", ft.Row([listing, keys], spacing=scale.LARGE_GAP, vertical_alignment=top)
        )

    def _clear_key(self) -> list[ft.Control]:
        clear = button("", self._clear_words, icon=ft.Icons.CLOSE, name="Clear the search")
        return [clear] if self.chosen.search.words else []

    def _listing(self, width: float) -> list[ft.Control | None]:
        search = self.chosen.search
        cards = [dispute_card(copies, partial(self._settle, copies)) for copies in self._disputes]
        if not self._games:
            clear = button("Show all games", Do(self._clear))
            said = "No deleted games" if search == Search(deleted=True) else "No games found"
            why = (
                "Only some games were searched."
                if self._narrowings()
                else "No name or note has that in it."
            )
            return [*cards, empty(said, why if search.words else "", clear)]
        pages = pager(self.chosen.page, self._total, GAMES_A_PAGE, self._turn)
        listed = nights(self._games, width, self._bring_back if search.deleted else None)
        return [*cards, *listed, card(pages, inset=scale.GAP) if pages else None]

    def _narrowings(self) -> list[ft.Control]:
        """Each is one tap to take away."""
        search, keys = self.chosen.search, []
        if search.player:
            keys.append((self.chosen.whose, replace(search, player=None, other=None, kind=None)))
        elif search.kind:
            keys.append((GAMES[search.kind].kind_title, replace(search, kind=None)))
        if search.before:
            keys.append((f"Up to {full_date(search.before - DAY)}", replace(search, before=None)))
        if search.deleted:
            keys.append(("Deleted games", replace(search, deleted=False)))
        return [
            button(
                words,
                Do(self._narrow, wider),
                look="bright",
                icon=ft.Icons.CLOSE,
                name=f"{words}, chosen",
                key=words,
            )
            for words, wider in keys
        ]

    def _year_keys(self, *, counted: bool) -> list[ft.Control]:
        keys = []
        for year, games in self._years.items():
            words, chosen = f"{year} · {count(games, 'game')}", year == self.chosen.year
            keys.append(
                button(
                    words if counted else str(year),
                    Do(self._show_year, year),
                    look="bright" if chosen else "felt",
                    name=f"{words}, chosen" if chosen else words,
                )
            )
        return keys

    def _other_keys(self) -> list[ft.Control]:
        search = self.chosen.search
        keys = {
            f"Only {game.kind_title}": Do(self._narrow, replace(search, kind=kind))
            for kind, game in GAMES.items()
            if not search.kind
        }
        keys["Go to a date"] = Do(ask_for_a_date, None, self._up_to)
        if not search.deleted:
            keys["Deleted games"] = Do(self._narrow, replace(search, deleted=True))
        return [button(words, press, look="felt") for words, press in keys.items()]

    def _search(self) -> None:
        self.chosen.year = None
        self._narrow(replace(self.chosen.search, words=self._typed.value))

    def _up_to(self, day: date) -> None:
        self.chosen.year = None
        self._narrow(replace(self.chosen.search, before=day + DAY))

    def _show_year(self, year: int) -> None:
        self.chosen.year = None if year == self.chosen.year else year
        self._narrow(self.chosen.search)

    def _clear_words(self) -> None:
        self._typed.fill("")
        self._search()

    def _clear(self) -> None:
        self._typed.fill("")
        self._narrow(Search())

    def _narrow(self, search: Search) -> None:
        self.chosen.search, self.chosen.page = search, 0
        self.load()
        self.scroll_to_the_top()

    def _turn(self, page: int) -> None:
        self.chosen.page = page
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
        await self.shared.write(lambda db: disputes.bring_back(db, uid))
        self.session.say("the game is back")

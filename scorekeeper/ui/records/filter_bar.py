"""The controls of History's filter."""

from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Literal, Protocol

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.search import Search
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.stats.leaderboard import Period, Selection
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, chip, chips, flow
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, roomy, stack
from scorekeeper.ui.records.filter import GameChoice, HistoryFilter
from scorekeeper.ui.records.periods import ALL_TIME, SPANS, DateRange, Span
from scorekeeper.ui.screen import Screen
from scorekeeper.when import When

_LONGEST_SEARCH = 60
_TITLES_OFFERED = 12


class NearestDay(Protocol):
    """Finds the day of a period's last game, or of its first, among those that a tab counts."""

    def __call__(self, period: Period, *, latest: bool) -> date | None: ...


class FilterBar:
    """A line to type on, and two keys that each open their choices under it."""

    def __init__(
        self, screen: Screen, chosen: HistoryFilter, nearest_day: NearestDay, *, ranks: bool
    ) -> None:
        """A tab that `ranks` needs one kind of game, and can rank pairs."""
        self.chosen = chosen
        self._screen = screen
        self._nearest_day = nearest_day
        self._ranks = ranks
        self._open: Literal["game", "dates"] | None = None
        self._games: list[GameChoice] = []
        self._years: list[int] = []
        self._neighbours: dict[str, date | None] = {}
        self._field = Field(
            "Name or note",
            self.chosen.words,
            on_change=self._search,
            prefix_icon=ft.Icons.SEARCH,
            max_length=_LONGEST_SEARCH,
            counter=ft.Container(),
            border=ft.NoInputBorder(),
        )

    def load(self) -> None:
        """Only the choices that are open."""
        dates = self.chosen.dates
        self._neighbours = {}
        if self._open == "game":
            self._games = self._every_game()
        elif self._open and dates.span == "year":
            self._years = list(game_search.by_year(self._screen.db, Search()))
        elif self._open and dates.span in ("night", "month"):
            self._neighbours = {
                "Earlier": self._nearest_day(Period(before=dates.period.since), latest=True),
                "Later": self._nearest_day(Period(since=dates.period.before), latest=False),
            }

    def view(self, game: GameChoice) -> ft.Control:
        """`game` is the one that the tab shows."""
        clear = button("", self._clear_words, icon=ft.Icons.CLOSE, name="Clear the search")
        words = ft.Container(
            self._field.row(*([clear] if self.chosen.words else [])),
            key="words",
            padding=ft.Padding.symmetric(horizontal=scale.SMALL_GAP),
            bgcolor=theme.PAPER,
            expand=True,
            **theme.rounded(scale.CARD_CORNER),
        )
        keys = [self._key("game", game.name), self._key("dates", self.chosen.dates.name)]
        is_one_line = roomy(scale.PAGE)
        top = ft.Row([words, *(keys if is_one_line else [])], spacing=scale.GAP)
        return stack([top, None if is_one_line else flow(keys), self._choices(game)], scale.GAP)

    def show_game(self, game: GameChoice) -> None:
        self.chosen.game = game
        self._open = None
        self._changed()

    def show_dates(self, dates: DateRange) -> None:
        self.chosen.dates = dates
        self._changed()

    def clear(self) -> None:
        self.chosen.game = GameChoice()
        self.chosen.dates = ALL_TIME
        self._clear_words()

    def _key(self, choices: Literal["game", "dates"], chosen: str) -> ft.Control:
        is_open = choices == self._open
        return button(
            chosen,
            Do(self._toggle, choices),
            look="bright" if is_open else "felt",
            icon=ft.Icons.ARROW_DROP_UP if is_open else ft.Icons.ARROW_DROP_DOWN,
            name=f"{choices.title()}: {chosen}",
        )

    def _choices(self, game: GameChoice) -> ft.Control | None:
        if self._open == "game":
            lines = [
                flow([self._game_chip(each, game) for each in games])
                for _, games in groupby(self._games, lambda each: each.kind)
            ]
            return card(*lines, inset=scale.LARGE_GAP)
        if not self._open:
            return None
        spans = chips(SPANS, self.chosen.dates.span, self._show_span)
        steps = self._steps()
        return card(spans, flow(steps) if steps else None, inset=scale.LARGE_GAP)

    def _game_chip(self, game: GameChoice, shown: GameChoice) -> ft.Control:
        # Both kinds can have rules of one name.
        kind = f", of {GAMES[game.kind].kind_title}" if game.kind and game.title else ""
        press = Do(self.show_game, game)
        return chip(game.name, press, chosen=game == shown, name=game.name + kind)

    def _steps(self) -> list[ft.Control]:
        dates = self.chosen.dates
        if dates.span == "range":
            return [
                date_button("From", dates.first, self._from),
                date_button("To", dates.last, self._to),
            ]
        if dates.span == "year":
            years = (DateRange.around("year", date(year, 1, 1)) for year in self._years)
            return [
                chip(year.name, Do(self.show_dates, year), chosen=year == dates) for year in years
            ]
        return [
            button(
                way,
                Do(self.show_dates, DateRange.around(dates.span, day)) if day else None,
                barred=None if day else "no games",
                repeats=True,
            )
            for way, day in self._neighbours.items()
        ]

    def _every_game(self) -> list[GameChoice]:
        games = [] if self._ranks else [GameChoice()]
        for kind, view in VIEWS.items():
            games.append(GameChoice(kind))
            if view.ranks_pairs and self._ranks:
                games.append(GameChoice(kind, pairs=True))
            titles = list(leaderboard.titles(self._screen.db, Selection(kind)))
            if len(titles) > 1:
                games += [GameChoice(kind, title) for title in titles[:_TITLES_OFFERED]]
        return games

    def _toggle(self, choices: Literal["game", "dates"]) -> None:
        self._open = None if choices == self._open else choices
        self.load()

    def _show_span(self, span: Span) -> None:
        dates = self.chosen.dates
        latest = self._nearest_day(dates.period, latest=True)
        if span == "all":
            self._open = None
        self.show_dates(DateRange.around(span, latest or min(When.now().day, dates.last)))

    def _from(self, day: date) -> None:
        dates = self.chosen.dates
        self.show_dates(replace(dates, first=day, last=max(day, dates.last)))

    def _to(self, day: date) -> None:
        dates = self.chosen.dates
        self.show_dates(replace(dates, first=min(day, dates.first), last=day))

    def _clear_words(self) -> None:
        self._field.fill("")
        self._search()

    def _search(self) -> None:
        self.chosen.words = self._field.value
        self._changed()

    def _changed(self) -> None:
        self.chosen.pages.clear()
        self._screen.load()
        self._screen.scroll_to_the_top()

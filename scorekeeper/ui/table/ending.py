"""The end of a game: who won, how it went, and what to do next."""

from enum import Enum, auto
from math import ceil, inf
from time import monotonic

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import listed
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats import player_stats
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.parts.badges import Badge, seat_badges
from scorekeeper.ui.parts.buttons import MAIN_KEY, button, flow
from scorekeeper.ui.parts.charts import LEAST_WIDTH, least_height, running_totals
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.line_breaks import wrap
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.foot import Foot, draw_foot, side_key
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.panels.next_game import play_on, unless_a_game_is_on
from scorekeeper.ui.table.panels.note import NoteAndDate
from scorekeeper.ui.table.panels.panel import PanelHost
from scorekeeper.ui.table.panels.tie import BreakTheTie
from scorekeeper.ui.table.result import VerdictLine, WinnerCard, winner_card, winners_unbroken
from scorekeeper.ui.table.standings import standings_list
from scorekeeper.ui.wording import day_name, dotted, duration, number

_MOST_HIGHLIGHTS = 3
# In seconds. Coming back to the result later starts no second celebration.
_JUST_NOW = 2
# Of the screen's height.
_NAME_SHARE = 0.11
# Below these, the winner lies beside the rest, and has one highlight.
_LOW = 460
_ROOM_FOR_HIGHLIGHTS = 560
_LEAST_ROW = 40
_TALLEST_ROW = 76
_TALLEST_CHART = 420
# What a line of a note and an offer take, at most.
_NOTE_LINE = 24
_OFFER = Size(170, scale.TOUCH + scale.GAP)


class Beside(Enum):
    """What else is on the screen."""

    NOTHING = auto()
    SHEET = auto()
    STANDINGS = auto()


def is_low(size: Size) -> bool:
    return size.height < _LOW and size.width >= size.height * 1.3


class Ending:
    """The end screen."""

    keys_come_first = False
    offers_a_note = True
    keys_height: float = MAIN_KEY

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        self.panels = panels
        self.session = panels.session
        self.table = panels.table
        self.highlights: list[str] = []
        self._highlights_are_of: StoredGame | None = None
        self._unexported = 0
        self._ended = -inf

    @staticmethod
    def verdict(game: AnyGame, largest: float) -> list[VerdictLine]:
        """For a game that has a winner."""
        names = winners_unbroken(game)
        verb = "share the win" if len(names) > 1 else "wins"
        total = number(game.standing.totals[game.standing.ranked[0]])
        return [
            VerdictLine(listed(names), largest, 1.6),
            VerdictLine(f"{verb} with {total}", scale.HEADING, 1),
        ]

    @property
    def badges(self) -> tuple[Badge, ...]:
        """One for each score."""
        return seat_badges(self.table.state.stored)

    def celebrate(self) -> None:
        """For a game that has ended while this page watched."""
        self._ended = monotonic()

    def load(self) -> None:
        db = self.session.shared.db
        self._unexported = game_search.never_exported(db) if self.session.host.fragile else 0
        # They go through every game that these people have played, so once is enough.
        if self._highlights_are_of != self.table.state.stored:
            self.read_highlights()
            self._highlights_are_of = self.table.state.stored

    def read_highlights(self) -> None:
        game = self.table.game
        db = self.session.shared.db
        uid = self.table.uid
        news = [line for item in player_stats.news(db, uid) for line in self.news_of(item)]
        self.highlights = [*game.highlights(), *news][:_MOST_HIGHLIGHTS]

    def news_of(self, news: player_stats.News) -> list[str]:
        game = self.table.game
        lines = []
        if news.best_ever:
            total = game.standing.totals[game.players.index(news.name)]
            lines.append(f"{news.name}’s {number(total)} is their best ever")
        if news.first_win:
            lines.append(f"{news.name}’s first win")
        if since := news.first_win_since:
            lines.append(f"{news.name}’s first win since {since:%B %Y}")
        return lines

    def view(self, size: Size, beside: Beside) -> ft.Control:
        if is_low(size):
            half = Size(size_of_each(size.width, 2, scale.GAP), size.height)
            top = self._winner(half, least_height=size.height - self.keys_height - scale.GAP)
            winner = stack([top.control], scroll=ft.ScrollMode.AUTO, expand=True)
            left = stack([winner, *self.keys(half.width)], scale.GAP, width=half.width)
            right = stack([self._card(half, beside)], width=half.width)
            return ft.Row([left, right], spacing=scale.GAP)
        top = self._winner(size)
        rest = Size(size.width, size.height - top.height - self.keys_height - 2 * scale.GAP)
        details = self._card(rest, beside)
        keys = self.keys(size.width)
        if not details:
            top = self._winner(size, least_height=size.height - self.keys_height - scale.GAP)
        below = [*keys, details] if self.keys_come_first else [details, *keys]
        return stack([top.control, *below], scale.GAP)

    def keys(self, width: float) -> list[ft.Control]:
        stored = self.table.state.stored
        set_up = Do(self.session.go, f"/new/{stored.game.kind}/{in_route(stored.uid)}")
        seats = Do(unless_a_game_is_on, self.panels, set_up)
        keys = side_key("Change seats", seats), side_key("Share", Do(self.share))
        foot = Foot(keys, "Rematch", Do(play_on, self.panels, stored.game.rematch))
        return [draw_foot(foot, Size(width, MAIN_KEY))]

    def above_the_winner(self) -> str:
        stored = self.table.state.stored
        return dotted(day_name(stored.when.day), duration(stored.seconds))

    def details(self, room: Size, beside: Beside) -> list[ft.Control | None]:
        """The chart is there only if all of it is in view."""
        stored = self.table.state.stored
        game = stored.game
        offers = self.offers()
        rows = 0 if beside is Beside.STANDINGS else len(game.columns)
        free = room.height - self._height_above(room.width, len(offers))
        for_the_chart = min(_TALLEST_CHART, free - rows * _LEAST_ROW - scale.LARGE_GAP)
        chart = None
        fits = room.width >= LEAST_WIDTH and for_the_chart >= least_height(len(game.columns))
        if fits and len(game.standing.lines) > 1:
            chart = running_totals(game, self.badges, room.width, for_the_chart)
            free -= for_the_chart + scale.LARGE_GAP
        row = Size(room.width, min(_TALLEST_ROW, max(_LEAST_ROW, free // (rows or 1))))
        ranked = self.ranked(row, beside) if rows else None
        return [self.note(), flow(offers) if offers else None, ranked, chart]

    def ranked(self, row: Size, beside: Beside) -> ft.Control:
        stored = self.table.state.stored
        says_totals = beside is Beside.NOTHING
        return standings_list(stored.game, self.badges, row, says_totals=says_totals)

    def _height_above(self, width: float, offers: int) -> float:
        """Of the note and the offers, which follow the device's text size."""
        grow = self.session.text_scale
        note = self.table.game.note.splitlines()
        lines = sum(len(wrap(line, width / (scale.TEXT * grow))) for line in note)
        offer_lines = ceil(offers / max(1, width // (_OFFER.width * grow)))
        gaps = (bool(lines) + bool(offers)) * scale.LARGE_GAP
        return (lines * _NOTE_LINE + offer_lines * _OFFER.height) * grow + gaps

    def _card(self, size: Size, beside: Beside) -> ft.Control | None:
        inset = scale.LARGE_GAP
        details = self.details(Size(size.width - 2 * inset, size.height - 2 * inset), beside)
        scrolling = stack(details, scroll=ft.ScrollMode.AUTO, expand=True)
        return card(scrolling, inset=inset, expand=True) if scrolling.controls else None

    def _winner(self, size: Size, least_height: float = 0) -> WinnerCard:
        largest = min(scale.HUGE, max(scale.FIGURE, size.height * _NAME_SHARE))
        most = len(self.highlights) if size.height >= _ROOM_FOR_HIGHLIGHTS else 1
        highlights = self.highlights[:most]
        return winner_card(
            self.table.game,
            self.verdict,
            size.width,
            largest,
            self.above_the_winner(),
            highlights,
            least_height=least_height,
            celebrates=monotonic() - self._ended < _JUST_NOW,
        )

    def note(self) -> ft.Control | None:
        note = self.table.game.note
        return text(f"“{note}”", colour=theme.PENCIL, italic=True) if note else None

    def offers(self) -> list[ft.Control]:
        """What only some endings have."""
        game = self.table.game
        offers: list[ft.Control] = []
        is_open = not self.panels.locked
        if game.tied_columns and is_open:
            offers.append(button(BreakTheTie.title, Do(self.panels.show, BreakTheTie)))
        if game.ended_early and is_open:
            reopen = Do(self.table.edit, Step("reopening the game"), mishaps.reopen)
            offers.append(button("Reopen", reopen))
        if is_open and self.offers_a_note and not game.note:
            offers.append(button("Add a note", Do(self.panels.show, NoteAndDate)))
        if self._unexported:
            offers.append(button("Export all", Do(export, self.session, "json")))
        return offers

    def share(self) -> None:
        self.session.go(f"/picture/{in_route(self.table.uid)}")

"""One player's page: recent form, their figures, who they meet, and their games."""

from collections import Counter

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.words import count
from scorekeeper.store.games import search as game_search
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard, player_stats
from scorekeeper.store.stats.leaderboard import Period, Placings
from scorekeeper.store.stats.records import best_score
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts import bars
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import button, chips, flow
from scorekeeper.ui.parts.charts import trend
from scorekeeper.ui.parts.frames import (
    card,
    card_width,
    framed,
    side_by_side,
    stack,
)
from scorekeeper.ui.parts.text import RIGHT, fitted, hint, spoken, text
from scorekeeper.ui.records.game_list import game_list_item
from scorekeeper.ui.records.history import HistoryFilter
from scorekeeper.ui.records.player_editor import PlayerEditor
from scorekeeper.ui.records.ranking import RECENT
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import number, ordinal

_GAMES_LISTED, _MEETINGS_SHOWN = 6, 8
_TREND_HEIGHT, _NAME_WIDTH, _SCORE_WIDTH = 70, 100, 70
_TREND_GAMES, _SMOOTHED_OVER = 60, 5


class PlayerScreen(Screen):
    """One player, at one kind of game."""

    parent = "/players"

    def __init__(self, session: PageSession, player: int) -> None:
        super().__init__(session)
        self.player = player_commands.get(self.db, player)
        latest = game_search.find(self.db, game_search.Search(player=player), 1).games
        self.kind = latest[0].game.kind if latest else next(iter(GAMES))
        self.placings: list[Placings] = []
        self.tallies: Counter[str] = Counter()
        self.scores: list[player_stats.Scores] = []
        self.meetings: list[player_stats.Meeting] = []
        self.games = game_search.SearchResults([], 0)
        self._editor: PlayerEditor | None = None

    def load(self) -> None:
        db, kind, player = self.db, self.kind, self.player.id
        self.player = player_commands.get(db, player)
        self.placings = leaderboard.placings(db, kind, Period(), player=player)
        self.tallies, self.meetings = (
            player_stats.tallies(db, kind, player),
            player_stats.meetings(db, kind, player),
        )
        self.scores = (
            player_stats.scores(db, kind, player) if best_score in VIEWS[kind].records else []
        )
        self.games = game_search.find(db, game_search.Search(kind, player), _GAMES_LISTED)

    def view(self) -> ft.Control:
        if self._editor:
            done = button("Done", self._done, look="bright", fit=scale.SHORT_LABEL)
            return framed(
                self,
                self.player.name,
                self._editor.view(self.player),
                actions=[done],
                widest=scale.NARROW_PAGE,
            )
        colour = theme.PLAYER_COLOURS[self.player.colour].line
        left = stack(
            [
                self._form(colour),
                *VIEWS[self.kind].record_cards(self.tallies, colour),
                self._scores(),
            ]
        )
        right = stack(
            [
                self._games(),
                self._meetings(colour, partners=True),
                self._meetings(colour, partners=False),
            ]
        )
        return framed(
            self,
            self.player.name,
            side_by_side(left, right),
            actions=[button("Edit", self._edit, look="felt", fit=scale.SHORT_LABEL)],
            widest=scale.WIDE_PAGE,
        )

    def _form(self, colour: str) -> ft.Control:
        kinds = chips(
            {kind: game.kind_title for kind, game in GAMES.items()}, self.kind, self._show_kind
        )
        if not self.placings:
            return card(kinds, hint("No finished games of this kind yet."))
        (record,) = self.placings
        recent, places = record.places[-RECENT:], record.places[-_TREND_GAMES:]
        discs = [
            ft.Container(
                fitted(str(place), scale.TEXT, theme.ON_KEY if place == 1 else theme.INK, 700),
                width=scale.SMALL_DISC,
                height=scale.SMALL_DISC,
                alignment=ft.Alignment.CENTER,
                bgcolor=theme.BID if place == 1 else theme.TINT,
                border_radius=scale.CARD_CORNER,
            )
            for place in recent
        ]
        windows = (places[max(0, end - _SMOOTHED_OVER) : end] for end in range(1, len(places) + 1))
        width = card_width(scale.WIDE_PAGE, (1, 1))
        figures = [
            (f"{record.wins:,}", f"Wins in {count(record.games, 'game')}"),
            (f"{record.wins / record.games:.0%}", "Won"),
            (f"{record.average_place:.1f}", "Average place"),
        ]
        return card(
            kinds,
            ft.Row(
                [
                    disc(badge_of(self.player), scale.LARGE_DISC),
                    text("Recent places, latest last", scale.LARGE_TEXT, weight=700, expand=True),
                ]
            ),
            spoken(
                f"Recent places: {', '.join(map(ordinal, recent))}",
                ft.Row(
                    list(discs), wrap=True, spacing=scale.SMALL_GAP, run_spacing=scale.SMALL_GAP
                ),
            ),
            *(
                [
                    trend([sum(w) / len(w) for w in windows], width, _TREND_HEIGHT, colour),
                    hint(f"Place, averaged over {_SMOOTHED_OVER} games. Higher is better."),
                ]
                if places[1:]
                else []
            ),
            bars.figures(figures),
        )

    def _scores(self) -> ft.Control | None:
        lines = [
            text(
                f"{s.example.title}, {count(s.example.in_hand, 'round')}: best {number(s.best)}, "
                f"average {s.average:.1f} in {count(s.games, 'game')}"
            )
            for s in self.scores
        ]
        return card(*lines, title="Scores") if lines else None

    def _meetings(self, colour: str, *, partners: bool) -> ft.Control | None:
        rows = []
        for met in [met for met in self.meetings if met.partners == partners][:_MEETINGS_SHOWN]:
            shares = bars.split_bar(
                [
                    (met.ahead, colour),
                    (met.games - met.ahead - met.behind, theme.TINT),
                    (met.behind, theme.RULE),
                ]
            )
            cells = [
                disc(badge_of(met.other), scale.SMALL_DISC),
                fitted(
                    met.other.name,
                    scale.TEXT,
                    weight=600,
                    room=_NAME_WIDTH,
                    least=scale.SMALL_TEXT,
                    width=_NAME_WIDTH,
                ),
                ft.Container(shares, expand=True),
                fitted(
                    f"{met.ahead}–{met.behind}",
                    scale.TEXT,
                    weight=700,
                    room=_SCORE_WIDTH,
                    width=_SCORE_WIDTH,
                    text_align=RIGHT,
                ),
            ]
            said = (
                f"With {met.other.name}: won {met.ahead}, lost {met.behind}"
                if partners
                else f"Against {met.other.name}: ahead {met.ahead}, behind {met.behind}"
            )
            rows.append(spoken(said, ft.Row(cells, spacing=scale.GAP)))
        return (
            card(*rows, title="Partners, won–lost" if partners else "Head to head, ahead–behind")
            if rows
            else None
        )

    def _games(self) -> ft.Control | None:
        rows = [
            game_list_item(stored, Do(self.session.go, f"/game/{in_route(stored.uid)}"), wide=False)
            for stored in self.games.games
        ]
        return (
            card(
                stack(rows, 0),
                flow([button(f"All {count(self.games.total, 'game')}", self._all_games)]),
                title="Games",
            )
            if rows
            else None
        )

    def _all_games(self) -> None:
        chosen = self.session.recall(HistoryFilter)
        chosen.search, chosen.page = game_search.Search(self.kind, self.player.id), 0
        self.session.go("/history")

    def _show_kind(self, kind: str) -> None:
        self.kind = kind
        self.load()

    def _edit(self) -> None:
        self._editor = PlayerEditor(self.session, self.player, self._done)

    async def _done(self) -> None:
        if self._editor:
            await self._editor.save()
            self._editor = None

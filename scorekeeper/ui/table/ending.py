"""The end of a game: who won, how it went, and what to do next."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorekeeper.rules import changeovers, mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import count
from scorekeeper.shared_state import new_seed
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats import player_stats
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.parts.badges import column_badges, disc
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.charts import running_totals
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.keys import share
from scorekeeper.ui.parts.podium import STEPS, Finisher, podium
from scorekeeper.ui.parts.text import fitted, spoken, text
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.panels.panel import PanelHost
from scorekeeper.ui.table.panels.winners_stay import WinnersStay
from scorekeeper.ui.wording import day_and_time, number, outcome, place_name

_CARD_INSET = 2 * scale.INSET
_LEAST_PODIUM, _MOST_PODIUM, _LEAST_CHART, _HEADLINE = 150, 230, 120, 40
# Of the screen's height, and then of the headline's width.
_PODIUM_SHARE, _CHART_SHARE, _ASIDE_SHARE = 0.28, 0.3, 0.34
_MOST_HIGHLIGHTS = 3
_ROOMY, _NARROW_BUTTONS = 520, 3


class Ending:
    """The end screen. Its buttons are all in one line, where no key of the pad was touched."""

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        self.panels, self.session, self.table = panels, panels.session, panels.table
        self._highlights: list[str] = []
        self._held = self._unexported = 0

    def load(self) -> None:
        game, db, uid = self.table.game, self.session.shared.db, self.table.uid
        news = [line for item in player_stats.news(db, uid) for line in _news(item, game)]
        self._highlights = [*game.highlights(), *news][:_MOST_HIGHLIGHTS]
        if game.has_partners:
            self._held = changeovers.games_held(
                stored.game for stored in game_search.chain(db, uid)
            )
        self._unexported = game_search.never_exported(db) if self.session.host.fragile else 0

    def view(self, size: Size, *, buttons_below: bool, with_totals: bool) -> ft.Control:
        stored, width = self.table.state.stored, size.width - _CARD_INSET
        game = stored.game
        podium_height = min(_MOST_PODIUM, max(_LEAST_PODIUM, size.height * _PODIUM_SHARE))
        lines = [
            ft.Row(
                [
                    ft.Icon(ft.Icons.AUTO_AWESOME, theme.GOLD, scale.LARGE_TEXT),
                    text(line, scale.LARGE_TEXT, weight=600, expand=True),
                ]
            )
            for line in self._highlights
        ]
        parts = [card(*standings(stored, width, podium_height, moving=True), *lines)]
        if game.standing.lines:
            height = max(
                size.height * _CHART_SHARE, _LEAST_CHART, scale.LARGE_TEXT * len(game.columns)
            )
            parts.append(
                card(running_totals(column_badges(stored), game.standing.lines, width, height))
            )
        if with_totals:
            parts += [
                spoken(f"{name} total {total}", ft.Container(height=1))
                for name, total in zip(game.column_names, game.standing.totals, strict=True)
            ]
        buttons = self._buttons(size.width)
        headline = self._headline(size.width, None if buttons_below else buttons)
        body = stack(parts, scale.GAP, scroll=ft.ScrollMode.AUTO, expand=True)
        return stack(
            [headline, body, buttons if buttons_below else None],
            scale.GAP,
            width=size.width,
            height=size.height,
        )

    def _headline(self, width: float, buttons: ft.Control | None) -> ft.Control:
        said, about = outcome(self.table.game), ""
        if self._held > 1:
            about = f"Table held for {count(self._held, 'game')}"
        elif width >= _ROOMY:
            about = day_and_time(self.table.state.stored.when)
        beside = width * _ASIDE_SHARE if about else 0
        title = fitted(
            said,
            scale.TITLE,
            theme.ON_KEY,
            800,
            room=width - _CARD_INSET - beside,
            least=scale.SMALL_TEXT,
        )
        top = [
            spoken(said, title, header=True, expand=True),
            fitted(about, scale.TEXT, theme.ON_KEY, 600, room=beside, least=scale.LAST_RESORT),
        ]
        return ft.Container(
            stack([ft.Row(top, height=_HEADLINE), buttons], scale.HAIR),
            padding=ft.Padding(scale.LARGE_GAP, scale.SMALL_GAP, scale.LARGE_GAP, scale.GAP),
            bgcolor=theme.BID,
            **theme.rounded(scale.CARD_CORNER),
        )

    def _buttons(self, width: float) -> ft.Control:
        game, session, uid = self.table.game, self.session, self.table.uid
        offers: dict[str, Do] = {}
        if game.ended_early:
            offers["Reopen"] = Do(self.table.edit, Step("reopening the game"), mishaps.reopen)
        if game.has_partners and len(game.winning_columns) == 1:
            offers["Winners stay"] = Do(self.panels.show, WinnersStay)
        offers["Rematch"] = Do(self._play_on, game.rematch)
        if game.has_partners:
            offers["New partners"] = Do(self._play_on, partial(changeovers.new_partners, game))
        else:
            offers["Change seats"] = Do(session.go, f"/new/{game.kind}/{in_route(uid)}")
        if self._unexported:
            offers["Export all"] = Do(export, session, "json")
        if width >= _ROOMY or len(offers) < _NARROW_BUTTONS:
            offers["Picture"] = Do(session.go, f"/picture/{in_route(uid)}")
        each = share(width - 2 * scale.LARGE_GAP, len(offers), scale.SMALL_GAP)
        return ft.Row(
            [
                button(
                    label, action, look="felt", width=each, height=scale.TOUCH, fit=each - scale.GAP
                )
                for label, action in offers.items()
            ],
            spacing=scale.SMALL_GAP,
        )

    async def _play_on(self, next_game: Callable[[int], AnyGame]) -> None:
        uid = await self.session.shared.start(next_game(new_seed()), follows=self.table.uid)
        self.session.move_on(f"/game/{in_route(uid)}")


def standings(
    stored: StoredGame, width: float, height: float, *, moving: bool = False
) -> list[ft.Control]:
    """The podium, if the game gave places, and then everyone else."""
    game, badges = stored.game, column_badges(stored)
    totals, places = game.standing.totals, game.standing.places
    top = [
        Finisher(badges[c], place, number(totals[c]))
        for c in game.standing.ranked[:STEPS]
        if game.decided and (place := places[c])
    ]
    rest = []
    for column in game.standing.ranked[len(top) :]:
        place_said, badge = place_name(game, column), badges[column]
        words = text(
            f"{place_said}  {badge.name}  {number(totals[column])}",
            scale.LARGE_TEXT,
            weight=600,
            expand=True,
            expand_loose=True,
        )
        rest.append(
            spoken(
                f"{place_said}: {badge.name}, {totals[column]}",
                ft.Row([disc(badge, scale.SMALL_DISC), words], spacing=scale.SMALL_GAP, tight=True),
            )
        )
    parts = [podium(top, width, height, moving=moving)] if top else []
    if rest:
        parts.append(
            ft.Row(
                rest,
                wrap=True,
                spacing=scale.INSET,
                run_spacing=scale.GAP,
                alignment=ft.MainAxisAlignment.CENTER,
            )
        )
    return parts


def _news(news: player_stats.News, game: AnyGame) -> list[str]:
    lines = []
    # A game that ends at a target has no best score worth the name.
    if news.best_ever and game.length:
        lines.append(f"{news.name}’s best ever")
    if news.first_win:
        lines.append(f"{news.name}’s first win")
    if since := news.first_win_since:
        lines.append(f"{news.name}’s first win since {since:%B %Y}")
    return lines

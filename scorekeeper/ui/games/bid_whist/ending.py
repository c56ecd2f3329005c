"""The end of a game of partners: the bragging, the changeover, and who's got next."""

from dataclasses import replace
from functools import partial

import flet as ft

from scorekeeper.rules import changeovers, waiting
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import listed
from scorekeeper.store.games import search as game_search
from scorekeeper.store.stats.player_stats import News
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist.sides import side_badges
from scorekeeper.ui.games.bid_whist.who_plays import WhoPlaysNext
from scorekeeper.ui.games.bid_whist.whos_got_next import (
    WhosGotNext,
    arrival_button,
    party_row,
    party_rows,
)
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.buttons import MAIN_KEY, button, flow
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.keys import key_line
from scorekeeper.ui.parts.text import label
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.ending import Beside, Ending
from scorekeeper.ui.table.foot import Foot, draw_foot, side_key
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.panels.next_game import play_on
from scorekeeper.ui.table.panels.panel import PanelHost
from scorekeeper.ui.table.result import VerdictLine, winners_unbroken
from scorekeeper.ui.wording import number

_CHOOSE = "Choose who plays"
_ROW = 60


class PartnersEnding(Ending):
    """Its keys lie under the winners' names, well above where a result is tapped."""

    keys_come_first = True
    offers_a_note = False
    keys_height = MAIN_KEY + scale.GAP + scale.TOUCH

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self._held = 0

    @staticmethod
    def verdict(game: AnyGame, largest: float) -> list[VerdictLine]:
        names = winners_unbroken(game)
        verb = "share the win" if len(names) > 1 else "win"
        totals = [number(game.standing.totals[column]) for column in game.standing.ranked]
        return [
            VerdictLine(listed(names), largest * 0.6, 2),
            VerdictLine(f"{verb} {' to '.join(totals)}", largest * 0.7, 1),
        ]

    @property
    def badges(self) -> tuple[Badge, ...]:
        return side_badges(self.table.state.stored)

    def news_of(self, news: News) -> list[str]:
        # A side’s score is nobody’s own.
        return super().news_of(replace(news, best_ever=False))

    def read_highlights(self) -> None:
        super().read_highlights()
        games = [
            stored.game for stored in game_search.chain(self.session.shared.db, self.table.uid)
        ]
        self._held = changeovers.games_held(games)
        if (broken := changeovers.run_broken(games)) > 1:
            self.highlights.insert(0, f"{self._losers}’s run of {broken} is over")

    @property
    def _is_the_latest(self) -> bool:
        return self.panels.evening.game == self.table.uid

    @property
    def _losers(self) -> str:
        game = self.table.game
        return game.column_names[game.standing.ranked[-1]]

    def keys(self, width: float) -> list[ft.Control]:
        (first, press), *others = self._ways_on(self.table.game).items()
        small = (*(side_key(*each) for each in others), side_key("Share", Do(self.share)))
        return [
            draw_foot(Foot((), first, press), Size(width, MAIN_KEY)),
            key_line(small, size_of_each(width, len(small), scale.GAP), scale.TOUCH, scale.GAP),
        ]

    def above_the_winner(self) -> str:
        return f"{self._held} wins in a row" if self._held > 1 else super().above_the_winner()

    def details(self, room: Size, beside: Beside) -> list[ft.Control | None]:
        offers = self.offers()
        parts = [self.note(), flow(offers) if offers else None]
        if self._is_the_latest:
            parts += self._list(offers_a_choice=_CHOOSE not in self._ways_on(self.table.game))
        is_wanted = beside is Beside.SHEET and not self._is_the_latest
        if is_wanted or beside is Beside.NOTHING:
            parts += label("This game"), self.ranked(Size(room.width, _ROW), beside)
        return parts

    def _ways_on(self, game: AnyGame) -> dict[str, Do]:
        """The likeliest first."""
        panels = self.panels
        waits = panels.evening.waiting if self._is_the_latest else ()
        has_winners = len(game.winning_columns) == 1
        same_four = {
            "Rematch": Do(play_on, panels, game.rematch),
            "Swap partners": Do(play_on, panels, partial(changeovers.new_partners, game)),
        }
        challengers = waiting.challengers(waits)
        if has_winners and challengers:
            sit_down = Do(play_on, panels, partial(changeovers.winners_stay, game, challengers))
            return {f"{' & '.join(challengers)} sit down": sit_down, **same_four}
        choose = {"Winners stay" if has_winners else _CHOOSE: Do(panels.show, WhoPlaysNext)}
        return choose | same_four if waits else same_four | choose

    def _list(self, *, offers_a_choice: bool) -> list[ft.Control]:
        choose = Do(self.panels.show, WhoPlaysNext)
        rows = party_rows(self.panels, self._open_the_list)
        if rows and len(self.table.game.winning_columns) == 1:
            losers = self.badges[self.table.game.standing.ranked[-1]]
            rows.append(party_row(len(rows) + 1, losers, "just lost", choose))
        keys = [arrival_button(self.panels)]
        if offers_a_choice:
            keys.append(button(_CHOOSE, choose))
        return [
            label(WhosGotNext.title),
            flow(keys),
            *([stack(rows, scale.SMALL_GAP)] if rows else []),
        ]

    def _open_the_list(self, name: str) -> None:
        self.panels.show(partial(WhosGotNext, chosen=name))

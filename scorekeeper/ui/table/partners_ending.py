"""The end of a game of partners: the bragging, the changeover, and who's got next."""

from functools import partial

import flet as ft

from scorekeeper.rules import changeovers, waiting
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games import search as game_search
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import MAIN_KEY, button, flow
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.keys import LEAST_HEIGHT, key_line, share
from scorekeeper.ui.parts.text import label
from scorekeeper.ui.table.ending import Ending
from scorekeeper.ui.table.foot import Foot, draw_foot, side_key
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.panels.panel import PanelHost
from scorekeeper.ui.table.panels.waiting import WhosGotNext, arrival_button, party_row, party_rows
from scorekeeper.ui.table.panels.winners_stay import WinnersStay, sit_down
from scorekeeper.ui.table.result import standings
from scorekeeper.ui.wording import ordinal


class PartnersEnding(Ending):
    """Its keys lie under the winners' names, well above where a result is tapped."""

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self._held, self._is_the_latest = 0, False

    def load(self) -> None:
        super().load()
        db, uid, game = self.session.shared.db, self.table.uid, self.table.game
        games = [stored.game for stored in game_search.chain(db, uid)]
        self._held = changeovers.games_held(games)
        if (broken := changeovers.run_broken(games)) > 1:
            self.highlights.insert(0, f"{self._losers}’s run of {broken} is over")
        self._is_the_latest = not game.past_totals and game_search.is_tonights_latest(db, uid)

    @property
    def _losers(self) -> str:
        game = self.table.game
        return game.column_names[game.standing.ranked[-1]]

    def view(self, size: Size, *, with_totals: bool) -> ft.Control:
        stored, game = self.table.state.stored, self.table.game
        parts = [self.note(), self.offers()]
        if self._is_the_latest:
            parts += self._list()
        if with_totals or not self._is_the_latest:
            parts += label("This game"), standings(stored, with_totals=with_totals)
        running = f"{ordinal(self._held)} game running" if self._held > 1 else ""
        keys = self._ways_on(game)
        (first, press), *others = keys.items()
        small = (*(side_key(*each) for each in others), side_key("Share", Do(self.share)))
        screen = [
            self.winner(size, running),
            draw_foot(Foot((), first, press), Size(size.width, MAIN_KEY)),
            key_line(small, share(size.width, len(small), scale.GAP), LEAST_HEIGHT, scale.GAP),
            card(stack(parts, scroll=ft.ScrollMode.AUTO, expand=True), expand=True),
        ]
        return stack(screen, scale.GAP, width=size.width, height=size.height)

    def _ways_on(self, game: AnyGame) -> dict[str, Do]:
        """The likeliest first."""
        panels, waits = self.panels, self.table.state.waiting if self._is_the_latest else ()
        same_four = {
            "Rematch": Do(panels.play_on, game.rematch),
            "Swap partners": Do(panels.play_on, partial(changeovers.new_partners, game)),
        }
        if len(game.winning_columns) != 1:
            return same_four
        if challengers := waiting.challengers(waits):
            return {
                f"{' & '.join(challengers)} sit down": Do(sit_down, panels, challengers),
                **same_four,
            }
        stay = {"Winners stay": Do(panels.show, WinnersStay)}
        return stay | same_four if waits else same_four | stay

    def _list(self) -> list[ft.Control]:
        parties, choose = self.table.state.waiting, Do(self.panels.show, WinnersStay)
        rows, keys = party_rows(parties, self._open_the_list), [arrival_button(self.panels)]
        if parties and len(self.table.game.winning_columns) == 1:
            rows.append(party_row(len(parties) + 1, self._losers, "just lost", choose))
            keys.append(button("Choose who plays", choose))
        return [label(WhosGotNext.title), *([stack(rows, 0)] if rows else []), flow(keys)]

    def _open_the_list(self, name: str) -> None:
        self.panels.show(partial(WhosGotNext, chosen=name))

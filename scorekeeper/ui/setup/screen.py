"""Setting up a game: the seats, and the rules."""

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import new_game
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.shared_state import new_seed
from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.games import commands as game_commands
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import (
    card,
    card_width,
    framed,
    roomy,
    side_by_side,
    warning,
)
from scorekeeper.ui.parts.text import heading
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.house_rules import HouseRulesChoice
from scorekeeper.ui.setup.seats import Seats


class SetupScreen(Screen):
    """A new game, or a rematch with changes."""

    def __init__(self, session: PageSession, kind: str, follows: str | None = None) -> None:
        super().__init__(session)
        self.game, self.follows = GAMES[kind], follows
        self.seats = Seats(self.db, kind)
        self.choice = HouseRulesChoice(session, kind)
        self._editing = self._starting = False
        if follows:
            self._offer_a_rematch(follows)

    def load(self) -> None:
        self.choice.load()

    def back_out(self) -> None:
        if self._editing:
            self._editing = False
        else:
            self.session.back()

    def view(self) -> ft.Control:
        players, choice = self.seats.players, self.choice
        start = button("Start game", self._start, look="bright", fit=scale.LONG_LABEL)
        if self._editing:
            done = button("Done", self.back_out, look="felt", fit=scale.SHORT_LABEL)
            return framed(
                self,
                "House rules",
                choice.editor(players),
                actions=[done, start] if roomy() else [done],
                widest=scale.WIDE_PAGE,
            )
        seats = self.seats.view(card_width(scale.WIDE_PAGE, (1, 1)))
        change = button("Change rules", self._edit, icon=ft.Icons.TUNE)
        rules = card(
            ft.Row([ft.Container(heading("Rules"), expand=True), change]), *choice.cards(players)
        )
        return framed(
            self,
            self.game.kind_title,
            self._second_pack(),
            side_by_side(seats, rules),
            actions=[start],
            widest=scale.WIDE_PAGE,
        )

    def _second_pack(self) -> ft.Control:
        """Always there, if empty, so that the fields below are never rebuilt while typed in."""
        players = self.seats.players
        doubled = self.choice.words.with_more_cards(self.choice.rules, players)
        if not doubled:
            return ft.Container()
        offer = button("Use two packs", Do(self._start_with, doubled), look="main")
        return ft.Container(
            card(
                warning(f"One pack will not deal these rounds to {players} players"), flow([offer])
            )
        )

    def _offer_a_rematch(self, uid: str) -> None:
        played = self.shared.table(uid).game
        if played.kind != self.game.kind:
            raise Missing("there is no such page")
        rematch = played.rematch(0)
        self.seats.fill(rematch.players, rematch.first)
        if self.choice.rules.for_table(len(rematch.players)) != rematch.rules:
            self.choice.rules, self.choice.name = rematch.rules, rematch.rules_name

    def _edit(self) -> None:
        self._editing = True

    async def _start_with(self, rules: HouseRules) -> None:
        self.choice.change(rules)
        if len(self.seats.names) == self.seats.players:
            await self._start()

    async def _start(self) -> None:
        if self._starting:
            return
        self._starting, choice = True, self.choice
        try:
            if choice.new_name.value:
                await choice.keep()
            game = new_game(
                self.game,
                choice.rules,
                self.seats.names,
                first=self.seats.first(),
                seed=new_seed(),
                rules_name=choice.name,
            )

            def start(db: Database) -> str:
                rule_sets.remember(db, game.kind, choice.rules)
                return game_commands.create(db, game, follows=self.follows)

            self.session.move_on(f"/game/{await self.shared.write(start)}")
        finally:
            self._starting = False

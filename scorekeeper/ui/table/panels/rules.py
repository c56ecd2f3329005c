"""The rules that a game is played under, and changing them."""

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.store import rule_sets
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.games.view import GameView
from scorekeeper.ui.parts.buttons import button, chip, flow, question
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.setup.rule_controls import Accordion, rule_controls
from scorekeeper.ui.table.panels.panel import Change, Panel, PanelHost


class RulesCard(Panel[AnyGame]):
    """Says what the rules are."""

    title = "This game’s rules"
    about = "How it is scored, and how to play"

    def controls(self) -> list[ft.Control | None]:
        game, view = self.game, VIEWS[self.game.kind]
        answers = [
            (game.title, view.rules.summary(game.rules)),
            *view.rules_card(game),
            ("For example", "\n".join(view.rules.examples(game.rules))),
        ]
        manual = button("How to play", Do(self.panels.session.go, f"/help/{game.kind}"))
        return [
            *(question(title, text(words, scale.LARGE_TEXT)) for title, words in answers),
            flow([manual]),
        ]


class Rescore(Change[AnyGame]):
    """Scores the same sheet by other rules."""

    title = "Change the rules"
    about = "Scores the game again, showing the new totals first"
    step = "the change of rules"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        game = self.game
        self.rules, self.name = game.rules, game.rules_name
        self.named = {**game.presets, **rule_sets.saved(panels.session.shared.db, game.kind)}
        self.accordion = Accordion()

    def edit(self, game: AnyGame) -> AnyGame:
        if self.rules == game.rules:
            return game
        view: GameView[AnyGame, HouseRules] = VIEWS[game.kind]
        return view.rescored(game, self.rules, game.rules_name_for(self.name))

    def controls(self) -> list[ft.Control | None]:
        words = VIEWS[self.game.kind].rules
        sets = [
            chip(name, Do(self._start_from, name), chosen=rules == self.rules)
            for name, rules in self.named.items()
        ]
        groups = {
            group: rule_controls(words, self.rules, group, self._change) for group in words.groups
        }
        return [flow(sets), text(words.summary(self.rules)), self.accordion.view(groups)]

    def _start_from(self, name: str) -> None:
        self.rules, self.name = self.named[name], name

    def _change(self, rules: HouseRules) -> None:
        self.rules = rules

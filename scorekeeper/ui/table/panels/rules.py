"""The rules that a game is played under, and changing them."""

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.games.view import GameView
from scorekeeper.ui.parts.buttons import button, chip, flow, question
from scorekeeper.ui.parts.text import text, with_suits
from scorekeeper.ui.setup.rule_controls import Accordion, rule_controls
from scorekeeper.ui.setup.rules_choice import RulesChoice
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
            *(question(title, with_suits(words, scale.LARGE_TEXT)) for title, words in answers),
            flow([manual]),
        ]


class Rescore(Change[AnyGame]):
    """Scores the same sheet by other rules."""

    title = "Change the rules"
    about = "Scores the game again, showing the new totals first"
    step = "the change of rules"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        game, db = self.game, panels.session.shared.db
        self.choice = RulesChoice(db, type(game), game.rules, game.rules_name)
        self.accordion = Accordion()

    def edit(self, game: AnyGame) -> AnyGame:
        rules, name = self.choice.rules, self.choice.name(len(game.seated))
        if rules == game.rules:
            return game
        view: GameView[AnyGame, HouseRules] = VIEWS[game.kind]
        return view.rescored(game, rules, game.rules_name_for(name))

    def controls(self) -> list[ft.Control | None]:
        words, choice = VIEWS[self.game.kind].rules, self.choice
        sets = [
            chip(name, Do(choice.take, name, rules), chosen=rules == choice.rules)
            for name, rules in choice.named.items()
        ]
        groups = {
            group: rule_controls(words, choice.rules, group, choice.change)
            for group in words.groups
        }
        return [flow(sets), text(words.summary(choice.rules)), self.accordion.view(groups)]

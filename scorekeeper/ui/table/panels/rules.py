"""The rules that a game is played under, and changing them."""

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.games.view import AskedAgain, GameView
from scorekeeper.ui.parts.buttons import button, chip, flow, question
from scorekeeper.ui.parts.frames import stack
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
        game = self.game
        self.kind: GameView[AnyGame, HouseRules] = VIEWS[game.kind]
        self.choice = RulesChoice.of(panels.session.shared.db, game)
        self.accordion = Accordion()
        # By the rules and the question that they answer, so that none outlives its meaning.
        self._answers: dict[tuple[HouseRules, str], int | None] = {}

    def edit(self, game: AnyGame) -> AnyGame:
        rules = self.choice.rules
        if rules == game.chosen_rules:
            return game
        name = game.rules_name_for(self.choice.name(len(game.seated)))
        answers = {
            asked.index: self._answers[rules, asked.question]
            for asked in self.kind.asked_again(game, rules)
            if (rules, asked.question) in self._answers
        }
        return self.kind.rescored(game, rules, name, answers)

    def controls(self) -> list[ft.Control | None]:
        words = self.kind.rules
        choice = self.choice
        sets = [
            chip(name, Do(choice.take, name, rules), chosen=rules == choice.rules)
            for name, rules in choice.named.items()
        ]
        groups = {
            group: rule_controls(words, choice.rules, group, choice.change)
            for group in words.groups
        }
        summary = f"{words.summary(choice.rules)} {self.kind.kept_under(self.game, choice.rules)}"
        return [flow(sets), text(summary.strip()), self.accordion.view(groups)]

    def footer(self) -> ft.Control:
        """A question lies over Apply, where it is seen whichever rule has raised it."""
        rules = self.choice.rules
        questions = self.kind.asked_again(self.game, rules)
        unanswered = [each for each in questions if (rules, each.question) not in self._answers]
        if not unanswered:
            return super().footer()
        return stack([self._ask(unanswered[0]), super().footer()], scale.GAP)

    def _ask(self, asked: AskedAgain) -> ft.Control:
        keys = [
            button(words, Do(self._answer, asked.question, answer))
            for answer, words in asked.answers.items()
        ]
        return stack([text(asked.question, weight=700), flow(keys)], scale.GAP)

    def _answer(self, question: str, answer: int | None) -> None:
        self._answers[self.choice.rules, question] = answer

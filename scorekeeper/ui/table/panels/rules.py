"""The rules that a game is played under, and changing them."""

from collections.abc import Mapping

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.words import listed
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.games.view import AskedAgain, GameView
from scorekeeper.ui.parts.buttons import button, chip, flow, main_key
from scorekeeper.ui.parts.figure_tiles import examples_row
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import hint, label, text
from scorekeeper.ui.setup.rule_controls import Accordion, rule_controls
from scorekeeper.ui.setup.rules_choice import RulesChoice
from scorekeeper.ui.table.panels.panel import Change, Panel, PanelHost, ruled_off


class RulesCard(Panel[AnyGame]):
    """Says what the rules are."""

    title = "This game’s rules"
    icon = ft.Icons.MENU_BOOK
    about = "How it is scored, and how to play"

    def controls(self) -> list[ft.Control | None]:
        game = self.game
        view = VIEWS[self.game.kind]
        scoring = [
            text(view.rules.summary(game.rules)),
            examples_row(view.rules.examples(game.rules)),
        ]
        parts = [(game.title, stack(scoring, scale.GAP)), *view.rules_card(game)]
        help_page = Do(self.panels.session.go, f"/help/{game.kind}")
        manual = button("How to play", help_page, icon=ft.Icons.HELP_OUTLINE)
        sections = [stack([label(title), shown], scale.SMALL_GAP) for title, shown in parts]
        return [stack([*sections, flow([manual])], scale.INSET)]


class Rescore(Change[AnyGame]):
    """Scores the same sheet by other rules."""

    title = "Change the rules"
    icon = ft.Icons.TUNE
    fits_its_content = False
    about = "Scores the game again, showing the new totals first"
    step = "the change of rules"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        game = self.game
        self.game_view: GameView[AnyGame, HouseRules] = VIEWS[game.kind]
        self.choice = RulesChoice.of(panels.session.shared.db, game)
        self.accordion = Accordion()

    def edit(self, game: AnyGame) -> AnyGame:
        return self.rescored(game, {})

    def rescored(self, game: AnyGame, answers: Mapping[int, int | None]) -> AnyGame:
        rules = self.choice.rules
        if rules == game.chosen_rules:
            return game
        name = game.rules_name_for(self.choice.name(len(game.seated)))
        return self.game_view.rescored(game, rules, name, answers)

    def questions(self, game: AnyGame) -> list[AskedAgain]:
        return self.game_view.asked_again(game, self.choice.rules)

    def controls(self) -> list[ft.Control | None]:
        words = self.game_view.rules
        choice = self.choice
        sets = [
            chip(name, Do(choice.take, name, rules), chosen=rules == choice.rules)
            for name, rules in choice.named.items()
        ]
        groups = {
            group: rule_controls(words, choice.rules, group, choice.change)
            for group in words.groups
        }
        kept = self.game_view.kept_under(self.game, choice.rules)
        summary = f"{words.summary(choice.rules)} {kept}"
        return [flow(sets), text(summary.strip()), self.accordion.view(groups)]

    def footer(self) -> ft.Control:
        numbers = [str(self.game.round_number(asked.index)) for asked in self.questions(self.game)]
        if not numbers:
            return super().footer()
        unit = self.game.unit if len(numbers) == 1 else f"{self.game.unit}s"
        why = hint(f"These rules need {unit} {listed(numbers)} entered again.")
        return ruled_off([why, main_key("Next", Do(self.panels.show, ResultsAgain))])


class ResultsAgain(Change[AnyGame]):
    """Follows `Rescore`, for the results that its rules cannot hold."""

    title = "How did it go?"
    icon = ft.Icons.HELP_OUTLINE
    step = Rescore.step

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self._rescore = next(panel for panel in panels.trail if isinstance(panel, Rescore))
        # By question, so that none is taken for a hand that has been corrected meanwhile.
        self._answers: dict[str, int | None] = {}

    def edit(self, game: AnyGame) -> AnyGame:
        answers = {
            asked.index: self._answers[asked.question]
            for asked in self._rescore.questions(game)
            if asked.question in self._answers
        }
        return self._rescore.rescored(game, answers)

    def controls(self) -> list[ft.Control | None]:
        return [self._ask(asked) for asked in self._rescore.questions(self.game)]

    def _ask(self, asked: AskedAgain) -> ft.Control:
        keys = [
            chip(
                words,
                Do(self._answer, asked.question, answer),
                chosen=(asked.question, answer) in self._answers.items(),
            )
            for answer, words in asked.answers.items()
        ]
        return stack([text(asked.question, weight=700), flow(keys)], scale.GAP)

    def _answer(self, question: str, answer: int | None) -> None:
        self._answers[question] = answer

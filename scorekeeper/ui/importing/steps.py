"""The frame around an import's three steps, and moving between them."""

from collections.abc import Callable
from enum import Enum

import flet as ft

from scorekeeper.exchange.plan import ImportPlan
from scorekeeper.exchange.spreadsheet.questions import TableQuestion, tab_key
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import count, sentence
from scorekeeper.store.sync.plan import Outcome
from scorekeeper.store.sync.review import LEAVE_OUT
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.importing.columns_page import ColumnsPage
from scorekeeper.ui.importing.games_list import GamesList
from scorekeeper.ui.importing.people import People
from scorekeeper.ui.importing.question_page import QuestionPage
from scorekeeper.ui.importing.work import Answer, ImportWork
from scorekeeper.ui.parts.buttons import MAIN_KEY, main_key, segments, tile
from scorekeeper.ui.parts.frames import card_width, framed, page_width, roomy, side_by_side, stack
from scorekeeper.ui.parts.text import CENTRE, fitted, grown, text
from scorekeeper.ui.screen import Screen

_VERBS = {
    Outcome.ADDED: "add",
    Outcome.UPDATED: "update",
    Outcome.BROUGHT_BACK: "bring back",
    Outcome.REMOVED: "remove",
    Outcome.DELETED: "delete",
}
_PEOPLE_SHARE = 1
_GAMES_SHARE = 2


class ImportStep(Enum):
    """By its name in the bar."""

    COLUMNS = "1 Columns"
    QUESTIONS = "2 Questions"
    GAMES = "3 Games"


class ImportSteps:
    """Takes the place of Files while a file waits. `leave` is given the plan that was stored."""

    def __init__(
        self, screen: Screen, work: ImportWork, leave: Callable[[ImportPlan | None], object]
    ) -> None:
        self._screen = screen
        self._work = work
        self._leave = leave
        self._columns = ColumnsPage(work)
        self._question = QuestionPage(work)
        self._people = People(work)
        self._games = GamesList(work)
        starts_with_columns = work.open_questions and not work.cannot_be_read
        self._show(
            ImportStep.COLUMNS if starts_with_columns and self._has_columns else ImportStep.GAMES
        )

    @property
    def _has_columns(self) -> bool:
        sheet = self._work.plan.sheet
        return bool(sheet and (sheet.mappings or sheet.has_tabs))

    @property
    def _step(self) -> ImportStep:
        if self._wanted is ImportStep.COLUMNS:
            return ImportStep.COLUMNS
        if self._work.open_questions:
            return ImportStep.QUESTIONS
        # The last answer leads on to the games.
        is_as_it_was = self._work.plan is self._plan_when_chosen
        return self._wanted if is_as_it_was else ImportStep.GAMES

    def view(self) -> ft.Control:
        step = self._step
        bar = self._bar()
        page = framed(
            self._screen,
            self._work.name,
            None if roomy() else bar,
            self._body(),
            actions=[bar] if bar and roomy() else [],
            widest=scale.WIDE_PAGE,
            foot=self._foot(),
        )
        # Each step and question opens at its own top.
        page.key = (
            f"{step} {len(self._work.answered)} {bool(self._columns.open or self._people.open)}"
        )
        return page

    def back_out(self) -> None:
        if self._columns.open or self._people.open:
            self._show(self._step)
        elif not self._work.busy:
            self._leave(None)

    def _bar(self) -> ft.Control | None:
        if not self._has_columns:
            return None
        choices = [(step.value, Do(self._choose, step), step is self._step) for step in ImportStep]
        room = page_width(scale.WIDE_PAGE)
        bar = segments(choices, room * 0.6 if roomy() else room)
        return ft.Row([bar], alignment=ft.MainAxisAlignment.CENTER, tight=roomy())

    def _body(self) -> ft.Control:
        if self._step is ImportStep.COLUMNS:
            return self._columns.view()
        if self._step is ImportStep.QUESTIONS:
            return self._question.view()
        if self._people.open:
            return self._people.choice_for(self._people.open)
        if not self._work.plan.people:
            return self._games.view(page_width(scale.WIDE_PAGE) - 2 * scale.INSET)
        games = self._games.view(card_width(scale.WIDE_PAGE, (_GAMES_SHARE, _PEOPLE_SHARE)))
        people = self._people.listed()
        if not roomy() and any(game.offer for game in self._work.plan.changes.games):
            # What is to go must not lie below the fold.
            return stack([games, people])
        return side_by_side(people, games, shares=(_PEOPLE_SHARE, _GAMES_SHARE))

    def _foot(self) -> ft.Control:
        work = self._work
        back = _foot_key("‹ Back", self._back, name="Step back")
        if self._columns.open or self._people.open:
            return ft.Row([back, self._advice()])
        if self._step is ImportStep.GAMES:
            store = main_key(_what_it_does(work.plan), self._apply, work.busy, expand=True)
            return ft.Row([back, store])
        if self._step is ImportStep.COLUMNS or not work.open_questions:
            onward = main_key("Next", Do(self._show, ImportStep.GAMES), work.busy, expand=True)
            return ft.Row([back, onward])
        question = work.open_questions[0]
        if not (isinstance(question, TableQuestion) and question.table.tab):
            return ft.Row([back, self._advice()])
        skip = Do(work.answer, Answer(tab_key(question.table.tab_key), LEAVE_OUT))
        return ft.Row([back, self._advice(), _foot_key("Skip this tab", skip)])

    def _advice(self) -> ft.Control:
        is_said = roomy() and not self._work.cannot_be_read
        words = self._work.busy or ("Tap the one that is right" if is_said else "")
        return text(words, scale.LARGE_TEXT, theme.CHALK, 700, text_align=CENTRE, expand=True)

    def _choose(self, step: ImportStep) -> None:
        if (
            step is ImportStep.GAMES
            and self._step is ImportStep.QUESTIONS
            and self._work.open_questions
        ):
            raise Refusal("the games depend on this answer")
        self._show(step)

    def _show(self, step: ImportStep) -> None:
        self._wanted = step
        self._plan_when_chosen = self._work.plan
        self._columns.open = None
        self._people.open = None

    async def _back(self) -> None:
        work = self._work
        step = self._step
        if self._columns.open or self._people.open:
            self._show(step)
        elif step is ImportStep.QUESTIONS and work.open_questions and work.given:
            await work.take_back_the_last()
        elif step is ImportStep.GAMES and work.answered:
            self._show(ImportStep.QUESTIONS)
        elif step is not ImportStep.COLUMNS and self._has_columns:
            self._show(ImportStep.COLUMNS)
        else:
            self.back_out()

    async def _apply(self) -> None:
        if done := await self._work.apply():
            self._leave(done)


def _foot_key(words: str, press: Action, name: str | None = None) -> ft.Control:
    face = fitted(words, grown(scale.TEXT, scale.LARGE_TEXT), theme.CHALK, 600)
    return tile(
        name or words,
        face,
        press,
        theme.RAISED,
        ft.Padding.symmetric(horizontal=scale.MARGIN if roomy() else scale.LARGE_GAP),
        height=MAIN_KEY,
        alignment=ft.Alignment.CENTER,
    )


def _what_it_does(plan: ImportPlan) -> str:
    """Such as: Add 2 games and remove 1."""
    counts = plan.counts
    doings = [(verb, counts[outcome]) for outcome, verb in _VERBS.items() if outcome in counts]
    match doings:
        case [(verb, games)]:
            return sentence(f"{verb} {count(games, 'game')}")
        case [(verb, games), (other_verb, others)]:
            return sentence(f"{verb} {count(games, 'game')} and {other_verb} {others:,}")
        case _:
            return "Import" if plan.changes else "Done"

"""One question at a time, with the rows that it is about and what each answer would give."""

from datetime import date

import flet as ft

from scorekeeper.exchange.plan import preview_in_words
from scorekeeper.exchange.spreadsheet.questions import (
    TableQuestion,
    Unreadable,
)
from scorekeeper.exchange.spreadsheet.shapes import EXAMPLE
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import sentence
from scorekeeper.store.sync.review import TYPED, Place, Question, Typed
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.importing.choices import Choice, choice_tiles
from scorekeeper.ui.importing.page_card import page_card
from scorekeeper.ui.importing.sample import cell_grid, sample_for
from scorekeeper.ui.importing.work import Answer, ImportWork
from scorekeeper.ui.parts.buttons import button, chip, flow, with_its_key
from scorekeeper.ui.parts.calendar import ask_for_a_date
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import page_width, roomy, stack
from scorekeeper.ui.parts.lists import RULED, list_row
from scorekeeper.ui.parts.text import heading, hint, label, text
from scorekeeper.when import full_date

_PLACES_SHOWN = 8
_SHORT_QUESTION = 70
_TO_GIVE = {Typed.DATE: "Choose its date", Typed.SCORE: "Type the score"}


class QuestionPage:
    """The first open question or, with none, the answers that were given."""

    def __init__(self, work: ImportWork) -> None:
        self._work = work
        # The key of the question whose rows are being answered one by one.
        self._one_by_one: str | None = None
        # The key of the row whose score is being typed.
        self._typing: str | None = None
        self._score = Field("Score")

    def view(self) -> ft.Control:
        if not (questions := self._work.open_questions):
            return self._answered()
        question = questions[0]
        width = page_width(scale.WIDE_PAGE) - 2 * scale.INSET
        size = scale.LARGE_TEXT
        if roomy():
            size = scale.TITLE if len(question.text) <= _SHORT_QUESTION else scale.HEADING
        return page_card(
            stack([self._position(question), heading(question.text, size=size)], scale.SMALL_GAP),
            sample_for(question, width) if isinstance(question, TableQuestion) else None,
            *(self._an_example(width) if isinstance(question, Unreadable) else ()),
            *(() if self._work.cannot_be_read else self._answers(question)),
            key=question.key,
        )

    def _position(self, question: Question) -> ft.Control | None:
        if self._work.cannot_be_read:
            return None
        done = len(self._work.answered)
        words = f"Question {done + 1} of {done + len(self._work.open_questions)}"
        if isinstance(question, TableQuestion) and question.table.tab:
            words = f"{question.table.name} · {words}"
        return label(words)

    def _an_example(self, width: float) -> list[ft.Control]:
        headings, *rows = (Row(at, dict(enumerate(cells))) for at, cells in enumerate(EXAMPLE))
        return [text("A sheet like this can be read:"), cell_grid(headings, rows, width)]

    def _answers(self, question: Question) -> list[ft.Control | None]:
        places = list(question.places)
        if len(places) < 2:
            place = places[0] if places else None
            choices = [*self._typed_choice(question, place), *self._choices(question)]
            return [choice_tiles(choices), self._score_field(question, place)]
        waiting = [place for place in places if not question.places[place]]
        if question.typed or self._one_by_one == question.key:
            done = len(places) - len(waiting)
            shown = places[: done + _PLACES_SHOWN]
            rows = stack([self._place_row(question, place) for place in shown], 0)
            rest = hint("Or, for the rest:" if done else f"Or, for {_all_of(waiting)}:")
            return [rows, rest, choice_tiles(self._choices(question))]
        one_by_one = button("They differ: answer one by one", Do(self._list_the_rows, question))
        for_all = hint(f"For {_all_of(waiting)}:")
        return [for_all, choice_tiles(self._choices(question)), flow([one_by_one])]

    def _choices(self, question: Question) -> list[Choice]:
        choices = []
        for option, words in question.options.items():
            preview = self._work.previews.get(option)
            about, result = ("", "") if preview is None else preview_in_words(preview)
            give = Do(self._work.answer, Answer(question.key, option, question))
            choices.append(Choice(words, give, about, result.replace(" -", " −")))
        return choices

    def _typed_choice(self, question: Question, place: Place | None) -> list[Choice]:
        if question.typed not in _TO_GIVE:
            return []
        return [Choice(_TO_GIVE[question.typed], self._to_type(question, place))]

    def _to_type(self, question: Question, place: Place | None) -> Action:
        key = place.key if place else question.key
        if question.typed is Typed.SCORE:
            return Do(self._start_typing, question, key)

        async def give(day: date) -> None:
            await self._give_typed(question, key, day.isoformat())

        return Do(ask_for_a_date, None, give, place.near if place else None)

    def _place_row(self, question: Question, place: Place) -> ft.Control:
        given = question.places[place] or ""
        row = sentence(place.label)
        keys = [
            chip(
                words,
                Do(self._work.answer, Answer(place.key, option, question)),
                chosen=option == given,
                name=f"{words}: {row}",
            )
            for option, words in question.options.items()
        ]
        if question.typed:
            is_typed = given.startswith(TYPED)
            words = _in_words(question, given) if is_typed else _TO_GIVE[question.typed]
            press = self._to_type(question, place)
            keys.insert(0, chip(words, press, chosen=is_typed, name=f"{words}: {row}"))
        said = text(row, scale.LARGE_TEXT, weight=600)
        both: ft.Control = stack([said, flow(keys)], scale.GAP)
        if roomy():
            both = ft.Row([ft.Container(said, expand=1), ft.Container(flow(keys), expand=2)])
        return ft.Container(
            stack([both, self._score_field(question, place)], scale.GAP),
            key=place.key,
            padding=ft.Padding.symmetric(vertical=scale.GAP),
            border=RULED,
        )

    def _score_field(self, question: Question, place: Place | None) -> ft.Control | None:
        if not place or place.key != self._typing:
            return None
        use = Do(self._use_the_score, question, place.key)
        return self._score.row(button("Use it", use, look="main"))

    def _answered(self) -> ft.Control:
        rows = [
            self._answered_row(question, first=not index)
            for index, question in enumerate(self._work.answered)
        ]
        if not rows:
            return page_card(
                heading("No questions"), text("This file is plain, so there is nothing to ask.")
            )
        return page_card(heading("Your answers"), stack(rows, 0))

    def _answered_row(self, question: Question, *, first: bool) -> ft.Control:
        given = (
            a.answer for a in self._work.given if a.question and a.question.key == question.key
        )
        said = "; ".join(dict.fromkeys(_in_words(question, answer) for answer in given))
        words = [hint(question.text), text(said, scale.LARGE_TEXT, weight=700)]
        change = text("Change…", colour=theme.GREEN, weight=700)
        cells = [ft.Container(with_its_key(stack(words, 0), change), expand=True)]
        name = f"Change {said}: {question.text}"
        return list_row(name, cells, Do(self._work.take_back, question), first=first)

    def _list_the_rows(self, question: Question) -> None:
        self._one_by_one = question.key

    def _start_typing(self, question: Question, key: str) -> None:
        self._typing = key
        self._score = Field(
            "Score", on_submit=Do(self._use_the_score, question, key), autofocus=True
        )

    async def _use_the_score(self, question: Question, key: str) -> None:
        await self._give_typed(question, key, self._score.value)
        self._typing = None

    async def _give_typed(self, question: Question, key: str, typed: str) -> None:
        if not question.accepts(TYPED + typed):
            is_a_date = question.typed is Typed.DATE
            raise Refusal("that day is yet to come" if is_a_date else "a score is a whole number")
        await self._work.answer(Answer(key, TYPED + typed, question))


def _all_of(places: list[Place]) -> str:
    return "both" if len(places) == 2 else f"all {len(places):,}"


def _in_words(question: Question, answer: str) -> str:
    typed = answer.removeprefix(TYPED)
    if answer.startswith(TYPED) and question.typed is Typed.DATE:
        return full_date(date.fromisoformat(typed))
    return question.options.get(answer, typed)

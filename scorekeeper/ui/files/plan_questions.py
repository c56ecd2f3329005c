"""An import's questions, each beside its answers."""

from collections.abc import Sequence
from datetime import date

import flet as ft

from scorekeeper.rules.names import name_key
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.sync.match_players import NEW
from scorekeeper.store.sync.plan import TYPED, Question
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.files.imports import Import
from scorekeeper.ui.parts.buttons import ButtonLook, button, chip, flow
from scorekeeper.ui.parts.calendar import ask_for_a_date
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import roomy, stack
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.people import OFFERED
from scorekeeper.ui.parts.text import text
from scorekeeper.when import full_date

_SHOWN = 12


class Questions:
    """Draws them. One at a time can be open, to type or pick its answer."""

    def __init__(self, work: Import) -> None:
        self._work = work
        self._here = [player.name for player in player_commands.known(work.session.shared.db)]
        self._shown: dict[str, int] = {}
        self._open: str | None = None
        self._typed = Field("")

    def listed(self, title: str, questions: Sequence[Question]) -> ft.Control:
        shown = self._shown.get(title, _SHOWN)
        rows = [self._row(question) for question in questions[:shown]]
        if (more := len(questions) - shown) > 0:
            rows.append(flow([button(f"{more:,} more", Do(self._show, title, shown + _SHOWN))]))
        return stack(rows, 0)

    def choice(self, question: Question, label: str, *, name: str, lit: bool = False) -> ft.Control:
        """A button that opens the question's answers, which `answers` then draws."""
        press, icon = Do(self._toggle, question), ft.Icons.ARROW_DROP_DOWN
        look: ButtonLook = "bright" if question.key == self._open else "main" if lit else "plain"
        return button(label, press, look=look, icon=icon, name=f"{name}: {label}")

    def answers(self, questions: Sequence[Question]) -> ft.Control | None:
        opened = next((question for question in questions if question.key == self._open), None)
        return (
            stack([text(opened.text), flow(self._options(opened))], scale.GAP) if opened else None
        )

    def _row(self, question: Question) -> ft.Control:
        words = text(question.text, weight=600 if question.doubtful else 400)
        answers = flow([*self._options(question), *self._other_answer(question)])
        both: ft.Control = stack([words, answers], scale.GAP)
        if roomy():
            answers.alignment = ft.MainAxisAlignment.END
            both = ft.Row([ft.Container(words, expand=2), ft.Container(answers, expand=3)])
        entry = self._entry(question) if question.key == self._open and question.typed else None
        inset = ft.Padding.symmetric(vertical=scale.GAP)
        return ft.Container(
            stack([both, entry], scale.GAP), key=question.key, padding=inset, border=RULED
        )

    def _options(self, question: Question) -> list[ft.Control]:
        return [
            chip(
                words,
                Do(self._answer, question.key, answer),
                chosen=answer == question.answer,
                name=f"{words}: {question.text}",
            )
            for answer, words in question.options.items()
        ]

    def _other_answer(self, question: Question) -> list[ft.Control]:
        if not question.typed:
            return []
        given = question.answer.removeprefix(TYPED) if question.answer.startswith(TYPED) else ""
        press = Do(self._toggle, question)
        if question.typed == "date":
            day = date.fromisoformat(given) if given else None
            label = full_date(day) if day else "Choose its date"
            press = Do(ask_for_a_date, day, lambda day: self._answer(question.key, f"{TYPED}{day}"))
        elif question.typed == "number":
            label = f"It is {given}" if given else "Type the score"
        else:
            label = f"The same as {given}" if given else "The same as…"
        return [chip(label, press, chosen=bool(given), name=f"{label}: {question.text}")]

    def _entry(self, question: Question) -> ft.Control:
        if question.typed == "number":
            return self._typed.row(button("Use it", self._use_typed, look="main"))
        in_the_file = self._work.plan.review.questions.values() if self._work.plan else ()
        new = (each.about for each in in_the_file if each.topic == "person" and each.answer == NEW)
        wanted = name_key(self._typed.value)
        names = [
            name
            for name in dict.fromkeys((*self._here, *new))
            if wanted in name_key(name) and name != question.about
        ]
        picks = [
            button(name, Do(self._answer, question.key, TYPED + name), name=f"It is {name}")
            for name in names[:OFFERED]
        ]
        return stack([self._typed.row(), flow(picks)], scale.GAP)

    def _toggle(self, question: Question) -> None:
        self._open = None if self._open == question.key else question.key
        is_number = question.typed == "number"
        submit = self._use_typed if is_number else None
        self._typed = Field("Score" if is_number else "Find a player", on_submit=submit)

    def _show(self, title: str, shown: int) -> None:
        self._shown[title] = shown

    async def _use_typed(self) -> None:
        if self._open and self._typed.value:
            await self._answer(self._open, TYPED + self._typed.value)

    async def _answer(self, key: str, answer: str) -> None:
        self._open = None
        await self._work.answer(key, answer)

"""One file on its way in: its answers so far, and the plan that they give."""

from dataclasses import dataclass

from scorekeeper.exchange import importing
from scorekeeper.exchange.importing import OpenFile
from scorekeeper.exchange.plan import ImportPlan, Preview
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.sync.plan import Changes
from scorekeeper.store.sync.questions import CorrectedSheet
from scorekeeper.store.sync.review import Question, Review
from scorekeeper.ui.session import PageSession


@dataclass(frozen=True)
class Answer:
    """One tap's. It is to a question, to one of its rows, or with none to a column's role."""

    key: str
    answer: str
    question: Question | None = None


class ImportWork:
    """The plan is always that of the answers, since a tap does nothing while one is being made."""

    def __init__(self, session: PageSession, name: str, file: OpenFile) -> None:
        self.session = session
        self.name = name
        self.plan = ImportPlan(None, Review(), Changes())
        # Oldest first.
        self.given: list[Answer] = []
        # For the first open question.
        self.previews: dict[str, Preview] = {}
        self.busy: str | None = None
        self._file = file

    @property
    def open_questions(self) -> list[Question]:
        return _to_ask(self.plan)

    @property
    def cannot_be_read(self) -> bool:
        """Whether its only table has no known shape."""
        return self.plan.refusal is not None

    @property
    def answered(self) -> list[Question]:
        """Those that had to be, in the order in which they were."""
        asked = (each.question for each in self.given if each.question)
        latest = {question.key: question for question in asked if question.must_be_answered}
        still_open = {question.key for question in self.open_questions}
        return [question for key, question in latest.items() if key not in still_open]

    async def start(self) -> None:
        await self._plan_with([])

    async def answer(self, answer: Answer) -> None:
        await self._plan_with([*(each for each in self.given if each.key != answer.key), answer])

    async def take_back_the_last(self) -> None:
        await self._plan_with(self.given[:-1])

    async def take_back(self, question: Question) -> None:
        others = (a for a in self.given if not (a.question and a.question.key == question.key))
        await self._plan_with(list(others))

    async def apply(self) -> ImportPlan | None:
        """Stores what is on screen. If the games here have changed since, shows the new plan."""
        if self.busy or self.open_questions:
            return None
        shown = {question.key: question.answer for question in self.plan.review.unanswered}
        answers = _by_key(self.given) | shown
        self._say_busy("Storing")
        try:
            db = self.session.shared.db
            done = await importing.apply(db, self._file, answers, self.plan.changes)
        finally:
            self.busy = None
            self.session.shared.refresh()
        if done.changes.are_kept:
            return done
        await self._plan_with(self.given)
        raise Refusal("the games here have changed meanwhile, so check this again")

    async def _plan_with(self, given: list[Answer]) -> None:
        if self.busy:
            return
        db = self.session.shared.db
        answers = _by_key(given)
        self._say_busy("Checking")
        try:
            plan = await importing.plan(db, self._file, answers)
            questions = _to_ask(plan)
            if complaint := next((q.complaint for q in questions if q.complaint), None):
                raise Refusal(complaint)
            self.previews = await db.disk.in_background(
                lambda: self._file.previews(questions[0], answers) if questions else {}
            )
            self.plan = plan
            self.given = given
        finally:
            self.busy = None

    def _say_busy(self, words: str) -> None:
        self.busy = words
        self.session.redraw()


def _by_key(given: list[Answer]) -> dict[str, str]:
    return {each.key: each.answer for each in given}


def _to_ask(plan: ImportPlan) -> list[Question]:
    """That a sheet is plainly one from before, corrected, is said beside its games instead."""
    return [
        question
        for question in plan.review.unanswered
        if not (isinstance(question, CorrectedSheet) and question.likelier)
    ]

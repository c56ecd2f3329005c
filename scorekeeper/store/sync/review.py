"""The questions that an import raises, and the answers that it has been given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto

# Starts an answer that was typed or picked, so that "new" can also be someone's name.
TYPED = "="
LEAVE_OUT = "leave-out"


class Typed(Enum):
    """What can be given in place of one of a question's options."""

    DATE = auto()
    SCORE = auto()
    PLAYER = auto()


@dataclass(frozen=True)
class Place:
    """One of the rows that a question is about. It can have an answer of its own.

    Of several with one key, the first stands for all.
    """

    key: str
    row: int = field(compare=False)
    # Such as: row 15 (“Boxing Day”).
    label: str = field(compare=False)
    # For a date that is needed, that of a row beside it.
    near: date | None = field(default=None, compare=False)


class Question:
    """Something that only the user can say. Nothing is stored until they have.

    Each kind of question is a subclass. Only one that is not about what a file means may have a
    `likelier` answer, which `--accept` takes.
    """

    typed: Typed | None = None
    must_be_answered = True

    def __init__(
        self,
        key: str,
        text: str,
        options: Mapping[str, str],
        *,
        likelier: str | None = None,
        shared_key: str | None = None,
    ) -> None:
        """`options` has each answer's words. An answer to `shared_key` serves many questions."""
        self.key = key
        self.options = options
        self.likelier = likelier
        self.shared_key = shared_key
        self.given: str | None = None
        # Why an answer that was given cannot be used.
        self.complaint = ""
        self.places: dict[Place, str | None] = {}
        self._text = text

    @property
    def text(self) -> str:
        return self._text

    @property
    def is_answered(self) -> bool:
        return all(self.places.values()) if self.places else self.given is not None

    @property
    def is_open(self) -> bool:
        return self.must_be_answered and not self.is_answered

    @property
    def answer(self) -> str:
        """Until there is one, the import goes on with a stand-in, to find its other questions."""
        return self.given or self.likelier or self.stand_in

    @property
    def stand_in(self) -> str:
        return list(self.options)[-1]

    def accepts(self, answer: str) -> bool:
        return answer in self.options or (self.typed is not None and answer.startswith(TYPED))

    def reject(self, why: str) -> None:
        self.given = None
        self.likelier = None
        self.complaint = why
        self.must_be_answered = True


class Offer(Question):
    """Something that goes ahead with its likelier answer, unless the user says otherwise."""

    must_be_answered = False


@dataclass
class Review:
    """Gathers an import's questions as it runs, and gives it their answers."""

    answers: Mapping[str, str] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    # What the user should know, and has no choice about. Each is said once.
    notes: dict[str, None] = field(default_factory=dict)

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions.values() if question.is_open]

    def ask(self, question: Question) -> str:
        """Questions with one key are one question."""
        return self._registered(question).answer

    def ask_at(self, place: Place, question: Question) -> str:
        """For a question that comes up in many rows, and is asked once."""
        question = self._registered(question)
        answer = self._given(question, place.key) or question.given
        question.places[place] = answer
        return answer or question.stand_in

    def note(self, words: str) -> None:
        self.notes[words] = None

    def _registered(self, question: Question) -> Question:
        if question.key not in self.questions:
            self.questions[question.key] = question
            own = self._given(question, question.key)
            question.given = own or self._given(question, question.shared_key)
        return self.questions[question.key]

    def _given(self, question: Question, key: str | None) -> str | None:
        answer = self.answers.get(key) if key else None
        return answer if answer and question.accepts(answer) else None

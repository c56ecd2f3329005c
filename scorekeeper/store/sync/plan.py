"""What an import would do, with a question wherever that is not certain.

A plan is made by running the import with the answers so far, and keeping none of it. So what is
shown and what is stored come from the same code.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal

# What can be given in place of one of a question's options.
Typed = Literal["date", "number", "player"]
Topic = Literal["file", "sheet", "column", "row", "person", "change"]

# Starts an answer that was typed or picked, so that "new" can also be someone's name.
TYPED = "="


@dataclass(frozen=True)
class Question:
    """One thing that the user can decide."""

    key: str
    topic: Topic
    text: str
    # Each answer with its words, the likelier first.
    options: Mapping[str, str]
    typed: Typed | None
    answer: str
    # Whether the import may not simply go on with the likelier answer.
    doubtful: bool
    answered: bool
    # The name of the person, where it is about one.
    about: str = ""


@dataclass
class Review:
    """Gathers an import's questions as it runs, and gives it their answers."""

    answers: Mapping[str, str] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    # What was left out or taken for granted, each said once.
    notes: dict[str, None] = field(default_factory=dict)

    @property
    def unanswered(self) -> list[Question]:
        return [q for q in self.questions.values() if q.doubtful and not q.answered]

    def ask(
        self,
        topic: Topic,
        key: str,
        text: str,
        options: Mapping[str, str],
        *,
        typed: Typed | None = None,
        doubtful: bool = True,
        otherwise: str | None = None,
        about: str = "",
    ) -> str:
        """`otherwise` is the key of an answer that serves for many questions."""
        if key not in self.questions:
            given = self.answers.get(key) or self.answers.get(otherwise or key, "")
            answered = given in options or bool(typed and given.startswith(TYPED))
            answer = given if answered else next(iter(options))
            self.questions[key] = Question(
                key, topic, text, options, typed, answer, doubtful, answered, about
            )
        return self.questions[key].answer

    def reject(self, key: str, why: str) -> str:
        """For a typed answer that cannot be used. Returns the likelier one in its place."""
        asked = self.questions[key]
        likelier, text = next(iter(asked.options)), f"{asked.text} {why}"
        self.questions[key] = replace(
            asked, text=text, answer=likelier, doubtful=True, answered=False
        )
        return likelier

    def note(self, words: str) -> None:
        self.notes[words] = None


class Outcome(Enum):
    """What becomes of one game, or one deletion, in a file."""

    ADDED = auto()
    UPDATED = auto()
    BROUGHT_BACK = auto()
    DELETED = auto()
    DISPUTED = auto()
    ALREADY_HERE = auto()
    STILL_DELETED = auto()


@dataclass(frozen=True)
class Changes:
    """What an import does to the store. It is false if that is nothing."""

    # For each of the file's games, and then for each deletion that takes effect.
    outcomes: list[Outcome]
    rule_sets: int
    players: bool

    def __bool__(self) -> bool:
        no_change = {Outcome.ALREADY_HERE, Outcome.STILL_DELETED}
        return bool(set(self.outcomes) - no_change or self.rule_sets or self.players)

"""What both games' taps share: the choices that one page has made on its pad."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from scorekeeper.rules.game import GameT
from scorekeeper.ui.table.scorer import Scorer

ChoicesT = TypeVar("ChoicesT")


class PadTaps(ABC, Generic[GameT, ChoicesT]):
    """A choice, such as which step is open, is not an entry. It lapses when play moves on."""

    choices_type: type[ChoicesT]

    def __init__(self, scorer: Scorer[GameT]) -> None:
        self.scorer = scorer
        self._choices = self.choices_type()
        self._chosen_at: object = None

    @property
    @abstractmethod
    def point_of_play(self) -> tuple[object, ...]:
        """When this changes, play has moved on."""

    @property
    def choices(self) -> ChoicesT:
        draft = self.scorer.draft
        now = draft.index if draft else self.point_of_play
        if now != self._chosen_at:
            self._choices = self.choices_type()
            self._chosen_at = now
        return self._choices

    def forget(self) -> None:
        self._choices = self.choices_type()

"""A game: its rules, its seats and one record a round. Everything else is worked out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from scorekeeper.rules.names import check_names
from scorekeeper.rules.record import Record
from scorekeeper.rules.refusal import Cause, Refusal, check_range
from scorekeeper.rules.standing import Standing

Kind = Literal["nomination-whist", "bid-whist"]
RecordT = TypeVar("RecordT", bound=Record)


@dataclass(frozen=True, kw_only=True)
class Game(ABC, Generic[RecordT]):
    """`rounds` holds those with something written in them; all but the last are scored.

    `first` is the seat that bids first in Nomination Whist and deals first in Bid Whist.
    """

    kind: ClassVar[Kind]
    title: ClassVar[str]
    unit: ClassVar[str]

    players: tuple[str, ...]
    rules: Any
    first: int = 0
    seed: int = 0
    stopped: bool = False
    rounds: tuple[RecordT, ...] = ()

    @property
    @abstractmethod
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The seats that share each score."""

    @abstractmethod
    def score(self) -> Standing: ...

    @abstractmethod
    def fresh(self, index: int, previous: RecordT | None) -> RecordT:
        """The empty record that follows `previous`."""

    @abstractmethod
    def check_table(self) -> None:
        """Refuses seats and rules that cannot be played."""

    @abstractmethod
    def check_round(self, record: RecordT, *, whole: bool) -> None:
        """Refuses an illegal record and, if it has to be `whole`, an unfinished one."""

    @abstractmethod
    def moved(self, record: RecordT, seats: Sequence[int]) -> RecordT:
        """The record after whoever sat at `n` has moved to `seats[n]`."""

    @abstractmethod
    def amended(self, stored: RecordT, draft: RecordT) -> RecordT:
        """`stored` with the entries that a correction may change taken from `draft`."""

    @abstractmethod
    def rematch(self, seed: int) -> Self: ...

    @cached_property
    def standing(self) -> Standing:
        return self.score()

    @property
    def over(self) -> bool:
        return self.stopped or self.standing.played_out

    @property
    def ended_early(self) -> bool:
        return self.stopped and not self.standing.played_out

    @property
    def in_hand(self) -> int:
        """The index of the first round that is not scored."""
        return len(self.rounds) - bool(self.rounds and not self.rounds[-1].scored)

    @property
    def column_names(self) -> tuple[str, ...]:
        return tuple(" & ".join(self.players[seat] for seat in seats) for seats in self.columns)

    @property
    def winners(self) -> tuple[str, ...]:
        columns = self.standing.winners
        return tuple(self.players[seat] for column in columns for seat in self.columns[column])

    def round_at(self, index: int) -> RecordT:
        if index < len(self.rounds):
            return self.rounds[index]
        return self.fresh(index, self.round_at(index - 1) if index else None)

    def with_round(self, index: int, record: RecordT) -> Self:
        before, after = self.rounds[:index], self.rounds[index + 1 :]
        if not after and record == self.fresh(index, before[-1] if before else None):
            return replace(self, rounds=before)
        return replace(self, rounds=(*before, record, *after))

    def closed(self, index: int) -> Refusal | None:
        """Keys reach the round in hand, and the one just scored until the next is begun."""
        if self.stopped:
            return Refusal(Cause.CLOSED, "the game was stopped")
        if self.standing.played_out and index >= len(self.standing.lines):
            return Refusal(Cause.CLOSED, "the game is over")
        if index > self.in_hand:
            return Refusal(Cause.CLOSED, f"{self.unit} {index + 1} has not been dealt")
        if index < max(0, len(self.rounds) - 1):
            return Refusal(
                Cause.CLOSED,
                f"{self.unit} {index + 1} is scored: tap it on the sheet to correct it",
            )
        return None

    def out_of_hand(self, index: int) -> Refusal | None:
        if index < self.in_hand:
            return Refusal(Cause.CLOSED, f"{self.unit} {index + 1} is already scored")
        return self.closed(index)

    def checked(self) -> Self:
        check_names(self.players)
        self.check_table()
        check_range("the first seat", self.first, range(len(self.players)))
        for index, record in enumerate(self.rounds):
            with within(self.unit, index):
                self.check_round(record, whole=index < len(self.rounds) - 1)
        return self


class RoundRefusal(Refusal):
    """A refusal whose reason begins with the round's number."""


@contextmanager
def within(unit: str, index: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise RoundRefusal(refusal.cause, f"{unit} {index + 1}: {refusal.reason}") from None


AnyGame = Game[Any]
GameT = TypeVar("GameT", bound=AnyGame)

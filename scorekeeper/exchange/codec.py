"""What each kind of game gives the files."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from scorekeeper.exchange.fields import GamePart, Json
from scorekeeper.rules.game import GameT
from scorekeeper.rules.house_rules import HouseRules


class Played(NamedTuple):
    """One player's part in one round, as a spreadsheet shows it."""

    kind: str
    cards: int
    trump: str | None
    bid: int | None
    tricks: int | None


class Codec(ABC, Generic[GameT]):
    """Reads and writes one kind of game."""

    game: type[GameT]

    @abstractmethod
    def read(self, raw: Json) -> tuple[GamePart, GameT]:
        """The fields that every game has, and the game made from the rest, not yet checked."""

    @abstractmethod
    def write(self, game: GameT) -> Json:
        """The fields that only this kind has."""

    @abstractmethod
    def read_rules(self, raw: object) -> HouseRules: ...

    @abstractmethod
    def write_saved_rules(self, rules: HouseRules) -> Json: ...

    @abstractmethod
    def played(self, game: GameT, index: int, seat: int) -> Played | None:
        """None for a player who was not in the round."""

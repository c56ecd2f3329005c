"""Some games, in a form that a query can test quickly."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import ColumnElement, LargeBinary, SQLColumnExpression, literal
from sqlmodel import func

_IN = b"\1"


@dataclass(frozen=True)
class GameSet:
    """A byte for each game, by its id. A list of ids would be indexed afresh by every query."""

    flags: bytes

    @classmethod
    def of(cls, games: Iterable[int]) -> "GameSet":
        ids = list(games)
        flags = bytearray(max(ids, default=0))
        for game in ids:
            flags[game - 1] = _IN[0]
        return cls(bytes(flags))

    def has(self, game: SQLColumnExpression[int]) -> ColumnElement[bool]:
        return func.substr(literal(self.flags, LargeBinary), game, 1) == literal(_IN, LargeBinary)

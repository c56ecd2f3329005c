"""The games on offer, by kind."""

from typing import Protocol, TypeVar

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.game import NominationGame

GAMES: dict[str, type[AnyGame]] = {game.kind: game for game in (NominationGame, BidWhistGame)}
USUAL_KIND = NominationGame.kind


class ForOneGame(Protocol):
    """Another layer's code for one kind of game."""

    @property
    def game(self) -> type[AnyGame]: ...


T = TypeVar("T", bound=ForOneGame)


def by_kind(*parts: T) -> dict[str, T]:
    """Another layer's catalogue, which must have one part for each game."""
    if sorted(part.game.kind for part in parts) != sorted(GAMES):
        raise TypeError(f"a catalogue needs one part for each of {', '.join(GAMES)}")
    return {part.game.kind: part for part in parts}

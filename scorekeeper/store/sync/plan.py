"""What an import does, game by game.

A plan is made by running the import with the answers so far, and keeping none of it. So what is
shown and what is stored come from the same code.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import listed
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.stored_game import when_of
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync.contents import IncomingGame, SheetImport
from scorekeeper.store.sync.questions import GameOffer
from scorekeeper.when import full_date


class Outcome(Enum):
    """What becomes of one game."""

    ADDED = auto()
    UPDATED = auto()
    BROUGHT_BACK = auto()
    DISPUTED = auto()
    # The file says that it was deleted.
    DELETED = auto()
    # The corrected sheet no longer has it.
    REMOVED = auto()
    # In spite of either of those.
    KEPT = auto()
    ALREADY_HERE = auto()
    STILL_DELETED = auto()


@dataclass(frozen=True, slots=True)
class PlannedGame:
    """A game as it is stored once the import is done."""

    outcome: Outcome
    content: IncomingGame
    players: Sequence[Player]
    offer: GameOffer | None = None

    @classmethod
    def as_stored(
        cls, outcome: Outcome, copy: GameEditor, offer: GameOffer | None = None
    ) -> "PlannedGame":
        content = IncomingGame.of(copy.game, copy.row.uid, when_of(copy.row))
        return cls(outcome, content, copy.players, offer)

    @property
    def game(self) -> AnyGame:
        return self.content.game([player.name for player in self.players])

    @property
    def as_shown(self) -> tuple[object, ...]:
        """Equal in two runs that do the same, though a new player has another id in each."""
        names = [player.name for player in self.players]
        return self.outcome, names, self.content.when, self.content.compressed_sheet


@dataclass(frozen=True)
class Changes:
    """What an import does to the store. It is false if that is nothing."""

    games: list[PlannedGame] = field(default_factory=list)
    rule_sets: int = 0
    changes_players: bool = False
    # The player whom each of the file's names means.
    people: Mapping[str, Player] = field(default_factory=dict)
    # The ids of those who are added.
    new_players: frozenset[int] = frozenset()
    # The earlier imports that this sheet brings up to date.
    replaces: Sequence[SheetImport] = field(default_factory=list)
    # Whether they have been stored.
    are_kept: bool = False

    def __bool__(self) -> bool:
        no_change = (Outcome.ALREADY_HERE, Outcome.STILL_DELETED)
        changes_games = any(game.outcome not in no_change for game in self.games)
        return changes_games or bool(self.rule_sets) or self.changes_players

    def are_the_same_as(self, other: "Changes") -> bool:
        return [game.as_shown for game in self.games] == [game.as_shown for game in other.games]


def described(copy: GameEditor) -> str:
    return f"The game of {full_date(copy.row.day)} between {listed(copy.game.column_names)}"

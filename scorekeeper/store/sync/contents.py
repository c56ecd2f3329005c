"""What a file holds, on its way in or out."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import name_key
from scorekeeper.store.games.sheet_json import from_text, to_game, to_sheet, to_text
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.store.search_key import search_key
from scorekeeper.store.stats.results import Result, results_of
from scorekeeper.store.sync import version_vector
from scorekeeper.store.sync.version_vector import Ancestry, digest
from scorekeeper.when import When


@dataclass(frozen=True)
class Person:
    """All that a file says about a player. One who is only a name in a game has no id."""

    id: str
    name: str
    colour: int | None = None
    hidden: bool = False
    revision: int = 0
    other_ids: tuple[str, ...] = ()
    former_names: tuple[str, ...] = ()
    # The ids of those who are not this person, though some device has merged them.
    different_from: tuple[str, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.other_ids) if self.id else ()


@dataclass(frozen=True)
class Deletion:
    """That a game was deleted, and which changes it had seen by then."""

    ids: tuple[str, ...]
    ancestry: Ancestry


@dataclass(frozen=True)
class SheetImport:
    """One import of a spreadsheet. Each game that it brought remembers it."""

    uid: str
    # The file's.
    name: str = ""
    imported: datetime | None = None


# Past results from before format 4 count as one import, the same on every device.
EARLIER_RESULTS = SheetImport("earlier")


@dataclass(slots=True, kw_only=True)
class IncomingGame:
    """All that the store needs of a file's game, small enough for 50,000 to wait in memory."""

    kind: str
    names: tuple[str, ...]
    compressed_sheet: bytes
    results: tuple[Result, ...]
    only_totals: bool
    ancestry: Ancestry
    has_own_id: bool
    # Its own, or one that `give_ids` makes up.
    uid: str
    when: When | None
    ended: datetime | None = None
    seconds: int | None = None
    note_key: str
    person_ids: tuple[str, ...] = ()
    other_ids: tuple[str, ...] = ()
    copy_of: str | None = None
    from_import: SheetImport | None = None

    @classmethod
    def of(
        cls,
        game: AnyGame,
        uid: str | None = None,
        when: When | None = None,
        ancestry: Ancestry | None = None,
    ) -> "IncomingGame":
        sheet = to_sheet(game)
        return cls(
            kind=game.kind,
            names=game.players,
            compressed_sheet=zlib.compress(to_text(sheet).encode(), zlib.Z_BEST_SPEED),
            results=results_of(game),
            only_totals=bool(game.past_totals),
            ancestry=ancestry or version_vector.found_as(sheet, game.players),
            has_own_id=bool(uid),
            uid=uid or "",
            when=when,
            note_key=search_key(game.note),
        )

    @property
    def ids(self) -> tuple[str, ...]:
        """Those of the game, which a rival copy shares."""
        return (self.copy_of or self.uid, *self.other_ids)

    @property
    def sheet(self) -> str:
        return zlib.decompress(self.compressed_sheet).decode()

    def game(self, names: Sequence[str] | None = None) -> AnyGame:
        return to_game(self.kind, from_text(self.sheet), names or self.names)


@dataclass
class Incoming:
    """All that one file holds."""

    games: list[IncomingGame] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    rule_sets: list[RuleSet] = field(default_factory=list)
    deletions: list[Deletion] = field(default_factory=list)


def give_ids(games: Iterable[IncomingGame]) -> None:
    """Every device gives the same game the same id, whatever the order of its rows and columns."""
    seen: Counter[str] = Counter()
    for game in (game for game in games if not game.has_own_id):
        said: object = sorted(game.ancestry)
        if game.only_totals:
            totals = (result.total for result in game.results)
            said = sorted(zip(map(name_key, game.names), totals, strict=True))
        alike = digest(game.kind, game.when and game.when.day.isoformat(), said)
        game.uid = digest(alike, seen[alike])
        seen[alike] += 1

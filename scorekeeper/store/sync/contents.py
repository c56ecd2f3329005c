"""What a file holds, on its way in or out."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from scorekeeper.local_time import local
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import name_key
from scorekeeper.rules.past import Remarks
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.results import Result, results_of
from scorekeeper.store.games.sheet_json import from_text, to_game, to_sheet, to_text
from scorekeeper.store.games.version_vector import Ancestry, digest
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.store.search_key import search_key
from scorekeeper.when import When, full_date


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

    def is_said_not_to_be(self, other: "Person") -> bool:
        return any(uid in self.different_from for uid in other.ids)


@dataclass(frozen=True)
class Deletion:
    """That a game was deleted, and which changes it had seen by then."""

    ids: tuple[str, ...]
    ancestry: Ancestry
    # Whether it went with its import, and not by the user's choice of that one game.
    withdrawn: bool = False


@dataclass(frozen=True)
class SheetImport:
    """One import of a spreadsheet. Each game that it brought remembers it."""

    uid: str
    # The file's.
    name: str = ""
    imported: datetime | None = None

    @property
    def description(self) -> str:
        if not self.imported:
            return self.name or "the past results from before version 4"
        return f"{self.name or 'the sheet'}, imported on {full_date(local(self.imported).date())}"

    def is_later_than(self, other: "SheetImport") -> bool:
        return bool(self.imported and (not other.imported or self.imported > other.imported))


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
    # See `GameRow.before_edits`.
    before_edits: Remarks | None = None
    # The tab of a workbook that it is on.
    tab: str = ""
    # False if it is the usual game only because a spreadsheet names none.
    says_which_game: bool = True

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
    def import_uid(self) -> str | None:
        return self.from_import.uid if self.from_import else None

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
    # For a spreadsheet, the file's name.
    sheet_name: str | None = None
    # Whether a tab is not read, and nobody has said that it should not be.
    has_a_hidden_tab: bool = False


def give_ids(games: Iterable[IncomingGame]) -> None:
    seen: Counter[str] = Counter()
    for game in games:
        if not game.has_own_id:
            alike = _content_id(game)
            game.uid = digest(alike, seen[alike])
            seen[alike] += 1


def possible_ids(game: IncomingGame) -> Iterator[str]:
    """For a game with no id of its own: that of the first game like it, the second, and so on."""
    alike = _content_id(game)
    return (digest(alike, number) for number in count())


def _content_id(game: IncomingGame) -> str:
    """Every device gives the same game the same, whatever the order of its rows and columns."""
    day = game.when and game.when.day.isoformat()
    if not game.only_totals:
        return digest(game.kind, day, sorted(game.ancestry))
    totals = (result.total for result in game.results)
    scores = sorted(zip(map(name_key, game.names), totals, strict=True))
    if game.when and game.when.started:
        # As on the clock, since a sheet's times are read in each device's own zone.
        return digest(game.kind, day, scores, f"{local(game.when.started):%H:%M}")
    return digest(game.kind, day, scores)

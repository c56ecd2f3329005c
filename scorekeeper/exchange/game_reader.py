"""Reading a game file, of any released format, as exported or as typed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, date
from typing import Annotated, TypeVar

from pydantic import Field, ValidationError

from scorekeeper.exchange import dates
from scorekeeper.exchange.catalogue import CODECS, kind_named
from scorekeeper.exchange.errors import MOST_GAMES, BadFile, check_count, invalid, quoted
from scorekeeper.exchange.fields import (
    MOST_ALIASES,
    AncestryPart,
    GamePart,
    Part,
    Text,
    Uid,
    Uids,
    Whole,
    spelling,
    whole_number,
)
from scorekeeper.exchange.game_file import FORMAT, VERSION
from scorekeeper.exchange.json_stream import JsonStream
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.mishaps import as_finished
from scorekeeper.rules.names import check_names, name_key, tidy, tidy_lines
from scorekeeper.rules.past import Remarks
from scorekeeper.rules.refusal import Refusal, RoundRefusal
from scorekeeper.store.games.version_vector import digest, is_unknown
from scorekeeper.store.players.colours import COLOURS
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.store.sync.contents import (
    EARLIER_RESULTS,
    Deletion,
    Incoming,
    IncomingGame,
    Person,
    SheetImport,
)
from scorekeeper.store.sync.review import Review
from scorekeeper.when import YEARS, When

T = TypeVar("T")

MOST_PEOPLE = 100_000
MOST_SAVED_RULES = 1000
_FIRST_WITH_DAYS = 3
_FIRST_WITH_IMPORTS = 4
_NOT_OURS = f'this is not a game file: it lacks "format": "{FORMAT}"'


class PersonPart(Part):
    """One player."""

    id: Uid
    name: Text
    colour: Annotated[int, Field(ge=0, le=COLOURS[-1])] | None = None
    hidden: bool = False
    revision: Annotated[int, Field(ge=0, lt=2**31)] = 0
    other_ids: Uids = ()
    different_from: Uids = ()
    former_names: Annotated[tuple[Text, ...], Field(max_length=MOST_ALIASES)] = ()


class DeletionPart(Part):
    """One deleted game."""

    id: Uid
    other_ids: Uids = ()
    ancestry: AncestryPart
    withdrawn: bool = False


class SavedRulesPart(Part):
    """One named set of house rules."""

    game: str
    name: Text
    rules: object


class PastPart(Part):
    """The totals of a past result."""

    totals: Annotated[tuple[Whole, ...], Field(max_length=100)]


class GameFile:
    """What a game file holds. Its dates can only be read once all of them are known."""

    def __init__(self) -> None:
        self._incoming = Incoming()
        self._version = VERSION
        # For each game, its `started` as typed and any `day`.
        self._dates: list[tuple[str | None, date | None]] = []

    def dated(self, review: Review) -> Incoming:
        day_first = dates.settle_order(filter(None, (typed for typed, _ in self._dates)), review)
        for game, (typed, day) in zip(self._incoming.games, self._dates, strict=True):
            read = dates.moment(typed, day_first=bool(day_first)) if typed else None
            if read and read.tzinfo and self._version < _FIRST_WITH_DAYS:
                game.when = When.before_format_3(read)
            elif read:
                game.when = dates.when(read).on(day)
            elif day:
                game.when = When(day)
        return self._incoming

    def read(self, data: bytes) -> Iterator[int]:
        """Yields how many bytes are read after each game."""
        stream = JsonStream(data)
        if stream.peek() != "{":
            raise BadFile(_NOT_OURS)
        seen: set[str] = set()
        incoming = self._incoming
        unknown_keys: list[str] = []
        for key in stream.keys():  # noqa: SIM118
            seen.add(key)
            if key == "format":
                if spelling(stream.value()) != FORMAT:
                    raise BadFile(_NOT_OURS)
            elif key == "version":
                self._version = _check_version(stream.value())
            elif key == "games":
                for where in _listed(stream, "games", "game"):
                    with _blaming(where):
                        self._dates.append(_read_game(stream.value(), incoming))
                    check_count(len(self._dates))
                    yield stream.bytes_read
            elif key == "deleted":
                entries = _listed(stream, key, "deletion", MOST_GAMES)
                incoming.deletions += _each(stream, entries, _deletion)
            elif key == "people":
                entries = _listed(stream, key, "person", MOST_PEOPLE)
                incoming.people += _each(stream, entries, _person)
            elif key == "saved_rules":
                entries = _listed(stream, key, "saved rules", MOST_SAVED_RULES)
                incoming.rule_sets += _each(stream, entries, _rule_set)
            elif {"format", "version"} <= seen or len(unknown_keys) > len(GAMES):
                raise _misplaced(key, seen)
            else:
                # The format or the version may yet give a better reason.
                unknown_keys.append(key)
                stream.value()
        stream.end()
        _check_whole(seen, unknown_keys)
        if self._version < _FIRST_WITH_IMPORTS:
            for game in incoming.games:
                if game.only_totals:
                    game.from_import = EARLIER_RESULTS
                    game.before_edits = None if is_unknown(game.ancestry) else Remarks()


def _misplaced(key: str, seen: set[str]) -> BadFile:
    if "format" not in seen:
        return BadFile(_NOT_OURS)
    return BadFile(f'unknown field {quoted(key)} beside "games": it may belong inside a game')


def _check_whole(seen: set[str], unknown_keys: list[str]) -> None:
    if unknown_keys or "format" not in seen:
        raise _misplaced(unknown_keys[0] if unknown_keys else "", seen)
    if "version" not in seen:
        _check_version(None)
    if "games" not in seen:
        raise BadFile("the file has no list of games")


def _check_version(typed: object) -> int:
    version = whole_number(typed)
    if type(version) is not int or version < 1:
        raise BadFile("the file has no valid version number")
    if version > VERSION:
        raise BadFile("the file comes from a newer version of Scorekeeper: update this one first")
    return version


def _listed(stream: JsonStream, key: str, noun: str, most: int | None = None) -> Iterator[str]:
    if stream.peek() not in ("[", ""):
        raise BadFile(f"the file has no list of {key}")
    for index in stream.items():
        if index == most:
            raise BadFile(f"the file has too many {key}: the limit is {most:,}")
        yield f"{noun} {index + 1}"


def _each(stream: JsonStream, entries: Iterator[str], read: Callable[[object], T]) -> Iterator[T]:
    for where in entries:
        with _blaming(where):
            yield read(stream.value())


@contextmanager
def _blaming(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise invalid(where, error) from None
    except Refusal as refusal:
        joint = "," if isinstance(refusal, RoundRefusal) else ":"
        raise BadFile(f"{where}{joint} {refusal.reason}") from None


def _kind(typed: object) -> str:
    if kind := kind_named(typed):
        return kind
    raise Refusal(f'"game" should be {" or ".join(CODECS)}')


def _read_game(raw: object, incoming: Incoming) -> tuple[str | None, date | None]:
    """Returns its date as typed, which can only be read together with the others."""
    fields = raw if isinstance(raw, dict) else {}
    part, game = CODECS[_kind(fields.get("game"))].read(fields)
    if part.player_ids and len(part.player_ids) != len(part.players):
        raise Refusal("player_ids needs one entry for each player")
    if part.left and (game.rounds or part.totals is None):
        raise Refusal("left belongs only with a past result")
    if part.counted and not part.ended_early:
        raise Refusal("counted belongs only with ended_early")
    game = replace(
        game,
        rules_name=tidy(part.rules_name),
        seed=int(digest(part.id or repr(game))[:12], 16) if part.seed is None else part.seed,
        stopped=part.ended_early,
        counted=part.counted,
        past_totals=_past_totals(part, game),
        past_leavers=tuple(part.left),
        tie_winner=_named_winner(part, game),
        note=tidy_lines(part.note),
    )
    game = as_finished(game.checked()) if part.finished is True else game.checked()
    incoming.games.append(_as_incoming(game, part))
    started = part.started and part.started.strip()
    if started is not None and not dates.moment(started):
        should = "should be a date, such as 2026-12-26 or 2026-12-26T19:30:00Z"
        raise Refusal(f"started {should}, not {quoted(started)}")
    if part.day and part.day.year not in YEARS:
        raise Refusal(f"day must be from {YEARS[0]} on")
    return started, part.day


def _as_incoming(game: AnyGame, part: GamePart) -> IncomingGame:
    read = IncomingGame.of(game, part.id, ancestry=part.ancestry if part.id else None)
    read.person_ids = tuple(part.player_ids)
    read.other_ids = tuple(part.other_ids if part.id else ())
    read.copy_of = part.copy_of if part.copy_of != part.id else None
    read.ended = part.ended and part.ended.astimezone(UTC)
    read.seconds = part.seconds
    if source := part.from_import:
        imported = source.imported and source.imported.astimezone(UTC)
        read.from_import = SheetImport(source.id, tidy(source.name), imported)
        if before := source.before_edits:
            read.before_edits = Remarks(before.note, before.rules_name)
    return read


def _named_winner(part: GamePart, game: AnyGame) -> int | None:
    if part.named_winner is None:
        return part.tie_winner
    if part.tie_winner is not None:
        raise Refusal("give named_winner or tie_winner, not both")
    for seat, name in enumerate(game.players):
        if name_key(name) == name_key(part.named_winner):
            return next((at for at, seats in enumerate(game.columns) if seat in seats), None)
    raise Refusal(f"named_winner {quoted(part.named_winner)} is not among the players")


def _past_totals(part: GamePart, game: AnyGame) -> tuple[int, ...]:
    if game.rounds or part.ended_early or part.totals is None:
        return ()
    totals = PastPart.model_validate({"totals": part.totals}).totals
    return totals if any(totals) or part.finished is True else ()


def _deletion(raw: object) -> Deletion:
    part = DeletionPart.model_validate(raw)
    return Deletion((part.id, *part.other_ids), part.ancestry, part.withdrawn)


def _person(raw: object) -> Person:
    part = PersonPart.model_validate(raw)
    check_names([tidy(part.name)])
    return Person(**{**dict(part), "name": tidy(part.name)})


def _rule_set(raw: object) -> RuleSet:
    part = SavedRulesPart.model_validate(raw)
    kind = _kind(part.game)
    name = tidy(part.name)
    check_names([name])
    rules = CODECS[kind].read_rules(part.rules)
    rules.check()
    return RuleSet(kind, name, rules)

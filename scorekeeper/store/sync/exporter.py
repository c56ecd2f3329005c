"""Handing out many games at once."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from sqlmodel import Session, col, select, update

from scorekeeper.rules.past import Remarks
from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import (
    AliasRow,
    DifferentPeopleRow,
    GameRow,
    PlayerRow,
    SeatRow,
)
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.sheet_json import loaded
from scorekeeper.store.games.stored_game import StoredGame, get_row, to_stored_games
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.store.sync import deletions, sheet_imports
from scorekeeper.store.sync.contents import Deletion, Person, SheetImport
from scorekeeper.store.sync.game_ids import other_ids

_BATCH = 500


@dataclass(frozen=True)
class Outgoing:
    """What an export holds. The games are read as they are written out."""

    games: Iterator[StoredGame]
    people: list[Person] = field(default_factory=list)
    rule_sets: list[RuleSet] = field(default_factory=list)
    deletions: list[Deletion] = field(default_factory=list)
    # By each game's own id.
    other_ids: Mapping[str, list[str]] = field(default_factory=dict)
    imports: Mapping[str, SheetImport] = field(default_factory=dict)
    before_edits: Mapping[str, Remarks] = field(default_factory=dict)
    has_games: bool = True


@contextmanager
def outgoing(db: Database, uid: str | None = None) -> Iterator[Outgoing]:
    """One game and its players, or everything."""
    with db.reading() as session:
        chosen = [col(GameRow.id) == get_row(session, uid).id] if uid else []
        chosen.append(~col(GameRow.deleted))
        players = set(session.exec(select(SeatRow.player_id).join(GameRow).where(*chosen)))
        # A rival copy follows the one that counts, so that the same one counts wherever it arrives.
        order = (
            col(GameRow.copy_of).is_not(None),
            *map(col, (GameRow.day, GameRow.started, GameRow.id)),
        )
        in_order = list(session.exec(select(GameRow.id).where(*chosen).order_by(*order)))
        aliases = other_ids(session)
        yield Outgoing(
            _games(session, in_order),
            _people(session, players, whole_store=not uid),
            [] if uid else rule_sets.every_saved(session),
            [] if uid else _deletions(session, aliases),
            aliases,
            _imports(session),
            _before_edits(session),
            bool(in_order),
        )


def mark_exported(db: Database, as_of: datetime, uid: str | None = None) -> None:
    which = col(GameRow.uid) == uid if uid else ~col(GameRow.deleted)
    games = update(GameRow).where(which, ~col(GameRow.exported), col(GameRow.touched) <= as_of)
    with db.writing() as session:
        session.exec(games.values(exported=True).execution_options(synchronize_session=False))


def _games(session: Session, ids: list[int]) -> Iterator[StoredGame]:
    for start in range(0, len(ids), _BATCH):
        batch = ids[start : start + _BATCH]
        rows = {r.id: r for r in session.exec(select(GameRow).where(col(GameRow.id).in_(batch)))}
        yield from to_stored_games(session, [rows[id_] for id_ in batch])


def _people(session: Session, seated: Collection[int], *, whole_store: bool) -> list[Person]:
    """A whole store's file has all who are known to be different, to separate them elsewhere."""
    merged_ids: dict[int, list[str]] = defaultdict(list)
    former_names: dict[int, list[str]] = defaultdict(list)
    for alias in session.exec(select(AliasRow).order_by(col(AliasRow.text))):
        aliases = merged_ids if alias.is_id else former_names
        aliases[alias.player_id].append(alias.text)
    others: dict[str, list[str]] = defaultdict(list)
    if whole_store:
        for pair in session.exec(select(DifferentPeopleRow)):
            others[pair.uid].append(pair.other_uid)
    people = []
    for row in session.exec(select(PlayerRow).order_by(col(PlayerRow.id))):
        different = {other for uid in (row.uid, *merged_ids[row.id]) for other in others[uid]}
        if row.id in seated or different:
            person = Person(
                id=row.uid,
                name=row.name,
                colour=row.colour,
                hidden=row.hidden,
                revision=row.revision,
                other_ids=tuple(merged_ids[row.id]),
                former_names=tuple(former_names[row.id]),
                different_from=tuple(sorted(different)),
            )
            people.append(person)
    return people


def _imports(session: Session) -> dict[str, SheetImport]:
    by_uid = sheet_imports.every(session)
    games = session.exec(
        select(GameRow.uid, GameRow.import_uid).where(col(GameRow.import_uid) > "")
    )
    return {game: by_uid[source] for game, source in games if source}


def _before_edits(session: Session) -> dict[str, Remarks]:
    edited = select(GameRow.uid, GameRow.before_edits).where(col(GameRow.import_uid) > "")
    return {uid: loaded(Remarks, said) for uid, said in session.exec(edited) if said}


def _deletions(session: Session, aliases: Mapping[str, list[str]]) -> list[Deletion]:
    deleted = select(GameRow).where(col(GameRow.deleted), col(GameRow.copy_of).is_(None))
    here = [
        Deletion((row.uid, *aliases.get(row.uid, ())), version_vector.of(row), row.withdrawn)
        for row in session.exec(deleted.order_by(col(GameRow.id)))
    ]
    return here + deletions.remembered(session)

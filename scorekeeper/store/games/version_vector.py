"""Which changes a copy of a game has seen: a version vector, from writer to number of changes."""

from collections.abc import Iterable, Mapping
from hashlib import sha256

from sqlmodel import Session

from scorekeeper.rules.names import name_key
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games.sheet_json import Sheet, from_text, to_text

Ancestry = Mapping[str, int]

# Besides its own count, a writer counts its changes to each of these. So where two copies have
# changed apart, it can be told which of them changed the note, and which the named winner.
NOTE = "note-"
WINNER = "winner-"
# One writer on every device, so that the same correction of a sheet is the same change.
A_SHEET = "sheet"

_FOUND_AS = "found-"
# Those added since format 3. Unused, they must not change the ids that stored games were given.
_NEW_FIELDS = ("plan", "added_pack")


def digest(*parts: object) -> str:
    return sha256(to_text(parts).encode()).hexdigest()[:32]


def content(sheet: Sheet) -> str:
    """Equal for sheets that say the same."""
    said = {field: value for field, value in sheet.items() if value or field not in _NEW_FIELDS}
    return digest({**said, "seed": None})


def found_as(sheet: Sheet, names: Iterable[str]) -> Ancestry:
    """For a copy whose past is unknown. Every device that finds it so gives it the same."""
    return {_FOUND_AS + digest(content(sheet), [name_key(name) for name in names])[:12]: 1}


def is_unknown(ancestry: Ancestry) -> bool:
    return not recorded(ancestry)


def recorded(ancestry: Ancestry) -> Ancestry:
    """The changes that someone made, without the ways in which the game has been found."""
    return {writer: n for writer, n in ancestry.items() if not writer.startswith(_FOUND_AS)}


def has_unseen_changes(ancestry: Ancestry, by: Ancestry, to: str = "") -> bool:
    """Whether it has a change, perhaps `to` the `NOTE` or the `WINNER`, that the other lacks."""
    changes = {writer: n for writer, n in recorded(ancestry).items() if writer.startswith(to)}
    return not includes(by, changes)


def merged(one: Ancestry, other: Ancestry) -> Ancestry:
    writers = sorted({*one, *other})
    return {writer: max(one.get(writer, 0), other.get(writer, 0)) for writer in writers}


def are_in_order(one: Ancestry, other: Ancestry) -> bool:
    """Whether one is strictly later than the other."""
    return includes(one, other) != includes(other, one)


def includes(later: Ancestry, earlier: Ancestry) -> bool:
    return all(later.get(writer, 0) >= changes for writer, changes in earlier.items())


def of(row: GameRow) -> Ancestry:
    return from_text(row.ancestry)


def absorb(row: GameRow, other: Ancestry) -> None:
    row.ancestry = to_text(merged(of(row), other))


def note_change(
    session: Session, row: GameRow, remarks: Iterable[str] = (), writer: str | None = None
) -> None:
    """`remarks` has `NOTE` and `WINNER` if the change is to those."""
    # Two copies in one store can change apart, so each row is a writer of its own.
    writer = writer or digest(session.info["writer_id"], row.id)[:10]
    past = of(row)
    counters = [writer, *(remark + writer for remark in remarks)]
    absorb(row, {counter: past.get(counter, 0) + 1 for counter in counters})
    row.exported = False

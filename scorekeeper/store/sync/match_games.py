"""A game from a file, packed small, and finding which stored game one with no id is."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time
from itertools import count

from sqlmodel import Session, col, select

from scorekeeper.local_time import local
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.copies import mostly_alike
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import name_key
from scorekeeper.store.db.tables import GameRow, SeatRow
from scorekeeper.store.games.sheet_json import from_text, to_game, to_sheet, to_text
from scorekeeper.store.stats.results import Result, results_of
from scorekeeper.store.sync import version_vector

# How many of a table's latest games an undated one is compared with, round by round.
_LIKELY_GAMES = 20


@dataclass(frozen=True, slots=True)
class Arrival:
    """All that the store needs of a game, small enough for 50,000 to wait in memory."""

    kind: str
    names: tuple[str, ...]
    compressed_sheet: bytes
    results: tuple[Result, ...]
    uid: str | None
    started: datetime | None
    person_ids: tuple[str, ...]
    ancestry: version_vector.Ancestry
    copy_of: str | None

    @property
    def sheet(self) -> str:
        return zlib.decompress(self.compressed_sheet).decode()

    @property
    def content(self) -> str:
        return version_vector.content(from_text(self.sheet))

    def game(self, names: Sequence[str] | None = None) -> AnyGame:
        return to_game(self.kind, from_text(self.sheet), names or self.names)


def pack(
    game: AnyGame,
    *,
    uid: str | None = None,
    started: datetime | None = None,
    person_ids: Sequence[str] = (),
    past: version_vector.Ancestry | None = None,
    copy_of: str | None = None,
) -> Arrival:
    sheet = to_sheet(game)
    return Arrival(
        kind=game.kind,
        names=game.players,
        compressed_sheet=zlib.compress(to_text(sheet).encode(), zlib.Z_BEST_SPEED),
        results=results_of(game),
        uid=uid,
        started=started,
        person_ids=tuple(person_ids),
        ancestry=past or version_vector.found_as(version_vector.content(sheet), game.players),
        copy_of=copy_of,
    )


@dataclass(frozen=True)
class _Stored:
    """A game that one with no id might be."""

    uid: str
    started: datetime
    sheet: str


def identify(
    session: Session, arrivals: Sequence[Arrival], seatings: Sequence[Sequence[int]]
) -> list[str]:
    """Each arrival's id. No two without one are taken for the same stored game."""
    uids = [arrival.copy_of or arrival.uid for arrival in arrivals]
    if not all(uids):
        tables = _stored_by_table(session, set(uids))
        waiting: dict[tuple[object, ...], list[int]] = defaultdict(list)
        for index, arrival in enumerate(arrivals):
            if not uids[index]:
                waiting[_table(arrival.kind, seatings[index])].append(index)
        for table, indexes in waiting.items():
            matches = _match([arrivals[index] for index in indexes], tables.get(table, []))
            for index, uid in zip(indexes, matches, strict=True):
                uids[index] = uid
    made_up = _NewIds(set(uids))
    return [uid or made_up.for_game(arrival) for uid, arrival in zip(uids, arrivals, strict=True)]


class _NewIds:
    """Ids that every device would give to the same games in the same order."""

    def __init__(self, taken: set[str | None]) -> None:
        self._taken = taken
        self._turns: dict[str, count[int]] = defaultdict(count)

    def for_game(self, arrival: Arrival) -> str:
        when = arrival.started.isoformat() if arrival.started else arrival.content
        game = version_vector.digest(
            arrival.kind, when, _table(arrival.kind, [name_key(name) for name in arrival.names])
        )
        uids = (version_vector.digest(game, turn) for turn in self._turns[game])
        return next(uid for uid in uids if uid not in self._taken)


def _table(kind: str, seats: Sequence[int] | Sequence[str]) -> tuple[object, ...]:
    """Equal for the same players and partners, in whatever order they are listed."""
    sides = (seats[::2], seats[1::2]) if GAMES[kind].has_partners else (seats,)
    return kind, *sorted(tuple(sorted(map(str, side))) for side in sides)


def _stored_by_table(
    session: Session, spoken_for: set[str | None]
) -> dict[tuple[object, ...], list[_Stored]]:
    seats: dict[int, list[int]] = defaultdict(list)
    seating = select(SeatRow.game_id, SeatRow.player_id)
    for game, player in session.exec(seating.order_by(col(SeatRow.game_id), col(SeatRow.seat))):
        seats[game].append(player)
    tables = defaultdict(list)
    for row in session.connection().execute(select(GameRow).order_by(col(GameRow.id))):
        if (uid := row.copy_of or row.uid) not in spoken_for:
            tables[_table(row.kind, seats[row.id])].append(_Stored(uid, row.started, row.sheet))
    return tables


def _match(arrivals: Sequence[Arrival], stored: Sequence[_Stored]) -> list[str | None]:
    """Among games of the same players: the very same sheet first, then the same time, in order."""
    uids: list[str | None] = [None] * len(arrivals)
    if not stored:
        return uids
    by_sign: dict[tuple[object, ...], list[_Stored]] = defaultdict(list)
    for game in reversed(stored):
        content = version_vector.content(from_text(game.sheet))
        for started in _times_meant(game.started):
            by_sign[started, content].append(game)
            by_sign[(started,)].append(game)
        by_sign[None, content].append(game)
    claimed: set[str] = set()

    def claim(index: int, candidates: list[_Stored]) -> None:
        while candidates and not uids[index]:
            if (uid := candidates.pop().uid) not in claimed:
                uids[index] = uid
                claimed.add(uid)

    for index, arrival in enumerate(arrivals):
        claim(index, by_sign[arrival.started, arrival.content])
    likely = [game for game in stored if game.uid not in claimed][-_LIKELY_GAMES:]
    sheets = [to_game(arrivals[0].kind, from_text(game.sheet), ()) for game in likely]
    for index, arrival in enumerate(arrivals):
        if arrival.started:
            claim(index, by_sign[(arrival.started,)])
        elif likely and not uids[index]:
            typed = arrival.game()
            claim(index, [g for g, s in zip(likely, sheets, strict=True) if mostly_alike(s, typed)])
    return uids


def _times_meant(started: datetime) -> list[datetime]:
    """A date with no time is noon, but format 1 stored it as midnight."""
    here = local(started)
    noon = local(datetime.combine(here.date(), time(12)))
    return [started, noon] if here.time() == time() else [started]

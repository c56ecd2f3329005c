"""Many games in or out at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from hashlib import sha256

from sqlmodel import Session, col, func, select, update

from scorekeeper.rules.copies import Copy, compare
from scorekeeper.store.database import Database
from scorekeeper.store.entries import Entry, enrol, game_row, to_entries
from scorekeeper.store.games import OpenGame, Step
from scorekeeper.store.rows import GameRow, ResultRow, SeatRow
from scorekeeper.store.sheets import to_sheet, to_text
from scorekeeper.store.summaries import Values, insert_all, result_values, seat_values

_BATCH = 500


@dataclass
class Taken:
    added: int = 0
    continued: int = 0
    restored: int = 0
    disputed: int = 0
    unchanged: int = 0


def entries(db: Database, uid: str | None = None) -> Iterator[Entry]:
    """One game, or all that are not deleted, oldest first."""
    with db.reading() as session:
        if uid:
            yield from to_entries(session, [game_row(session, uid)])
            return
        query = select(GameRow).where(~col(GameRow.deleted))
        rows = session.exec(
            query.order_by(col(GameRow.started), col(GameRow.id)),
            execution_options={"yield_per": _BATCH},
        )
        for batch in rows.partitions():
            yield from to_entries(session, batch)


def mark_exported(db: Database, as_of: datetime, uid: str | None = None) -> None:
    marking = update(GameRow).where(~col(GameRow.exported), col(GameRow.touched) <= as_of)
    with db.writing() as session:
        session.exec(
            marking.where(col(GameRow.uid) == uid if uid else ~col(GameRow.deleted))
            .values(exported=True)
            .execution_options(synchronize_session=False)
        )


def take_in(db: Database, arrivals: Sequence[Entry]) -> Taken:
    """All or nothing, and no stored game is ever removed."""
    with db.writing() as session:
        intake = _Intake(session)
        for entry in arrivals:
            intake.take(entry)
        intake.write()
        return intake.taken


class _Intake:
    """New games are written in batches, which is many times quicker than a row at a time."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.taken = Taken()
        self.uids = set(session.exec(select(GameRow.uid)))
        self.last_id = session.exec(select(func.max(GameRow.id))).one() or 0
        self.player_id = cache(lambda name: enrol(session, name).id)
        self.games: list[Values] = []
        self.seats: list[Values] = []
        self.results: list[Values] = []

    def take(self, entry: Entry, *, disputed: bool = False) -> None:
        if entry.uid not in self.uids:
            self._add(entry)
            self.taken.disputed += disputed
            self.taken.added += not disputed
            return
        self.write()
        stored = OpenGame(self.session, game_row(self.session, entry.uid, even_deleted=True))
        verdict = compare(stored.game, entry.game)
        if verdict is Copy.DISAGREES:
            content = entry.uid + to_text(to_sheet(entry.game))
            uid = sha256(content.encode()).hexdigest()[:32]
            original = stored.row.copy_of or entry.uid
            self.take(replace(entry, uid=uid, copy_of=original), disputed=True)
            return
        if verdict is Copy.CONTINUES:
            # The stored names stand: they may have been corrected since the file was made.
            same_seats = len(entry.game.players) == len(stored.game.players)
            players = stored.game.players if same_seats else entry.game.players
            stored.take_step(Step("the import"), replace(entry.game, players=players))
            stored.row.exported = True
        if stored.row.deleted:
            stored.row.deleted = False
            stored.summarise()
            self.taken.restored += 1
        else:
            self.taken.continued += verdict is Copy.CONTINUES
            self.taken.unchanged += verdict is Copy.NOTHING_NEW

    def write(self) -> None:
        batches = (GameRow, self.games), (SeatRow, self.seats), (ResultRow, self.results)
        for table, values in batches:
            insert_all(self.session, table, values)
            values.clear()

    def _add(self, entry: Entry) -> None:
        self.last_id += 1
        self.uids.add(entry.uid)
        players = [self.player_id(name) for name in entry.game.players]
        self.games.append(
            {
                "id": self.last_id,
                "uid": entry.uid,
                "kind": entry.game.kind,
                "started": entry.started,
                "touched": min(entry.started, datetime.now(entry.started.tzinfo)),
                "over": entry.game.over,
                "exported": True,
                "copy_of": entry.copy_of,
                "sheet": to_text(to_sheet(entry.game)),
            }
        )
        self.seats += seat_values(self.last_id, players)
        self.results += result_values(self.last_id, entry, players)
        if len(self.games) >= _BATCH:
            self.write()

"""Handing out many games at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, select, update

from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, SeatRow
from scorekeeper.store.games.stored_game import StoredGame, get_row, to_stored_games
from scorekeeper.store.sync import match_players

_BATCH = 500


@dataclass(frozen=True)
class Shipment:
    """What an export holds. The games are read as they are written out."""

    people: list[match_players.Person]
    rule_sets: list[rule_sets.RuleSet]
    games: Iterator[StoredGame]


@contextmanager
def shipment(db: Database, uid: str | None = None) -> Iterator[Shipment]:
    """One game and its players, or all that is not deleted."""
    with db.reading() as session:
        chosen = [col(GameRow.id) == get_row(session, uid).id] if uid else []
        chosen.append(~col(GameRow.deleted))
        players = set(session.exec(select(SeatRow.player_id).join(GameRow).where(*chosen)))
        saved = [] if uid else rule_sets.every_saved(session)
        ids = select(GameRow.id).where(*chosen)
        # A rival copy follows the one that counts, so that the same one counts wherever it arrives.
        order = col(GameRow.copy_of).is_not(None), col(GameRow.started), col(GameRow.id)
        in_order = list(session.exec(ids.order_by(*order)))
        yield Shipment(match_players.describe(session, players), saved, _entries(session, in_order))


def mark_exported(db: Database, as_of: datetime, uid: str | None = None) -> None:
    marking = update(GameRow).where(~col(GameRow.exported), col(GameRow.touched) <= as_of)
    with db.writing() as session:
        session.exec(
            marking.where(col(GameRow.uid) == uid if uid else ~col(GameRow.deleted))
            .values(exported=True)
            .execution_options(synchronize_session=False)
        )


def _entries(session: Session, ids: list[int]) -> Iterator[StoredGame]:
    for start in range(0, len(ids), _BATCH):
        batch = ids[start : start + _BATCH]
        rows = {r.id: r for r in session.exec(select(GameRow).where(col(GameRow.id).in_(batch)))}
        yield from to_stored_games(session, [rows[id_] for id_ in batch])

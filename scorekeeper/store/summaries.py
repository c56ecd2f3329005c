"""The rows that follow from a sheet: who sat where, and each player's result."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from sqlmodel import Session, SQLModel, col, delete, insert

from scorekeeper.rules.catalogue import tally
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.store.entries import Entry
from scorekeeper.store.rows import ResultRow, SeatRow
from scorekeeper.store.sheets import adapter, to_text

Values = dict[str, Any]


def seat_values(game_id: int, players: Sequence[int]) -> list[Values]:
    return [{"game_id": game_id, "seat": s, "player_id": p} for s, p in enumerate(players)]


def result_values(game_id: int, entry: Entry, players: Sequence[int]) -> list[Values]:
    """None until the game is over, nor while it is deleted or in dispute."""
    game, standing = entry.game, entry.game.standing
    if not game.over or entry.deleted or entry.copy_of:
        return []
    rules_key = sha256(adapter(type(game.rules)).dump_json(game.rules)).hexdigest()[:16]
    missed = {s for r in game.rounds for s in r.absent} if isinstance(game, NominationGame) else ()
    return [
        {
            "game_id": game_id,
            "player_id": players[seat],
            "kind": game.kind,
            "started": entry.started,
            "column": column,
            "total": standing.totals[column],
            "place": standing.places[column] if standing.played_out else None,
            "rules_key": rules_key if standing.played_out and seat not in missed else None,
            "tally": to_text(tally(game, seat)),
        }
        for column, seats in enumerate(game.columns)
        for seat in seats
    ]


def insert_all(session: Session, table: type[SQLModel], values: list[Values]) -> None:
    if values:
        session.connection().execute(insert(table), values)


def rewrite(
    session: Session, table: type[SeatRow | ResultRow], game_id: int, values: list[Values]
) -> None:
    session.exec(delete(table).where(col(table.game_id) == game_id))
    insert_all(session, table, values)

"""A stored game as the rest of the app sees it, and reading rows into one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, bindparam, col, select

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import name_key
from scorekeeper.store.errors import Missing
from scorekeeper.store.rows import GameRow, PlayerRow, SeatRow
from scorekeeper.store.sheets import from_text, to_game

# Every tap runs these, and building a query costs more than running it.
_GAME = select(GameRow).where(GameRow.uid == bindparam("uid"))
_SEATS = (
    select(SeatRow.game_id, PlayerRow.name, PlayerRow.id)
    .join(PlayerRow)
    .where(col(SeatRow.game_id).in_(bindparam("games")))
    .order_by(col(SeatRow.game_id), col(SeatRow.seat))
)


@dataclass(frozen=True)
class Entry:
    uid: str
    game: AnyGame
    started: datetime
    copy_of: str | None = None
    deleted: bool = False


def game_row(session: Session, uid: str, *, even_deleted: bool = False) -> GameRow:
    row = session.exec(_GAME, params={"uid": uid}).first()
    if not row:
        raise Missing("there is no such game here")
    if row.deleted and not even_deleted:
        raise Missing("that game was deleted: History can bring it back")
    return row


def seated(session: Session, game_ids: Sequence[int]) -> dict[int, dict[str, int]]:
    """For each game, its players' names and ids in seat order."""
    seats: dict[int, dict[str, int]] = defaultdict(dict)
    for game_id, name, player_id in session.connection().execute(_SEATS, {"games": game_ids}):
        seats[game_id][name] = player_id
    return seats


def to_entry(row: GameRow, game: AnyGame) -> Entry:
    return Entry(row.uid, game, row.started, row.copy_of, row.deleted)


def to_entries(session: Session, rows: Sequence[GameRow]) -> list[Entry]:
    seats = seated(session, [row.id for row in rows])
    return [
        to_entry(row, to_game(row.kind, from_text(row.sheet), list(seats[row.id]))) for row in rows
    ]


def enrol(session: Session, name: str) -> PlayerRow:
    """The player who goes by this name, who is new if nobody does."""
    key = name_key(name)
    player = session.exec(select(PlayerRow).where(PlayerRow.key == key)).first()
    if not player:
        player = PlayerRow(name=name, key=key)
        session.add(player)
        session.flush()
    return player

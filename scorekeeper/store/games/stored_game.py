"""A stored game as the rest of the app sees it, and reading rows into one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlmodel import Session, bindparam, col, select

from scorekeeper.rules.game import AnyGame
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.db.tables import GameRow, PlayerRow, SeatRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.sheet_json import from_text, to_game
from scorekeeper.store.players.colours import table_colours
from scorekeeper.store.players.lookup import PLAYER_COLUMNS, Player
from scorekeeper.when import When

# Every tap runs these, and building a query costs more than running it.
_GAME = select(GameRow).where(GameRow.uid == bindparam("uid"))
_SEATS = (
    PLAYER_COLUMNS.add_columns(col(SeatRow.game_id))
    .join_from(SeatRow, PlayerRow)
    .where(col(SeatRow.game_id).in_(bindparam("games")))
    .order_by(col(SeatRow.game_id), col(SeatRow.seat))
)


@dataclass(frozen=True)
class StoredGame:
    """A game, with what the store knows about it."""

    uid: str
    game: AnyGame
    when: When
    ended: datetime | None
    seconds: float | None
    # In seat order.
    players: tuple[Player, ...]
    ancestry: version_vector.Ancestry
    copy_of: str | None
    disputed: bool
    deleted: bool

    @property
    def colours(self) -> tuple[int, ...]:
        return table_colours(self.players)


def when_of(row: GameRow) -> When:
    return When(row.day, row.started if row.time_known else None)


def when_values(when: When) -> dict[str, Any]:
    return {"day": when.day, "started": when.moment, "time_known": bool(when.started)}


def find_row(session: Session, uid: str) -> GameRow | None:
    return session.exec(_GAME, params={"uid": uid}).first()


def get_row(session: Session, uid: str, *, even_deleted: bool = False) -> GameRow:
    row = find_row(session, uid)
    if not row:
        raise Missing("there is no such game here")
    if row.deleted and not even_deleted:
        raise Missing("that game was deleted: History can bring it back")
    return row


def seated(session: Session, game_ids: Sequence[int]) -> dict[int, list[Player]]:
    """For each game, its players in seat order."""
    seats: dict[int, list[Player]] = defaultdict(list)
    for *player, game_id in session.connection().execute(_SEATS, {"games": game_ids}):
        seats[game_id].append(Player(*player))
    return seats


def to_stored_game(row: GameRow, game: AnyGame, players: Sequence[Player]) -> StoredGame:
    return StoredGame(
        uid=row.uid,
        game=game,
        when=when_of(row),
        ended=row.ended if row.over else None,
        seconds=row.seconds,
        players=tuple(players),
        ancestry=version_vector.of(row),
        copy_of=row.copy_of,
        disputed=row.disputed,
        deleted=row.deleted,
    )


def to_stored_games(session: Session, rows: Sequence[GameRow]) -> list[StoredGame]:
    seats = seated(session, [row.id for row in rows])
    stored_games = []
    for row in rows:
        names = [player.name for player in seats[row.id]]
        stored_games.append(
            to_stored_game(row, to_game(row.kind, from_text(row.sheet), names), seats[row.id])
        )
    return stored_games

"""Finding a player by name, and adding a new one."""

import re
import secrets
from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

from sqlalchemy import Select
from sqlmodel import Session, bindparam, col, select

from scorekeeper.rules.names import LONGEST_NAME, name_key
from scorekeeper.store.db.tables import AliasRow, PlayerRow
from scorekeeper.store.players.colours import free_colour

PLAYER_COLUMNS: Select[int, str, str, int, bool] = Select(
    col(PlayerRow.id),
    col(PlayerRow.uid),
    col(PlayerRow.name),
    col(PlayerRow.colour),
    col(PlayerRow.hidden),
)
# What a new name adds to a revision. It outweighs changes of colour made elsewhere meanwhile.
RENAMED = 1000
_BY_KEY = select(PlayerRow).where(PlayerRow.key == bindparam("key"))


class Player(NamedTuple):
    """A person, as the rest of the app sees them."""

    id: int
    uid: str
    name: str
    colour: int
    hidden: bool


def to_player(row: PlayerRow) -> Player:
    return Player(row.id, row.uid, row.name, row.colour, row.hidden)


def by_name(session: Session, name: str) -> PlayerRow | None:
    return session.exec(_BY_KEY, params={"key": name_key(name)}).first()


def by_id(session: Session, ids: Collection[int] | None = None) -> dict[int, Player]:
    """Everyone, unless `ids` says who."""
    query = PLAYER_COLUMNS if ids is None else PLAYER_COLUMNS.where(col(PlayerRow.id).in_(ids))
    # Straight from the driver, since wrapping each row would take longer than reading it.
    rows = session.connection().execute(query).cursor.fetchall()
    return {
        number: Player(number, uid, name, colour, bool(hidden))
        for number, uid, name, colour, hidden in rows
    }


def by_alias(session: Session, text: str, *, is_id: bool) -> PlayerRow | None:
    alias = session.get(AliasRow, (is_id, text))
    return session.get(PlayerRow, alias.player_id) if alias else None


def by_uid(session: Session, uid: str) -> PlayerRow | None:
    own = session.exec(select(PlayerRow).where(PlayerRow.uid == uid)).first()
    return own or by_alias(session, uid, is_id=True)


def add_alias(
    session: Session, player: PlayerRow, text: str, *, is_id: bool, merged: bool = False
) -> None:
    if text != (player.uid if is_id else player.key):
        known = session.get(AliasRow, (is_id, text))
        if known and known.merged and known.player_id == player.id:
            merged = True
        session.merge(AliasRow(is_id=is_id, text=text, player_id=player.id, merged=merged))


def set_name(session: Session, player: PlayerRow, name: str) -> None:
    former = player.key
    player.name = name
    player.key = name_key(name)
    add_alias(session, player, former, is_id=False)
    session.flush()


def numbered(name: str, number: int) -> str:
    """Tells namesakes apart: the second Sam is "Sam (2)"."""
    if number == 1:
        return name
    mark = f" ({number})"
    return re.sub(r" \(\d+\)$", "", name)[: LONGEST_NAME - len(mark)].rstrip() + mark


def free_name(session: Session, name: str) -> str:
    spellings = (numbered(name, number) for number in count(1))
    return next(spelling for spelling in spellings if not by_name(session, spelling))


def new_player(session: Session, name: str, colours_in_use: Collection[int] = ()) -> PlayerRow:
    player = PlayerRow(name=name, key=name_key(name), uid=secrets.token_hex(6))
    session.add(player)
    session.flush()
    player.colour = free_colour(colours_in_use, player.id - 1)
    return player


def find_or_add(session: Session, names: Sequence[str]) -> list[PlayerRow]:
    """The players who go by these names. A new one gets a colour that is free at this table."""
    known = [by_name(session, name) for name in names]
    in_use = {player.colour for player in known if player}
    players = []
    for name, player in zip(names, known, strict=True):
        players.append(player or new_player(session, name, in_use))
        in_use.add(players[-1].colour)
    return players

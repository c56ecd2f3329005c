"""Who has done best in a period."""

from dataclasses import dataclass
from datetime import date
from itertools import chain, islice

from sqlalchemy import ColumnElement, select
from sqlmodel import col, func

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import ResultRow
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player

_player, _partner = col(ResultRow.player_id), col(ResultRow.partner_id)
_place, _started, _game = col(ResultRow.place), col(ResultRow.started), col(ResultRow.game_id)
_day = col(ResultRow.day)


@dataclass(frozen=True)
class Period:
    """Whole days. Either end can be open."""

    since: date | None = None
    before: date | None = None


@dataclass(frozen=True)
class Placings:
    """How a player or a pair did, in the games that gave them a place."""

    players: tuple[Player, ...]
    # One byte a game, oldest first.
    places: bytes
    points: int
    feats: int

    @property
    def name(self) -> str:
        return " & ".join(player.name for player in self.players)

    @property
    def games(self) -> int:
        return len(self.places)

    @property
    def wins(self) -> int:
        return self.places.count(1)

    @property
    def average_place(self) -> float:
        return sum(self.places) / self.games

    @property
    def wins_running(self) -> int:
        longest = 0
        while b"\1" * (longest + 1) in self.places:
            longest += 1
        return longest


def placings(
    db: Database, kind: str, period: Period, *, pairs: bool = False, player: int | None = None
) -> list[Placings]:
    """In no particular order."""
    where = [*within(kind, period), _place.is_not(None)]
    if pairs:
        where.append(_player < _partner)
    if player:
        where.append(_player == player)
    who = (_player, _partner) if pairs else (_player,)
    sums = func.count(), func.sum(ResultRow.total), func.sum(ResultRow.feats)
    with db.reading() as session:
        ask = session.connection().execute
        rows = ask(select(*sums, *who).where(*where).group_by(*who).order_by(*who)).all()
        in_order = select(_place).where(*where).order_by(*who, _day, _started, _game)
        # Straight from the driver, since wrapping each row would take longer than reading it.
        places = chain.from_iterable(ask(in_order).cursor.fetchall() if rows else ())
        named = lookup.by_id(session, [player] if player else None)
    return [
        Placings(tuple(named[each] for each in ids), bytes(islice(places, games)), points, feats)
        for games, points, feats, *ids in rows
    ]


def nearest_game(db: Database, kind: str, period: Period, *, latest: bool) -> date | None:
    """The day of a period's last game, or of its first."""
    end = func.max(_day) if latest else func.min(_day)
    with db.reading() as session:
        return session.connection().scalar(select(end).where(*within(kind, period)))


def within(kind: str, period: Period) -> list[ColumnElement[bool]]:
    where = [col(ResultRow.kind) == kind]
    if period.since:
        where.append(_day >= period.since)
    if period.before:
        where.append(_day < period.before)
    return where

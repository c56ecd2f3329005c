"""Who has done best in a period."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, select, tuple_
from sqlmodel import Session, col, func

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import ResultRow
from scorekeeper.store.games.game_set import GameSet
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player

_player = col(ResultRow.player_id)
_partner = col(ResultRow.partner_id)
_place = col(ResultRow.place)
_day = col(ResultRow.day)
# Past this, it is quicker to read everyone.
_FEW_PLAYERS = 1000


@dataclass(frozen=True)
class Period:
    """Whole days. Either end can be open."""

    since: date | None = None
    before: date | None = None

    @classmethod
    def of_year(cls, year: int) -> "Period":
        return cls(date(year, 1, 1), date(year + 1, 1, 1))


@dataclass(frozen=True)
class Selection:
    """The games that figures are about."""

    kind: str
    period: Period = Period()
    # What they are called, if that matters.
    title: str = ""
    # Those that a search has found, if there is one.
    games: GameSet | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        where = [col(ResultRow.kind) == self.kind]
        if self.period.since:
            where.append(_day >= self.period.since)
        if self.period.before:
            where.append(_day < self.period.before)
        if self.title:
            where.append(col(ResultRow.title) == self.title)
        if self.games:
            where.append(self.games.has(col(ResultRow.game_id)))
        return where


class Placings(NamedTuple):
    """How a player or a pair did, in the games that gave them a place."""

    players: tuple[Player, ...]
    games: int
    wins: int
    sum_of_places: int
    points: int
    bostons: int

    @property
    def name(self) -> str:
        return " & ".join(player.name for player in self.players)

    @property
    def average_place(self) -> float:
        return self.sum_of_places / self.games

    @property
    def average_points(self) -> float:
        return self.points / self.games


def placings(
    db: Database, selection: Selection, *, pairs: bool = False, player: int | None = None
) -> list[Placings]:
    """In no particular order."""
    with db.reading() as session:
        return _placings(session, selection, pairs=pairs, among=[player] if player else None)


def most_wins_by_year(db: Database, kind: str) -> dict[int, list[Placings]]:
    """For each year, the latest first: whoever had the most wins, or all who shared that."""
    year = func.substr(_day, 1, 4).label("year")
    wins = select(year, _player, func.count().label("wins")).group_by(year, _player)
    counts = wins.where(col(ResultRow.kind) == kind, _place == 1).cte()
    most = select(counts.c.year, func.max(counts.c.wins)).group_by(counts.c.year)
    leading = select(counts).where(tuple_(counts.c.year, counts.c.wins).in_(most))
    with db.reading() as session:
        rows = session.connection().execute(leading.order_by(counts.c.year.desc())).all()
        return {
            number: _placings(
                session,
                Selection(kind, Period.of_year(number)),
                among=[row.player_id for row in leaders],
            )
            for number, leaders in groupby(rows, lambda row: int(row.year))
        }


def nearest_game(db: Database, selection: Selection, *, latest: bool) -> date | None:
    """The day of the last game that gave places, or of the first."""
    days = select(_day).where(*selection.conditions(), _place == 1)
    with db.reading() as session:
        return session.connection().scalar(days.order_by(_day.desc() if latest else _day).limit(1))


def titles(db: Database, selection: Selection) -> dict[str, int]:
    """What the games that gave places are called, and how many there are of each, most first."""
    title = col(ResultRow.title)
    games = func.count(col(ResultRow.game_id).distinct()).label("games")
    query = select(title, games).where(*selection.conditions(), _place == 1).group_by(title)
    with db.reading() as session:
        rows = session.connection().execute(query.order_by(games.desc(), title))
        return {row.title: row.games for row in rows}


def _placings(
    session: Session,
    selection: Selection,
    *,
    pairs: bool = False,
    among: Collection[int] | None = None,
) -> list[Placings]:
    where = [*selection.conditions(), _place.is_not(None)]
    if pairs:
        where.append(_player < _partner)
    if among is not None:
        where.append(_player.in_(among))
    who = (_player, _partner) if pairs else (_player,)
    games = func.count()
    wins = func.count().filter(_place == 1)
    sums = games, wins, func.sum(_place), func.sum(ResultRow.total), func.sum(ResultRow.bostons)
    query = Select[Any](*who, *sums).where(*where).group_by(*who)
    # Straight from the driver, since wrapping each row would take longer than reading it.
    rows = session.connection().execute(query).cursor.fetchall()
    figures = {row[: len(who)]: row[len(who) :] for row in rows}
    ids = {player for players in figures for player in players}
    named = lookup.by_id(session, ids if len(ids) <= _FEW_PLAYERS else None)
    return [
        Placings(tuple([named[player] for player in players]), *theirs)
        for players, theirs in figures.items()
    ]

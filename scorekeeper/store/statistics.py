"""Sums over the result rows."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import aliased
from sqlmodel import col, func

from scorekeeper.rules.game import Kind
from scorekeeper.store.database import Database
from scorekeeper.store.entries import game_row, to_entries
from scorekeeper.store.rows import GameRow, PlayerRow, ResultRow

RULE_SETS_SHOWN = 8


@dataclass(frozen=True)
class Placings:
    """Over games played to their end, with the player still at the table."""

    player: int
    name: str
    games: int
    wins: int
    average_place: float

    @property
    def merit(self) -> tuple[int, float]:
        """Sorts the most wins first, then the best average place."""
        return -self.wins, self.average_place


@dataclass(frozen=True)
class Scores:
    """Over whole games under one set of rules."""

    rules: Any
    games: int
    best: int
    average: float


@dataclass(frozen=True)
class Meeting:
    """A player's games with one other. `ahead` counts wins when they were partners."""

    name: str
    partners: bool
    games: int
    ahead: int
    behind: int


def leaderboard(
    db: Database, kind: Kind, since: datetime | None = None, player: int | None = None
) -> list[Placings]:
    place, who = col(ResultRow.place), col(ResultRow.player_id)
    name = select(col(PlayerRow.name)).where(col(PlayerRow.id) == who).scalar_subquery()
    query = (
        select(who, name, func.count(), func.count().filter(place == 1), func.avg(place))
        .where(col(ResultRow.kind) == kind, place.is_not(None))
        .group_by(who)
    )
    if since:
        query = query.where(col(ResultRow.started) >= since)
    if player:
        query = query.where(who == player)
    with db.reading() as session:
        board = [Placings(*row) for row in session.connection().execute(query)]
    return sorted(board, key=lambda p: (p.merit, p.name))


def tallies(db: Database, kind: Kind, player: int) -> Counter[str]:
    """Every count added up, except "run", which is the longest."""
    query = select(func.group_concat(ResultRow.tally)).where(*_of(kind, player))
    with db.reading() as session:
        games = json.loads(f"[{session.connection().scalar(query) or ''}]")
    sums: dict[str, int] = {}
    for game in games:
        for name, number in game.items():
            sums[name] = sums.get(name, 0) + number
    return Counter({**sums, "run": max((game.get("run", 0) for game in games), default=0)})


def scores(db: Database, kind: Kind, player: int) -> list[Scores]:
    """The most played rules first."""
    total, key = col(ResultRow.total), col(ResultRow.rules_key)
    query = (
        select(func.min(ResultRow.game_id), func.count(), func.max(total), func.avg(total))
        .where(*_of(kind, player), key.is_not(None))
        .group_by(key)
        .order_by(func.count().desc())
        .limit(RULE_SETS_SHOWN)
    )
    with db.reading() as session:
        groups = session.connection().execute(query).all()
        samples = to_entries(session, [session.get_one(GameRow, group[0]) for group in groups])
    return [Scores(e.game.rules, *group[1:]) for e, group in zip(samples, groups, strict=True)]


def meetings(db: Database, kind: Kind, player: int) -> list[Meeting]:
    other = aliased(ResultRow)
    mine, theirs, who = col(ResultRow.place), col(other.place), col(other.player_id)
    partners = col(ResultRow.column) == other.column
    query = (
        select(
            select(col(PlayerRow.name)).where(col(PlayerRow.id) == who).scalar_subquery(),
            partners,
            func.count(),
            func.count().filter((mine < theirs) | (partners & (mine == 1))),
            func.count().filter((mine > theirs) | (partners & (mine > 1))),
        )
        .join_from(ResultRow, other, col(other.game_id) == ResultRow.game_id)
        .where(*_of(kind, player), who != player, mine.is_not(None), theirs.is_not(None))
        .group_by(who, partners)
    )
    with db.reading() as session:
        met = [Meeting(*row) for row in session.connection().execute(query)]
    return sorted(met, key=lambda meeting: (-meeting.games, meeting.name))


def personal_bests(db: Database, uid: str) -> list[int]:
    """The columns that beat their best earlier total under the same rules."""
    earlier = aliased(ResultRow)
    best = select(func.max(earlier.total)).where(
        col(earlier.kind) == ResultRow.kind,
        col(earlier.player_id) == ResultRow.player_id,
        col(earlier.started) < ResultRow.started,
        col(earlier.rules_key) == ResultRow.rules_key,
    )
    with db.reading() as session:
        query = select(col(ResultRow.column)).where(
            col(ResultRow.game_id) == game_row(session, uid, even_deleted=True).id,
            col(ResultRow.total) > best.scalar_subquery(),
        )
        return sorted(session.connection().scalars(query))


def _of(kind: Kind, player: int) -> tuple[Any, ...]:
    return col(ResultRow.kind) == kind, col(ResultRow.player_id) == player

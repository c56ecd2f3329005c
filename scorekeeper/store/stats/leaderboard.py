"""Who has done best in a period, and its records."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, select
from sqlmodel import Session, col, func

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, PlayerRow, ResultRow
from scorekeeper.store.players.lookup import PLAYER_COLUMNS, Player

Feat = Literal["score", "run", "wins running", "comeback", "feats"]

# A record that more people share is not worth the name.
MOST_HOLDERS = 2

_player, _partner = col(ResultRow.player_id), col(ResultRow.partner_id)
_place, _started, _game = col(ResultRow.place), col(ResultRow.started), col(ResultRow.game_id)


@dataclass(frozen=True)
class Period:
    """A stretch of time. Either end can be open."""

    since: datetime | None = None
    before: datetime | None = None


@dataclass(frozen=True)
class Placings:
    """How a player or a pair did, in the games that gave them a place."""

    players: tuple[Player, ...]
    # One byte a game, oldest first.
    places: bytes
    points: int
    bids: int
    made: int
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


@dataclass(frozen=True)
class Best:
    """A record, and the game in which it was set."""

    feat: Feat
    figure: int
    holders: tuple[Player, ...]
    uid: str
    started: datetime


def placings(
    db: Database, kind: str, period: Period, *, pairs: bool = False, player: int | None = None
) -> list[Placings]:
    """In no particular order."""
    where = [*_within(kind, period), _place.is_not(None)]
    if pairs:
        where.append(_player < _partner)
    if player:
        where.append(_player == player)
    summed = map(col, (ResultRow.total, ResultRow.bids, ResultRow.made, ResultRow.feats))
    who = (_player, _partner) if pairs else (_player,)
    in_order = (
        select(_place, *summed, *who).where(*where).order_by(*who, _started, _game).subquery()
    )
    place, points, bids, made, feats, *group = in_order.c
    sums = map(func.sum, (points, bids, made, feats))
    query = select(func.group_concat(func.char(place), ""), *sums, *group).group_by(*group)
    with db.reading() as session:
        rows = session.connection().execute(query).all()
        named = _players(session, player)
    return [
        Placings(tuple(named[id_] for id_ in row[5:]), row[0].encode(), *row[1:5]) for row in rows
    ]


def records(
    db: Database, kind: str, period: Period, board: Sequence[Placings], wanted: Collection[Feat]
) -> list[Best]:
    """`board` is that period's, by player."""
    where = _within(kind, period)
    key = col(ResultRow.rules_key)
    usual_rules = select(key).where(*where, key.is_not(None)).group_by(key)
    with db.reading() as session:
        usual = session.connection().scalar(usual_rules.order_by(func.count().desc()).limit(1))
        found = [
            _highest(session, "score", ResultRow.total, [*where, key == usual]) if usual else None,
            _highest(session, "run", ResultRow.run, where),
            _most_wins_running(session, where, board),
            _highest(session, "comeback", ResultRow.comeback, where),
            _most_feats(session, where, board),
        ]
    return [
        best for best in found if best and best.feat in wanted and len(best.holders) <= MOST_HOLDERS
    ]


def nearest_game(db: Database, kind: str, period: Period, *, latest: bool) -> datetime | None:
    """When the last, or the first, game of a period began."""
    end = func.max(_started) if latest else func.min(_started)
    with db.reading() as session:
        return session.connection().scalar(select(end).where(*_within(kind, period)))


def _within(kind: str, period: Period) -> list[ColumnElement[bool]]:
    where = [col(ResultRow.kind) == kind]
    if period.since:
        where.append(_started >= period.since)
    if period.before:
        where.append(_started < period.before)
    return where


def _players(session: Session, only: int | None = None) -> dict[int, Player]:
    query = PLAYER_COLUMNS.where(col(PlayerRow.id) == only) if only else PLAYER_COLUMNS
    return {row[0]: Player(*row) for row in session.connection().execute(query)}


def _best(session: Session, feat: Feat, figure: int, holders: list[Player], game: int) -> Best:
    row = session.get_one(GameRow, game)
    return Best(feat, figure, tuple(holders), row.uid, row.started)


def _highest(
    session: Session, feat: Feat, field: int, where: list[ColumnElement[bool]]
) -> Best | None:
    figure = session.connection().scalar(select(func.max(field)).where(*where))
    if not figure or figure <= 1:
        return None
    reached = select(_player, _game).where(*where, col(field) == figure).order_by(_started)
    rows = session.connection().execute(reached).all()
    ids = list(dict.fromkeys(player for player, _ in rows))[: MOST_HOLDERS + 1]
    return _best(session, feat, figure, [_players(session, id_)[id_] for id_ in ids], rows[0][1])


def _most_wins_running(
    session: Session, where: list[ColumnElement[bool]], board: Sequence[Placings]
) -> Best | None:
    runs = [placings.wins_running for placings in board]
    if (longest := max(runs, default=0)) <= 1:
        return None
    holders = [placings for placings, run in zip(board, runs, strict=True) if run == longest]
    last_win = holders[0].places.index(b"\1" * longest) + longest - 1
    theirs = select(_game).where(*where, _player == holders[0].players[0].id, _place.is_not(None))
    game = session.connection().execute(theirs.order_by(_started, _game).offset(last_win).limit(1))
    return _best(
        session, "wins running", longest, [h.players[0] for h in holders], game.scalar_one()
    )


def _most_feats(
    session: Session, where: list[ColumnElement[bool]], board: Sequence[Placings]
) -> Best | None:
    if not (most := max((placings.feats for placings in board), default=0)):
        return None
    holders = [placings.players[0] for placings in board if placings.feats == most]
    theirs = select(_game).where(*where, _player == holders[0].id, col(ResultRow.feats) > 0)
    game = session.connection().execute(theirs.order_by(_started.desc()).limit(1))
    return _best(session, "feats", most, holders, game.scalar_one())

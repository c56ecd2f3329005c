"""The rows that follow from a sheet: who sat where, and each player's result."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlmodel import Session, SQLModel, col, delete, insert

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.highlights import comeback
from scorekeeper.store.db.tables import ResultRow, SeatRow
from scorekeeper.when import When

Values = dict[str, object]


class Result(NamedTuple):
    """What a sheet says about one seat. See `ResultRow`."""

    column: int
    total: int
    place: int | None
    title: str
    bids: int
    made: int
    run: int
    bostons: int
    comeback: int


def results_of(game: AnyGame) -> tuple[Result, ...]:
    """In seat order. There are none until the game is over."""
    if not game.over:
        return ()
    standing = game.standing
    by_seat = {}
    for column, seats in enumerate(game.columns):
        for seat in seats:
            tally = game.tally(seat)
            by_seat[seat] = Result(
                column=column,
                total=standing.totals[column],
                place=standing.places[column] if game.decided else None,
                title=game.title,
                bids=tally.bids,
                made=tally.made,
                run=tally.run,
                bostons=tally.bostons,
                comeback=comeback(game, column),
            )
    return tuple(by_seat[seat] for seat in sorted(by_seat))


def seat_values(game_id: int, players: Sequence[int]) -> list[Values]:
    return [{"game_id": game_id, "seat": s, "player_id": p} for s, p in enumerate(players)]


def result_values(
    game_id: int, kind: str, when: When, players: Sequence[int], results: Iterable[Result]
) -> list[Values]:
    seats = list(zip(players, results, strict=False))
    game = {"game_id": game_id, "kind": kind, "day": when.day, "started": when.moment}
    values: list[Values] = []
    for player, result in seats:
        partners = (p for p, other in seats if other.column == result.column and p != player)
        who = {"player_id": player, "partner_id": next(partners, None)}
        values.append({**game, **who, **result._asdict()})
    return values


def insert_all(session: Session, table: type[SQLModel], values: list[Values]) -> None:
    if values:
        session.connection().execute(insert(table), values)


def rewrite(
    session: Session, table: type[SeatRow | ResultRow], game_id: int, values: list[Values]
) -> None:
    session.exec(delete(table).where(col(table.game_id) == game_id))
    insert_all(session, table, values)

"""Leaving and joining between rounds."""

from dataclasses import replace

from scorekeeper.rules.names import tidy
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.legality import check_players
from scorekeeper.rules.nomination.round import clockwise
from scorekeeper.rules.refusal import Cause, Refusal, check_range, heed


def change_places(
    game: NominationGame, index: int, absent: set[int], newcomer: tuple[int, str] | None = None
) -> NominationGame:
    """`absent` sit out from this round on. A newcomer's seat moves the later seats along by one."""
    heed(game.out_of_hand(index))
    if newcomer:
        seat, name = newcomer
        check_range("the seat", seat, range(len(game.players) + 1))
        game = with_empty_seat(game, seat, tidy(name))
        absent = {other + (other >= seat) for other in absent}
    return _with_absent(game, index, absent)


def with_empty_seat(game: NominationGame, seat: int, name: str) -> NominationGame:
    last = len(game.players)
    seats = [*range(seat), *range(seat + 1, last + 1), seat]
    widened = (
        replace(r, bids=(*r.bids, None), tricks=(*r.tricks, None), absent=(*r.absent, last))
        for r in game.rounds
    )
    return replace(
        game,
        players=(*game.players[:seat], name, *game.players[seat:]),
        first=seats[game.first],
        rounds=tuple(game.moved(record, seats) for record in widened),
    )


def newcomers(game: NominationGame, since: int) -> list[int]:
    """The seats that were empty in every round before `since`."""
    before = game.rounds[:since]
    return [s for s in range(len(game.players)) if before and all(s in r.absent for r in before)]


def _with_absent(game: NominationGame, index: int, absent: set[int]) -> NominationGame:
    record = game.round_at(index)
    if record.begun:
        raise Refusal(
            Cause.OUT_OF_TURN,
            "players leave and join between rounds: finish this round, or undo its entries",
        )
    seats = len(game.players)
    check_players(seats - len(absent))
    start = record.first
    previous = game.rounds[index - 1] if index else None
    if previous and start == clockwise(previous.first + 1, seats, record.absent)[0]:
        # The deal was not changed by hand, so whoever now sits next in the rotation starts.
        start = previous.first + 1
    first = clockwise(start, seats, absent)[0]
    record = replace(record, absent=tuple(sorted(absent)), first=first)
    return game.with_round(index, record).checked()

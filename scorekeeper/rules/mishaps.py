"""Putting things right, in either game."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.rules.game import GameT
from scorekeeper.rules.names import tidy
from scorekeeper.rules.record import Adjustment, Record
from scorekeeper.rules.refusal import Cause, Refusal, check_range, heed


def correct(game: GameT, index: int, draft: Record) -> GameT:
    if index not in range(game.in_hand):
        raise Refusal(Cause.CLOSED, f"{game.unit} {index + 1} is not scored")
    record = game.amended(game.rounds[index], draft)
    game.check_round(record, whole=True)
    return game.with_round(index, record)


def adjust(game: GameT, index: int, column: int, points: int, note: str = "") -> GameT:
    """Sets the column's adjustment for that round; 0 points and no note removes it."""
    if index >= game.in_hand:
        heed(game.closed(index))
    check_range("the column", column, range(len(game.columns)))
    record = game.round_at(index)
    kept = [a for a in record.adjustments if a.column != column]
    if points or tidy(note):
        kept.append(Adjustment(column, points, tidy(note)))
    record = replace(record, adjustments=tuple(sorted(kept, key=lambda a: a.column)))
    return game.with_round(index, record).checked()


def misdeal(game: GameT, index: int) -> GameT:
    heed(game.out_of_hand(index))
    return game.with_round(index, game.round_at(index).cleared())


def give_seat(game: GameT, seat: int, name: str) -> GameT:
    check_range("the seat", seat, range(len(game.players)))
    players = (*game.players[:seat], tidy(name), *game.players[seat + 1 :])
    return replace(game, players=players).checked()


def reseat(game: GameT, players: Sequence[str]) -> GameT:
    """Seats the same players in a new order. Entries follow their player."""
    if sorted(players) != sorted(game.players):
        raise Refusal(Cause.SEATS, "the players at the table have changed")
    seats = [players.index(name) for name in game.players]
    rounds = tuple(game.moved(record, seats) for record in game.rounds)
    return replace(game, players=tuple(players), first=seats[game.first], rounds=rounds).checked()


def change_rules(game: GameT, rules: object) -> GameT:
    changed = replace(game, rules=rules)
    rounds = tuple(changed.amended(record, record) for record in game.rounds)
    return replace(changed, rounds=rounds).checked()


def stop(game: GameT) -> GameT:
    if game.over:
        raise Refusal(Cause.CLOSED, "the game is over")
    return replace(game, stopped=True)


def reopen(game: GameT) -> GameT:
    return replace(game, stopped=False)

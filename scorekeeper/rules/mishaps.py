"""Putting things right, in either game."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.rules import named_winner
from scorekeeper.rules.game import AnyGame, GameT, rewritten
from scorekeeper.rules.names import tidy, tidy_lines
from scorekeeper.rules.record import Adjustment, Record
from scorekeeper.rules.refusal import Refusal, check_range, raise_if


def can_correct(game: AnyGame, index: int, opened: Record) -> bool:
    """`opened` is the round as it was when the correction was begun."""
    if index not in range(len(game.rounds)) or game.rounds[index].scored != opened.scored:
        return False
    return opened.scored or (game.rounds[index].begun and not game.over)


def redrafted(game: GameT, index: int, opened: Record, draft: Record) -> GameT:
    """The game as a correction would leave it, legal or not."""
    if not can_correct(game, index, opened):
        raise Refusal(f"{game.round_label(index)} has changed meanwhile")
    return rewritten(game, index, game.rounds[index].corrected(opened, draft))


def correct(
    game: GameT, index: int, opened: Record, draft: Record, *, let_stand: bool = False
) -> GameT:
    """Only a round that has been played can be let stand against the rules."""
    corrected = redrafted(game, index, opened, draft)
    if let_stand and opened.scored:
        corrected = rewritten(corrected, index, replace(corrected.rounds[index], let_stand=True))
    corrected.check_round(index, whole=opened.scored)
    return _keeping_the_turn(game, corrected)


def _keeping_the_turn(before: AnyGame, after: GameT) -> GameT:
    """A penalty or a newcomer in the next round must not hold its deal with the wrong player."""
    return after.dealt_in_turn() if before.dealt_in_turn() == before else after


def adjustable_rounds(game: AnyGame) -> range:
    """Those that count, and the one in hand. A past result has none."""
    if game.past_totals:
        return range(0)
    if game.standing.played_out:
        return range(len(game.counted_records))
    scored = len(game.standing.lines)
    return range(max(1, scored if game.stopped else scored + 1))


def round_last_played(game: AnyGame) -> int:
    """The one that an adjustment is most likely for."""
    last = adjustable_rounds(game)[-1]
    if game.over or game.round_at(last).begun or game.in_a_tie_break:
        return last
    return max(0, last - 1)


def adjustments(game: AnyGame) -> list[tuple[int, Adjustment]]:
    """Each with the index of its round."""
    return [(index, made) for index, r in enumerate(game.rounds) for made in r.adjustments]


def adjust(game: GameT, index: int, column: int, points: int, note: str = "") -> GameT:
    if index not in adjustable_rounds(game):
        raise Refusal(f"{game.round_label(index)} does not count")
    if column not in range(len(game.columns)):
        raise Refusal("that player is no longer in this game")
    if not points:
        raise Refusal("choose the points")
    record = game.round_at(index)
    record = record.with_adjustments([*record.adjustments, Adjustment(column, points, tidy(note))])
    record.check_adjustments()
    return rewritten(game, index, record)


def remove_adjustment(game: GameT, index: int, adjustment: Adjustment) -> GameT:
    """Of two that are alike, only one goes."""
    if (index, adjustment) not in adjustments(game):
        return game
    record = game.rounds[index]
    kept = list(record.adjustments)
    kept.remove(adjustment)
    return rewritten(game, index, record.with_adjustments(kept))


def misdeal(game: GameT, index: int) -> GameT:
    raise_if(game.in_hand_refusal(index))
    return rewritten(game, index, game.round_at(index).cleared())


def give_seat(game: GameT, seat: int, name: str) -> GameT:
    check_range("the seat", seat, range(len(game.players)))
    players = (*game.players[:seat], tidy(name), *game.players[seat + 1 :])
    return named_winner.following(game, replace(game, players=players)).checked()


def reseat(game: GameT, players: Sequence[str]) -> GameT:
    """Seats the same players in a new order. Entries follow their player, and swaps are undone."""
    if sorted(players) != sorted(game.players):
        raise Refusal("the players at the table have changed")
    if game.past_totals:
        raise Refusal("a past result has no seats")
    seats = [players.index(name) for name in game.players]
    rounds = tuple(record.moved(seats).in_seat_order() for record in game.rounds)
    moved = replace(game, players=tuple(players), first=seats[game.first], rounds=rounds)
    for _, adjustment in adjustments(game):
        if game.sides[adjustment.column] not in moved.sides:
            pair = game.column_names[adjustment.column]
            raise Refusal(f"{pair} share a penalty or bonus: remove it before parting them")
    return named_winner.following(game, _keeping_the_turn(game, moved)).checked()


def stop(game: GameT) -> GameT:
    """Ends a game that should not count."""
    if game.over:
        raise Refusal("the game is over")
    return replace(game, stopped=True)


def finish_here(game: GameT) -> GameT:
    """Ends a game and counts it."""
    if not game.standing.lines:
        raise Refusal(f"no {game.unit} has been scored")
    return replace(stop(game), counted=True)


def as_finished(game: GameT) -> GameT:
    """Before format 3 a penalty could end a tie-break unplayed. Such a game keeps its result."""
    return finish_here(game) if game.in_a_tie_break and len(game.standing.leaders) == 1 else game


def reopen(game: GameT) -> GameT:
    return replace(game, stopped=False, counted=False, tie_winner=None)


def write_note(game: GameT, note: str) -> GameT:
    return replace(game, note=tidy_lines(note)).checked()

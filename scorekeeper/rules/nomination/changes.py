"""What can change between rounds: who plays, where they sit, and the rounds to come."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from scorekeeper.rules.names import tidy
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.legality import check_players
from scorekeeper.rules.nomination.round import Round, Start, as_chairs, clockwise
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.refusal import Refusal, check_range, raise_if

StartOn = Literal["zero", "lowest", "average"]
# What to do if the pack no longer stretches.
Remedy = Literal["smaller-hands", "second-pack"]


@dataclass(frozen=True)
class Newcomer:
    """Someone who joins a game under way."""

    name: str
    seat: int
    start: StartOn = "zero"


def change_players(
    game: NominationGame,
    index: int,
    absent: Collection[int],
    newcomer: Newcomer | None = None,
    remedy: Remedy | None = None,
) -> NominationGame:
    """`absent` sit out from this round on."""
    _check_between_rounds(game, index)
    starting_total = starting_totals(game, absent)[newcomer.start] if newcomer else 0
    if newcomer:
        check_range("the seat", newcomer.seat, range(len(game.players) + 1))
        game = game.with_empty_seat(newcomer.seat, tidy(newcomer.name))
        absent = [seat + 1 if seat >= newcomer.seat else seat for seat in absent]
    present = len(game.players) - len(absent)
    check_players(present)
    game = _seated(game, index, game.round_at(index).chairs, tuple(sorted(absent)))
    if remedy == "second-pack":
        game = _keeping_its_name(game).dealing(game.chosen_rules, game.rules.schedule, packs=2)
    elif remedy == "smaller-hands":
        smaller = [deal.cut_to_fit(present, game.rules.packs) for deal in rounds_to_come(game)]
        game = _replanned(game, smaller)
    game.check_table()
    game.check_round(index, whole=False)
    if newcomer and starting_total:
        record = game.round_at(index)
        starts = sorted((*record.starts, Start(newcomer.seat, starting_total)))
        game = game.with_round(index, replace(record, starts=tuple(starts)))
    return game.checked()


def starting_totals(game: NominationGame, absent: Collection[int]) -> dict[StartOn, int]:
    totals = [total for seat, total in enumerate(game.standing.totals) if seat not in absent] or [0]
    halves_round_up = (2 * sum(totals) + len(totals)) // (2 * len(totals))
    return {"zero": 0, "lowest": min(totals), "average": halves_round_up}


def change_chairs(game: NominationGame, index: int, one: int, other: int) -> NominationGame:
    """From this round on. The rounds already played keep their order."""
    _check_between_rounds(game, index)
    record = game.round_at(index)
    if not {one, other} <= set(record.order):
        raise Refusal("both must be at the table")
    swapped = [{one: other, other: one}.get(seat, seat) for seat in record.circle]
    return _seated(game, index, as_chairs(swapped), record.absent).checked()


def change_rules(game: NominationGame, rules: Rules, name: str) -> NominationGame:
    """This game's rounds change too only if the rules' own do, and none has been written in."""
    players = len(game.seated)
    if game.rounds:
        game = game.dealing(rules, game.rules.schedule, max(rules.packs, game.rules.packs))
    elif rules.rounds_for(players) == game.chosen_rules.rounds_for(players):
        packs = game.rules.packs if game.added_pack else rules.packs
        game = game.dealing(rules, game.rules.schedule, packs)
    else:
        game = game.dealing(rules, rules.rounds_for(players), rules.packs)
    return game.with_rules(game.rules, name)


def first_to_come(game: NominationGame) -> int:
    """The index of the first round in which nobody has bid."""
    return sum(record.begun for record in game.rounds)


def rounds_to_come(game: NominationGame) -> list[Deal]:
    return [record.deal for record in game.all_rounds()][first_to_come(game) :]


def replan(game: NominationGame, start: int, deals: Sequence[Deal]) -> NominationGame:
    """Replaces the rounds to come, which must still begin at `start`."""
    if game.over:
        raise Refusal("the game is over")
    if start != first_to_come(game):
        raise Refusal("play has moved on: close this, and open it again")
    if list(deals) == rounds_to_come(game):
        return game
    if not deals and start <= game.in_hand:
        raise Refusal("keep a round to play, or choose Finish here")
    return _replanned(game, deals).checked()


def _replanned(game: NominationGame, deals: Sequence[Deal]) -> NominationGame:
    start = first_to_come(game)
    schedule = (*game.rules.schedule[:start], *deals)
    waiting = (replace(record, deal=deals[0]) for record in game.rounds[start:])
    rounds = (*game.rounds[:start], *waiting)
    game = _keeping_its_name(game).dealing(game.chosen_rules, schedule, game.rules.packs)
    return replace(game, rounds=rounds).trimmed()


def _keeping_its_name(game: NominationGame) -> NominationGame:
    """For a game that is known by its rounds, when those are about to change."""
    return replace(game, rules_name=game.title)


def _check_between_rounds(game: NominationGame, index: int) -> None:
    raise_if(game.in_hand_refusal(index))
    if game.round_at(index).begun:
        raise Refusal("this is done between rounds: finish this round, or undo its entries")


def _seated(
    game: NominationGame, index: int, chairs: tuple[int, ...], absent: tuple[int, ...]
) -> NominationGame:
    record = game.round_at(index)
    previous: Round | None = game.rounds[index - 1] if index else None
    in_turn = record.first == game.first_bidder(previous, record.chairs, record.absent)
    record = replace(record, chairs=chairs, absent=absent)
    if in_turn:
        first = game.first_bidder(previous, chairs, absent)
    else:
        first = clockwise(record.first, record.circle, absent)[0]
    return game.with_round(index, replace(record, first=first))

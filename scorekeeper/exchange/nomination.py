"""Nomination Whist in a game file."""

from dataclasses import asdict, replace
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from scorekeeper.exchange.fields import GamePart, Json, Part, RecordPart, given, write_adjustments
from scorekeeper.rules.game import within
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import ROUND_COUNTS, Miss, Rules
from scorekeeper.rules.nomination.round import Round, clockwise
from scorekeeper.rules.nomination.schedule import Deal, RoundKind, Trump
from scorekeeper.rules.refusal import Cause, Refusal


class DealPart(Part):
    cards: StrictInt
    trump: Trump
    kind: RoundKind = "normal"


class RulesPart(Part):
    schedule: Annotated[list[DealPart], Field(max_length=ROUND_COUNTS[-1])] | None = None
    bonus: StrictInt = Rules.bonus
    miss: Miss = Rules.miss
    misere_penalty: StrictInt = Rules.misere_penalty
    last_bidder_rule: StrictBool = Rules.last_bidder_rule

    def read(self) -> Rules:
        schedule = Rules.schedule
        if self.schedule is not None:
            schedule = tuple(Deal(deal.cards, deal.trump, deal.kind) for deal in self.schedule)
        return Rules(**{**dict(self), "schedule": schedule})


class RoundPart(RecordPart):
    bids: list[StrictInt | None] | None = None
    tricks: list[StrictInt | None] | None = None
    first_bidder: StrictInt | None = None
    cards: StrictInt | None = None
    trump: Trump | None = None
    absent: list[StrictInt] = Field(default_factory=list)
    by_hand: StrictBool = False

    def read(self, game: NominationGame, index: int, previous: Round | None) -> Round:
        if index >= len(game.rules.schedule):
            raise Refusal(Cause.OUT_OF_RANGE, f"the rules end after round {index}")
        seats, deal = len(game.players), game.rules.schedule[index]
        absent = tuple(sorted(set(self.absent)))
        first = self.first_bidder
        if first is None:
            first = _next_first(game, previous, absent)
        record = Round(
            deal=Deal(
                deal.cards if self.cards is None else self.cards,
                self.trump or deal.trump,
                deal.kind,
            ),
            first=first,
            bids=tuple(self.bids or [None] * seats),
            tricks=tuple(self.tricks or [None] * seats),
            absent=absent,
            by_hand=self.by_hand,
            adjustments=self.read_adjustments(seats),
        )
        return record.with_zeros() if None in record.tricks else record


class NominationPart(GamePart):
    first_bidder: StrictInt = 0
    rules: RulesPart | None = None
    rounds: Annotated[list[RoundPart], Field(max_length=ROUND_COUNTS[-1])] = Field([])

    def read(self, players: tuple[str, ...]) -> NominationGame:
        rules = self.rules.read() if self.rules else Rules()
        game = NominationGame(players=players, rules=rules, first=self.first_bidder)
        rounds: list[Round] = []
        for index, part in enumerate(self.rounds):
            with within(game.unit, index):
                rounds.append(part.read(game, index, rounds[-1] if rounds else None))
        return replace(game, rounds=tuple(rounds))


def write(game: NominationGame) -> Json:
    schedule = [
        given(cards=d.cards, trump=d.trump, kind=d.kind != "normal" and d.kind)
        for d in game.rules.schedule
    ]
    rules = {**asdict(replace(game.rules, schedule=())), "schedule": schedule}
    rounds = [_write_round(game, index) for index in range(len(game.rounds))]
    return {"first_bidder": game.first, "rules": rules, "rounds": rounds}


def _write_round(game: NominationGame, index: int) -> Json:
    record, planned = game.rounds[index], game.rules.schedule[index]
    expected = _next_first(game, game.rounds[index - 1] if index else None, record.absent)
    return given(
        first_bidder=record.first != expected and record.first,
        cards=record.deal.cards != planned.cards and record.deal.cards,
        trump=record.deal.trump != planned.trump and record.deal.trump,
        absent=list(record.absent),
        bids=record.deal.kind != "misere" and record.bids,
        by_hand=record.by_hand,
        tricks=record.tricks,
        **write_adjustments(record, len(game.players)),
        scores=record.scored and game.standing.lines[index].points,
    )


def _next_first(game: NominationGame, previous: Round | None, absent: tuple[int, ...]) -> int:
    start = previous.first + 1 if previous else game.first
    return next(iter(clockwise(start, len(game.players), absent)), start)

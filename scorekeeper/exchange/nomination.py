"""Nomination Whist in a file."""

from dataclasses import asdict, replace
from functools import lru_cache
from typing import Annotated

from pydantic import Field, create_model

from scorekeeper.exchange.codec import Codec, Played
from scorekeeper.exchange.fields import (
    NO_TRUMPS,
    EachSeat,
    GamePart,
    Json,
    Part,
    RecordPart,
    SeatList,
    Whole,
    given,
    rule_fields,
    spelt,
    write_adjustments,
    write_rules,
)
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import tidy
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import ROUND_COUNTS, Rules
from scorekeeper.rules.nomination.round import Round, Start, as_chairs
from scorekeeper.rules.nomination.schedule import Deal, Plan, RoundKind, Trump
from scorekeeper.rules.refusal import Refusal, RoundRefusal, check_range
from scorekeeper.store.games.sheet_json import to_json

TypedTrump = Annotated[Trump, spelt(NO_TRUMPS)]


class DealPart(Part):
    """One round of a schedule."""

    cards: Whole
    trump: TypedTrump
    kind: Annotated[RoundKind, spelt()] = "normal"


Schedule = Annotated[list[DealPart], Field(max_length=ROUND_COUNTS[-1])]


class RoundsPart(Part):
    """The rules that say which rounds are played."""

    schedule: Schedule | None = None
    plan: Plan | None = None


RulesPart = create_model("RulesPart", __base__=RoundsPart, **rule_fields(Rules))


class RoundPart(RecordPart):
    """One round."""

    bids: EachSeat | None = None
    tricks: EachSeat | None = None
    first_bidder: Whole | None = None
    cards: Whole | None = None
    trump: TypedTrump | None = None
    absent: SeatList | None = None
    chairs: SeatList | None = None
    by_hand: bool = False
    starting_totals: EachSeat | None = None

    def read(self, game: NominationGame, index: int, previous: Round | None) -> Round:
        if index >= game.length:
            raise Refusal(f"the rules end after round {index}")
        seats = len(game.players)
        deal = game.rules.schedule[index]
        if self.cards is not None or self.trump:
            cards = deal.cards if self.cards is None else self.cards
            deal = Deal(cards, self.trump or deal.trump, deal.kind)
        if self.chairs and sorted(self.chairs) != list(range(seats)):
            raise Refusal("chairs must list every seat once")
        absent = tuple(sorted(set(self.absent or ())))
        chairs = as_chairs(self.chairs or ())
        if self.starting_totals and len(self.starting_totals) != seats:
            raise Refusal(f"starting_totals needs {seats} entries")
        starts = enumerate(self.starting_totals or ())
        first = self.first_bidder
        if first is None:
            first = game.first_bidder(previous, chairs, absent)
        check_range("the first bidder’s seat", first, range(seats))
        record = Round(
            deal=deal,
            first=first,
            bids=tuple(self.bids or [None] * seats),
            tricks=tuple(self.tricks or [None] * seats),
            absent=absent,
            chairs=chairs,
            by_hand=self.by_hand,
            let_stand=self.let_stand,
            starts=tuple(Start(seat, total) for seat, total in starts if total),
            adjustments=self.read_adjustments(seats),
        )
        return record.with_zeros()


class NominationPart(GamePart):
    """One game."""

    first_bidder: Whole = 0
    rules: RulesPart | None = None  # type: ignore[valid-type]
    planned: Schedule | None = None
    plan: Plan | None = None
    added_pack: bool = False
    rounds: Annotated[list[RoundPart], Field(max_length=ROUND_COUNTS[-1])] = Field([])


class NominationCodec(Codec[NominationGame]):
    """Reads and writes Nomination Whist."""

    game = NominationGame

    def read(self, raw: Json) -> tuple[GamePart, NominationGame]:
        part = NominationPart.model_validate(raw)
        players = tuple(map(tidy, part.players))
        rules = _rules(part.rules).for_table(len(players))
        game = NominationGame(players=players, rules=rules, first=part.first_bidder)
        if players:
            check_range("the first seat", game.first, range(len(players)))
        rounds: list[Round] = []
        for index, entry in enumerate(part.rounds if players else ()):
            try:
                rounds.append(entry.read(game, index, rounds[-1] if rounds else None))
            except Refusal as refusal:
                raise RoundRefusal(game.unit, index, refusal) from None
        game = replace(
            game,
            rounds=tuple(rounds),
            plan=part.plan,
            planned=_deals(part.planned or []),
            added_pack=part.added_pack,
        )
        if not (part.finished is False or part.ended_early):
            _refuse_a_miscount(game)
        return part, game

    def write(self, game: NominationGame) -> Json:
        rules = {**write_rules(game.rules), "schedule": _write_schedule(game.rules.schedule)}
        rounds = [_write_round(game, index) for index in range(len(game.rounds))]
        planned = given(
            plan=game.plan and to_json(game.plan),
            planned=_write_schedule(game.planned),
            added_pack=game.added_pack,
        )
        return {"first_bidder": game.first, "rules": rules, **planned, "rounds": rounds}

    def read_rules(self, raw: object) -> Rules:
        return _rules(RulesPart.model_validate(raw))

    def write_saved_rules(self, rules: HouseRules) -> Json:
        assert isinstance(rules, Rules)
        if rules.plan:
            return {**write_rules(rules), "plan": asdict(rules.plan)}
        return {**write_rules(rules), "schedule": _write_schedule(rules.schedule)}

    def played(self, game: NominationGame, index: int, seat: int) -> Played | None:
        record = game.rounds[index]
        if seat in record.absent:
            return None
        deal = record.deal
        return Played(deal.kind, deal.cards, deal.trump, record.bids[seat], record.tricks[seat])


def _rules(part: RoundsPart | None) -> Rules:
    if not part:
        return Rules()
    if part.schedule is None:
        return Rules(**{**dict(part), "schedule": Rules.schedule})
    return Rules(**{**dict(part), "schedule": _deals(part.schedule)})


def _deals(schedule: list[DealPart]) -> tuple[Deal, ...]:
    return tuple(Deal(deal.cards, deal.trump, deal.kind) for deal in schedule)


def _refuse_a_miscount(game: NominationGame) -> None:
    """An export says that its game is unfinished. Someone who typed every count meant it to end."""
    if not game.rounds:
        return
    index = len(game.rounds) - 1
    last = game.rounds[-1]
    if sum(won is not None for won in last.tricks) >= len(game.players) - len(last.absent):
        try:
            game.check_round(index, whole=True)
        except Refusal as refusal:
            raise RoundRefusal(game.unit, index, refusal) from None


@lru_cache(maxsize=16)
def _write_schedule(schedule: tuple[Deal, ...]) -> list[Json]:
    return [
        given(cards=deal.cards, trump=deal.trump, kind=None if deal.kind == "normal" else deal.kind)
        for deal in schedule
    ]


def _write_round(game: NominationGame, index: int) -> Json:
    record = game.rounds[index]
    planned = game.rules.schedule[index]
    previous = game.rounds[index - 1] if index else None
    in_turn = game.first_bidder(previous, record.chairs, record.absent)
    starting_totals = [record.starting_total(seat) for seat in range(len(game.players))]
    return given(
        first_bidder=None if record.first == in_turn else record.first,
        cards=None if record.deal.cards == planned.cards else record.deal.cards,
        trump=None if record.deal.trump == planned.trump else record.deal.trump,
        absent=list(record.absent),
        chairs=list(record.chairs),
        bids=None if record.deal.kind == "misere" else record.bids,
        by_hand=record.by_hand,
        let_stand=record.let_stand,
        tricks=record.tricks,
        starting_totals=starting_totals if record.starts else None,
        **write_adjustments(record, len(game.players)),
        scores=game.standing.lines[index].points if record.scored else None,
    )

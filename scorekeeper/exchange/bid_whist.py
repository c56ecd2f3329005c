"""Bid Whist in a file."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, create_model

from scorekeeper.exchange.codec import Codec, Played
from scorekeeper.exchange.fields import (
    NO_TRUMPS,
    GamePart,
    Json,
    Part,
    RecordPart,
    Whole,
    given,
    rule_fields,
    spelt,
    write_adjustments,
    write_rules,
)
from scorekeeper.rules.bid_whist.contracts import Bid, Strain
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Call, Contract, Direction, Hand, side_of
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import tidy
from scorekeeper.rules.refusal import Refusal, RoundRefusal

MOST_HANDS = 5000
MOST_CALLS = 200
SIDES = 2

_STRAINS = {"up": "uptown", "down": "downtown", **dict.fromkeys(NO_TRUMPS, "no-trump")}

RulesPart = create_model("RulesPart", __base__=Part, **rule_fields(Rules))


class BidPart(Part):
    """A bid, or none."""

    bid: Whole | None = None
    strain: Annotated[Strain, spelt(_STRAINS)] | None = None

    def read_bid(self) -> Bid | None:
        if self.bid is not None and self.strain:
            return Bid(self.bid, self.strain)
        if self.bid is not None or self.strain:
            raise Refusal("a bid needs both a number and a strain")
        return None


class CallPart(BidPart):
    """One turn in an auction."""

    seat: Whole


class HandPart(RecordPart, BidPart):
    """One hand."""

    dealer: Whole | None = None
    auction: Annotated[list[CallPart], Field(max_length=MOST_CALLS)] | None = None
    bidder: Whole | None = None
    trump: Annotated[Literal[Suit, "none"], spelt(NO_TRUMPS)] | None = None
    direction: Annotated[Direction, spelt()] | None = None
    tricks: Whole | None = None
    conceded: bool = False
    set: bool = False
    thrown_in: bool = False

    def read(self, expected: Hand) -> Hand:
        bid = self.read_bid()
        if (bid is None) != (self.bidder is None):
            raise Refusal("a contract needs both a bidder and a bid")
        return Hand(
            dealer=expected.dealer if self.dealer is None else self.dealer,
            auction=tuple(Call(call.seat, call.read_bid()) for call in self.auction or ()),
            contract=Contract(self.bidder, bid) if bid and self.bidder is not None else None,
            trump=None if self.trump == "none" else self.trump,
            direction=self.direction,
            tricks=self.tricks,
            conceded=self.conceded,
            uncounted_set=self.set,
            thrown_in=self.thrown_in,
            let_stand=self.let_stand,
            adjustments=self.read_adjustments(SIDES),
        )


class BidWhistPart(GamePart):
    """One game."""

    first_dealer: Whole = 0
    rules: RulesPart | None = None  # type: ignore[valid-type]
    hands: Annotated[list[HandPart], Field(max_length=MOST_HANDS)] = Field([])


class BidWhistCodec(Codec[BidWhistGame]):
    """Reads and writes Bid Whist."""

    game = BidWhistGame

    def read(self, raw: Json) -> tuple[GamePart, BidWhistGame]:
        part = BidWhistPart.model_validate(raw)
        players = tuple(map(tidy, part.players))
        rules = Rules(**dict(part.rules or {}))
        game = BidWhistGame(players=players, rules=rules, first=part.first_dealer)
        hands: list[Hand] = []
        for index, entry in enumerate(part.hands):
            try:
                hands.append(entry.read(game.blank_round(index, hands[-1] if hands else None)))
            except Refusal as refusal:
                raise RoundRefusal(game.unit, index, refusal) from None
        return part, replace(game, rounds=tuple(hands))

    def write(self, game: BidWhistGame) -> Json:
        hands = [_write_hand(game, index) for index in range(len(game.rounds))]
        return {"first_dealer": game.first, "rules": write_rules(game.rules), "hands": hands}

    def read_rules(self, raw: object) -> Rules:
        return Rules(**dict(RulesPart.model_validate(raw)))

    def write_saved_rules(self, rules: HouseRules) -> Json:
        return write_rules(rules)

    def played(self, game: BidWhistGame, index: int, seat: int) -> Played:
        hand = game.rounds[index]
        dealt = game.rules.tricks_played
        if not (contract := hand.contract):
            return Played("thrown-in", dealt, None, None, None)
        tricks = hand.tricks
        if tricks is not None and side_of(seat) != contract.side:
            tricks = dealt - tricks
        bid = contract.bid.number if seat == contract.bidder else None
        return Played(contract.bid.strain, dealt, hand.trump or hand.direction, bid, tricks)


def _write_hand(game: BidWhistGame, index: int) -> Json:
    hand = game.rounds[index]
    lines = game.standing.lines
    scores = lines[index].points if index < len(lines) else (0,) * SIDES
    return given(
        dealer=hand.dealer,
        auction=[{"seat": call.seat, **_write_bid(call.bid)} for call in hand.auction],
        bidder=hand.contract.bidder if hand.contract else None,
        **_write_bid(hand.contract.bid if hand.contract else None),
        trump=hand.trump,
        direction=hand.direction,
        tricks=hand.tricks,
        conceded=hand.conceded,
        set=hand.uncounted_set,
        thrown_in=hand.thrown_in,
        let_stand=hand.let_stand,
        **write_adjustments(hand, SIDES),
        scores=scores if hand.scored else None,
    )


def _write_bid(bid: Bid | None) -> Json:
    return {"bid": bid.number, "strain": bid.strain} if bid else {}

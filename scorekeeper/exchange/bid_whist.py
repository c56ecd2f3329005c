"""Bid Whist in a game file."""

from dataclasses import asdict, replace
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from scorekeeper.exchange.fields import GamePart, Json, Part, RecordPart, given, write_adjustments
from scorekeeper.rules.bid_whist.contracts import Bid, Strain
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Call, Contract, Hand
from scorekeeper.rules.bid_whist.house_rules import AllPass, Made, Rules, Set, StrainOrder
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.game import within
from scorekeeper.rules.refusal import Cause, Refusal

MOST_HANDS = 5000


class RulesPart(Part):
    target: StrictInt = Rules.target
    lose_at_minus_target: StrictBool = Rules.lose_at_minus_target
    min_bid: StrictInt = Rules.min_bid
    kitty_counts: StrictBool = Rules.kitty_counts
    set: Set = Rules.set
    made: Made = Rules.made
    no_trump_doubles: StrictBool = Rules.no_trump_doubles
    strain_order: StrainOrder = Rules.strain_order
    all_pass: AllPass = Rules.all_pass


class BidPart(Part):
    bid: StrictInt | None = None
    strain: Strain | None = None

    def read_bid(self) -> Bid | None:
        if self.bid is not None and self.strain:
            return Bid(self.bid, self.strain)
        if self.bid is not None or self.strain:
            raise Refusal(Cause.INCOMPLETE, "a bid needs both a number and a strain")
        return None


class CallPart(BidPart):
    seat: StrictInt


class HandPart(RecordPart, BidPart):
    dealer: StrictInt | None = None
    auction: list[CallPart] = Field([])
    bidder: StrictInt | None = None
    trump: Literal[Suit, "none"] | None = None
    tricks: StrictInt | None = None
    conceded: StrictBool = False
    thrown_in: StrictBool = False

    def read(self, expected: Hand) -> Hand:
        bid = self.read_bid()
        if (bid is None) != (self.bidder is None):
            raise Refusal(Cause.INCOMPLETE, "a contract needs both a bidder and a bid")
        return Hand(
            dealer=expected.dealer if self.dealer is None else self.dealer,
            auction=tuple(Call(call.seat, call.read_bid()) for call in self.auction),
            contract=Contract(self.bidder, bid) if bid and self.bidder is not None else None,
            trump=None if self.trump == "none" else self.trump,
            tricks=self.tricks,
            conceded=self.conceded,
            thrown_in=self.thrown_in,
            adjustments=self.read_adjustments(2),
        )


class BidWhistPart(GamePart):
    first_dealer: StrictInt = 0
    rules: RulesPart | None = None
    hands: Annotated[list[HandPart], Field(max_length=MOST_HANDS)] = Field([])

    def read(self, players: tuple[str, ...]) -> BidWhistGame:
        rules = Rules(**dict(self.rules or {}))
        game = BidWhistGame(players=players, rules=rules, first=self.first_dealer)
        hands: list[Hand] = []
        for index, part in enumerate(self.hands):
            with within(game.unit, index):
                hands.append(part.read(game.fresh(index, hands[-1] if hands else None)))
        return replace(game, rounds=tuple(hands))


def write(game: BidWhistGame) -> Json:
    hands = [_write_hand(game, index) for index in range(len(game.rounds))]
    return {"first_dealer": game.first, "rules": asdict(game.rules), "hands": hands}


def _write_hand(game: BidWhistGame, index: int) -> Json:
    hand, lines = game.rounds[index], game.standing.lines
    return given(
        dealer=hand.dealer,
        auction=[{"seat": call.seat, **_write_bid(call.bid)} for call in hand.auction],
        bidder=hand.contract and hand.contract.bidder,
        **_write_bid(hand.contract.bid if hand.contract else None),
        trump=hand.trump,
        tricks=hand.tricks,
        conceded=hand.conceded,
        thrown_in=hand.thrown_in,
        **write_adjustments(hand, 2),
        scores=hand.scored and (lines[index].points if index < len(lines) else (0, 0)),
    )


def _write_bid(bid: Bid | None) -> Json:
    return {"bid": bid.number, "strain": bid.strain} if bid else {}

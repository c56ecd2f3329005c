"""One hand's record: who dealt, what was called, and how the contract went."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.record import Record, corrected_entry

Direction = Literal["high", "low"]

SEATS = 4
DIRECTIONS: tuple[Direction, ...] = ("high", "low")


def left_of(seat: int) -> int:
    return (seat + 1) % SEATS


def side_of(seat: int) -> int:
    return seat % 2


@dataclass(frozen=True)
class Call:
    """One player's turn in the auction. A pass has no bid."""

    seat: int
    bid: Bid | None = None


@dataclass(frozen=True)
class Contract:
    """A bid, and who made it."""

    bidder: int
    bid: Bid

    @property
    def side(self) -> int:
        return side_of(self.bidder)

    @property
    def opponents(self) -> int:
        return side_of(left_of(self.bidder))


def ending_in(earlier: list[Contract], last: Contract) -> list[Contract]:
    """Nobody outbids themselves, so a bid of theirs just before it was a slip."""
    while earlier and earlier[-1].bidder == last.bidder:
        earlier = earlier[:-1]
    return [*earlier, last]


@dataclass(frozen=True, kw_only=True)
class Hand(Record):
    """One hand of Bid Whist."""

    dealer: int
    # May be empty, where only the contract is known. When the contract is given to someone
    # else, its bid stays under whoever had it first until the next entry, which may outbid it.
    auction: tuple[Call, ...] = ()
    contract: Contract | None = None
    trump: Suit | None = None
    # For no trump, at tables that play it both ways.
    direction: Direction | None = None
    # The bidders', of those played: never counting the kitty.
    tricks: int | None = None
    conceded: bool = False
    # The bidders were set, and nobody counted their tricks.
    uncounted_set: bool = False
    thrown_in: bool = False

    @property
    def scored(self) -> bool:
        return self.thrown_in or self.conceded or self.uncounted_set or self.tricks is not None

    @property
    def begun(self) -> bool:
        return bool(self.auction or self.contract or self.thrown_in)

    @property
    def order(self) -> tuple[int, ...]:
        return tuple((self.dealer + step) % SEATS for step in range(1, SEATS + 1))

    @property
    def bids(self) -> list[Contract]:
        """In the order made, without the passes."""
        if self.contract and not self.auction:
            return [self.contract]
        return [Contract(call.seat, call.bid) for call in self.auction if call.bid]

    def last_bid(self, seat: int) -> Bid | None:
        theirs = [made.bid for made in self.settled().bids if made.bidder == seat]
        return theirs[-1] if theirs else None

    def settled(self) -> Self:
        """With the auction's last bid under whoever has been given it."""
        bids = self.bids
        contract = self.contract
        if not (contract and bids) or bids[-1] == contract or bids[-1].bid != contract.bid:
            return self
        return self.with_bids(ending_in(bids[:-1], contract))

    def with_calls_in_turn(self) -> Self:
        """For a hand whose dealer or seats have changed."""
        return replace(self.with_bids(self.bids), contract=self.contract)

    def with_bids(self, bids: Iterable[Contract]) -> Self:
        """The auction that has these bids, and a pass for everyone skipped on the way."""
        calls: list[Call] = []
        contract = None
        speaker = left_of(self.dealer)
        for contract in bids:
            while speaker != contract.bidder:
                calls.append(Call(speaker))
                speaker = left_of(speaker)
            calls.append(Call(speaker, contract.bid))
            speaker = left_of(speaker)
        return replace(self, auction=tuple(calls), contract=contract)

    def tidied(self) -> Self:
        """Without a trump or direction that the contract cannot have."""
        strain = self.contract.bid.strain if self.contract else None
        return replace(
            self,
            trump=self.trump if strain in ("uptown", "downtown") else None,
            direction=self.direction if strain == "no-trump" else None,
        )

    def cleared(self) -> Self:
        return type(self)(dealer=self.dealer, adjustments=self.adjustments)

    def continues(self, earlier: Self) -> bool:
        if self.auction and earlier.auction:
            same_bidding = self.auction[: len(earlier.auction)] == earlier.auction
        else:
            same_bidding = earlier.contract in (None, self.contract)
        return (
            same_bidding
            and self.dealer == earlier.dealer
            and self.has_adjustments_of(earlier)
            and (earlier.trump in (None, self.trump) or earlier.contract != self.contract)
        )

    def moved(self, seats: Sequence[int]) -> Self:
        hand = replace(
            self,
            dealer=seats[self.dealer],
            auction=tuple(replace(call, seat=seats[call.seat]) for call in self.auction),
            contract=self.contract and replace(self.contract, bidder=seats[self.contract.bidder]),
        )
        if not hand.scored:
            hand = hand.with_calls_in_turn()
        followed = (replace(a, column=side_of(seats[a.column])) for a in self.adjustments)
        return hand.with_adjustments(followed)

    def corrected(self, opened: Self, draft: Self) -> Self:
        contract = corrected_entry(self.contract, opened.contract, draft.contract)
        tricks, conceded, uncounted_set, thrown_in = corrected_entry(
            *((h.tricks, h.conceded, h.uncounted_set, h.thrown_in) for h in (self, opened, draft))
        )
        return replace(
            self,
            auction=self.auction if contract == self.contract else (),
            contract=contract,
            trump=corrected_entry(self.trump, opened.trump, draft.trump),
            direction=corrected_entry(self.direction, opened.direction, draft.direction),
            tricks=tricks,
            conceded=conceded,
            uncounted_set=uncounted_set,
            thrown_in=thrown_in,
        ).tidied()

"""One hand's record: who dealt, what was called, and how the contract went."""

from dataclasses import dataclass
from typing import Self

from scorekeeper.rules.bid_whist.contracts import TRICKS, Bid
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.record import Record

SEATS = 4


@dataclass(frozen=True)
class Call:
    """A pass has no bid."""

    seat: int
    bid: Bid | None = None


@dataclass(frozen=True)
class Contract:
    bidder: int
    bid: Bid

    @property
    def side(self) -> int:
        return self.bidder % 2


@dataclass(frozen=True, kw_only=True)
class Hand(Record):
    """`tricks` are the bidders', of the 12 played. The auction may be empty."""

    dealer: int
    auction: tuple[Call, ...] = ()
    contract: Contract | None = None
    trump: Suit | None = None
    tricks: int | None = None
    conceded: bool = False
    thrown_in: bool = False

    @property
    def scored(self) -> bool:
        return self.thrown_in or self.conceded or self.tricks is not None

    @property
    def order(self) -> tuple[int, ...]:
        return tuple((self.dealer + step) % SEATS for step in range(1, SEATS + 1))

    @property
    def speaker(self) -> int:
        if self.auction:
            return (self.auction[-1].seat + 1) % SEATS
        return ((self.contract.bidder if self.contract else self.dealer) + 1) % SEATS

    @property
    def all_have_spoken(self) -> bool:
        return len({call.seat for call in self.auction}) == SEATS

    @property
    def boston(self) -> int | None:
        """The side that took all 12."""
        if not self.contract or self.tricks not in (0, TRICKS):
            return None
        return self.contract.side if self.tricks else 1 - self.contract.side

    def last_call(self, seat: int) -> Call | None:
        if self.contract and self.contract.bidder == seat:
            return Call(seat, self.contract.bid)
        return next((call for call in reversed(self.auction) if call.seat == seat), None)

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
            and set(earlier.adjustments) <= set(self.adjustments)
            and (earlier.trump in (None, self.trump) or earlier.contract != self.contract)
        )

"""One round's record: who was in, who started, what was bid and won."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.record import Record

Entries = tuple[int | None, ...]


@dataclass(frozen=True, kw_only=True)
class Round(Record):
    """`by_hand` marks Forced Bid slips that were drawn on paper."""

    deal: Deal
    first: int
    bids: Entries
    tricks: Entries
    absent: tuple[int, ...] = ()
    by_hand: bool = False

    @cached_property
    def order(self) -> tuple[int, ...]:
        """The seats that are in, from the first bidder round to the dealer."""
        return clockwise(self.first, len(self.bids), self.absent)

    @property
    def dealer(self) -> int:
        return self.order[-1]

    @cached_property
    def yet_to_bid(self) -> tuple[int, ...]:
        if self.deal.kind == "misere":
            return ()
        return tuple(seat for seat in self.order if self.bids[seat] is None)

    @property
    def bid_total(self) -> int:
        return sum(filter(None, self.bids))

    @property
    def trick_total(self) -> int:
        return sum(filter(None, self.tricks))

    @property
    def scored(self) -> bool:
        return self.trick_total == self.deal.cards

    @property
    def begun(self) -> bool:
        return any(entry is not None for entry in self.bids + self.tricks)

    def made(self, seat: int) -> bool:
        return self.bids[seat] is not None and self.bids[seat] == self.tricks[seat]

    def with_bid(self, seat: int, bid: int) -> Self:
        return replace(self, bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def with_tricks(self, seat: int, won: int) -> Self:
        tricks = (*self.tricks[:seat], won, *self.tricks[seat + 1 :])
        return replace(self, tricks=tricks).with_zeros()

    def with_zeros(self) -> Self:
        """Once every trick is placed, those with no entry won none."""
        if not self.scored:
            return self
        tricks = (won if s in self.absent else won or 0 for s, won in enumerate(self.tricks))
        return replace(self, tricks=tuple(tricks))

    def cleared(self) -> Self:
        blank = (None,) * len(self.bids)
        bids = self.bids if self.deal.kind == "forced-bid" else blank
        return replace(self, bids=bids, tricks=blank)

    def continues(self, earlier: Self) -> bool:
        entries = zip(earlier.bids + earlier.tricks, self.bids + self.tricks, strict=True)
        return (
            (self.deal, self.first, self.absent) == (earlier.deal, earlier.first, earlier.absent)
            and set(earlier.adjustments) <= set(self.adjustments)
            and all(old in (None, new) for old, new in entries)
        )


def clockwise(start: int, seats: int, absent: Collection[int]) -> tuple[int, ...]:
    return tuple(s % seats for s in range(start, start + seats) if s % seats not in absent)

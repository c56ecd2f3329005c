"""One round's record: who was in, who started, what was bid and won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.record import Record, corrected_entry

Entries = tuple[int | None, ...]


@dataclass(frozen=True, order=True)
class Start:
    """The total that a newcomer is given as they join. It is not part of any round's points."""

    seat: int
    total: int


@dataclass(frozen=True, kw_only=True)
class Round(Record):
    """One round of Nomination Whist. A seat is a column of the sheet, wherever its player sits."""

    deal: Deal
    first: int
    bids: Entries
    tricks: Entries
    absent: tuple[int, ...] = ()
    # Every seat, clockwise, once people have changed chairs. Until then they sit in seat order.
    chairs: tuple[int, ...] = ()
    # The Forced Bid slips were drawn on paper.
    by_hand: bool = False
    starts: tuple[Start, ...] = ()

    @property
    def circle(self) -> tuple[int, ...]:
        """Every seat clockwise, the absent too."""
        return self.chairs or tuple(range(len(self.bids)))

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.circle if seat not in self.absent)

    @property
    def order(self) -> tuple[int, ...]:
        """The seats that are in, from the first bidder round to the dealer."""
        return clockwise(self.first, self.circle, self.absent)

    @property
    def dealer(self) -> int:
        return self.order[-1]

    @property
    def yet_to_bid(self) -> tuple[int, ...]:
        if self.deal.kind == "misere" or None not in self.bids:
            return ()
        return tuple(seat for seat in self.order if self.bids[seat] is None)

    @property
    def yet_to_count(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if self.tricks[seat] is None)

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

    def in_seat_order(self) -> Self:
        return replace(self, chairs=())

    def includes(self, column: int) -> bool:
        return column not in self.absent

    def starting_total(self, column: int) -> int:
        return sum(start.total for start in self.starts if start.seat == column)

    def with_starts(self, totals: tuple[int, ...]) -> tuple[int, ...]:
        """The totals as this round begins."""
        if not self.starts:
            return totals
        return tuple(total + self.starting_total(seat) for seat, total in enumerate(totals))

    def made(self, seat: int) -> bool:
        """In Misère, which has no bids, that is to take no trick."""
        return self.tricks[seat] == (self.bids[seat] or 0)

    def with_bid(self, seat: int, bid: int | None) -> Self:
        return replace(self, bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def with_tricks(self, seat: int, won: int) -> Self:
        tricks = (*self.tricks[:seat], won, *self.tricks[seat + 1 :])
        return replace(self, tricks=tricks).with_zeros()

    def with_zeros(self) -> Self:
        """Once every trick is placed, those with no entry won none."""
        if None not in self.tricks or not self.scored:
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
            (self.deal, self.order) == (earlier.deal, earlier.order)
            and set(earlier.starts) <= set(self.starts)
            and self.has_adjustments_of(earlier)
            and all(old in (None, new) for old, new in entries)
        )

    def moved(self, seats: Sequence[int]) -> Self:
        was = [seats.index(seat) for seat in range(len(seats))]
        return replace(
            self,
            first=seats[self.first],
            bids=tuple(self.bids[seat] for seat in was),
            tricks=tuple(self.tricks[seat] for seat in was),
            absent=tuple(sorted(seats[seat] for seat in self.absent)),
            chairs=as_chairs([seats[seat] for seat in self.chairs]),
            starts=tuple(sorted(Start(seats[start.seat], start.total) for start in self.starts)),
        ).with_adjustments(replace(a, column=seats[a.column]) for a in self.adjustments)

    def corrected(self, opened: Self, draft: Self) -> Self:
        bids = tuple(map(corrected_entry, self.bids, opened.bids, draft.bids))
        tricks = tuple(map(corrected_entry, self.tricks, opened.tricks, draft.tricks))
        redrawn = self.deal.kind == "forced-bid" and bids != self.bids
        return replace(self, bids=bids, tricks=tricks, by_hand=self.by_hand or redrawn)


@lru_cache(maxsize=1024)
def clockwise(start: int, circle: tuple[int, ...], absent: tuple[int, ...]) -> tuple[int, ...]:
    """Those who are present, from `start` round the table."""
    at = circle.index(start)
    return tuple(seat for seat in circle[at:] + circle[:at] if seat not in absent)


def left_of(seat: int, circle: tuple[int, ...], absent: tuple[int, ...]) -> int:
    """The rotation: whoever is present next, clockwise."""
    return next((other for other in clockwise(seat, circle, absent) if other != seat), seat)


def as_chairs(circle: Sequence[int]) -> tuple[int, ...]:
    """Seat order is written as no chairs at all, so that it has one spelling."""
    return () if list(circle) == sorted(circle) else tuple(circle)

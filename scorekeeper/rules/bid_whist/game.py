"""A game of Bid Whist."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.rules.bid_whist.hand import SEATS, Hand
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.bid_whist.legality import auction_fits, check_hand
from scorekeeper.rules.bid_whist.scoring import decided, hand_points
from scorekeeper.rules.game import Game
from scorekeeper.rules.record import Adjustment
from scorekeeper.rules.refusal import Cause, Refusal
from scorekeeper.rules.standing import Standing, next_line, places


@dataclass(frozen=True, kw_only=True)
class BidWhistGame(Game[Hand]):
    """Hands after the winning one stay on the sheet but have no line in the standing."""

    kind = "bid-whist"
    title = "Bid Whist"
    unit = "hand"

    rules: Rules = Rules()
    rounds: tuple[Hand, ...] = ()

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3))

    def score(self) -> Standing:
        totals: tuple[int, ...] = (0, 0)
        lines = []
        for hand in self.rounds[: self.in_hand]:
            if decided(self.rules, totals):
                break
            lines.append(next_line(totals, hand_points(self.rules, hand)))
            totals = lines[-1].totals
        return Standing(tuple(lines), totals, places(totals), decided(self.rules, totals))

    def fresh(self, index: int, previous: Hand | None) -> Hand:
        if not previous:
            return Hand(dealer=self.first)
        stays = previous.thrown_in and self.rules.all_pass == "redeal"
        return Hand(dealer=previous.dealer if stays else previous.order[0])

    def check_table(self) -> None:
        self.rules.check()
        if len(self.players) != SEATS:
            raise Refusal(Cause.SEATS, "Bid Whist needs four players")

    def check_round(self, record: Hand, *, whole: bool) -> None:
        check_hand(record, self.rules, whole=whole)

    def moved(self, record: Hand, seats: Sequence[int]) -> Hand:
        # If the partnerships change, an adjustment follows its side's first-named player.
        adjustments = []
        for side in (0, 1):
            if theirs := [a for a in record.adjustments if seats[a.column] % 2 == side]:
                note = "; ".join(a.note for a in theirs if a.note)
                adjustments.append(Adjustment(side, sum(a.points for a in theirs), note))
        contract = record.contract
        return replace(
            record,
            dealer=seats[record.dealer],
            auction=tuple(replace(call, seat=seats[call.seat]) for call in record.auction),
            contract=contract and replace(contract, bidder=seats[contract.bidder]),
            adjustments=tuple(adjustments),
        )

    def amended(self, stored: Hand, draft: Hand) -> Hand:
        hand = replace(
            draft, dealer=stored.dealer, auction=stored.auction, adjustments=stored.adjustments
        )
        return hand if auction_fits(hand, self.rules) else replace(hand, auction=())

    def rematch(self, seed: int) -> Self:
        first = self.round_at(0).order[0]
        return type(self)(players=self.players, rules=self.rules, first=first, seed=seed)

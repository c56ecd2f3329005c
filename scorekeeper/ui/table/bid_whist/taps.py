"""What each Bid Whist key does: to the hand in play, or to the draft of a correction."""

from collections.abc import Callable, Hashable

from scorekeeper.rules.bid_whist import auction, play
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.cards import Suit
from scorekeeper.store.games import Step
from scorekeeper.table import Edit
from scorekeeper.ui.table.scorer import Scorer


class Taps:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        # The hand whose bid goes to the next name that is tapped.
        self.moving: int | None = None

    async def seat(self, index: int, seat: int) -> None:
        entry = Step("turn to speak", seat), lambda game: auction.give_floor(game, index, seat)
        if self.moving == index:
            entry = Step("moving the bid"), lambda game: auction.move_bid(game, index, seat)
        self.moving = None
        await self.scorer.tap(("seat", seat), lambda: entry)

    async def bid(self, index: int, offer: Bid) -> None:
        def entry() -> tuple[Step, Edit]:
            seat = self.scorer.game.round_at(index).speaker
            return Step("bid", seat), lambda game: auction.bid(game, index, seat, offer)

        await self.scorer.tap(offer, entry)

    async def pass_(self, index: int, spot: Hashable = "pass") -> None:
        def entry() -> tuple[Step, Edit]:
            seat = self.scorer.game.round_at(index).speaker
            return Step("pass", seat), lambda game: auction.pass_(game, index, seat)

        await self.scorer.tap(spot, entry)

    async def all_pass(self, index: int) -> None:
        entry = Step("the throw-in"), lambda game: auction.all_pass(game, index)
        await self.scorer.tap("beside pass", lambda: entry)

    def move_bid(self, index: int) -> None:
        if not self.scorer.bounced("beside pass"):
            self.moving = None if self.moving == index else index

    async def trump(self, index: int, suit: Suit, named: bool) -> None:
        trump = suit if named else None
        entry = Step("the trump suit"), lambda game: play.name_trump(game, index, trump)
        await self.scorer.tap(suit, lambda: entry)

    async def take(self, index: int, tricks: int) -> None:
        self.moving = None
        entry = Step("the tricks"), lambda game: play.take(game, index, tricks)
        await self.scorer.tap(("tricks", tricks), lambda: entry)

    def redraft(self, change: Callable[..., Hand], *arguments: object) -> None:
        self.scorer.redraft(lambda hand: change(hand, *arguments))

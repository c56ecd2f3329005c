"""What each key of the pad does, and whose name one page has chosen."""

from collections import Counter
from collections.abc import Callable

from scorekeeper.rules.bid_whist import auction, drafts, play
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS, Direction, Hand, left_of
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games.editor import Step
from scorekeeper.table import Edit
from scorekeeper.ui.table.scorer import Scorer

NAME_FIRST = "tap the bidder’s name first"


class Taps:
    """Only a name moves the pad on to the next hand, so a late tap corrects the one before."""

    def __init__(self, scorer: Scorer[BidWhistGame]) -> None:
        self.scorer = scorer
        # By hand: the seat whose name was tapped, and how often the keyboard has passed.
        self._chosen: dict[int, int] = {}
        self._passes: Counter[int] = Counter()

    @property
    def bid_index(self) -> int:
        """The hand that the names and the bid keys are for."""
        return self.scorer.draft.index if self.scorer.draft else self.scorer.game.in_hand

    @property
    def speaker(self) -> int | None:
        contract = self.scorer.drafted.round_at(self.bid_index).contract
        return self._chosen.get(self.bid_index, contract.bidder if contract else None)

    @property
    def showing_result(self) -> bool:
        """The hand just scored stays until a name is tapped for the next."""
        return self.bid_index > 0 and not self.scorer.draft and self.speaker is None

    @property
    def index(self) -> int:
        """The hand that the board shows, and that the trump and tricks keys are for."""
        return self.bid_index - (1 if self.showing_result else 0)

    @property
    def hand(self) -> Hand:
        return self.scorer.drafted.round_at(self.index)

    def forget(self) -> None:
        self._chosen.clear()
        self._passes.clear()

    async def choose(self, seat: int) -> None:
        self._chosen = {self.bid_index: seat}
        if self.scorer.draft and (contract := self.hand.contract):
            await self._redraft(lambda hand: drafts.with_contract(hand, seat, contract.bid))

    async def bid(self, offer: Bid) -> None:
        index, seat = self.bid_index, self.speaker
        if seat is None:
            raise Refusal(NAME_FIRST)
        await self._enter(
            Step("bid", seat),
            lambda game: auction.bid(game, index, seat, offer),
            lambda hand: drafts.with_contract(hand, seat, offer),
        )

    async def all_pass(self) -> None:
        index = self.bid_index
        if not (self.showing_result and self.hand.thrown_in):
            await self._enter(
                Step("the throw-in"), lambda g: auction.all_pass(g, index), drafts.thrown_in
            )
            self.forget()

    async def name_trump(self, trump: Suit) -> None:
        index = self.index
        await self._enter(
            Step("trumps"),
            lambda game: play.name_trump(game, index, trump),
            lambda hand: drafts.with_trump(hand, trump),
        )

    async def name_direction(self, direction: Direction) -> None:
        index = self.index
        await self._enter(
            Step("high or low"),
            lambda game: play.name_direction(game, index, direction),
            lambda hand: drafts.with_direction(hand, direction),
        )

    async def take(self, tricks: int | None) -> None:
        index = self.index
        await self._enter(
            Step("the tricks"),
            lambda game: play.take(game, index, tricks),
            lambda hand: drafts.with_tricks(hand, tricks),
        )

    async def call_in_turn(self, offer: Bid | None) -> None:
        """For the keyboard, which goes round the table. No offer is a pass."""
        index, hand = self.bid_index, self.scorer.game.round_at(self.bid_index)
        in_turn = left_of(hand.contract.bidder if hand.contract else hand.dealer)
        seat = self._chosen.setdefault(index, in_turn)
        self._passes[index] += 0 if offer else 1
        if offer:
            await self.bid(offer)
        elif self._passes[index] >= SEATS and not hand.contract:
            await self.all_pass()
        self._chosen = {index: left_of(seat)}

    async def _enter(
        self, step: Step, edit: Edit[BidWhistGame], redraft: Callable[[Hand], Hand]
    ) -> None:
        if self.scorer.draft:
            await self._redraft(redraft)
        else:
            await self.scorer.enter(step, edit)

    async def _redraft(self, change: Callable[[Hand], Hand]) -> None:
        await self.scorer.redraft(lambda game, index: change(game.rounds[index]))

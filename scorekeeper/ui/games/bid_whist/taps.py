"""What each key of the pad does, and what one page has opened."""

from collections.abc import Callable
from dataclasses import dataclass

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction, drafts, play
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS, Direction, Hand, left_of
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games.editor import Step
from scorekeeper.table import Edit
from scorekeeper.ui.games.bid_whist.words import is_made
from scorekeeper.ui.table.taps import PadTaps


@dataclass
class HandChoices:
    """What one page has opened."""

    # The seat whose name was tapped. It matters only until there is a bid.
    speaker: int | None = None
    # For the keyboard: whose call it is, and how often it has passed.
    turn: int | None = None
    passes: int = 0
    is_typing: bool = False
    changing_the_result: bool = False
    counting_a_set: bool = False

    def give_the_turn(self, seat: int | None) -> None:
        self.speaker = seat
        self.turn = seat


class Taps(PadTaps[BidWhistGame, HandChoices]):
    """Every tap names its hand, so a late one can reach no other."""

    choices_type = HandChoices

    @property
    def point_of_play(self) -> tuple[object, ...]:
        return self.scorer.game.in_hand, self.scorer.game.players

    @property
    def index(self) -> int:
        """The hand that the keys are for."""
        if self.scorer.draft:
            return self.scorer.draft.index
        in_hand = self.scorer.game.in_hand
        return in_hand - 1 if self.choices.changing_the_result else in_hand

    @property
    def hand(self) -> Hand:
        return self.scorer.drafted.round_at(self.index)

    @property
    def speaker(self) -> int | None:
        """The name that is lit."""
        contract = self.hand.contract
        return contract.bidder if contract else self.choices.speaker

    def change_the_result(self) -> None:
        self.choices.changing_the_result = True

    def count_a_set(self, counting: bool) -> None:
        self.choices.counting_a_set = counting

    async def choose(self, index: int, seat: int) -> None:
        """A name takes any bid that stands. Before there is one, it can be tapped off again."""
        is_tapped_off = seat == self.speaker and not self.hand.contract
        self.choices.give_the_turn(None if is_tapped_off else seat)
        await self._enter(
            index,
            Step("the new bidder"),
            lambda game: auction.give_bid(game, index, seat),
            lambda hand: drafts.with_bidder(hand, seat),
        )

    async def bid(self, index: int, speaker: int, offer: Bid) -> None:
        def bidder(hand: Hand) -> int:
            """The stored one, since a name may have been tapped after this key was drawn."""
            return hand.contract.bidder if hand.contract else speaker

        await self._enter(
            index,
            Step("bid", speaker),
            lambda game: auction.bid(game, index, bidder(game.round_at(index)), offer),
            lambda hand: drafts.with_contract(hand, bidder(hand), offer),
        )

    async def all_pass(self, index: int) -> None:
        step = Step("the throw-in")
        await self._enter(index, step, lambda game: auction.all_pass(game, index), drafts.thrown_in)
        self.forget()

    async def name_trump(self, index: int, trump: Suit | None) -> None:
        await self._enter(
            index,
            Step("trumps" if trump else "clearing trumps"),
            lambda game: play.name_trump(game, index, trump),
            lambda hand: drafts.with_trump(hand, trump),
        )

    async def name_direction(self, index: int, direction: Direction | None) -> None:
        await self._enter(
            index,
            Step("high or low"),
            lambda game: play.name_direction(game, index, direction),
            lambda hand: drafts.with_direction(hand, direction),
        )

    async def take(self, index: int, tricks: int) -> None:
        await self._result(
            index,
            lambda game: play.take(game, index, tricks),
            lambda h: drafts.with_tricks(h, tricks),
        )

    async def concede(self, index: int) -> None:
        await self._result(
            index, lambda game: play.concede(game, index), lambda h: drafts.with_tricks(h, None)
        )

    async def go_set(self, index: int) -> None:
        rules = self.scorer.game.rules

        def keeping_any_count(hand: Hand) -> Hand:
            is_set = hand.scored and not hand.thrown_in and not is_made(rules, hand)
            return hand if is_set else drafts.set_with_no_count(hand)

        if rules.scores_their_books:
            self.count_a_set(True)
        else:
            await self._result(index, lambda game: play.go_set(game, index), keeping_any_count)

    async def call_in_turn(self, offer: Bid | None) -> None:
        """For the keyboard, which goes round the table. No offer is a pass."""
        index = self.index
        hand = self.hand
        choices = self.choices
        after_the_last = left_of(hand.contract.bidder if hand.contract else hand.dealer)
        seat = after_the_last if choices.turn is None else choices.turn
        if offer:
            await self.scorer.enter(
                Step("bid", seat), lambda game: auction.bid_in_turn(game, index, seat, offer)
            )
        else:
            choices.passes += 1
        if choices.passes >= SEATS and not self.hand.contract:
            await self.all_pass(index)
        choices.give_the_turn(left_of(seat))
        choices.is_typing = True

    async def _result(
        self, index: int, edit: Edit[BidWhistGame], change: Callable[[Hand], Hand]
    ) -> None:
        if self.choices.changing_the_result:
            hand = self.hand
            step = Step("the change of result")
            await self.scorer.enter(step, lambda g: mishaps.correct(g, index, hand, change(hand)))
            self.forget()
        else:
            await self._enter(index, Step("the result"), edit, change)
            self.count_a_set(False)

    async def _enter(
        self, index: int, step: Step, edit: Edit[BidWhistGame], change: Callable[[Hand], Hand]
    ) -> None:
        if not self.scorer.draft:
            await self.scorer.enter(step, edit)
        elif index == self.index:
            await self._redraft(change)
        else:
            raise Refusal(f"{self.scorer.game.round_label(self.index)} is being corrected")

    async def _redraft(self, change: Callable[[Hand], Hand]) -> None:
        await self.scorer.redraft(lambda game, index: change(game.rounds[index]))

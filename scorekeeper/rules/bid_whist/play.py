"""What is recorded once a bid stands."""

from dataclasses import replace

from scorekeeper.rules.bid_whist import drafts
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.refusal import Cause, Refusal, heed


def tricks_refusal(game: BidWhistGame, index: int) -> Refusal | None:
    if refusal := game.closed(index):
        return refusal
    return None if game.round_at(index).contract else Refusal(Cause.INCOMPLETE, "nobody has bid")


def take(game: BidWhistGame, index: int, tricks: int | None) -> BidWhistGame:
    """Scores the hand. No count of tricks means that the bidders conceded."""
    heed(tricks_refusal(game, index))
    return _write(game, index, drafts.with_tricks(game.round_at(index), tricks))


def trump_refusal(game: BidWhistGame, index: int) -> Refusal | None:
    if refusal := tricks_refusal(game, index):
        return refusal
    contract = game.round_at(index).contract
    if contract and contract.bid.strain == "no-trump":
        return Refusal(Cause.OUT_OF_RANGE, "the contract is no trump")
    return None


def name_trump(game: BidWhistGame, index: int, trump: Suit | None) -> BidWhistGame:
    heed(trump_refusal(game, index))
    return _write(game, index, drafts.with_trump(game.round_at(index), trump))


def change_dealer(game: BidWhistGame, index: int, dealer: int) -> BidWhistGame:
    heed(game.out_of_hand(index))
    hand = game.round_at(index)
    auction = hand.auction if hand.contract or dealer == hand.dealer else ()
    return _write(game, index, replace(hand, dealer=dealer, auction=auction))


def _write(game: BidWhistGame, index: int, hand: Hand) -> BidWhistGame:
    game.check_round(hand, whole=False)
    return game.with_round(index, hand)

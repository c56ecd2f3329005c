"""What is recorded once a bid stands."""

from dataclasses import replace

from scorekeeper.rules.bid_whist import drafts
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Direction, Hand
from scorekeeper.rules.bid_whist.legality import NEEDS_A_COUNT
from scorekeeper.rules.cards import Suit
from scorekeeper.rules.refusal import Refusal, raise_if


def play_refusal(game: BidWhistGame, index: int) -> Refusal | None:
    if refusal := game.in_hand_refusal(index):
        return refusal
    return None if game.round_at(index).contract else Refusal("nobody has bid")


def take(game: BidWhistGame, index: int, tricks: int) -> BidWhistGame:
    """Scores the hand by the bidders' tricks."""
    raise_if(play_refusal(game, index))
    return _write(game, index, drafts.with_tricks(game.round_at(index), tricks))


def go_set(game: BidWhistGame, index: int) -> BidWhistGame:
    raise_if(play_refusal(game, index))
    return _write(game, index, drafts.set_with_no_count(game.round_at(index)))


def concede(game: BidWhistGame, index: int) -> BidWhistGame:
    raise_if(play_refusal(game, index))
    if game.rules.scores_their_books:
        raise Refusal(NEEDS_A_COUNT)
    return _write(game, index, drafts.with_tricks(game.round_at(index), None))


def name_trump(game: BidWhistGame, index: int, trump: Suit | None) -> BidWhistGame:
    raise_if(play_refusal(game, index))
    return _write(game, index, drafts.with_trump(game.round_at(index), trump))


def name_direction(game: BidWhistGame, index: int, direction: Direction | None) -> BidWhistGame:
    raise_if(play_refusal(game, index))
    return _write(game, index, drafts.with_direction(game.round_at(index), direction))


def change_dealer(game: BidWhistGame, index: int, dealer: int) -> BidWhistGame:
    raise_if(game.in_hand_refusal(index))
    hand = game.round_at(index)
    if dealer == hand.dealer:
        return game
    return _write(game, index, replace(hand, dealer=dealer).with_calls_in_turn())


def _write(game: BidWhistGame, index: int, hand: Hand) -> BidWhistGame:
    if hand == game.round_at(index):
        return game
    written = game.with_round(index, hand.settled())
    written.check_round(index, whole=False)
    return written

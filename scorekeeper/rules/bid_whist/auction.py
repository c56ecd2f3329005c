"""The calls of a hand. Each `…_refusal` serves both the pad's keys and the edit itself."""

from dataclasses import replace

from scorekeeper.rules.bid_whist.contracts import Bid, beats, numbers
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Call, Contract, Hand
from scorekeeper.rules.bid_whist.legality import throw_in_refusal
from scorekeeper.rules.refusal import Refusal, RuledOut, raise_if


def bid_refusal(game: BidWhistGame, index: int, seat: int, offer: Bid) -> Refusal | None:
    if refusal := game.in_hand_refusal(index):
        return refusal
    if offer.number not in numbers(game.rules):
        return Refusal(f"{offer} is not a bid at this table")
    earlier = _bids_that_stand(game.round_at(index), seat, offer)
    if earlier and not beats(game.rules, offer, earlier[-1].bid):
        return RuledOut(f"a bid must beat {earlier[-1].bid}")
    return None


def bid(game: BidWhistGame, index: int, seat: int, offer: Bid) -> BidWhistGame:
    """Outbids another player, corrects this player's bid, or moves the standing bid to them."""
    raise_if(bid_refusal(game, index, seat, offer))
    hand = game.round_at(index)
    earlier = _bids_that_stand(hand, seat, offer)
    if earlier == hand.bids:
        hand = replace(hand, trump=None, direction=None)
    return game.with_round(index, hand.with_bids([*earlier, Contract(seat, offer)]).tidied())


def all_pass_refusal(game: BidWhistGame, index: int) -> Refusal | None:
    if refusal := game.in_hand_refusal(index):
        return refusal
    if contract := game.round_at(index).contract:
        return Refusal(f"{game.players[contract.bidder]} has bid")
    return throw_in_refusal(game.rules)


def all_pass(game: BidWhistGame, index: int) -> BidWhistGame:
    raise_if(all_pass_refusal(game, index))
    hand = game.round_at(index)
    passes = tuple(map(Call, hand.order))
    return game.with_round(index, replace(hand, auction=passes, thrown_in=True))


def _bids_that_stand(hand: Hand, seat: int, offer: Bid) -> list[Contract]:
    last = hand.contract
    replaces_the_last = last and (last.bidder == seat or last.bid == offer)
    return hand.bids[:-1] if replaces_the_last else hand.bids

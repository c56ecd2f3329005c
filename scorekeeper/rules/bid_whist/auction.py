"""The calls of a hand. Each `…_refusal` serves both the pad's keys and the edit itself."""

from dataclasses import replace

from scorekeeper.rules.bid_whist.contracts import Bid, beats, numbers
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS, Call, Contract, Hand
from scorekeeper.rules.bid_whist.legality import throw_in_refusal
from scorekeeper.rules.refusal import Cause, Refusal, heed


def give_floor(game: BidWhistGame, index: int, seat: int) -> BidWhistGame:
    """Makes `seat` the speaker, passing those skipped."""
    heed(game.out_of_hand(index))
    return game.with_round(index, _with_speaker(game.round_at(index), seat))


def bid_refusal(game: BidWhistGame, index: int, offer: Bid) -> Refusal | None:
    if refusal := game.out_of_hand(index):
        return refusal
    if offer.number not in numbers(game.rules):
        return Refusal(Cause.OUT_OF_RANGE, f"{offer} is not a bid at this table")
    standing = game.round_at(index).contract
    if standing and not beats(game.rules, offer, standing.bid):
        return Refusal(Cause.OUTBID, f"a bid must beat {standing.bid}")
    return None


def bid(game: BidWhistGame, index: int, seat: int, offer: Bid) -> BidWhistGame:
    heed(bid_refusal(game, index, offer))
    hand = _with_speaker(game.round_at(index), seat)
    auction = (*_calls(hand), Call(seat, offer))
    hand = replace(hand, auction=auction, contract=Contract(seat, offer), trump=None)
    return game.with_round(index, hand)


def pass_refusal(game: BidWhistGame, index: int, seat: int) -> Refusal | None:
    if refusal := game.out_of_hand(index):
        return refusal
    hand = game.round_at(index)
    if hand.contract and hand.contract.bidder == seat:
        return Refusal(Cause.OUT_OF_TURN, f"{game.players[seat]} has the contract")
    return throw_in_refusal(game.rules) if not hand.contract and seat == hand.dealer else None


def pass_(game: BidWhistGame, index: int, seat: int) -> BidWhistGame:
    heed(pass_refusal(game, index, seat))
    hand = _with_speaker(game.round_at(index), seat)
    thrown_in = not hand.contract and seat == hand.dealer
    auction = (*_calls(hand), Call(seat))
    return game.with_round(index, replace(hand, auction=auction, thrown_in=thrown_in))


def all_pass_refusal(game: BidWhistGame, index: int) -> Refusal | None:
    if refusal := game.out_of_hand(index):
        return refusal
    if contract := game.round_at(index).contract:
        return Refusal(Cause.OUT_OF_TURN, f"{game.players[contract.bidder]} has bid")
    return throw_in_refusal(game.rules)


def all_pass(game: BidWhistGame, index: int) -> BidWhistGame:
    heed(all_pass_refusal(game, index))
    return pass_(game, index, game.round_at(index).dealer)


def move_bid(game: BidWhistGame, index: int, seat: int) -> BidWhistGame:
    heed(game.closed(index))
    hand = game.round_at(index)
    if not hand.contract:
        raise Refusal(Cause.INCOMPLETE, "nobody has bid")
    moved = replace(hand, contract=replace(hand.contract, bidder=seat))
    return game.with_round(index, game.amended(hand, moved))


def _calls(hand: Hand) -> tuple[Call, ...]:
    if hand.contract and not hand.auction:
        return (Call(hand.contract.bidder, hand.contract.bid),)
    return hand.auction


def _with_speaker(hand: Hand, seat: int) -> Hand:
    if seat == hand.speaker:
        return hand
    if not hand.contract:
        # Going back to an earlier name takes the passes back; it must not throw the hand in.
        return replace(hand, auction=tuple(map(Call, hand.order[: hand.order.index(seat)])))
    skipped = ((hand.speaker + step) % SEATS for step in range((seat - hand.speaker) % SEATS))
    return replace(hand, auction=(*_calls(hand), *map(Call, skipped)))

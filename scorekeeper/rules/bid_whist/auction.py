"""The calls of a hand. Each `…_refusal` serves both the pad's keys and the edit itself."""

from dataclasses import replace

from scorekeeper.rules.bid_whist.contracts import Bid, beats, numbers
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Call, Contract, ending_in
from scorekeeper.rules.bid_whist.legality import throw_in_refusal
from scorekeeper.rules.refusal import Refusal, RuledOut, raise_if


def bid_refusal(game: BidWhistGame, index: int, offer: Bid) -> Refusal | None:
    if refusal := game.in_hand_refusal(index):
        return refusal
    if offer.number not in numbers(game.rules):
        return Refusal(f"{offer} is not a bid at this table")
    return None


def bid(game: BidWhistGame, index: int, seat: int, offer: Bid) -> BidWhistGame:
    """Makes it the contract. The bids of others that it beats stay before it, as the auction."""
    raise_if(bid_refusal(game, index, offer))
    hand = game.round_at(index)
    contract = Contract(seat, offer)
    if contract == hand.contract:
        return game.with_round(index, hand.settled())
    beaten = [
        made
        for made in hand.bids
        if made.bid.number in numbers(game.rules) and beats(game.rules, offer, made.bid)
    ]
    bids = ending_in(beaten, contract)
    if bids[:-1] == hand.bids:
        # Any trumps were the outbid player's.
        hand = replace(hand, trump=None, direction=None)
    return game.with_round(index, hand.with_bids(bids).tidied())


def bid_in_turn(game: BidWhistGame, index: int, seat: int, offer: Bid) -> BidWhistGame:
    """For calls that go round the table, where no name is chosen: it must beat anyone else's."""
    raise_if(bid_refusal(game, index, offer))
    standing = game.round_at(index).contract
    if standing and standing.bidder != seat and not beats(game.rules, offer, standing.bid):
        raise RuledOut(f"a bid must beat {standing.bid}")
    return bid(game, index, seat, offer)


def give_bid(game: BidWhistGame, index: int, seat: int) -> BidWhistGame:
    """Gives the standing bid, if there is one, to another player."""
    raise_if(game.in_hand_refusal(index))
    hand = game.round_at(index)
    if not hand.contract or hand.contract.bidder == seat:
        return game
    called = hand if hand.auction else hand.with_calls_in_turn()
    return game.with_round(index, replace(called, contract=Contract(seat, hand.contract.bid)))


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

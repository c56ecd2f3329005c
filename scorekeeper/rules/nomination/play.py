"""The taps of a round. Each `…_refusal` serves both the pad's keys and the edit itself."""

from dataclasses import replace

from scorekeeper.rules.nomination.forced_bids import drawn_bids
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.legality import bids_refusal
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.schedule import Trump
from scorekeeper.rules.refusal import Cause, Refusal, heed
from scorekeeper.rules.words import count


def bid_refusal(game: NominationGame, index: int, seat: int, tricks: int) -> Refusal | None:
    if refusal := game.out_of_hand(index):
        return refusal
    record = game.round_at(index)
    if refusal := _entry_refusal(record, seat, tricks):
        return refusal
    if record.deal.kind == "forced-bid" and record.begun and not record.by_hand:
        return Refusal(Cause.SLIPS, "the slips are drawn")
    restricted = record.deal.kind == "normal" and game.rules.last_bidder_rule
    if restricted and seat == record.dealer and any(s != seat for s in record.yet_to_bid):
        return Refusal(Cause.OUT_OF_TURN, "the dealer bids last")
    return bids_refusal(record.with_bid(seat, tricks), game.rules)


def bid(game: NominationGame, index: int, seat: int, tricks: int) -> NominationGame:
    heed(bid_refusal(game, index, seat, tricks))
    record = game.round_at(index).with_bid(seat, tricks)
    return game.with_round(index, replace(record, by_hand=record.deal.kind == "forced-bid"))


def draw(game: NominationGame, index: int) -> NominationGame:
    heed(game.out_of_hand(index))
    record = game.round_at(index)
    if record.deal.kind != "forced-bid":
        raise Refusal(Cause.SLIPS, "this is not a Forced Bid round")
    if not record.yet_to_bid:
        return game
    bids = drawn_bids(record, game.seed, index)
    return game.with_round(index, replace(record, bids=bids, by_hand=False))


def tricks_refusal(game: NominationGame, index: int, seat: int, tricks: int) -> Refusal | None:
    if refusal := game.closed(index):
        return refusal
    record = game.round_at(index)
    if record.yet_to_bid:
        return Refusal(Cause.OUT_OF_TURN, "the bids come first")
    return _entry_refusal(record, seat, tricks)


def win(game: NominationGame, index: int, seat: int, tricks: int) -> NominationGame:
    heed(tricks_refusal(game, index, seat, tricks))
    return game.with_round(index, game.round_at(index).with_tricks(seat, tricks))


def redeal(
    game: NominationGame, index: int, dealer: int, cards: int, trump: Trump
) -> NominationGame:
    """Records how the round in hand was really dealt."""
    heed(game.out_of_hand(index))
    record = game.round_at(index)
    heed(_entry_refusal(record, dealer, 0))
    first = replace(record, first=dealer).order[1]
    record = replace(record, first=first, deal=replace(record.deal, cards=cards, trump=trump))
    game.check_round(record, whole=False)
    return game.with_round(index, record.with_zeros())


def _entry_refusal(record: Round, seat: int, tricks: int) -> Refusal | None:
    if seat not in record.order:
        return Refusal(Cause.SEATS, "that player is not in this round")
    if not 0 <= tricks <= record.deal.cards:
        return Refusal(Cause.OUT_OF_RANGE, f"this round has {count(record.deal.cards, 'trick')}")
    return None

"""The taps of a round. Each `…_refusal` serves both the pad's keys and the edit itself."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from scorekeeper.rules.nomination.forced_bids import drawn_bids, with_slip
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.legality import bids_refusal
from scorekeeper.rules.nomination.round import Round, left_of
from scorekeeper.rules.nomination.schedule import Trump
from scorekeeper.rules.nomination.scoring import points
from scorekeeper.rules.refusal import Refusal, raise_if
from scorekeeper.rules.words import count


class Phase(Enum):
    """How far the round in hand has got."""

    DEALING = auto()
    BIDDING = auto()
    PLAY = auto()


def phase(game: NominationGame, *, opened: bool) -> Phase:
    """`opened` says that the table has started a round in which nothing is written yet."""
    record = game.round_at(game.in_hand)
    opens_itself = game.in_hand == 0 and record.deal.kind == "normal"
    if not (record.begun or opened or opens_itself):
        return Phase.DEALING
    return Phase.BIDDING if record.yet_to_bid else Phase.PLAY


def bid_refusal(game: NominationGame, index: int, seat: int, tricks: int) -> Refusal | None:
    if refusal := game.in_hand_refusal(index):
        return refusal
    record = game.round_at(index)
    if refusal := _bidder_refusal(record, seat, tricks):
        return refusal
    waits = seat == record.dealer and any(other != seat for other in record.yet_to_bid)
    if waits and game.rules.restricts_last_bidder(record.deal):
        return Refusal("the dealer bids last")
    return bids_refusal(_with_bid(record, seat, tricks), game.rules)


def bid(game: NominationGame, index: int, seat: int, tricks: int) -> NominationGame:
    raise_if(bid_refusal(game, index, seat, tricks))
    return game.with_round(index, _with_bid(game.round_at(index), seat, tricks))


def with_bids(record: Round, bids: Mapping[int, int]) -> Round:
    """With these seats' bids changed, whether or not the set is then legal."""
    for seat, tricks in bids.items():
        raise_if(_bidder_refusal(record, seat, tricks))
        record = _with_bid(record, seat, tricks)
    return record


def with_corrected_bid(record: Round, seat: int, tricks: int) -> Round:
    """A correction can change even slips that the app drew."""
    changed = with_bids(replace(record, by_hand=True), {seat: tricks})
    return replace(changed, by_hand=record.by_hand)


def change_bids(game: NominationGame, index: int, bids: Mapping[int, int]) -> NominationGame:
    """Several at once, so that a bid can move between two players in either order."""
    raise_if(game.in_hand_refusal(index))
    record = with_bids(game.round_at(index), bids)
    raise_if(bids_refusal(record, game.rules))
    return game.with_round(index, record)


def slips_are_drawn(record: Round) -> bool:
    return record.deal.kind == "forced-bid" and record.begun and not record.by_hand


def draw(game: NominationGame, index: int) -> NominationGame:
    raise_if(game.in_hand_refusal(index))
    record = game.round_at(index)
    if record.deal.kind != "forced-bid":
        raise Refusal("this is not a Forced Bid round")
    if not record.yet_to_bid:
        return game
    bids = drawn_bids(record, game.seed, index)
    return game.with_round(index, replace(record, bids=bids, by_hand=False))


def win(game: NominationGame, index: int, seat: int, tricks: int) -> NominationGame:
    raise_if(_play_refusal(game, index) or _entry_refusal(game.round_at(index), seat, tricks))
    return game.with_round(index, game.round_at(index).with_tricks(seat, tricks))


def rest_made_it_refusal(game: NominationGame, index: int) -> Refusal | None:
    if refusal := game.in_hand_refusal(index) or _play_refusal(game, index):
        return refusal
    record = game.round_at(index)
    if record.deal.kind == "misere":
        return Refusal("Misère has no bids")
    bid = sum(record.bids[seat] or 0 for seat in record.yet_to_count)
    left = record.deal.cards - record.trick_total
    if left < 0:
        return Refusal("too many tricks are entered")
    return None if bid == left else Refusal(f"the rest bid {bid} for {count(left, 'trick')}")


def rest_made_it(game: NominationGame, index: int) -> NominationGame:
    """Everyone with no tricks entered won what they bid."""
    raise_if(rest_made_it_refusal(game, index))
    record = game.round_at(index)
    entries = zip(record.bids, record.tricks, strict=True)
    tricks = tuple(bid if won is None else won for bid, won in entries)
    return game.with_round(index, replace(record, tricks=tricks))


def points_so_far(game: NominationGame, record: Round, seat: int) -> int:
    """What the tricks entered for a seat would score, with its adjustment."""
    earned = points(game.rules, record.deal.cards, record.bids[seat], record.tricks[seat] or 0)
    return earned + record.adjustment(seat).points


def redeal(
    game: NominationGame, index: int, dealer: int, cards: int, trump: Trump
) -> NominationGame:
    """Records how the round in hand was really dealt."""
    raise_if(game.in_hand_refusal(index))
    record = game.round_at(index)
    raise_if(_entry_refusal(record, dealer, 0))
    first = left_of(dealer, record.circle, record.absent)
    record = replace(record, first=first, deal=replace(record.deal, cards=cards, trump=trump))
    redealt = game.with_round(index, record.with_zeros())
    redealt.check_round(index, whole=False)
    return redealt


def _with_bid(record: Round, seat: int, tricks: int) -> Round:
    if record.deal.kind == "forced-bid":
        return replace(with_slip(record, seat, tricks), by_hand=True)
    return record.with_bid(seat, tricks)


def _play_refusal(game: NominationGame, index: int) -> Refusal | None:
    if refusal := game.entry_refusal(index):
        return refusal
    return Refusal("the bids come first") if game.round_at(index).yet_to_bid else None


def _bidder_refusal(record: Round, seat: int, tricks: int) -> Refusal | None:
    if slips_are_drawn(record):
        return Refusal("the slips are drawn")
    return _entry_refusal(record, seat, tricks)


def _entry_refusal(record: Round, seat: int, tricks: int) -> Refusal | None:
    if seat not in record.order:
        return Refusal("that player is not in this round")
    if not 0 <= tricks <= record.deal.cards:
        return Refusal(f"this round has {count(record.deal.cards, 'trick')}")
    return None

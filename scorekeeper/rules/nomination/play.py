"""The taps of a round. Each `…_refusal` serves both the pad's keys and the edit itself."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from scorekeeper.rules.nomination.forced_bids import drawn_bids, slips_refusal
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.legality import bids_refusal
from scorekeeper.rules.nomination.round import Round, left_of
from scorekeeper.rules.nomination.schedule import Trump
from scorekeeper.rules.refusal import Refusal, raise_if
from scorekeeper.rules.words import count

DEALER_BIDS_LAST = "the dealer bids last"


class Phase(Enum):
    """The four steps of a round."""

    DEAL = auto()
    BID = auto()
    PLAY = auto()
    COUNT = auto()


def phase(record: Round, opened: Phase | None = None) -> Phase:
    """The step that the table has `opened`, if the entries allow it, or else what they imply."""
    if record.yet_to_bid:
        return Phase.BID if record.begun or opened is Phase.BID else Phase.DEAL
    if opened in (Phase.PLAY, Phase.COUNT):
        return opened
    if record.yet_to_count != record.order:
        return Phase.COUNT
    return Phase.PLAY if record.begun else Phase.DEAL


def dealer_waits(game: NominationGame, record: Round, seat: int) -> bool:
    is_early = seat == record.dealer and any(other != seat for other in record.yet_to_bid)
    return is_early and game.rules.restricts_last_bidder(record.deal)


def bid_refusal(game: NominationGame, index: int, seat: int, tricks: int) -> Refusal | None:
    if refusal := game.in_hand_refusal(index):
        return refusal
    record = game.round_at(index)
    if refusal := _bidder_refusal(record, seat, tricks):
        return refusal
    if dealer_waits(game, record, seat):
        return Refusal(DEALER_BIDS_LAST)
    return bids_refusal(_with_bid(record, seat, tricks), game.rules)


def bid(game: NominationGame, index: int, seat: int, tricks: int) -> NominationGame:
    raise_if(bid_refusal(game, index, seat, tricks))
    return game.with_round(index, _with_bid(game.round_at(index), seat, tricks))


def with_corrected_bid(record: Round, seat: int, tricks: int) -> Round:
    """Whether or not the bids are then legal. It can change even slips that the app drew."""
    raise_if(_entry_refusal(record, seat, tricks))
    return record.with_bid(seat, tricks)


def is_slip_taken(record: Round, seat: int, slip: int) -> bool:
    """Whether others have been given every such paper slip."""
    return record.by_hand and bool(slips_refusal(record.with_bid(seat, slip)))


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


@dataclass(frozen=True)
class FoldedSlips:
    """The drawn slips of one round that their players have yet to open."""

    index: int
    # By name, since the seats can be put in another order meanwhile.
    players: frozenset[str]

    def __call__(self, game: NominationGame) -> NominationGame:
        """The game without them. Once a trick is counted, nothing is hidden."""
        if game.over or game.in_hand != self.index:
            return game
        record = game.round_at(self.index)
        if not slips_are_drawn(record) or record.yet_to_count != record.order:
            return game
        held = zip(game.players, record.bids, strict=True)
        bids = tuple(None if name in self.players else bid for name, bid in held)
        return (
            game if bids == record.bids else game.with_round(self.index, replace(record, bids=bids))
        )


def put_slips_back(game: NominationGame, index: int) -> NominationGame:
    """For paper slips that were begun by mistake."""
    raise_if(game.in_hand_refusal(index))
    record = game.round_at(index)
    if not (record.by_hand and record.yet_to_bid):
        return game
    return game.with_round(index, replace(record, bids=(None,) * len(record.bids), by_hand=False))


def win(game: NominationGame, index: int, seat: int, tricks: int) -> NominationGame:
    raise_if(_play_refusal(game, index) or _entry_refusal(game.round_at(index), seat, tricks))
    return game.with_round(index, game.round_at(index).with_tricks(seat, tricks))


def rest_made_it_refusal(game: NominationGame, index: int) -> Refusal | None:
    if refusal := _play_refusal(game, index):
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
        return replace(record.with_bid(seat, tricks), by_hand=True)
    return record.with_bid(seat, tricks)


def _play_refusal(game: NominationGame, index: int) -> Refusal | None:
    if refusal := game.in_hand_refusal(index):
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

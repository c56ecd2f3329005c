"""Whether a hand's record could have happened."""

from itertools import pairwise

from scorekeeper.rules.bid_whist.contracts import TRICKS, beats, numbers
from scorekeeper.rules.bid_whist.hand import SEATS, Contract, Hand
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.refusal import Cause, Refusal, check_range, heed


def auction_fits(hand: Hand, rules: Rules) -> bool:
    """Whether the calls rise and end in the hand's contract. No auction at all also fits."""
    bids = [Contract(call.seat, call.bid) for call in hand.auction if call.bid]
    return not hand.auction or (
        all(call.seat in range(SEATS) for call in hand.auction)
        and all(made.bid.number in numbers(rules) for made in bids)
        and all(beats(rules, later.bid, earlier.bid) for earlier, later in pairwise(bids))
        and (bids[-1] if bids else None) == hand.contract
    )


def throw_in_refusal(rules: Rules) -> Refusal | None:
    if rules.all_pass == "dealer-must-bid":
        return Refusal(Cause.HOUSE_RULE, "the dealer must bid")
    return None


def check_hand(hand: Hand, rules: Rules, *, whole: bool) -> None:
    check_range("the dealer’s seat", hand.dealer, range(SEATS))
    hand.check_adjustments()
    if hand.contract:
        check_range("the bidder’s seat", hand.contract.bidder, range(SEATS))
        check_range("the bid", hand.contract.bid.number, numbers(rules))
        if hand.thrown_in:
            raise Refusal(Cause.OUT_OF_TURN, "a hand that was thrown in has no bid")
        if hand.trump and hand.contract.bid.strain == "no-trump":
            raise Refusal(Cause.OUT_OF_RANGE, "no trump has no trump suit")
    elif hand.trump or hand.conceded or hand.tricks is not None:
        raise Refusal(Cause.INCOMPLETE, "nobody has bid")
    if hand.thrown_in:
        heed(throw_in_refusal(rules))
    if hand.tricks is not None:
        check_range("tricks", hand.tricks, range(TRICKS + 1))
        if hand.conceded:
            raise Refusal(Cause.MISCOUNT, "a conceded hand has no trick count")
    if not auction_fits(hand, rules):
        raise Refusal(Cause.OUTBID, "the auction does not lead to the contract")
    if whole and not hand.scored:
        missing = "the tricks are missing" if hand.contract else "nobody has bid"
        raise Refusal(Cause.INCOMPLETE, missing)

"""Whether a hand's record could have happened."""

from itertools import pairwise

from scorekeeper.rules.bid_whist.contracts import ANY_BID, TOP_BID, beats, numbers
from scorekeeper.rules.bid_whist.hand import SEATS, Hand
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.refusal import Refusal, check_range, raise_if

NEEDS_A_COUNT = "these rules score the opponents’ books, so a set needs its tricks"
_NO_DIRECTION = "only no trump has a direction, and only with the rule no_trump_low"


def auction_fits(hand: Hand, rules: Rules) -> bool:
    """Whether the calls rise and end in the hand's contract. No auction at all also fits."""
    if not hand.auction:
        return True
    bids = hand.bids if hand.scored else hand.settled().bids
    allowed = ANY_BID if hand.let_stand else numbers(rules)
    return (
        all(call.seat in range(SEATS) for call in hand.auction)
        and all(made.bid.number in allowed for made in bids)
        and all(beats(rules, later.bid, earlier.bid) for earlier, later in pairwise(bids))
        and (bids[-1] if bids else None) == hand.contract
    )


def throw_in_refusal(rules: Rules) -> Refusal | None:
    return Refusal("the dealer must bid") if rules.all_pass == "dealer-must-bid" else None


def house_rule_refusal(hand: Hand, rules: Rules) -> Refusal | None:
    """For what another table would allow."""
    if hand.thrown_in:
        return throw_in_refusal(rules)
    if hand.contract and (number := hand.contract.bid.number) not in numbers(rules):
        return Refusal(f"the bid must be from {rules.min_bid} to {TOP_BID}, not {number}")
    if hand.direction and not rules.no_trump_low:
        return Refusal(_NO_DIRECTION)
    return None


def check_hand(hand: Hand, rules: Rules, *, whole: bool) -> None:
    check_range("the dealer’s seat", hand.dealer, range(SEATS))
    hand.check_adjustments()
    if not hand.let_stand:
        raise_if(house_rule_refusal(hand, rules))
    if hand.contract:
        check_range("the bidder’s seat", hand.contract.bidder, range(SEATS))
        check_range("the bid", hand.contract.bid.number, ANY_BID)
        no_trump = hand.contract.bid.strain == "no-trump"
        if hand.thrown_in:
            raise Refusal("a hand that was thrown in has no bid")
        if hand.trump and no_trump:
            raise Refusal("no trump has no trump suit")
        if hand.direction and not no_trump:
            raise Refusal(_NO_DIRECTION)
    elif (
        hand.trump
        or hand.direction
        or hand.conceded
        or hand.uncounted_set
        or hand.tricks is not None
    ):
        raise Refusal("nobody has bid")
    if hand.tricks is not None:
        check_range("tricks", hand.tricks, range(rules.tricks_played + 1))
        if hand.conceded:
            raise Refusal("a conceded hand has no trick count")
    if hand.uncounted_set and (hand.conceded or hand.tricks is not None):
        raise Refusal("set is for a hand with no other result")
    if hand.uncounted_set and rules.scores_their_books:
        raise Refusal(NEEDS_A_COUNT)
    if not auction_fits(hand, rules):
        raise Refusal("the auction does not lead to the contract")
    if whole and not hand.scored:
        raise Refusal("the tricks are missing" if hand.contract else "nobody has bid")

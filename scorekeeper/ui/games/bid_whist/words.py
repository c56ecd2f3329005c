"""A Bid Whist hand in words."""

from scorekeeper.rules.bid_whist.contracts import Bid, Strain, as_called
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.bid_whist.scoring import boston, makes
from scorekeeper.ui.wording import SUIT_MARKS

_SHORT_STRAINS: dict[Strain, str] = {"downtown": "down", "uptown": "up", "no-trump": "NT"}
_HIGH = "A K Q J 10 … 2"


def short_bid(bid: Bid) -> str:
    return f"{bid.number} {_SHORT_STRAINS[bid.strain]}"


def trump_mark(hand: Hand) -> str:
    return SUIT_MARKS[hand.trump] if hand.trump else ""


def contract_name(hand: Hand) -> str:
    return f"{hand.contract.bid} {hand.direction or ''}".strip() if hand.contract else ""


def verdict(rules: Rules, hand: Hand) -> str:
    return "made" if hand.contract and makes(rules, hand.contract.bid, hand.tricks) else "set"


def result(rules: Rules, hand: Hand) -> str:
    if not hand.contract:
        return "All passed"
    if hand.tricks is None:
        return "conceded" if hand.conceded else "set"
    return f"{as_called(rules, hand.tricks)}, {verdict(rules, hand)}" + (
        "" if boston(rules, hand) is None else ", Boston"
    )


def ranking(rules: Rules, strain: Strain, *, low: bool = False) -> str:
    """From the highest card."""
    downwards = "A 2 3 4 … K" if rules.downtown_ace == "high" else "2 3 4 … Q K A"
    if strain == "no-trump":
        return f"{downwards if low else _HIGH}. A joker never wins"
    return f"Big joker, little joker, {downwards if strain == 'downtown' else _HIGH}"

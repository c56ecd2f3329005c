"""A Bid Whist hand in words. Bids count books, so results do too."""

from scorekeeper.rules.bid_whist.contracts import Bid, Strain, as_called, books, their_books
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.bid_whist.scoring import boston, makes
from scorekeeper.rules.words import count
from scorekeeper.ui.wording import SUIT_MARKS

SHORT_STRAINS: dict[Strain, str] = {"downtown": "down", "uptown": "up", "no-trump": "NT"}
_JOKERS = "big joker", "little joker"
_HIGH = "A K Q J 10 … 2"


def short_bid(bid: Bid) -> str:
    return f"{bid.number} {SHORT_STRAINS[bid.strain]}"


def trump_mark(hand: Hand) -> str:
    return SUIT_MARKS[hand.trump] if hand.trump else ""


def contract_name(hand: Hand) -> str:
    return f"{hand.contract.bid} {hand.direction or ''}".strip() if hand.contract else ""


def is_made(rules: Rules, hand: Hand) -> bool:
    return bool(hand.contract and makes(rules, hand.contract.bid, hand.tricks))


def result(rules: Rules, hand: Hand) -> str:
    if not hand.contract:
        return "All passed"
    if hand.tricks is None:
        return "conceded" if hand.conceded else "set"
    swept = boston(rules, hand) is not None
    if is_made(rules, hand):
        return f"made {books(rules, hand.tricks)}" + (", a Boston" if swept else "")
    if swept and not hand.tricks:
        return "set, by a Boston"
    return f"set with {count(as_called(rules, hand.tricks), 'trick')}"


def result_key(rules: Rules, bid: Bid, tricks: int | None) -> str:
    """What is tapped for a result. No count of tricks is a set."""
    if tricks is None:
        return "Set"
    if not makes(rules, bid, tricks):
        took, worth = their_count(rules, tricks)
        return f"They took {took}, {worth}".removesuffix(", ")
    return "Boston" if tricks == rules.tricks_played else f"Made {books(rules, tricks)}"


def their_count(rules: Rules, tricks: int) -> tuple[str, str]:
    """What the opponents took when the bidders took `tricks`, and what that comes to."""
    theirs = their_books(rules, tricks)
    worth = count(theirs, "book") if theirs else "no books"
    if not tricks:
        worth = f"Boston, {theirs}" if rules.scores_their_books else "Boston"
    elif not rules.scores_their_books:
        worth = ""
    return count(rules.tricks_played - tricks, "trick"), worth


def best_to_worst(rules: Rules, strain: Strain, *, low: bool = False) -> list[str]:
    downwards = "A 2 3 4 … K" if rules.downtown_ace == "high" else "2 3 4 … Q K A"
    cards = (downwards if low or strain == "downtown" else _HIGH).split()
    return cards if strain == "no-trump" else [*_JOKERS, *cards]


def ranking(rules: Rules, strain: Strain, *, low: bool = False) -> str:
    cards = best_to_worst(rules, strain, low=low)
    ranks = "\u00a0".join(card for card in cards if card not in _JOKERS)
    in_order = ", ".join([*(card for card in cards if card in _JOKERS), ranks])
    jokers = ". A joker never wins" if strain == "no-trump" else ""
    return f"Best to worst: {in_order}{jokers}"


def which_cards_win(rules: Rules, strain: Strain, *, low: bool = False) -> str:
    if not low and strain != "downtown":
        return "high cards win"
    return "ace, then low wins" if rules.downtown_ace == "high" else "low cards win"

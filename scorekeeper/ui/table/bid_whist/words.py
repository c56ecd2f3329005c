"""A Bid Whist hand in words."""

from scorekeeper.rules.bid_whist.contracts import Bid, counted, needed, to_set
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Contract, Hand
from scorekeeper.rules.bid_whist.scoring import makes
from scorekeeper.rules.words import count

_SHORT_STRAINS = {"downtown": "down", "uptown": "up", "no-trump": "NT"}


def short_bid(bid: Bid) -> str:
    return f"{bid.number} {_SHORT_STRAINS[bid.strain]}"


def hand_title(game: BidWhistGame, hand: Hand) -> str:
    if hand.contract:
        return f"{game.players[hand.contract.bidder]} · {hand.contract.bid}"
    return "Thrown in" if hand.thrown_in else f"{game.players[hand.speaker]} to bid or pass"


def result(game: BidWhistGame, hand: Hand) -> str:
    if not hand.contract:
        return "All passed"
    if hand.tricks is None:
        return "Conceded, set"
    verdict = "made" if makes(game.rules, hand.contract.bid, hand.tricks) else "set"
    boston = "" if hand.boston is None else ", Boston!"
    return f"{count(counted(game.rules, hand.tricks), 'trick')}, {verdict}{boston}"


def needs(game: BidWhistGame, contract: Contract) -> str:
    rules = game.rules
    setting = to_set(rules, contract.bid)
    tricks = f"{counted(rules, needed(rules, contract.bid))} tricks"
    kitty = " with the kitty" if rules.kitty_counts else ""
    return f"need {tricks}{kitty} · {f'set if they lose {setting}' if setting else 'can’t be made'}"

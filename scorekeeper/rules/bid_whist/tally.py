"""One player's counts in one game, for the statistics."""

from collections import Counter

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.scoring import makes


def tally(game: BidWhistGame, seat: int) -> Counter[str]:
    """A contract is its bidder's; a Boston is both partners'."""
    counts: Counter[str] = Counter()
    for hand in game.rounds[: len(game.standing.lines)]:
        counts["hands"] += not hand.thrown_in
        counts["bostons"] += hand.boston == seat % 2
        if hand.contract and hand.contract.bidder == seat:
            bid = hand.contract.bid
            for group in ("bids", str(bid.number), bid.strain):
                counts[group] += 1
                counts[f"{group} made"] += makes(game.rules, bid, hand.tricks)
    return +counts

"""One player's counts in one game, for the statistics."""

from collections.abc import Iterable

from scorekeeper.rules.game import Tally
from scorekeeper.rules.nomination.round import Round


def tally(scored: Iterable[Round], seat: int) -> Tally:
    """A Forced Bid is not among their bids, but it is part of a run. Misère is in neither."""
    with_a_bid = [record for record in scored if record.bids[seat] is not None]
    chosen = [record for record in with_a_bid if record.deal.kind == "normal"]
    run = 0
    longest_run = 0
    for record in with_a_bid:
        run = run + 1 if record.made(seat) else 0
        longest_run = max(longest_run, run)
    return Tally(len(chosen), sum(record.made(seat) for record in chosen), longest_run)

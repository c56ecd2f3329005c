"""One player's counts in one game, for the statistics."""

from collections.abc import Iterable

from scorekeeper.rules.game import Tally
from scorekeeper.rules.nomination.round import Round


def tally(scored: Iterable[Round], seat: int) -> Tally:
    """A Forced Bid is not among their bids, but it is part of a run."""
    bids = made = run = longest_run = 0
    for record in scored:
        if record.bids[seat] is None:
            continue
        chosen = record.deal.kind == "normal"
        exact = record.made(seat)
        bids = bids + chosen
        made = made + (chosen and exact)
        run = run + 1 if exact else 0
        longest_run = max(longest_run, run)
    return Tally(bids, made, longest_run)

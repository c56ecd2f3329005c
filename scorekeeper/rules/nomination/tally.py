"""One player's counts in one game, for the statistics."""

from collections import Counter
from collections.abc import Iterable

from scorekeeper.rules.game import Tally
from scorekeeper.rules.nomination.round import Round


def tally(scored: Iterable[Round], seat: int) -> Tally:
    """Misère and Forced Bid are counted apart. A missed Forced Bid breaks a run."""
    marks: list[str] = []
    run = longest_run = clean_miseres = 0
    for record in scored:
        bid, won = record.bids[seat], record.tricks[seat]
        if won is None:
            continue
        if bid is None:
            marks += ["misere", *["misere tricks"] * won]
            clean_miseres += 0 if won else 1
            continue
        if record.deal.kind == "forced-bid":
            groups = ["forced"]
        else:
            groups = ["bids", str(record.deal.cards)]
            if seat == record.dealer:
                groups.append("last")
            if bid != won:
                marks.append("over" if bid > won else "under")
            run += 1
        marks += groups
        if bid == won:
            marks += [f"{group} made" for group in groups]
            longest_run = max(longest_run, run)
        else:
            run = 0
    return Tally(Counter(marks), longest_run, clean_miseres)

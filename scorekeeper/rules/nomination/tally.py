"""One player's counts in one game, for the statistics."""

from collections import Counter

from scorekeeper.rules.nomination.game import NominationGame


def tally(game: NominationGame, seat: int) -> Counter[str]:
    """Misère and Forced Bid are counted apart, and neither extends nor breaks a run."""
    counts: Counter[str] = Counter()
    run = 0
    for record in game.rounds[: game.in_hand]:
        bid, won = record.bids[seat], record.tricks[seat]
        if won is None:
            continue
        made = bid == won
        if bid is None:
            counts["misere"] += 1
            counts["misere tricks"] += won
        elif record.deal.kind == "forced-bid":
            counts["forced"] += 1
            counts["forced made"] += made
        else:
            for group in ("bids", str(record.deal.cards), *["last"] * (seat == record.dealer)):
                counts[group] += 1
                counts[f"{group} made"] += made
            counts["over"] += bid > won
            counts["under"] += bid < won
            run = run + 1 if made else 0
            counts["run"] = max(counts["run"], run)
    return +counts

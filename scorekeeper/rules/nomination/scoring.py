"""Points for a round."""

from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.round import Round


def points(rules: Rules, bid: int | None, won: int) -> int:
    """`bid` is None in Misère."""
    if bid is None:
        return -rules.misere_penalty * won
    if bid == won:
        return won + rules.bonus
    return {"tricks": won, "zero": 0, "minus-difference": -abs(bid - won)}[rules.miss]


def round_points(rules: Rules, record: Round) -> list[int]:
    earned = [
        0 if won is None else points(rules, bid, won)
        for bid, won in zip(record.bids, record.tricks, strict=True)
    ]
    for adjustment in record.adjustments:
        earned[adjustment.column] += adjustment.points
    return earned

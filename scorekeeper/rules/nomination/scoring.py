"""Points for a round."""

from collections.abc import Iterable, Iterator

from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.round import Round


def points(rules: Rules, cards: int, bid: int | None, won: int) -> int:
    """Before any streak or adjustment. `bid` is None in Misère."""
    if bid is None:
        return -rules.misere_penalty * won
    if bid != won:
        return _missed(rules, bid, won) * rules.miss_per_trick - rules.miss_penalty
    if bid:
        return rules.bonus + rules.per_trick * won
    bonus = rules.bonus if rules.zero_bonus is None else rules.zero_bonus
    return bonus + cards if rules.zero_adds_cards else bonus


def earnings(rules: Rules, seats: int, records: Iterable[Round]) -> Iterator[list[int]]:
    """Each seat's points in each of these scored rounds, with streaks."""
    # Bids made running count up from zero, and bids missed running count down.
    runs = [0] * seats
    for record in records:
        cards = record.deal.cards
        earned = [
            0 if won is None else points(rules, cards, bid, won)
            for bid, won in zip(record.bids, record.tricks, strict=True)
        ]
        if rules.streak and cards > 1 and record.deal.kind == "normal":
            for seat in record.order:
                made = record.made(seat)
                runs[seat] = max(runs[seat], 0) + 1 if made else min(runs[seat], 0) - 1
                if abs(runs[seat]) == rules.streak:
                    earned[seat] += rules.streak_bonus if made else -rules.streak_penalty
                    runs[seat] = 0
        yield earned


def _missed(rules: Rules, bid: int, won: int) -> int:
    match rules.miss:
        case "tricks":
            return won
        case "zero":
            return 0
        case "minus-difference":
            return -abs(bid - won)
        case "minus-bid":
            return -bid
        case "minus-tricks":
            return -won

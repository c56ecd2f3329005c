"""What it would take for the lead to change in the last round."""

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.scoring import points
from scorekeeper.rules.words import listed

_MOST_NAMED = 2


def outlook(game: NominationGame) -> str | None:
    """Only where it is short, and true however the round is bid and played."""
    rules, standing = game.rules, game.standing
    if game.in_hand != game.length - 1 or not standing.lines or len(standing.leaders) > 1:
        return None
    deal = game.round_at(game.in_hand).deal
    if deal.kind != "normal" or (rules.streak and deal.cards > 1):
        return None
    counts = range(deal.cards + 1)
    made = [points(rules, deal.cards, bid, bid) for bid in counts]
    missed = [points(rules, deal.cards, b, won) for b in counts for won in counts if b != won]
    (leader,) = standing.leaders
    gaps = {
        game.players[seat]: standing.totals[leader] - standing.totals[seat]
        for seat in game.seated
        if seat != leader
    }
    if min(gaps.values()) > max(made + missed) - min(made + missed):
        return f"{game.players[leader]} cannot be caught"
    close = [name for name, gap in gaps.items() if gap < min(made) - max(missed)]
    if 0 < len(close) <= _MOST_NAMED:
        return f"If {game.players[leader]} misses, {listed(close, 'or')} passes by making the bid"
    return None

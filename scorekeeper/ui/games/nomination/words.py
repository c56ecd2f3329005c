"""A Nomination Whist round in words."""

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.schedule import Deal, Special, Trump
from scorekeeper.rules.nomination.scoring import points
from scorekeeper.rules.words import count
from scorekeeper.ui.parts.headline import Headline
from scorekeeper.ui.wording import SUIT_MARKS, signed

TRUMP_NAMES: dict[Trump, str] = {
    "hearts": "Hearts",
    "clubs": "Clubs",
    "diamonds": "Diamonds",
    "spades": "Spades",
    "none": "No trumps",
    "turned": "Turned card",
}
TRUMP_MARKS = {**SUIT_MARKS, "none": "NT", "turned": "?"}
SPECIAL_NAMES: dict[Special, str] = {
    "no-trumps": "No Trumps",
    "misere": "Misère",
    "forced-bid": "Forced Bid",
}


def special_name(deal: Deal) -> str:
    return "" if deal.kind == "normal" else SPECIAL_NAMES[deal.kind]


def deal_title(deal: Deal) -> str:
    return " · ".join(
        filter(None, (special_name(deal), count(deal.cards, "card"), TRUMP_NAMES[deal.trump]))
    )


def headline(game: NominationGame, record: Round, phase: Phase) -> Headline:
    if phase is Phase.DEAL:
        return Headline(f"{{}} deals {record.deal.cards}", record.dealer)
    if phase is Phase.COUNT:
        return Headline("Tricks won")
    if record.deal.kind == "misere":
        return Headline(f"Avoid tricks: each costs {game.rules.misere_penalty}")
    if not record.yet_to_bid:
        return Headline("{} leads", record.first)
    if record.deal.kind != "forced-bid":
        return Headline("{} to bid", record.yet_to_bid[0])
    on_paper = record.by_hand or (phase is Phase.BID and not record.begun)
    return Headline("{}’s slip" if on_paper else "{} draws…", record.yet_to_bid[0])


def bids_balance(record: Round) -> tuple[str, str]:
    """How the bids stand to the cards, as a figure and its meaning."""
    spare = record.deal.cards - record.bid_total
    if spare < 0:
        return str(-spare), "over"
    return str(spare), "under" if spare and not record.yet_to_bid else "spare"


def tricks_balance(record: Round) -> tuple[str, str]:
    left = record.deal.cards - record.trick_total
    return str(abs(left)), "too many" if left < 0 else "to go"


def why_points(game: NominationGame, index: int, seat: int) -> str:
    """For a scored round."""
    record, rules = game.rounds[index], game.rules
    bid, won = record.bids[seat], record.tricks[seat] or 0
    earned, adjusted = points(rules, record.deal.cards, bid, won), record.adjusted_by(seat)
    if bid is None:
        said = f"took {count(won, 'trick')}" if won else "took no tricks"
    elif bid == won:
        said = f"made {bid}"
    else:
        said = f"bid {bid}, won {won}"
    extras = {
        "streak": game.standing.lines[index].points[seat] - earned - adjusted,
        "penalty" if adjusted < 0 else "bonus": adjusted,
    }
    also = [f"{what} {signed(n)}" for what, n in extras.items() if n]
    bonus = earned - won * rules.per_trick
    if bid == won and bonus and not also:
        also = [f"and {bonus} bonus"]
    return ", ".join([said, *also])

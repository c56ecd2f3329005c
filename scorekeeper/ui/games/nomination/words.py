"""A Nomination Whist round in words."""

from typing import NamedTuple

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.schedule import Deal, Special, Trump
from scorekeeper.rules.nomination.scoring import points
from scorekeeper.rules.words import count
from scorekeeper.ui.parts.headline import Headline
from scorekeeper.ui.wording import SUIT_MARKS, dotted, signed

TRUMP_NAMES: dict[Trump, str] = {
    "hearts": "Hearts",
    "clubs": "Clubs",
    "diamonds": "Diamonds",
    "spades": "Spades",
    "none": "No trumps",
    "turned": "Turned card",
}
TRUMP_MARKS = {**SUIT_MARKS, "none": "NT", "turned": "?"}
LAST_ROUND = "Last round"
SPECIAL_NAMES: dict[Special, str] = {
    "no-trumps": "No Trumps",
    "misere": "Misère",
    "forced-bid": "Forced Bid",
}


class Announcement(NamedTuple):
    """A round that is out of the ordinary."""

    name: str
    rule: str


class Balance(NamedTuple):
    """How the bids or the tricks stand to the cards."""

    figure: str
    meaning: str
    said: str


def announcement(game: NominationGame, index: int) -> Announcement | None:
    deal = game.round_at(index).deal
    if deal.kind == "misere":
        rule = f"No bids. Every trick costs {game.rules.misere_penalty}."
        return Announcement(special_name(deal), rule)
    if deal.kind == "forced-bid":
        return Announcement(special_name(deal), "Your bid is the slip you draw.")
    if index and index == game.length - 1:
        return Announcement(LAST_ROUND, "Then the highest total wins.")
    # Where no round has trumps, that is no news.
    if deal.trump == "none" and any(each.trump != "none" for each in game.rules.schedule):
        return Announcement(SPECIAL_NAMES["no-trumps"], "Highest of the suit led wins.")
    return None


def special_name(deal: Deal) -> str:
    return "" if deal.kind == "normal" else SPECIAL_NAMES[deal.kind]


def short_deal(deal: Deal) -> str:
    mark = "" if deal.trump == "turned" else TRUMP_MARKS[deal.trump]
    return special_name(deal) or f"{deal.cards}{mark}"


def deal_title(deal: Deal) -> str:
    return dotted(special_name(deal), count(deal.cards, "card"), TRUMP_NAMES[deal.trump])


def headline(game: NominationGame, record: Round, phase: Phase) -> Headline:
    if phase is Phase.DEAL:
        return Headline(f"{{}} deals {count(record.deal.cards, 'card')}", record.dealer)
    if phase is Phase.COUNT:
        return Headline("Tricks won")
    if record.deal.kind == "misere":
        return Headline(f"Avoid tricks: each costs {game.rules.misere_penalty}")
    if not record.yet_to_bid:
        return Headline("{} plays first", record.first)
    if record.deal.kind != "forced-bid":
        return Headline("{} to bid", record.yet_to_bid[0])
    on_paper = record.by_hand or (phase is Phase.BID and not record.begun)
    return Headline("{}’s slip", record.yet_to_bid[0]) if on_paper else Headline("Open your slips")


def bids_of_cards(record: Round) -> str:
    return f"{record.bid_total} bid of {record.deal.cards}"


def bids_balance(record: Round) -> Balance:
    so_far = bids_of_cards(record)
    if record.yet_to_bid:
        return Balance(str(record.bid_total), f"bid of {record.deal.cards}", so_far)
    over = record.bid_total - record.deal.cards
    verdict = "Even"
    if over:
        verdict = f"{over} over" if over > 0 else f"{-over} under"
    return Balance(verdict, so_far, f"{verdict}, {so_far}")


def tricks_balance(record: Round) -> Balance:
    left = record.deal.cards - record.trick_total
    meaning = "too many" if left < 0 else "to go"
    return Balance(str(abs(left)), meaning, f"{abs(left)} {meaning}")


def why_points(game: NominationGame, index: int, seat: int) -> str:
    """For a scored round."""
    record = game.rounds[index]
    rules = game.rules
    bid = record.bids[seat]
    won = record.tricks[seat] or 0
    earned = points(rules, record.deal.cards, bid, won)
    adjusted = record.adjusted_by(seat)
    if bid is None:
        said = f"took {count(won, 'trick')}" if won else "took no tricks"
    else:
        said = f"bid {bid}, won {won}"
    extras = {
        "streak": game.standing.lines[index].points[seat] - earned - adjusted,
        "penalty" if adjusted < 0 else "bonus": adjusted,
    }
    also = [f"{what} {signed(n)}" for what, n in extras.items() if n]
    return ", ".join([said, *also])

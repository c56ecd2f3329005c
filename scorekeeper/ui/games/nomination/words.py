"""A Nomination Whist round in words."""

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.schedule import Deal, Special, Trump
from scorekeeper.rules.words import count
from scorekeeper.ui.wording import SUIT_MARKS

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


def who_deals(game: NominationGame, record: Round) -> str:
    what = special_name(record.deal) or TRUMP_NAMES[record.deal.trump]
    return f"{game.players[record.dealer]} deals {record.deal.cards} · {what}"


def bids_so_far(game: NominationGame, record: Round) -> str:
    if record.deal.kind == "misere":
        return f"Lose every trick: −{game.rules.misere_penalty} each"
    return (
        f"{record.bid_total} bid for {record.deal.cards}"
        if record.begun
        else who_deals(game, record)
    )


def over_or_under(record: Round) -> str:
    if record.deal.kind == "misere" or record.yet_to_bid:
        return ""
    over = record.bid_total - record.deal.cards
    if not over:
        return "level"
    return f"{over} over" if over > 0 else f"{-over} under"


def tricks_to_place(record: Round) -> str:
    left = record.deal.cards - record.trick_total
    if left < 0:
        return f"{-left} too many"
    return f"{left} still to place" if left else "All placed"


def result(record: Round, seat: int) -> str:
    bid, won = record.bids[seat], record.tricks[seat] or 0
    if bid is None:
        return count(won, "trick") if won else "no tricks"
    return f"made {bid}" if bid == won else f"bid {bid}, won {won}"

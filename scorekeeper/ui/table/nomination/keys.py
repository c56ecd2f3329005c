"""What each player's row says and offers, for bids, for tricks and in a correction."""

from collections.abc import Callable

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.forced_bids import SLIPS
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.scoring import points
from scorekeeper.rules.refusal import Cause
from scorekeeper.ui import theme
from scorekeeper.ui.parts.keys import Key, Look
from scorekeeper.ui.table.nomination.rows import PlayerRow
from scorekeeper.ui.visit import Do
from scorekeeper.ui.wording import number, signed

# Called with the round's index, the seat and the number on the key.
Press = Callable[[int, int, int], object]


def bid_row(
    game: NominationGame, index: int, record: Round, seat: int, press: Press, *, draft: bool
) -> PlayerRow:
    name, forced = game.players[seat], record.deal.kind == "forced-bid"
    lit = record.yet_to_bid[:1] == (seat,) and not forced
    keys, remark = [], ""
    for bid in range((max(SLIPS[len(record.order)]) if forced else record.deal.cards) + 1):
        refusal = None if draft else play.bid_refusal(game, index, seat, bid)
        look: Look = "ready" if lit else "quiet"
        if record.bids[seat] == bid:
            look = "chosen"
        elif refusal and refusal.cause is Cause.LAST_BIDDER:
            look, remark = "struck", f"Can’t bid {bid}: {refusal.reason}" if lit else ""
        elif refusal:
            look = "off"
        barred = refusal.reason if refusal else None
        keys.append(Key(str(bid), f"{name} bids {bid}", Do(press, index, seat, bid), look, barred))
    note = "dealer" if seat == record.dealer else "bids first" if seat == record.first else ""
    if draft:
        return PlayerRow(name, note, "", tuple(keys), theme.DRAFT_ROW, theme.BID)
    return PlayerRow(name, note, remark, tuple(keys), theme.BID_ROW, theme.BID, lit)


def trick_row(
    game: NominationGame, index: int, record: Round, seat: int, press: Press, *, draft: bool
) -> PlayerRow:
    name, bid, won = game.players[seat], record.bids[seat], record.tricks[seat]
    keys = tuple(
        Key(
            str(tricks),
            f"{name} won {tricks}",
            Do(press, index, seat, tricks),
            "chosen" if tricks == won else "ready" if won is None else "quiet",
            underlined=tricks == bid,
        )
        for tricks in range(record.deal.cards + 1)
    )
    remark = ""
    if won is not None:
        earned = points(game.rules, bid, won) + record.adjustment(seat).points
        remark = f"made it {signed(earned)}" if record.made(seat) else f"scores {number(earned)}"
    colours = (theme.DRAFT_ROW, theme.DRAFT) if draft else (theme.TRICK_ROW, theme.TRICK)
    return PlayerRow(name, "" if bid is None else f"bid {bid}", remark, keys, *colours)


def bids_status(game: NominationGame, record: Round) -> str:
    cards, total = record.deal.cards, record.bid_total
    if not record.yet_to_bid:
        return f"Bids total {total} of {cards}"
    if record.deal.kind == "forced-bid":
        return "Drew on paper? Tap each player’s slip"
    so_far = f" · {total} of {cards} bid so far" if record.begun else ""
    return f"{game.players[record.yet_to_bid[0]]} to bid{so_far}"


def tricks_status(record: Round) -> str:
    cards, total = record.deal.cards, record.trick_total
    if total > cards:
        return f"{total} of {cards}: recount"
    return f"{cards - total} still to place" if total < cards else "Every trick is placed"

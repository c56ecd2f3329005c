"""Whether a round's record could have happened."""

from scorekeeper.rules.game import PAST_TOTALS
from scorekeeper.rules.nomination.forced_bids import slips_refusal
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.refusal import Refusal, RuledOut, check_range, raise_if
from scorekeeper.rules.words import count

AT_THE_TABLE = range(2, 11)


def check_players(players: int) -> None:
    if players not in AT_THE_TABLE:
        raise Refusal(f"this game needs {AT_THE_TABLE[0]} to {AT_THE_TABLE[-1]} players")


def why_barred(record: Round) -> str:
    return f"bids would total {record.deal.cards}"


def last_bidder_refusal(record: Round, rules: Rules) -> Refusal | None:
    adds_up = record.bid_total == record.deal.cards and not record.yet_to_bid
    if adds_up and rules.restricts_last_bidder(record.deal):
        return RuledOut(why_barred(record))
    return None


def bids_refusal(record: Round, rules: Rules) -> Refusal | None:
    """What forbids these bids as a set."""
    if record.deal.kind == "misere":
        has_bids = any(bid is not None for bid in record.bids)
        return Refusal("Misère has no bids") if has_bids else None
    if record.deal.kind == "forced-bid":
        return slips_refusal(record)
    return None if record.let_stand else last_bidder_refusal(record, rules)


def check_round(record: Round, rules: Rules, players: tuple[str, ...], *, whole: bool) -> None:
    _check_seats(record, players)
    record.deal.check(len(record.order), rules.packs)
    record.check_adjustments()
    for start in record.starts:
        check_range("a starting total", start.total, PAST_TOTALS)
    cards = record.deal.cards
    if record.yet_to_bid and (whole or record.trick_total):
        raise Refusal(f"{players[record.yet_to_bid[0]]} has no bid")
    if whole and not record.scored:
        dealt = f"{count(cards, 'card')} {'was' if cards == 1 else 'were'} dealt"
        raise Refusal(f"tricks total {record.trick_total}, but {dealt}")
    for what, entries in (("bid", record.bids), ("tricks", record.tricks)):
        for seat, entry in enumerate(entries):
            if entry and not 0 <= entry <= cards:
                check_range(f"{players[seat]}’s {what}", entry, range(cards + 1))
    raise_if(bids_refusal(record, rules))


def _check_seats(record: Round, players: tuple[str, ...]) -> None:
    seats = range(len(players))
    for what, entries in (("bids", record.bids), ("tricks", record.tricks)):
        if len(entries) != len(players):
            raise Refusal(f"{what} has {len(entries)} entries for {len(seats)} seats")
    check_range("the first bidder’s seat", record.first, seats)
    for seat in record.absent:
        check_range("an absent seat", seat, seats)
        if (record.bids[seat], record.tricks[seat]) != (None, None) or seat == record.first:
            raise Refusal(f"{players[seat]} is not in this round")
    check_players(len(record.order))


def barred_bid(record: Round, rules: Rules, seat: int) -> int | None:
    """The one bid that the others' forbid this player, once all of theirs are in."""
    if any(other != seat for other in record.yet_to_bid):
        return None
    level = record.deal.cards - record.bid_total + (record.bids[seat] or 0)
    return level if level >= 0 and rules.restricts_last_bidder(record.deal) else None

"""Whether a round's record could have happened."""

from scorekeeper.rules.nomination.forced_bids import slips_refusal
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.refusal import Cause, Refusal, check_range, heed
from scorekeeper.rules.words import count

AT_THE_TABLE = range(2, 8)


def check_players(players: int) -> None:
    if players not in AT_THE_TABLE:
        raise Refusal(
            Cause.SEATS, f"Nomination Whist needs {AT_THE_TABLE[0]} to {AT_THE_TABLE[-1]} players"
        )


def bids_refusal(record: Round, rules: Rules) -> Refusal | None:
    """What forbids these bids as a set."""
    if record.deal.kind == "misere":
        bid = any(bid is not None for bid in record.bids)
        return Refusal(Cause.OUT_OF_TURN, "Misère has no bids") if bid else None
    if record.deal.kind == "forced-bid":
        return slips_refusal(record)
    if rules.last_bidder_rule and record.bid_total == record.deal.cards and not record.yet_to_bid:
        return Refusal(Cause.LAST_BIDDER, f"bids would total {record.deal.cards}")
    return None


def check_round(record: Round, rules: Rules, players: tuple[str, ...], *, whole: bool) -> None:
    _check_seats(record, players)
    record.deal.check(len(record.order))
    record.check_adjustments()
    cards = record.deal.cards
    if (whole or record.trick_total) and record.yet_to_bid:
        raise Refusal(Cause.INCOMPLETE, f"{players[record.yet_to_bid[0]]} has no bid")
    if whole and not record.scored:
        dealt = f"{count(cards, 'card')} {'was' if cards == 1 else 'were'} dealt"
        raise Refusal(Cause.MISCOUNT, f"tricks total {record.trick_total}, but {dealt}")
    for what, entries in (("bid", record.bids), ("tricks", record.tricks)):
        for name, entry in zip(players, entries, strict=True):
            if entry is not None and not 0 <= entry <= cards:
                check_range(f"{name}’s {what}", entry, range(cards + 1))
    heed(bids_refusal(record, rules))


def _check_seats(record: Round, players: tuple[str, ...]) -> None:
    seats = range(len(players))
    for what, entries in (("bids", record.bids), ("tricks", record.tricks)):
        if len(entries) != len(players):
            raise Refusal(Cause.SEATS, f"{what} has {len(entries)} entries for {len(seats)} seats")
    check_range("the first bidder’s seat", record.first, seats)
    for seat in record.absent:
        check_range("an absent seat", seat, seats)
        written = (record.bids[seat], record.tricks[seat]) != (None, None)
        if written or seat == record.first or record.adjustment(seat).points:
            raise Refusal(Cause.SEATS, f"{players[seat]} is not in this round")
    check_players(len(record.order))

"""One player's number line, for bidding or for counting."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.forced_bids import SLIPS
from scorekeeper.rules.nomination.legality import barred_bid, why_barred
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.rules.nomination.round import Round
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.taps import Taps
from scorekeeper.ui.parts.keys import Key


class NumberLines:
    """Makes the keys for the round that the pad is on."""

    def __init__(self, taps: Taps, slots: int) -> None:
        self.taps = taps
        self.slots = slots
        self.game = taps.scorer.game
        self.index = taps.index
        self.record = taps.record
        self.bidding = taps.phase is Phase.BID
        self.correcting = bool(taps.scorer.draft)
        self.turns = taps.choices.turns

    def barred(self, seat: int) -> int | None:
        is_last = self.bidding and seat == self.record.dealer
        return barred_bid(self.record, self.game.rules, seat) if is_last else None

    def keys(self, seat: int) -> tuple[Key, ...]:
        """Where the numbers do not fit, the last key turns the line to the others."""
        numbers = _numbers(self.record, bidding=self.bidding)
        entry = (self.record.bids if self.bidding else self.record.tricks)[seat]
        if len(numbers) <= self.slots:
            return self._keys(seat, numbers)
        each = self.slots - 1
        pages = [numbers[at : at + each] for at in range(0, len(numbers), each)]
        page = self.turns.get(seat, (entry or 0) // each) % len(pages)
        following = pages[(page + 1) % len(pages)][0]
        more = Key(
            f"{following}+" if following else "‹ 0",
            f"More for {self.game.players[seat]}",
            Do(self.taps.turn_line, seat, page + 1),
            "solid" if self.bidding else "quiet",
            size=scale.LARGE_TEXT,
            repeats=True,
        )
        blanks = [Key()] * (each - len(pages[page]))
        return *self._keys(seat, pages[page]), *blanks, more

    def _keys(self, seat: int, numbers: Sequence[int]) -> tuple[Key, ...]:
        if not self.bidding:
            return tuple(self._tricks_key(seat, won) for won in numbers)
        barred = self.barred(seat)
        waiting = self._why_wait(seat)
        keys = []
        for bid in numbers:
            press = Do(self.taps.bid, self.index, seat, bid)
            key = Key(str(bid), f"{self.game.players[seat]} bids {bid}", press, "solid")
            if self.record.deal.kind == "forced-bid" and bid not in SLIPS[len(self.record.order)]:
                key = Key()
            elif bid == self.record.bids[seat]:
                key = replace(key, look="lit", chosen=True, size=scale.FIGURE)
            elif bid == barred:
                # In a correction it can be the first of two changes.
                reason = None if self.correcting else why_barred(self.record)
                key = replace(key, look="struck", barred=reason)
            elif waiting:
                key = replace(key, look="off", barred=waiting)
            keys.append(key)
        return tuple(keys)

    def _why_wait(self, seat: int) -> str | None:
        waits = not self.correcting and play.dealer_waits(self.game, self.record, seat)
        return play.DEALER_BIDS_LAST if waits else None

    def _tricks_key(self, seat: int, won: int) -> Key:
        name = f"{self.game.players[seat]} won {won}"
        press = Do(self.taps.win, self.index, seat, won)
        if won == self.record.tricks[seat]:
            return Key(str(won), name, press, "entered", chosen=True, size=scale.FIGURE)
        return Key(str(won), name, press, "ringed" if won == self.record.bids[seat] else "quiet")


def _numbers(record: Round, *, bidding: bool) -> range:
    if bidding and record.deal.kind == "forced-bid":
        return range(max(SLIPS[len(record.order)]) + 1)
    return range(record.deal.cards + 1)

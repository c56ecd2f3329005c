"""The keys of one row, in each phase."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.forced_bids import SLIPS
from scorekeeper.rules.nomination.legality import barred_bid, why_barred
from scorekeeper.ui import theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.slots import BID_SPAN, Numbers, around_the_bid, counting_up
from scorekeeper.ui.games.nomination.taps import Entering, Taps
from scorekeeper.ui.parts.keys import Key, KeyLook

_SMALL, _ENTERED, _HUGE = 28, 54, 76
_FIRST_SLIP, _NEXT_SLIP = 400, 600


class RowKeys:
    """Makes one player's keys for the round that the pad is on."""

    def __init__(self, taps: Taps, seat: int) -> None:
        self.taps, self.seat = taps, seat
        self.game, self.index, self.record = taps.scorer.game, taps.index, taps.record
        self.name = self.game.players[seat]
        self.barred_bid = barred_bid(self.record, self.game.rules, seat)
        self._likely = self.record.deal.cards // len(self.record.order)

    def numbers(self, entering: Entering) -> Sequence[int]:
        if entering == "bids" and self.record.deal.kind == "forced-bid":
            return sorted(set(SLIPS[len(self.record.order)]))
        return range(self.record.deal.cards + 1)

    def bid_slots(self, slots: int) -> Numbers:
        return counting_up(self.numbers("bids"), slots, self._likely, self.barred_bid)

    def trick_slots(self, slots: int) -> Numbers:
        bid, touched = self.record.bids[self.seat], self.taps.choices.touched.get(self.seat)
        if bid is None:
            return counting_up(self.numbers("won"), slots, self._likely)
        return around_the_bid(bid, self.record.deal.cards, slots, touched)

    def bids(self, slots: int, look: KeyLook, *, in_a_row: bool = True) -> tuple[Key, ...]:
        numbers, waiting = self.bid_slots(slots), self._why_wait()
        keys = [
            Key() if bid is None else self._bid_key(bid, slot if in_a_row else None, look, waiting)
            for slot, bid in enumerate(numbers)
        ]
        return self._with_more(keys, numbers, "bids", "off" if waiting else look)

    def tricks(self, slots: int) -> tuple[Key, ...]:
        numbers, keys = self.trick_slots(slots), list[Key]()
        for slot, won in enumerate(numbers):
            if won is None:
                keys.append(Key())
            elif slot and won == numbers[slot - 1]:
                keys[-1] = replace(keys[-1], span=BID_SPAN)
            else:
                keys.append(self._trick_key(won))
        return self._with_more(keys, numbers, "won", "quiet")

    def the_rest(self, entering: Entering, shown: Numbers) -> list[Key]:
        rest = [number for number in self.numbers(entering) if number not in shown]
        if entering == "bids":
            return [self._bid_key(bid, None, "on paper", None) for bid in rest]
        return [self._trick_key(won, from_more=True) for won in rest]

    def _why_wait(self) -> str | None:
        """Why this player may not bid at all yet."""
        if (
            self.taps.phase is not play.Phase.BIDDING
            or self.barred_bid is not None
            or self.seat != self.record.dealer
        ):
            return None
        refusal = play.bid_refusal(self.game, self.index, self.seat, self.numbers("bids")[0])
        return refusal.reason if refusal else None

    def _bid_key(self, bid: int, slot: int | None, look: KeyLook, waiting: str | None) -> Key:
        key = Key(
            str(bid),
            f"{self.name} bids {bid}",
            Do(self.taps.bid, self.index, self.seat, bid, slot),
            look,
            size=_SMALL,
        )
        if bid == self.record.bids[self.seat]:
            return replace(key, look="lit", chosen=True, size=_ENTERED)
        if bid == self.barred_bid:
            # Once all have bid, it can be the first of two changes.
            first_of_two = self.taps.phase is play.Phase.PLAY
            return replace(
                key,
                look="struck",
                barred=None if first_of_two else why_barred(self.record),
            )
        return replace(key, look="off", barred=waiting) if waiting else key

    def _trick_key(self, won: int, *, from_more: bool = False) -> Key:
        record, seat = self.record, self.seat
        key = Key(
            str(won),
            f"{self.name} won {won}",
            Do(self.taps.win, self.index, seat, won, from_more),
            "on paper" if from_more else "quiet",
            size=_SMALL,
        )
        if won == record.bids[seat]:
            turn = _FIRST_SLIP + _NEXT_SLIP * record.present.index(seat)
            key = replace(
                key, look="lit", size=_HUGE, turns_over=turn if self.taps.choices.just_drawn else 0
            )
        if won == record.tricks[seat]:
            key = replace(
                key,
                look="entered",
                chosen=True,
                ground=theme.DRAFT if self.taps.scorer.draft else None,
            )
        return key

    def _with_more(
        self, keys: list[Key], shown: Numbers, entering: Entering, look: KeyLook
    ) -> tuple[Key, ...]:
        if set(self.numbers(entering)) <= set(shown):
            return tuple(keys)
        more = Key("…", f"More for {self.name}", Do(self.taps.open_more, self.seat, entering), look)
        entry = (self.record.bids if entering == "bids" else self.record.tricks)[self.seat]
        if entry is not None and entry not in shown:
            more = replace(
                more,
                face=str(entry),
                look="lit" if entering == "bids" else "entered",
                chosen=True,
                size=_ENTERED,
            )
        return (*keys[:-1], more)

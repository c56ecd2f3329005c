"""What each Bid Whist key says and offers."""

from dataclasses import dataclass

from scorekeeper.rules.bid_whist import auction, drafts, play
from scorekeeper.rules.bid_whist.contracts import (
    STRAINS,
    TRICKS,
    Bid,
    counted,
    numbers,
    strain_rank,
    to_set,
)
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Contract, Hand
from scorekeeper.rules.bid_whist.scoring import makes, points
from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.refusal import Cause, Refusal
from scorekeeper.ui.parts.keys import Key, Look
from scorekeeper.ui.table.bid_whist.taps import Taps
from scorekeeper.ui.table.bid_whist.words import short_bid
from scorekeeper.ui.visit import Do
from scorekeeper.ui.wording import SUIT_MARKS, short_names, signed


@dataclass(frozen=True)
class Keys:
    game: BidWhistGame
    index: int
    hand: Hand
    taps: Taps
    draft: bool

    def seats(self, letters: int) -> tuple[Key, ...]:
        names = short_names(self.game.players, letters)
        return tuple(self._seat(seat, names[seat]) for seat in self.hand.order)

    def bids(self) -> list[tuple[Key, ...]]:
        """A line a strain, the lowest first."""
        rules = self.game.rules
        strains = sorted(STRAINS, key=lambda strain: strain_rank(rules, strain))
        return [tuple(self._bid(Bid(n, strain)) for n in numbers(rules)) for strain in strains]

    def passes(self) -> tuple[Key, ...]:
        game, index, hand, taps = self.game, self.index, self.hand, self.taps
        if self.draft:
            concede = Do(taps.redraft, drafts.with_tricks, None)
            throw_in = Do(taps.redraft, drafts.thrown_in)
            return (
                _key("Conceded", "Conceded", concede, None, chosen=hand.conceded),
                _key("All passed", "All passed", throw_in, None, chosen=hand.thrown_in),
            )
        refusal = auction.pass_refusal(game, index, hand.speaker)
        speaker = short_names(game.players, 12)[hand.speaker]
        pass_ = _key(
            "Pass" if refusal else f"{speaker} passes", "Pass", Do(taps.pass_, index), refusal
        )
        if hand.contract:
            look: Look = "chosen" if taps.moving == index else "quiet"
            return pass_, Key(
                "Move the bid", "Move the bid", Do(taps.move_bid, index), look, size=20
            )
        refusal = auction.all_pass_refusal(game, index)
        return pass_, _key("All passed", "All passed", Do(taps.all_pass, index), refusal)

    def suits(self) -> tuple[Key, ...]:
        refusal = None if self.draft else play.trump_refusal(self.game, self.index)
        keys = []
        for suit in SUITS:
            named = self.hand.trump != suit
            press = Do(self.taps.trump, self.index, suit, named)
            if self.draft:
                press = Do(self.taps.redraft, drafts.with_trump, suit if named else None)
            look: Look = "off" if refusal else "quiet" if named else "chosen"
            barred = refusal.reason if refusal else None
            name = f"{suit.title()} are trumps"
            keys.append(Key(SUIT_MARKS[suit], name, press, look, barred))
        return tuple(keys)

    def tricks(self) -> tuple[Key, ...]:
        return tuple(map(self._took, range(TRICKS + 1)))

    @property
    def _contract(self) -> Contract:
        """The hand's, or the one that a correction starts from if it was thrown in."""
        lowest = Bid(self.game.rules.min_bid, "uptown")
        return self.hand.contract or Contract(self.hand.order[0], lowest)

    def _seat(self, seat: int, face: str) -> Key:
        hand, name = self.hand, self.game.players[seat]
        bidder = bool(hand.contract and hand.contract.bidder == seat)
        if self.draft:
            press = Do(self.taps.redraft, drafts.with_contract, seat, self._contract.bid)
            look: Look = "chosen" if bidder else "ready"
            return Key(face, f"{name} to speak", press, look, None, "bidder" * bidder, size=20)
        call = hand.last_call(seat)
        caption = "dealer" if seat == hand.dealer else ""
        if call:
            caption = short_bid(call.bid) if call.bid else "passed"
        press = Do(self.taps.seat, self.index, seat)
        if self.taps.moving == self.index:
            return Key(face, f"Move the bid to {name}", press, "ready", None, caption, size=20)
        refusal = self.game.out_of_hand(self.index)
        settled = refusal or (hand.all_have_spoken and hand.contract)
        speaking = seat == hand.speaker and not (settled and (refusal or bidder))
        if speaking:
            caption = "may bid again" if settled else "to speak"
        look = "chosen" if speaking and not settled else "quiet"
        barred = refusal.reason if refusal else None
        return Key(face, f"{name} to speak", press, look, barred, caption, size=20)

    def _bid(self, offer: Bid) -> Key:
        caption = "" if to_set(self.game.rules, offer) else "always set"
        standing = bool(self.hand.contract and self.hand.contract.bid == offer)
        if self.draft:
            press = Do(self.taps.redraft, drafts.with_contract, self._contract.bidder, offer)
            return _key(short_bid(offer), f"Bid {offer}", press, None, standing, caption)
        refusal = auction.bid_refusal(self.game, self.index, offer)
        press = Do(self.taps.bid, self.index, offer)
        return _key(short_bid(offer), f"Bid {offer}", press, refusal, standing, caption)

    def _took(self, tricks: int) -> Key:
        rules, caption = self.game.rules, ""
        if contract := self.hand.contract:
            won = signed(points(rules, contract.bid, tricks)[0])
            made = makes(rules, contract.bid, tricks)
            caption = won if made else "set" if won == "0" else f"set {won}"
            caption = f"Boston {caption}" if tricks == TRICKS else caption
        refusal = None if self.draft else play.tricks_refusal(self.game, self.index)
        press = Do(self.taps.take, self.index, tricks)
        if self.draft:
            press = Do(self.taps.redraft, drafts.with_tricks, tricks)
        called = counted(rules, tricks)
        face, name = f"{called}–{TRICKS - tricks}", f"Took {called} tricks"
        return _key(face, name, press, refusal, self.hand.tricks == tricks, caption)


def _key(
    face: str,
    name: str,
    press: Do,
    refusal: Refusal | None,
    chosen: bool = False,
    caption: str = "",
) -> Key:
    look: Look = "chosen" if chosen else "ready"
    if refusal and not chosen:
        look = "struck" if refusal.cause is Cause.OUTBID else "off"
    return Key(face, name, press, look, refusal.reason if refusal else None, caption, size=22)

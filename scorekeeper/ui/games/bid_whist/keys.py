"""The lines of keys on the Bid Whist pad."""

from dataclasses import replace

from scorekeeper.rules.bid_whist import auction, play
from scorekeeper.rules.bid_whist.contracts import (
    STRAINS,
    Bid,
    as_called,
    numbers,
    strain_rank,
    to_set,
)
from scorekeeper.rules.bid_whist.hand import DIRECTIONS, side_of
from scorekeeper.rules.bid_whist.scoring import makes, points
from scorekeeper.rules.cards import SUITS
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist.taps import Taps
from scorekeeper.ui.games.bid_whist.words import short_bid
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.keys import Key
from scorekeeper.ui.wording import RED_MARKS, SUIT_MARKS, signed

KeyRow = tuple[Key, ...]


class PadKeys:
    """Makes the keys for the hand that the pad is on."""

    def __init__(self, taps: Taps) -> None:
        self.taps, self.game, self.rules = taps, taps.scorer.game, taps.scorer.game.rules
        self.correcting = bool(taps.scorer.draft)
        self.speaker, self.index, self.hand = taps.speaker, taps.index, taps.hand
        self.bid_index = taps.bid_index
        self.bid_hand = taps.scorer.drafted.round_at(self.bid_index)
        refusal = None if self.correcting else play.play_refusal(self.game, self.index)
        self.no_play = refusal.reason if refusal else None
        if not self.hand.contract:
            self.no_play = "nobody has bid"

    def names(self, sides: tuple[Badge, ...]) -> KeyRow:
        keys = []
        for seat, name in enumerate(self.game.players):
            call, fill = self.bid_hand.last_call(seat), sides[side_of(seat)].fill
            caption = "dealer" if seat == self.bid_hand.dealer else " "
            if call:
                caption = short_bid(call.bid) if call.bid else "passed"
            key = Key(
                name, f"{name} to speak", Do(self.taps.choose, seat), caption=caption, ink=fill
            )
            keys.append(
                replace(key, chosen=True, ground=fill, ink=theme.ON_KEY)
                if seat == self.speaker
                else key
            )
        return tuple(keys)

    def bids(self, size: float) -> list[KeyRow]:
        strains = sorted(STRAINS, key=lambda strain: strain_rank(self.rules, strain))
        return [
            tuple(self._bid_key(Bid(n, strain), size) for n in numbers(self.rules))
            for strain in strains
        ]

    def trumps(self) -> KeyRow:
        hand, taps = self.hand, self.taps
        no_trump = hand.contract and hand.contract.bid.strain == "no-trump"
        if no_trump and self.rules.no_trump_low:
            label = Key("No trump")
            keys = [
                _choice(
                    Key(way.title(), f"No trump {way}", Do(taps.name_direction, way), span=2),
                    hand.direction == way,
                    self.no_play,
                )
                for way in DIRECTIONS
            ]
        else:
            label, keys = Key("Trumps"), []
            barred = "no trump has no trump suit" if no_trump else None
            for suit in SUITS:
                mark = SUIT_MARKS[suit]
                key = Key(
                    mark,
                    f"Trump {suit}",
                    Do(taps.name_trump, suit),
                    size=scale.FIGURE,
                    ink=theme.RED_ON_FELT if mark in RED_MARKS else None,
                )
                keys.append(_choice(key, hand.trump == suit, barred))
        if self.correcting:
            label = _choice(
                Key("All passed", "All passed", Do(taps.all_pass), size=scale.TEXT),
                hand.thrown_in,
                None,
            )
        return label, *keys

    def tricks(self) -> list[Key]:
        keys = [self._trick_key(tricks) for tricks in range(self.rules.tricks_played + 1)]
        if self.correcting:
            conceded = Key("Gave up", "Conceded", Do(self.taps.take, None), size=scale.TEXT)
            keys.append(_choice(conceded, self.hand.conceded, self.no_play))
        return keys

    def all_passed(self) -> Key | None:
        if auction.all_pass_refusal(self.game, self.bid_index):
            return None
        key = Key("All passed", "All passed", Do(self.taps.all_pass), size=scale.LARGE_TEXT)
        if self.taps.showing_result and self.hand.thrown_in:
            return replace(key, look="off", caption="again? tap a name first")
        return key

    def _bid_key(self, offer: Bid, size: float) -> Key:
        key = Key(
            short_bid(offer),
            f"Bid {offer}",
            Do(self.taps.bid, offer),
            size=size,
            caption="" if to_set(self.rules, offer) else "always set",
        )
        contract = self.bid_hand.contract
        if contract and contract.bid == offer:
            return replace(key, look="lit", chosen=True)
        refusal = (
            None
            if self.correcting or self.speaker is None
            else auction.bid_refusal(self.game, self.bid_index, self.speaker, offer)
        )
        return (
            replace(key, look="off", barred=refusal.reason, caption="too low") if refusal else key
        )

    def _trick_key(self, tricks: int) -> Key:
        rules, contract = self.rules, self.hand.contract
        # With no contract they lie under a veil, as for the lowest bid, so that few need redrawing.
        bid = contract.bid if contract else Bid(rules.min_bid, "uptown")
        called, against = as_called(rules, tricks), rules.tricks_played - tricks
        key = Key(
            str(called),
            f"Took {called} tricks",
            Do(self.taps.take, tricks),
            "set",
            size=scale.TITLE,
            caption=f"they {against}",
        )
        if makes(rules, bid, tricks):
            scored = signed(points(rules, bid, tricks)[0])
            key = replace(key, look="made", caption=f"{'made' if against else 'Boston'} {scored}")
        return replace(key, look="entered", chosen=True) if tricks == self.hand.tricks else key


def _choice(key: Key, chosen: bool, barred: str | None) -> Key:
    if chosen:
        return replace(key, look="lit", chosen=True, ink=None)
    return replace(key, look="off", barred=barred, ink=None) if barred else key

"""The lines of keys on the Bid Whist pad. One that cannot be used is absent."""

from dataclasses import replace

from scorekeeper.rules.bid_whist.contracts import (
    STRAINS,
    TOP_BID,
    Bid,
    as_called,
    falling_short,
    making,
    strain_rank,
)
from scorekeeper.rules.bid_whist.hand import DIRECTIONS, Direction, side_of
from scorekeeper.rules.bid_whist.legality import throw_in_refusal
from scorekeeper.rules.cards import SUITS, Suit
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist import words
from scorekeeper.ui.games.bid_whist.taps import Taps
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.keys import Key
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.text import first_that_fits
from scorekeeper.ui.table.foot import back_key, side_key
from scorekeeper.ui.wording import RED_MARKS, SUIT_MARKS

KeyRow = tuple[Key, ...]

_TOO_HIGH = "can’t be made", "can’t make", "too high", "fails"


class PadKeys:
    """Makes the keys for the hand that the pad is on."""

    def __init__(self, taps: Taps) -> None:
        self.taps = taps
        self.game = taps.scorer.game
        self.rules = taps.scorer.game.rules
        self.correcting = bool(taps.scorer.draft)
        self.speaker = taps.speaker
        self.index = taps.index
        self.hand = taps.hand

    def names(self, seats: tuple[Badge, ...], sides: tuple[Badge, ...], width: float) -> KeyRow:
        longest_word = max(ems(word) for badge in seats for word in badge.name.split())
        size = min(scale.HEADING, max(scale.SMALL_TEXT, (width - scale.GAP) / longest_word))
        keys = []
        for seat, badge in enumerate(seats):
            fill = sides[side_of(seat)].fill
            caption = self._caption(seat)
            press = Do(self.taps.choose, self.index, seat)
            key = Key(
                badge.name,
                f"{badge.name} to speak",
                press,
                caption=caption,
                ink=fill,
                size=size,
            )
            chosen = replace(key, chosen=True, ground=fill, ink=theme.ON_KEY)
            keys.append(chosen if seat == self.speaker else key)
        return tuple(keys)

    def _caption(self, seat: int) -> str:
        choices = self.taps.choices
        if choices.is_typing and seat == choices.turn and seat != self.speaker:
            return "to call"
        if bid := self.hand.last_bid(seat):
            return words.short_bid(bid)
        return {self.hand.dealer: "deals", self.hand.order[0]: "bids first"}.get(seat, " ")

    @property
    def numbers(self) -> range:
        """With that of a bid which was made under earlier rules."""
        contract = self.game.round_at(self.index).contract
        lowest = min(self.rules.min_bid, contract.bid.number if contract else TOP_BID)
        return range(lowest, TOP_BID + 1)

    @property
    def most_results(self) -> int:
        """For the lowest bid: each way to make it, Set, and the count of a set."""
        return len(making(self.rules, Bid(self.numbers[0], STRAINS[0]))) + 2

    def between_hands(self) -> KeyRow:
        last = self.game.rounds[self.index - 1] if self.index else None
        change = back_key("Change the result", Do(self.taps.change_the_result))
        return change if last and last.contract else Key(), self.all_passed()

    def all_passed(self) -> Key:
        if throw_in_refusal(self.rules) and not self.game.round_at(self.index).thrown_in:
            return Key()
        key = side_key("All passed", Do(self.taps.all_pass, self.index))
        return _choice(key, self.hand.thrown_in)

    def bids(self, speaker: int, width: float) -> list[KeyRow]:
        strains = sorted(STRAINS, key=lambda strain: strain_rank(self.rules, strain))
        room = width - scale.GAP
        return [
            tuple(self._bid_key(speaker, Bid(n, strain), room) for n in self.numbers)
            for strain in strains
        ]

    def trumps(self) -> KeyRow:
        """A tap on the one that is lit clears it."""
        if not self.hand.contract:
            return Key(), self.all_passed()
        title = "Trumps"
        keys = []
        if self.hand.contract.bid.strain != "no-trump":
            keys = [self._trump_key(suit) for suit in SUITS]
        elif self.rules.no_trump_low:
            title = "No trump"
            keys = [self._direction_key(way) for way in DIRECTIONS]
        if self.correcting and (throw_in := self.all_passed()).press:
            return throw_in, *keys
        label = Key(title, caption="optional", size=scale.LARGE_TEXT)
        return (label, *keys) if keys else ()

    def _trump_key(self, suit: Suit) -> Key:
        mark = SUIT_MARKS[suit]
        chosen = self.hand.trump == suit
        ink = None
        if mark in RED_MARKS:
            ink = theme.DARK_RED if chosen else theme.RED_ON_FELT
        press = Do(self.taps.name_trump, self.index, None if chosen else suit)
        return _choice(Key(mark, f"Trump {suit}", press, size=scale.FIGURE, ink=ink), chosen)

    def _direction_key(self, way: Direction) -> Key:
        chosen = self.hand.direction == way
        press = Do(self.taps.name_direction, self.index, None if chosen else way)
        return _choice(side_key(way.title(), press, f"No trump {way}"), chosen)

    def results(self, bid: Bid) -> KeyRow:
        rules = self.rules
        hand = self.hand
        taps = self.taps
        index = self.index
        short = as_called(rules, falling_short(rules, bid)[-1])
        is_set = hand.scored and not words.is_made(rules, hand)
        set_key = Key("Set", "Set", Do(taps.go_set, index), "set", caption=f"{short} or fewer")
        keys = [_choice(set_key, is_set)]
        for tricks in making(rules, bid):
            called = as_called(rules, tricks)
            swept = tricks == rules.tricks_played
            face = words.result_key(rules, bid, tricks)
            caption = f"all {called}" if swept else f"{called} tricks"
            key = Key(face, face, Do(taps.take, index, tricks), "made", caption=caption)
            keys.append(_choice(key, tricks == hand.tricks))
        if hand.scored and not rules.scores_their_books:
            keys.append(side_key("Count a set", Do(taps.count_a_set, True)))
        return tuple(
            replace(key, name=f"{key.name}, {key.caption}".removesuffix(", ")) for key in keys
        )

    def counts_of_a_set(self, bid: Bid) -> KeyRow:
        """By the opponents' tricks, from the fewest that set the bid."""
        keys = []
        for tricks in reversed(falling_short(self.rules, bid)):
            took, worth = words.their_count(self.rules, tricks)
            name = words.result_key(self.rules, bid, tricks)
            press = Do(self.taps.take, self.index, tricks)
            key = Key(took, name, press, "set", caption=worth, size=scale.HEADING)
            keys.append(_choice(key, tricks == self.hand.tricks))
        if not self.rules.scores_their_books:
            keys.append(
                _choice(side_key("Conceded", Do(self.taps.concede, self.index)), self.hand.conceded)
            )
        return *keys, back_key("Back", Do(self.taps.count_a_set, False), "Back a step")

    def _bid_key(self, speaker: int, offer: Bid, room: float) -> Key:
        face = str(offer.number)
        caption = words.SHORT_STRAINS[offer.strain]
        if not making(self.rules, offer):
            face = words.short_bid(offer)
            caption = first_that_fits(_TOO_HIGH, room)
        elif offer.strain == "no-trump":
            caption = first_that_fits(["no trump"], room) or caption
        key = Key(
            face, f"Bid {offer}", Do(self.taps.bid, self.index, speaker, offer), caption=caption
        )
        return _choice(key, bool(self.hand.contract and self.hand.contract.bid == offer))


def _choice(key: Key, chosen: bool) -> Key:
    return replace(key, look="lit", chosen=True) if chosen else key

"""A paper sheet for Bid Whist. It has each result as the table said it, and counts no tricks."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tests.twin.paper import Sheet, left_of

SETS = {
    "bid": "Gives the opponents the bid",
    "lose": "Costs the bidders their bid",
    "books": "Gives the opponents their books",
    "both": "Gives the opponents the bid and their books",
}


class Result(NamedTuple):
    # "made", "Boston", "set", "conceded" or "passed".
    what: str
    # The books made, or the tricks that the opponents took in a set.
    count: int | None = None


@dataclass(frozen=True)
class Rules:
    kitty: int = 0
    tricks: int = 12
    set: str = "bid"
    lowest_bid: int = 3
    hands: int = 0
    # The rest of what Traditional and Tournament share.
    traditional: bool = False

    @property
    def counts_books(self):
        return self.set in ("books", "both")

    @property
    def boston(self):
        return self.tricks + self.kitty - 6

    def made(self, number):
        results = [Result("made", books) for books in range(number, self.boston)]
        return results + [Result("Boston")] * (number <= self.boston)

    def counted_sets(self, number):
        return [Result("set", took) for took in range(self.boston - number + 1, self.tricks + 1)]

    def results(self, number):
        uncounted = [] if self.counts_books else [Result("set"), Result("conceded")]
        return self.made(number) + self.counted_sets(number) + uncounted

    def points(self, number, strain, result):
        """For the bidders, and for their opponents."""
        times = 2 if self.traditional and strain == "no trump" else 1
        if result.what in ("made", "Boston"):
            return times * (result.count or self.boston), 0
        books = max(0, (result.count or 0) - 6)
        theirs = {"bid": number, "lose": 0, "books": books, "both": number + books}[self.set]
        return -times * number * (self.set == "lose"), times * theirs


TRADITIONAL = Rules(kitty=1, set="lose", traditional=True)
PRESETS = {
    "Kitchen table": Rules(),
    "Traditional": TRADITIONAL,
    "Tournament": replace(TRADITIONAL, lowest_bid=4, hands=4),
}


@dataclass
class Hand:
    dealer: str
    bidder: str = ""
    number: int = 0
    strain: str = ""
    trump: str = ""
    result: Result | None = None
    penalties: list = field(default_factory=list)

    def replace_player(self, old, new):
        self.dealer = new if self.dealer == old else self.dealer
        self.bidder = new if self.bidder == old else self.bidder

    def clear(self):
        self.bidder, self.number, self.strain, self.trump = "", 0, "", ""


@dataclass(kw_only=True)
class BidWhistSheet(Sheet):
    """Its last hand is always the one that is not scored yet."""

    kind = "bid-whist"
    unit = "hand"

    rules: Rules
    starter: str

    @classmethod
    def new(cls, players, rules, starter):
        return cls(chairs=list(players), rules=rules, starter=starter, rounds=[Hand(starter)])

    def rematch(self, players=None):
        players = players or self.chairs
        chair = self.chairs.index(self.rounds[0].dealer) + 1
        return self.new(players, self.rules, players[chair % 4])

    @property
    def now(self):
        return self.rounds[-1]

    @property
    def is_blank(self):
        return self == self.new(self.chairs, self.rules, self.starter)

    @property
    def pairs(self):
        return [self.chairs[0::2], self.chairs[1::2]]

    def side_of(self, name):
        return frozenset(self.pairs[self.chairs.index(name) % 2])

    def dealer_in_turn(self):
        if len(self.rounds) == 1:
            return self.starter
        last = self.rounds[-2]
        if last.result.what == "passed":
            return last.dealer
        return left_of(last.dealer, self.chairs, self.chairs)

    def score(self, result):
        self.now.result = result
        self.rounds.append(Hand(""))
        self.now.dealer = self.dealer_in_turn()

    def keeping_the_turn(self, change):
        """The deal goes round as it would have, unless someone has already dealt."""
        is_in_turn = self.now.dealer == self.dealer_in_turn() and not self.now.bidder
        change()
        if is_in_turn:
            self.now.dealer = self.dealer_in_turn()

    def replace_player(self, old, new):
        super().replace_player(old, new)
        if self.starter == old:
            self.starter = new

    def _add_up(self):
        """The totals, how many hands count, and whether the last of those ends the game."""
        totals = dict.fromkeys(map(frozenset, self.pairs), 0)
        played = 0
        for counted, hand in enumerate(self.rounds, 1):
            is_played = bool(hand.bidder and hand.result)
            if is_played:
                ours, theirs = self.rules.points(hand.number, hand.strain, hand.result)
                for side in totals:
                    totals[side] += ours if hand.bidder in side else theirs
            for penalty in hand.penalties:
                totals[penalty.who] += penalty.points
            played += is_played
            low, high = sorted(totals.values())
            is_far_enough = high >= 7 or (self.rules.traditional and low <= -7)
            if self.rules.hands:
                is_far_enough = is_played and played >= self.rules.hands
            if is_far_enough and low != high:
                return totals, counted, True
        return totals, len(self.rounds), False

    def totals(self):
        return self._add_up()[0]

    @property
    def counted(self):
        return self._add_up()[1]

    @property
    def played_out(self):
        return self._add_up()[2]

    @property
    def scored(self):
        return [hand for hand in self.rounds[: self.counted] if hand.result]

    def round_for_a_penalty(self):
        if self.played_out:
            return self.counted - 1
        played = sum(bool(hand.bidder) for hand in self.scored)
        is_a_tie_break = 0 < self.rules.hands <= played
        if not self.over and (self.now.bidder or is_a_tie_break):
            return len(self.rounds) - 1
        return max(0, len(self.scored) - 1)

    def number_of(self, at):
        return 1 + sum(bool(hand.bidder) for hand in self.rounds[:at])

    def label_of(self, at):
        hand = f"hand {self.number_of(at)}"
        is_thrown_in = self.rounds[at].result and not self.rounds[at].bidder
        return f"the throw-in before {hand}" if is_thrown_in else hand

    def lines(self):
        """Each scored hand, as the sheet should read."""
        for at, hand in enumerate(self.rounds[:-1]):
            bid = f"{hand.bidder} bid {hand.number} {hand.strain}: " if hand.bidder else ""
            yield (
                bid + self._in_words(hand.result) + (", not counted" if at >= self.counted else "")
            )

    def _in_words(self, result):
        rules = self.rules
        match result:
            case ("passed", _):
                return "All passed"
            case ("made", books):
                return f"made {books}"
            case ("Boston", _):
                return f"made {rules.boston}, a Boston"
            case (what, None):
                return what
            case (_, rules.tricks):
                return "set, by a Boston"
        ours = rules.tricks + rules.kitty - result.count
        return f"set with {ours} trick{'s' * (ours != 1)}"

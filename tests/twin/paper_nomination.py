"""A paper sheet for Nomination Whist, kept by the manual's rules."""

from dataclasses import dataclass, field
from itertools import cycle

from tests.twin.paper import Sheet, left_of, solo

SUITS = ["Hearts", "Clubs", "Diamonds", "Spades"]
NONE, TURNED = "No trumps", "Turned card"
# The bonus, and how a miss scores.
PRESETS = {
    "Nomination Whist": (5, "tricks"),
    "Contract Whist": (10, "tricks"),
    "Oh Hell": (10, "tricks"),
    "Up and Down the River": (10, "nothing"),
    "Romanian Whist": (5, "difference"),
}


def slips_for(players):
    few = {2: [2, 4], 3: [1, 2, 3], 4: [0, 1, 2, 3], 5: [0, 1, 1, 2, 2], 6: [0, 0, 1, 1, 2, 2]}
    return few.get(players, [0] * (players - 5) + [1, 1, 1, 1, 2])


@dataclass(frozen=True)
class Deal:
    cards: int
    trump: str
    special: str = ""

    def cut_to_fit(self, players, packs):
        cards = min(self.cards, (52 * packs - (self.trump == TURNED)) // players)
        is_unforced = self.special == "Forced Bid" and cards != 7
        return Deal(cards, self.trump, "" if is_unforced else self.special)


@dataclass(frozen=True)
class Rules:
    preset: str = "Nomination Whist"
    more_bonus: int = 0
    bids_freely: bool = False

    @property
    def title(self):
        return self.preset + (", changed" if self.more_bonus or self.bids_freely else "")

    def deals(self, players):
        if self.preset == "Nomination Whist":
            suits = cycle(SUITS)
            rising = [Deal(cards, next(suits)) for cards in range(1, 8)]
            special = [Deal(7, next(suits), name) for name in ("Misère", "Forced Bid")]
            falling = [Deal(cards, next(suits)) for cards in range(7, 0, -1)]
            return [*rising, Deal(7, NONE), *special, *falling]
        if self.preset == "Romanian Whist":
            rising = [Deal(cards, TURNED) for cards in [1] * players + [2, 3, 4, 5, 6, 7]]
            return [*rising, *[Deal(8, NONE)] * players, *rising[::-1]]
        is_contract = self.preset == "Contract Whist"
        top = min(10, (52 if is_contract else 51) // players)
        sizes = [*range(top, 1, -1), *range(1, top + 1)]
        if self.preset == "Up and Down the River":
            sizes = [*range(1, top), *range(top, 0, -1)]
        trumps = cycle([*SUITS, NONE] if is_contract else [TURNED])
        return [Deal(cards, next(trumps)) for cards in sizes]

    def points(self, bid, won):
        bonus, miss = PRESETS[self.preset]
        if bid is None:
            return -2 * won
        if bid == won:
            return won + bonus + self.more_bonus
        return {"tricks": won, "nothing": 0, "difference": -abs(bid - won)}[miss]


@dataclass
class Round:
    playing: set
    first: str
    bids: dict = field(default_factory=dict)
    won: dict = field(default_factory=dict)
    on_paper: bool = False
    joined_on: dict = field(default_factory=dict)
    penalties: list = field(default_factory=list)

    @property
    def begun(self):
        return bool(self.bids or self.won)

    def replace_player(self, old, new):
        if old in self.playing:
            self.playing = self.playing - {old} | {new}
        if self.first == old:
            self.first = new
        for entries in (self.bids, self.won, self.joined_on):
            if old in entries:
                entries[new] = entries.pop(old)


@dataclass(kw_only=True)
class NominationSheet(Sheet):
    kind = "nomination-whist"
    unit = "round"

    rules: Rules
    deals: list
    starter: str
    packs: int = 1

    @classmethod
    def new(cls, players, rules, starter, spare_packs=1):
        deals = rules.deals(len(players))
        is_short = deals != [deal.cut_to_fit(len(players), 1) for deal in deals]
        packs = spare_packs if is_short else 1
        return cls(
            chairs=list(players),
            rules=rules,
            deals=[deal.cut_to_fit(len(players), packs) for deal in deals],
            starter=starter,
            packs=packs,
            rounds=[Round(set(players), starter)],
        )

    def rematch(self):
        playing = self.now.playing
        starter = left_of(self.rounds[0].first, self.chairs, playing)
        players = [name for name in self.chairs if name in playing]
        return self.new(players, self.rules, starter, self.packs)

    @property
    def now(self):
        return self.rounds[-1]

    @property
    def deal(self):
        return self.deals[len(self.rounds) - 1]

    @property
    def scored(self):
        played = zip(self.rounds, self.deals, strict=False)
        return [round_ for round_, deal in played if sum(round_.won.values()) == deal.cards]

    @property
    def played_out(self):
        return len(self.scored) == len(self.deals)

    @property
    def is_blank(self):
        return self == self.new(self.chairs, self.rules, self.starter, self.packs)

    @property
    def order(self):
        at = self.chairs.index(self.now.first)
        return [name for name in self.chairs[at:] + self.chairs[:at] if name in self.now.playing]

    @property
    def yet_to_bid(self):
        has_bids = self.deal.special != "Misère"
        return [name for name in self.order if has_bids and name not in self.now.bids]

    def first_in_turn(self):
        playing = self.now.playing
        if len(self.rounds) > 1:
            return left_of(self.rounds[-2].first, self.chairs, playing)
        if self.starter in playing:
            return self.starter
        return left_of(self.starter, self.chairs, playing)

    def reseat(self, chairs, playing):
        """The deal goes round as it would have, unless someone has already dealt."""
        is_in_turn = self.now.first == self.first_in_turn() and not self.now.begun
        self.chairs, self.now.playing = chairs, playing
        if is_in_turn:
            self.now.first = self.first_in_turn()
        elif self.now.first not in playing:
            self.now.first = left_of(self.now.first, chairs, playing)

    def win(self, tricks):
        self.now.won |= tricks
        if len(self.scored) == len(self.rounds):
            self.now.won = {name: self.now.won.get(name, 0) for name in self.now.playing}
            if not self.played_out:
                playing = set(self.now.playing)
                self.rounds.append(Round(playing, left_of(self.now.first, self.chairs, playing)))

    def replace_player(self, old, new):
        super().replace_player(old, new)
        if self.starter == old:
            self.starter = new

    def breaks_the_rule(self, at, bids):
        deal = self.deals[at]
        are_all_in = len(bids) == len(self.rounds[at].playing)
        is_bound = not (self.rules.bids_freely or deal.special)
        return is_bound and are_all_in and sum(bids.values()) == deal.cards

    def points(self):
        """For each scored round, by name, without penalties."""
        streaks = dict.fromkeys(self.chairs, "")
        for round_, deal in zip(self.scored, self.deals, strict=False):
            points = {
                n: self.rules.points(round_.bids.get(n), won) for n, won in round_.won.items()
            }
            if self.rules.preset == "Romanian Whist" and deal.cards > 1 and not deal.special:
                for name, won in round_.won.items():
                    streaks[name] += "+" if round_.bids[name] == won else "-"
                    if streak := {"+++++": 10, "-----": -10}.get(streaks[name][-5:]):
                        points[name] += streak
                        streaks[name] = ""
            yield points

    @property
    def _seating_that_counts(self):
        return (self.scored if self.ending else None) or self.rounds

    def totals(self):
        totals = dict.fromkeys(map(solo, self.chairs), 0)
        for entries in (*self.points(), *(each.joined_on for each in self._seating_that_counts)):
            for name, points in entries.items():
                totals[solo(name)] += points
        for _, penalty in self.penalties():
            totals[penalty.who] += penalty.points
        return totals

    def unplaced(self):
        return [solo(n) for n in self.chairs if n not in self._seating_that_counts[-1].playing]

    def round_for_a_penalty(self):
        if self.now.begun and not self.over:
            return len(self.rounds) - 1
        return max(0, len(self.scored) - 1)

    def label_of(self, at):
        return f"round {at + 1}"

    def lines(self):
        """For each scored round: how it was dealt, and each player's points, tricks and bid."""
        for round_, deal, points in zip(self.scored, self.deals, self.points(), strict=False):
            for penalty in round_.penalties:
                (name,) = penalty.who
                points[name] = points.get(name, 0) + penalty.points
            entries = {n: (points[n], won, round_.bids.get(n)) for n, won in round_.won.items()}
            yield deal.special, deal.cards, deal.trump, entries

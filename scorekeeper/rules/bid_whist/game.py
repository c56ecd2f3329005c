"""A game of Bid Whist."""

from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.rules.bid_whist.hand import SEATS, Hand, left_of, side_of
from scorekeeper.rules.bid_whist.house_rules import PRESETS, Rules
from scorekeeper.rules.bid_whist.legality import check_hand, house_rule_refusal
from scorekeeper.rules.bid_whist.scoring import boston, hand_points, is_won, makes
from scorekeeper.rules.game import Game, Tally
from scorekeeper.rules.highlights import comebacks
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.standing import Line, Standing, adjusted, next_line, places

RARE_COMEBACK = 6


@dataclass(frozen=True, kw_only=True)
class BidWhistGame(Game[Rules, Hand]):
    """Bid Whist. Hands after the winning one stay on the sheet but have no line in the standing."""

    kind = "bid-whist"
    kind_title = "Bid Whist"
    unit = "hand"
    table_sizes = range(SEATS, SEATS + 1)
    has_partners = True
    presets = PRESETS

    rules: Rules = Rules()
    rounds: tuple[Hand, ...] = ()

    @property
    def title(self) -> str:
        _default, *others = PRESETS
        alike = (name for name in others if PRESETS[name].scoring() == self.rules.scoring())
        return self.title_under(self.rules_name or next(alike, ""))

    @classmethod
    def title_under(cls, rules_name: str) -> str:
        is_a_style = cls.rules_name_for(rules_name) in PRESETS
        return f"{rules_name} {cls.kind_title}" if is_a_style else super().title_under(rules_name)

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3))

    @property
    def length(self) -> None:
        return None

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(range(SEATS))

    @property
    def counted_records(self) -> tuple[Hand, ...]:
        return self.rounds[: len(self.rounds) - self.standing.struck_out]

    @property
    def counted_hands(self) -> tuple[Hand, ...]:
        """Those that are scored."""
        return self.rounds[: len(self.standing.lines)]

    @property
    def hands_played(self) -> int:
        return sum(not hand.thrown_in for hand in self.counted_hands)

    @property
    def in_a_tie_break(self) -> bool:
        return not self.over and 0 < self.rules.hands <= self.hands_played

    def round_name(self, index: int) -> str:
        number = self.round_number(index)
        if not (self.rules.hands and number):
            return super().round_name(index)
        if number > self.rules.hands:
            return "Tie-break hand"
        return f"Hand {number} of {self.rules.hands}"

    def round_number(self, index: int) -> int | None:
        is_thrown_in = index < len(self.rounds) and self.rounds[index].thrown_in
        return None if is_thrown_in else self._next_number(index)

    def round_label(self, index: int) -> str:
        hand = f"hand {self._next_number(index)}"
        return hand if self.round_number(index) else f"the throw-in before {hand}"

    def _next_number(self, index: int) -> int:
        return index + 1 - sum(hand.thrown_in for hand in self.rounds[:index])

    def score(self) -> Standing:
        rules = self.rules
        lines: list[Line] = []
        totals: tuple[int, ...] = (0, 0)
        played = 0
        for hand in self.rounds[: self.in_hand]:
            lines.append(next_line(totals, hand_points(rules, hand), hand))
            totals = lines[-1].totals
            played += 0 if hand.thrown_in else 1
            # A game of so many hands ends only with a hand that is played.
            can_end_it = not (rules.hands and hand.thrown_in)
            if can_end_it and is_won(rules, totals, played):
                struck_out = len(self.rounds) - len(lines)
                return Standing(tuple(lines), totals, places(totals), True, struck_out)
        totals = adjusted(totals, self.rounds[self.in_hand :])
        played_out = not rules.hands and is_won(rules, totals, played)
        return Standing(tuple(lines), totals, places(totals), played_out)

    def tally(self, seat: int) -> Tally:
        """A contract is its bidder's; a Boston is both partners'."""
        hands = self.counted_hands
        made = [
            makes(self.rules, hand.contract.bid, hand.tricks)
            for hand in hands
            if hand.contract and hand.contract.bidder == seat
        ]
        bostons = sum(boston(self.rules, hand) == side_of(seat) for hand in hands)
        return Tally(len(made), sum(made), bostons=bostons)

    def highlights(self) -> list[str]:
        totals = self.standing.totals
        target = self.rules.target
        sunk = self.standing.played_out and not self.rules.hands and max(totals) < target
        loser = self.column_names[self.standing.ranked[-1]]
        falls = [f"{loser} went out on −{-min(totals)}"] if sunk and self.rounds else []
        bostons = [
            f"{self.column_names[side]} ran a Boston in {self.round_label(index)}"
            for index, hand in enumerate(self.counted_hands)
            if (side := boston(self.rules, hand)) is not None
        ]
        return [*falls, *bostons, *comebacks(self, RARE_COMEBACK)] or self._closing_set()

    def _closing_set(self) -> list[str]:
        """Why the game is over, when the winners did not bid the last hand."""
        hand = self.counted_hands[-1] if self.standing.played_out and self.counted_hands else None
        if not (hand and hand.contract) or makes(self.rules, hand.contract.bid, hand.tricks):
            return []
        return [f"{self.players[hand.contract.bidder]} was set on {hand.contract.bid}"]

    def blank_round(self, index: int, previous: Hand | None) -> Hand:
        if not previous:
            return Hand(dealer=self.first)
        stays = previous.thrown_in and self.rules.all_pass != "next-dealer"
        return Hand(dealer=previous.dealer if stays else left_of(previous.dealer))

    def dealt_in_turn(self) -> Self:
        if not self.rounds or self.rounds[-1].begun:
            return self
        *played, hand = self.rounds
        dealer = self.blank_round(len(played), played[-1] if played else None).dealer
        return self.with_round(len(played), replace(hand, dealer=dealer))

    def check_table(self) -> None:
        if len(self.players) != SEATS:
            raise Refusal("Bid Whist needs four players")

    def check_round(self, index: int, *, whole: bool) -> None:
        check_hand(self.round_at(index), self.rules, whole=whole)

    def forbidden(self, index: int) -> Refusal | None:
        return house_rule_refusal(self.round_at(index), self.rules)

    def rematch(self, seed: int) -> Self:
        return type(self)(
            players=self.players,
            rules=self.rules,
            rules_name=self.rules_name,
            first=left_of(self.round_at(0).dealer),
            seed=seed,
        )

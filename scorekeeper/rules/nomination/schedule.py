"""Which rounds are played: their cards, trumps and kind."""

from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from scorekeeper.rules.cards import PACK, SUITS, Suit
from scorekeeper.rules.refusal import Cause, Refusal, check_range

Trump = Literal[Suit, "none", "turned"]
RoundKind = Literal["normal", "misere", "forced-bid"]
Special = Literal["no-trumps", "misere", "forced-bid"]
Shape = Literal["up-down", "down-up", "up", "down"]

SPECIALS: tuple[Special, ...] = ("no-trumps", "misere", "forced-bid")
SPECIAL_CARDS = 7
HAND_SIZES = range(1, PACK // 2 + 1)


@dataclass(frozen=True)
class Deal:
    cards: int
    trump: Trump
    kind: RoundKind = "normal"

    def check(self, players: int) -> None:
        check_range("the cards dealt", self.cards, HAND_SIZES)
        if self.kind == "forced-bid" and self.cards != SPECIAL_CARDS:
            raise Refusal(Cause.SLIPS, f"the Forced Bid slips need {SPECIAL_CARDS} cards each")
        most = most_cards(players, turned=self.trump == "turned")
        if self.cards > most:
            and_turned = " and a card to turn" if self.trump == "turned" else ""
            raise Refusal(
                Cause.PACK,
                f"one pack cannot deal {self.cards} cards each to {players} players{and_turned}: "
                f"the most is {most}",
            )


def most_cards(players: int, *, turned: bool) -> int:
    return (PACK - turned) // max(players, 2)


@dataclass(frozen=True)
class Plan:
    """A schedule as a table describes it. `or_fewer` lets the pack lower the top hand."""

    shape: Shape = "up-down"
    top: int = 7
    or_fewer: bool = False
    specials: tuple[Special, ...] = SPECIALS
    trumps: tuple[Trump, ...] = SUITS

    def top_for(self, players: int) -> int:
        most = most_cards(players, turned="turned" in self.trumps)
        return min(self.top, most) if self.or_fewer else self.top

    def schedule(self, players: int) -> tuple[Deal, ...]:
        if not self.trumps:
            raise Refusal(Cause.HOUSE_RULE, "choose at least one trump")
        rising = range(1, self.top_for(players) + 1)
        out = rising if self.shape in ("up-down", "up") else rising[::-1]
        back = out[::-1] if self.shape in ("up-down", "down-up") else range(0)
        trumps = cycle(self.trumps)
        deals = [Deal(cards, next(trumps)) for cards in out]
        for special in SPECIALS:
            if special not in self.specials:
                continue
            if special == "no-trumps":
                deals.append(Deal(SPECIAL_CARDS, "none"))
            else:
                deals.append(Deal(SPECIAL_CARDS, next(trumps), special))
        deals += [Deal(cards, next(trumps)) for cards in (back if self.specials else back[1:])]
        return tuple(deals)

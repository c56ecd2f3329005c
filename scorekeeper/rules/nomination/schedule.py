"""Which rounds are played: their cards, trumps and kind."""

from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from scorekeeper.rules.cards import PACK, SUITS, Suit
from scorekeeper.rules.refusal import Refusal, check_range

Trump = Literal[Suit, "none", "turned"]
RoundKind = Literal["normal", "misere", "forced-bid"]
Special = Literal["no-trumps", "misere", "forced-bid"]
Shape = Literal["up-down", "down-up", "up", "down"]

SPECIALS: tuple[Special, ...] = ("no-trumps", "misere", "forced-bid")
SPECIAL_CARDS = 7
HAND_SIZES = range(1, 27)
STEPS = range(1, 3)


class ShortPack(Refusal):
    """Too few cards for a deal. Smaller hands or a second pack would cure it."""


@dataclass(frozen=True)
class Deal:
    """How one round is dealt."""

    cards: int
    trump: Trump
    kind: RoundKind = "normal"

    def check(self, players: int, packs: int) -> None:
        check_range("the cards dealt", self.cards, HAND_SIZES)
        if self.kind == "forced-bid" and self.cards != SPECIAL_CARDS:
            raise Refusal(f"the Forced Bid slips need {SPECIAL_CARDS} cards each")
        most = most_cards(players, packs, turned=self.trump == "turned")
        if self.cards > most:
            and_turned = " and a card to turn" if self.trump == "turned" else ""
            raise ShortPack(
                f"{'one pack' if packs == 1 else 'two packs'} cannot deal {self.cards} cards each "
                f"to {players} players{and_turned}: the most is {most}"
            )

    def resized(self, cards: int) -> "Deal":
        """The slips suit only seven cards, so a Forced Bid of another size is bid as usual."""
        unforced = self.kind == "forced-bid" and cards != SPECIAL_CARDS
        return Deal(cards, self.trump, "normal" if unforced else self.kind)

    def cut_to_fit(self, players: int, packs: int) -> "Deal":
        most = most_cards(players, packs, turned=self.trump == "turned")
        return self.resized(min(self.cards, most))


def most_cards(players: int, packs: int, *, turned: bool) -> int:
    to_deal = PACK * packs - (1 if turned else 0)
    return to_deal // max(players, 2)


@dataclass(frozen=True)
class Plan:
    """A schedule as a table describes it, before the number of players is known."""

    shape: Shape = "up-down"
    top: int = 7
    # Lets the pack lower the top hand.
    or_fewer: bool = False
    specials: tuple[Special, ...] = SPECIALS
    trumps: tuple[Trump, ...] = SUITS
    lowest: int = 1
    step: int = 1
    turn_twice: bool = False
    # The lowest and the top hand are each dealt by every player.
    ends_all_round: bool = False
    no_trumps_at_top: bool = False

    def schedule(self, players: int, packs: int = 1) -> tuple[Deal, ...]:
        if not self.trumps:
            raise Refusal("choose at least one trump")
        rising = self._rising(players, packs)
        out = rising if self.shape in ("up-down", "up") else rising[::-1]
        back = out[::-1] if self.shape in ("up-down", "down-up") else []
        if not (self.specials or self.turn_twice):
            back = back[1:]
        trumps = cycle(self.trumps)

        def dealt(sizes: list[int]) -> list[Deal]:
            deals = []
            for cards in sizes:
                at_an_end = cards in (rising[0], rising[-1])
                for _ in range(players if self.ends_all_round and at_an_end else 1):
                    bare = self.no_trumps_at_top and cards == rising[-1]
                    deals.append(Deal(cards, "none" if bare else next(trumps)))
            return deals

        def special(name: Special) -> Deal:
            if name == "no-trumps":
                return Deal(SPECIAL_CARDS, "none")
            return Deal(SPECIAL_CARDS, next(trumps), name)

        specials = (special(name) for name in SPECIALS if name in self.specials)
        return (*dealt(out), *specials, *dealt(back))

    def _rising(self, players: int, packs: int) -> list[int]:
        check_range("the top hand", self.top, HAND_SIZES)
        check_range("the step", self.step, STEPS)
        top = self.top
        if self.or_fewer:
            turned = "turned" in self.trumps and not self.no_trumps_at_top
            top = min(top, most_cards(players, packs, turned=turned))
        check_range("the lowest hand", self.lowest, range(1, top + 1))
        return [*range(self.lowest, top, self.step), top]

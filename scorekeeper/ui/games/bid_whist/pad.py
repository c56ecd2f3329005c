"""The Bid Whist pad, with the totals and the contract beside or above it."""

import flet as ft

from scorekeeper.rules.bid_whist.contracts import Bid, Strain, books, falling_short, making
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import listed
from scorekeeper.ui.games.bid_whist.contract_card import (
    ContractCard,
    card_between_hands,
    card_for_a_contract,
    draw_card,
)
from scorekeeper.ui.games.bid_whist.grid import grid_for
from scorekeeper.ui.games.bid_whist.keys import PadKeys
from scorekeeper.ui.games.bid_whist.parts import PadParts
from scorekeeper.ui.games.bid_whist.sides import sides_of
from scorekeeper.ui.games.bid_whist.taps import Taps
from scorekeeper.ui.games.bid_whist.totals import totals
from scorekeeper.ui.parts.badges import Badge, seat_badges
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.headline import Headline
from scorekeeper.ui.table.layout import Layout, Size
from scorekeeper.ui.table.pad import Pad, Parts, ScoreViews
from scorekeeper.ui.table.positions import positions
from scorekeeper.ui.table.scorer import Scorer

_STRAIN_KEYS: dict[str, Strain] = {"U": "uptown", "D": "downtown", "N": "no-trump"}
# Of the height beside or above the pad.
_TOTALS_SHARE = 0.42
_MOST_FOR_THE_TOTALS = 0.5
_LEAST_TOTALS = 56
_EASY_TOTALS = 150
_LEAST_CARD = 32


class BidWhistPad(Pad[BidWhistGame]):
    """Draws the keys, and what the table reads."""

    def __init__(self, scorer: Scorer[BidWhistGame]) -> None:
        super().__init__(scorer)
        self.taps = Taps(scorer)
        self._typed_strain: Strain | None = None

    def forget_choices(self) -> None:
        self.taps.forget()

    def view(self, layout: Layout, scores: ScoreViews) -> Parts:
        seats = seat_badges(self.scorer.table.state.stored)
        badges = (*seats, *sides_of(seats))
        keys = PadKeys(self.taps)
        grid = grid_for(layout, keys.most_results, correcting=keys.correcting)
        parts = PadParts(keys, badges, grid, self.typed)
        results = parts.results() if grid.results_are_beside else None
        assert grid.split.side
        width, height = grid.split.side
        # The totals keep their size when the results come.
        above = height - (grid.results.height + grid.gap if grid.results_are_beside else 0)
        board = self._board(Size(width, above), above if results else height, badges, grid.gap)
        side = stack([*board, results], grid.gap)
        return Parts(grid.split, side, parts.pad(scores.sheet_without_totals))

    def _board(
        self, least: Size, height: float, badges: tuple[Badge, ...], gap: float
    ) -> list[ft.Control]:
        """The totals and, if there is room, the card."""
        game = self.game
        easy = min(_EASY_TOTALS, least.height * _MOST_FOR_THE_TOTALS)
        top = round(max(_LEAST_TOTALS, easy, least.height * _TOTALS_SHARE))
        has_a_card = least.height - top - gap >= _LEAST_CARD
        size = Size(least.width, top if has_a_card else least.height)
        target = None if game.rules.hands else game.rules.target
        parts = [totals(badges[SEATS:], positions(game), target, size)]
        if (rest := height - size.height - gap) >= _LEAST_CARD:
            parts.append(draw_card(self._card(badges), badges, Size(least.width, rest)))
        return parts

    def _card(self, badges: tuple[Badge, ...]) -> ContractCard:
        game = self.game
        hand = self.taps.hand
        stage = game.round_name(self.taps.index)
        if not game.rules.hands:
            stage += f", first to {game.rules.target}"
        if self.scorer.draft:
            stage = f"Correcting {game.round_label(self.taps.index)}"
        if contract := hand.contract:
            return card_for_a_contract(
                game, stage, hand, contract, badges[SEATS + contract.side].fill
            )
        if self.scorer.draft:
            return ContractCard(Headline(stage), Headline("All passed"), Headline("Or tap who bid"))
        if (speaker := self.taps.speaker) is not None:
            return ContractCard(
                Headline(stage), Headline("{}’s bid", speaker), Headline("Tap what it is")
            )
        return card_between_hands(game, stage)

    async def key_pressed(self, key: str) -> None:
        """A strain's letter and a number is a bid. A number alone is the books made."""
        taps = self.taps
        contract = self.taps.hand.contract
        strain = self._typed_strain
        self._typed_strain = _STRAIN_KEYS.get(key)
        offer = Bid(int(key), strain) if strain and key.isdecimal() else None
        if contract and taps.choices.counting_a_set:
            await self.type_number(key, self.game.rules.tricks_played, self._typed_their_tricks)
        elif self.scorer.draft:
            if key == "Enter":
                await self.scorer.save()
        elif offer or key == "P":
            if not taps.choices.changing_the_result:
                await taps.call_in_turn(offer)
        elif key in ("S", "B") or key.isdecimal():
            if not contract:
                raise Refusal("nobody has bid")
            await self._typed_result(key, contract.bid)

    async def _typed_result(self, key: str, bid: Bid) -> None:
        rules = self.game.rules
        made = {str(books(rules, tricks)): tricks for tricks in making(rules, bid)}
        if made:
            made["B"] = rules.tricks_played
        if key == "S":
            await self.taps.go_set(self.taps.index)
        elif key in made:
            await self.taps.take(self.taps.index, made[key])
        else:
            raise Refusal(f"results count books: type {listed([*made, 'S for set'], 'or')}")

    async def _typed_their_tricks(self, theirs: int) -> None:
        rules = self.game.rules
        contract = self.taps.hand.contract
        if not contract or rules.tricks_played - theirs not in falling_short(rules, contract.bid):
            raise Refusal(f"{theirs} is not a number of tricks that sets this bid")
        await self.taps.take(self.taps.index, rules.tricks_played - theirs)

"""The Bid Whist pad, with the totals and the contract beside or above it."""

import flet as ft

from scorekeeper.rules.bid_whist.contracts import Bid, Strain, books, falling_short, making
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import listed
from scorekeeper.ui import scale
from scorekeeper.ui.games.bid_whist.contract_card import (
    ContractCard,
    card_between_hands,
    card_for_a_contract,
    draw_card,
)
from scorekeeper.ui.games.bid_whist.parts import PadParts
from scorekeeper.ui.games.bid_whist.taps import Taps
from scorekeeper.ui.games.bid_whist.totals import totals
from scorekeeper.ui.parts.badges import Badge, seat_badges, sides_of
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.headline import Headline
from scorekeeper.ui.table.layout import Layout, Size, Split
from scorekeeper.ui.table.pad import DrawSheet, Pad
from scorekeeper.ui.table.scorer import Scorer

_STRAIN_KEYS: dict[str, Strain] = {"U": "uptown", "D": "downtown", "N": "no-trump"}
_WIDE, _PHONE_PAD, _TABLET_PAD = 480, 474, 620
# Of the height beside or above the pad.
_TOTALS, _TOTALS_ON_A_PHONE, _MOST_FOR_THE_PAD = 0.34, 0.44, 0.74


class BidWhistPad(Pad[BidWhistGame]):
    """Draws the keys, and what the table reads."""

    def __init__(self, scorer: Scorer[BidWhistGame]) -> None:
        super().__init__(scorer)
        self.taps = Taps(scorer)
        self._typed_strain: Strain | None = None

    def split(self, layout: Layout) -> Split:
        if layout.landscape:
            return layout.beside(0.5)
        wanted = _TABLET_PAD if layout.width >= _WIDE else max(_PHONE_PAD, layout.height * 0.7)
        return layout.above(min(wanted, layout.height * _MOST_FOR_THE_PAD))

    def forget_choices(self) -> None:
        self.taps.forget()

    def view(self, split: Split, sheet: DrawSheet) -> list[ft.Control]:
        seats = seat_badges(self.scorer.table.state.stored)
        badges = (*seats, *sides_of(seats))
        pad = PadParts(self.taps, badges, split.pad, self.typed).draw(sheet)
        return [self._board(split.side, badges), pad] if split.side else [pad]

    def _board(self, size: Size, badges: tuple[Badge, ...]) -> ft.Control:
        game = self.game
        top = round(size.height * (_TOTALS if size.width >= _WIDE else _TOTALS_ON_A_PHONE))
        target = None if game.rules.hands else game.rules.target
        parts = [
            totals(badges[SEATS:], game.standing.totals, target, Size(size.width, top)),
            draw_card(self._card(badges), badges, Size(size.width, size.height - top - scale.GAP)),
        ]
        return stack(parts, scale.GAP, width=size.width, height=size.height)

    def _card(self, badges: tuple[Badge, ...]) -> ContractCard:
        game, hand, index = self.game, self.taps.hand, self.taps.index
        stage = game.round_name(index) + (
            "" if game.rules.hands else f", first to {game.rules.target}"
        )
        if self.scorer.draft:
            stage = f"Correcting hand {index + 1}"
        if contract := hand.contract:
            return card_for_a_contract(
                game, stage, hand, contract, badges[SEATS + contract.side].fill
            )
        if self.scorer.draft:
            return ContractCard(Headline(stage), Headline("All passed"), Headline("Or tap who bid"))
        return card_between_hands(game, stage)

    async def key_pressed(self, key: str) -> None:
        """A strain's letter and a number is a bid. A number alone is the books made."""
        taps, contract = self.taps, self.taps.hand.contract
        strain, self._typed_strain = self._typed_strain, _STRAIN_KEYS.get(key)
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
        made |= {"B": rules.tricks_played} if made else {}
        if key == "S":
            await self.taps.go_set(self.taps.index)
        elif key in made:
            await self.taps.take(self.taps.index, made[key])
        else:
            raise Refusal(f"results count books: type {listed([*made, 'S for set'], 'or')}")

    async def _typed_their_tricks(self, theirs: int) -> None:
        rules, contract = self.game.rules, self.taps.hand.contract
        if not contract or rules.tricks_played - theirs not in falling_short(rules, contract.bid):
            raise Refusal(f"{theirs} is not a number of tricks that sets this bid")
        await self.taps.take(self.taps.index, rules.tricks_played - theirs)

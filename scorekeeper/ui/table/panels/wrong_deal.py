"""The wrong person dealt, or the wrong cards."""

import flet as ft

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.play import change_dealer
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.play import redeal
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.nomination.schedule import HAND_SIZES
from scorekeeper.ui.parts.buttons import chips, question, stepper
from scorekeeper.ui.table.panels.panel import Change, Place
from scorekeeper.ui.wording import TRUMP_NAMES


class WrongDeal(Change):
    title = "Wrong deal"
    step = "changing the deal"

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.record = self.game.round_at(self.index)
        self.dealer: int = self.record.dealer
        if isinstance(self.record, Round):
            self.cards, self.trump = self.record.deal.cards, self.record.deal.trump

    def edit(self, game: NominationGame | BidWhistGame) -> AnyGame:
        if isinstance(game, NominationGame):
            return redeal(game, self.index, self.dealer, self.cards, self.trump)
        return change_dealer(game, self.index, self.dealer)

    def controls(self) -> list[ft.Control | None]:
        seated = {s: name for s, name in enumerate(self.game.players) if s in self.record.order}
        who = question("Who really dealt", chips(seated, self.dealer, self.choose("dealer")))
        if not isinstance(self.record, Round):
            return [who]
        return [
            who,
            question("Cards each", stepper("Cards", self.cards, HAND_SIZES, self.choose("cards"))),
            question("Trumps", chips(TRUMP_NAMES, self.trump, self.choose("trump"))),
        ]

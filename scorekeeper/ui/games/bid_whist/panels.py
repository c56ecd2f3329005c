"""The game menu's panels that only Bid Whist has."""

import flet as ft

from scorekeeper.rules.bid_whist import play
from scorekeeper.rules.bid_whist.contracts import falling_short
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.refusal import Refusal
from scorekeeper.ui.games.bid_whist import words
from scorekeeper.ui.parts.buttons import chips, question
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.table.panels.panel import Change, PanelHost


class ChangeDealer(Change[BidWhistGame]):
    """Records who really dealt."""

    title = "Change the dealer"
    icon = ft.Icons.STYLE
    about = "For a hand that someone else dealt"
    step = "the change of dealer"

    def __init__(self, panels: PanelHost[BidWhistGame]) -> None:
        super().__init__(panels)
        self.dealer = self.game.round_at(self.index).dealer

    def edit(self, game: BidWhistGame) -> BidWhistGame:
        return play.change_dealer(game, self.index, self.dealer)

    def controls(self) -> list[ft.Control | None]:
        dealers = chips(dict(enumerate(self.game.players)), self.dealer, self._choose)
        return [question("Who dealt", dealers)]

    def _choose(self, dealer: int) -> None:
        self.dealer = dealer


class ConcedeWithACount(Change[BidWhistGame]):
    """For rules under which a set scores the opponents' books."""

    title = "Bidders concede"
    icon = ft.Icons.OUTLINED_FLAG
    about = "The hand is set. You say how many books that gives"
    step = "conceding the hand"

    def __init__(self, panels: PanelHost[BidWhistGame]) -> None:
        super().__init__(panels)
        self.tricks: int | None = None

    def edit(self, game: BidWhistGame) -> BidWhistGame:
        if self.tricks is None:
            raise Refusal("choose their books")
        return play.take(game, self.index, self.tricks)

    def controls(self) -> list[ft.Control | None]:
        game = self.game
        if game.in_hand != self.index or not (contract := game.round_at(self.index).contract):
            return []
        counts: dict[int | None, str] = {
            tricks: ", ".join(words.their_count(game.rules, tricks))
            for tricks in reversed(falling_short(game.rules, contract.bid))
        }
        asked = f"How many books do {game.column_names[contract.opponents]} get?"
        return [text(asked), chips(counts, self.tricks, self._choose)]

    def _choose(self, tricks: int | None) -> None:
        self.tricks = tricks

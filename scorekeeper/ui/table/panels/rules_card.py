"""The rules that this game is played under."""

import flet as ft

from scorekeeper.rules.bid_whist.contracts import STRAINS, Strain
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.ui.parts.buttons import button, flow, question
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.setup.options import scoring_options
from scorekeeper.ui.setup.previews import rounds_line, worked_score
from scorekeeper.ui.table.panels.panel import Panel
from scorekeeper.ui.visit import Do

_RANKINGS: dict[Strain, tuple[str, str]] = {
    "uptown": ("Uptown", "Big joker, little joker (both trumps), then A K Q J 10 9 8 7 6 5 4 3 2"),
    "downtown": (
        "Downtown",
        "Big joker, little joker (both trumps), then 2 3 4 5 6 7 8 9 10 J Q K A",
    ),
    "no-trump": ("No trump", "A K Q J 10 9 8 7 6 5 4 3 2. A joker never wins a trick"),
}


class RulesCard(Panel):
    title = "This game’s rules"

    def controls(self) -> list[ft.Control | None]:
        game, rules = self.game, self.game.rules
        if isinstance(game, BidWhistGame):
            contract = None if game.over else game.round_at(game.in_hand).contract
            rankings = (_RANKINGS[s] for s in ([contract.bid.strain] if contract else STRAINS))
            opening = [(f"{name}, from the highest card", order) for name, order in rankings]
        else:
            opening = [("Rounds", rounds_line(rules.schedule))]
        stated = [(option.title, option.said(rules)) for option in scoring_options(rules)]
        answers = [*opening, *stated, ("For example", worked_score(rules))]
        manual = button("How to play", Do(self.place.visit.go, f"/help/{game.kind}"))
        return [*(question(title, text(words, 17)) for title, words in answers), flow([manual])]

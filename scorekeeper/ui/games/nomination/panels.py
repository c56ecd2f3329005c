"""The game menu's panels that only Nomination Whist has."""

import flet as ft

from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.changes import Newcomer, Remedy, StartOn
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.schedule import HAND_SIZES, Deal, ShortPack, Trump
from scorekeeper.rules.refusal import Refusal
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.schedule_controls import deal_list, trump_button
from scorekeeper.ui.games.nomination.words import TRUMP_NAMES
from scorekeeper.ui.parts.buttons import chip, chips, flow, question, stepper
from scorekeeper.ui.parts.people import NamePicker
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.parts.text import hint
from scorekeeper.ui.table.panels.panel import Change, PanelHost
from scorekeeper.ui.wording import number

_STARTS: dict[StartOn, str] = {
    "zero": "Zero",
    "lowest": "The lowest total",
    "average": "The average",
}
_REMEDIES: dict[Remedy, str] = {
    "smaller-hands": "Deal smaller hands",
    "second-pack": "Add a second pack",
}


class DealtDifferently(Change[NominationGame]):
    """Records how the round in hand was really dealt."""

    title = "Change dealer, cards or trumps"
    icon = ft.Icons.STYLE
    about = "For a round that was dealt another way"
    step = "the change of deal"

    def __init__(self, panels: PanelHost[NominationGame]) -> None:
        super().__init__(panels)
        record = self.game.round_at(self.index)
        self.record = record
        self.dealer = record.dealer
        self.cards = record.deal.cards
        self.trump = record.deal.trump

    def edit(self, game: NominationGame) -> NominationGame:
        return play.redeal(game, self.index, self.dealer, self.cards, self.trump)

    def controls(self) -> list[ft.Control | None]:
        dealers = {seat: self.game.players[seat] for seat in self.record.present}
        trumps = [
            trump_button(trump, name, Do(self._set_trump, trump), chosen=trump == self.trump)
            for trump, name in TRUMP_NAMES.items()
        ]
        return [
            question("Who dealt", chips(dealers, self.dealer, self._set_dealer)),
            question("Cards each", stepper("Cards", self.cards, HAND_SIZES, self._set_cards)),
            question("Trumps", flow(trumps)),
        ]

    def _set_dealer(self, dealer: int) -> None:
        self.dealer = dealer

    def _set_cards(self, cards: int) -> None:
        self.cards = cards

    def _set_trump(self, trump: Trump) -> None:
        self.trump = trump


class LeaveOrJoin(Change[NominationGame]):
    """Changes who is playing, from the round in hand."""

    title = "Someone leaves or joins"
    icon = ft.Icons.PERSON_ADD
    fits_its_content = False
    about = "Between rounds. Those away keep their totals"
    step = "the change of players"

    def __init__(self, panels: PanelHost[NominationGame]) -> None:
        super().__init__(panels)
        self.absent = set(self.game.absent)
        self.newcomer = NamePicker("A newcomer’s name", Regulars(panels.session.shared.db))
        self.after = self.game.seated[-1]
        self.start: StartOn = "zero"
        self.remedy: Remedy = "smaller-hands"

    @property
    def _away(self) -> set[int]:
        """Someone who left comes back if they are typed as a newcomer."""
        return {seat for seat in self.absent if self.game.players[seat] != self.newcomer.name}

    @property
    def _is_new(self) -> bool:
        has_left = (self.game.players[seat] for seat in self.game.absent)
        return self.newcomer.name not in ("", *has_left)

    def edit(self, game: NominationGame) -> NominationGame:
        return self._changed(game, self.remedy if self._pack_is_short(game) else None)

    def controls(self) -> list[ft.Control | None]:
        game = self.game
        playing = [
            chip(name, Do(self._toggle, seat), chosen=seat not in self._away)
            for seat, name in enumerate(game.players)
        ]
        # What is asked about a newcomer comes straight after their name.
        newcomer = self.newcomer.view(game.players, on_one_line=not self.is_large)
        parts: list[ft.Control | None] = [newcomer]
        if self._is_new:
            totals = changes.starting_totals(game, self.absent)
            starts = {
                start: f"{words} ({number(totals[start])})" for start, words in _STARTS.items()
            }
            neighbours = {seat: game.players[seat] for seat in game.seated}
            parts += [
                question("Sits on the left of", chips(neighbours, self.after, self._set_after)),
                question("Starts from", chips(starts, self.start, self._set_start)),
            ]
        parts.append(question("Playing (tap to leave or come back)", flow(playing)))
        if self._pack_is_short(game):
            remedies = chips(_REMEDIES, self.remedy, self._set_remedy)
            parts.append(question("The pack will not stretch", remedies))
        return parts

    def _changed(self, game: NominationGame, remedy: Remedy | None) -> NominationGame:
        name = self.newcomer.name
        newcomer = Newcomer(name, self.after + 1, self.start) if self._is_new else None
        return changes.change_players(game, self.index, self._away, newcomer, remedy)

    def _pack_is_short(self, game: NominationGame) -> bool:
        try:
            self._changed(game, None)
        except Refusal as refusal:
            return isinstance(refusal, ShortPack)
        return False

    def _toggle(self, seat: int) -> None:
        self.absent ^= {seat}

    def _set_after(self, seat: int) -> None:
        self.after = seat

    def _set_start(self, start: StartOn) -> None:
        self.start = start

    def _set_remedy(self, remedy: Remedy) -> None:
        self.remedy = remedy


class SwapChairs(Change[NominationGame]):
    """Two people change chairs."""

    title = "Swap chairs"
    icon = ft.Icons.SWAP_HORIZ
    about = "Two people change places, from this round on"
    step = "the change of chairs"

    def __init__(self, panels: PanelHost[NominationGame]) -> None:
        super().__init__(panels)
        self.movers: list[int] = []

    def edit(self, game: NominationGame) -> NominationGame:
        match self.movers:
            case [one, other]:
                return changes.change_chairs(game, self.index, one, other)
        raise Refusal("choose two people")

    def controls(self) -> list[ft.Control | None]:
        people = [
            chip(self.game.players[s], Do(self._toggle, s), chosen=s in self.movers)
            for s in self.game.seated
        ]
        return [
            question("Who swaps", flow(people)),
            hint("Rounds already played keep their order."),
        ]

    def _toggle(self, seat: int) -> None:
        others = [mover for mover in self.movers if mover != seat]
        self.movers = others if seat in self.movers else [*others[-1:], seat]


class RoundsToCome(Change[NominationGame]):
    """Edits the rounds in which nobody has bid."""

    title = "Change the rounds to come"
    icon = ft.Icons.FORMAT_LIST_NUMBERED
    fits_its_content = False
    about = "Drop, add or resize them"
    step = "the change of rounds"

    def __init__(self, panels: PanelHost[NominationGame]) -> None:
        super().__init__(panels)
        self.start = changes.first_to_come(self.game)
        self.deals = changes.rounds_to_come(self.game)

    def edit(self, game: NominationGame) -> NominationGame:
        return changes.replan(game, self.start, self.deals)

    def controls(self) -> list[ft.Control | None]:
        return [deal_list(self.deals, self.start, self._set_deals)]

    def _set_deals(self, deals: list[Deal]) -> None:
        self.deals = deals

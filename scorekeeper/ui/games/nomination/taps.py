"""What each key of the pad does, and which step one page has opened."""

from dataclasses import dataclass, field, replace

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.rules.nomination.round import Round
from scorekeeper.store.games.editor import Step
from scorekeeper.ui.table.taps import PadTaps


@dataclass
class RoundChoices:
    """What one page has opened."""

    phase: Phase | None = None
    recounting: bool = False
    # For a seat whose line has been turned to other numbers, how often.
    turns: dict[int, int] = field(default_factory=dict)


class Taps(PadTaps[NominationGame, RoundChoices]):
    """Every tap names its round and its seat, so a late one can reach no other."""

    choices_type = RoundChoices

    @property
    def point_of_play(self) -> tuple[object, ...]:
        game = self.scorer.game
        is_bidding = not game.over and bool(game.round_at(game.in_hand).yet_to_bid)
        return game.in_hand, game.players, is_bidding

    @property
    def index(self) -> int:
        """The round that the keys are for."""
        return self.scorer.draft.index if self.scorer.draft else self.scorer.game.in_hand

    @property
    def record(self) -> Round:
        return self.scorer.drafted.round_at(self.index)

    @property
    def phase(self) -> Phase:
        if draft := self.scorer.draft:
            return self.choices.phase or (Phase.COUNT if draft.opened.scored else Phase.BID)
        return play.phase(self.scorer.game.round_at(self.index), self.choices.phase)

    def open(self, phase: Phase | None) -> None:
        self.choices.phase = phase
        self.choices.turns = {}

    def turn_line(self, seat: int, turns: int) -> None:
        self.choices.turns[seat] = turns

    async def bid(self, index: int, seat: int, tricks: int) -> None:
        if self.record.yet_to_bid and play.is_slip_taken(self.record, seat, tricks):
            # It is entered as tapped, in a correction, which waits until the slips are right.
            self.scorer.open(index)
        if self.scorer.draft:
            await self.scorer.redraft(
                lambda game, at: play.with_corrected_bid(game.rounds[at], seat, tricks)
            )
        else:
            await self.scorer.enter(Step("bid", seat), lambda g: play.bid(g, index, seat, tricks))

    async def win(self, index: int, seat: int, tricks: int) -> None:
        if self.scorer.draft:
            await self.scorer.redraft(lambda game, at: game.rounds[at].with_tricks(seat, tricks))
        else:
            step = Step("tricks", seat)
            await self.scorer.enter(step, lambda game: play.win(game, index, seat, tricks))

    async def rest_made_it(self, index: int) -> None:
        await self.scorer.enter(Step("the tricks"), lambda game: play.rest_made_it(game, index))

    async def draw(self, index: int) -> None:
        table = self.scorer.table
        if table.game.in_hand == index and self.record.yet_to_bid and not table.partly_shown:
            # Before the draw is saved, so that no screen shows it open.
            table.set_mask(play.FoldedSlips(index, frozenset(table.game.players)))
        await self.scorer.enter(Step("the draw"), lambda game: play.draw(game, index))

    def open_slip(self, name: str) -> None:
        table = self.scorer.table
        if isinstance(folded := table.mask, play.FoldedSlips):
            table.set_mask(replace(folded, players=folded.players - {name}))

    def open_every_slip(self) -> None:
        if self.scorer.table.mask:
            self.scorer.table.set_mask(None)

    async def back_to_the_deal(self, index: int) -> None:
        await self.scorer.enter(Step("leaving the slips"), lambda g: play.put_slips_back(g, index))
        self.open(None)

    def count(self) -> None:
        self.open_every_slip()
        self.open(Phase.COUNT)

    def recount(self, index: int) -> None:
        self.scorer.open(index)
        self.choices.recounting = True

"""What each key of the pad does, and the little that one page remembers between taps."""

from dataclasses import dataclass, field
from typing import Literal

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.refusal import RuledOut
from scorekeeper.store.games.editor import Step
from scorekeeper.ui.table.scorer import Scorer

Entering = Literal["bids", "won"]


@dataclass
class Choices:
    """What has been opened or touched in one round. None of it is an entry."""

    # The round in hand and the players, when they were made.
    made_for: tuple[int, tuple[str, ...]]
    # The round is under way, though nothing is written yet.
    opened: bool = False
    recounting: bool = False
    just_drawn: bool = False
    # The round before was scored by a key in the banner.
    scored_from_more: bool = False
    # Whose other keys are open, and for what.
    more: tuple[int, Entering] | None = None
    rebidding: int | None = None
    # Changed bids that are not legal until another changes too.
    pending: dict[int, int] = field(default_factory=dict)
    # For each seat, the slot in which a bid key turned into a tricks key.
    touched: dict[int, int] = field(default_factory=dict)


class Taps:
    """Every tap names its round and its seat, so a late one can reach no other."""

    def __init__(self, scorer: Scorer[NominationGame]) -> None:
        self.scorer = scorer
        self._choices: Choices | None = None

    @property
    def choices(self) -> Choices:
        now = self.scorer.game.in_hand, self.scorer.game.players
        if not self._choices or self._choices.made_for != now:
            self._choices = Choices(now)
        return self._choices

    @property
    def index(self) -> int:
        """The round that the keys are for."""
        if self.scorer.draft:
            return self.scorer.draft.index
        return self.scorer.game.in_hand - (1 if self.choices.recounting else 0)

    @property
    def record(self) -> Round:
        record = self.scorer.drafted.round_at(self.index)
        for seat, bid in self.choices.pending.items():
            record = record.with_bid(seat, bid)
        return record

    @property
    def phase(self) -> play.Phase:
        if self.scorer.draft or self.choices.recounting:
            return play.Phase.PLAY
        return play.phase(self.scorer.game, opened=self.choices.opened)

    def forget(self) -> None:
        self._choices = None

    async def bid(self, index: int, seat: int, tricks: int, slot: int | None = None) -> None:
        choices = self.choices
        if self.scorer.draft:
            await self.scorer.redraft(
                lambda game, at: play.with_corrected_bid(game.rounds[at], seat, tricks)
            )
        elif choices.rebidding is None:
            await self.scorer.enter(Step("bid", seat), lambda g: play.bid(g, index, seat, tricks))
        elif not await self._change_bids(index, seat, tricks):
            return
        self.keep_the_bids()
        if slot is not None and not self.record.yet_to_bid:
            choices.touched[seat] = slot

    async def win(self, index: int, seat: int, tricks: int, from_more: bool = False) -> None:
        if self.scorer.draft:
            await self.scorer.redraft(lambda game, at: game.rounds[at].with_tricks(seat, tricks))
        else:
            await self.scorer.enter(
                Step("tricks", seat), lambda g: play.win(g, index, seat, tricks)
            )
            self.choices.scored_from_more = from_more and self.scorer.game.in_hand > index
        self.close_more()

    async def rest_made_it(self, index: int) -> None:
        await self.scorer.enter(Step("the tricks"), lambda game: play.rest_made_it(game, index))

    async def draw(self, index: int) -> None:
        self.choices.just_drawn = True
        await self.scorer.enter(Step("the draw"), lambda game: play.draw(game, index))

    def open_round(self) -> None:
        self.choices.opened = True

    def open_more(self, seat: int, entering: Entering) -> None:
        self.choices.more = seat, entering

    def close_more(self) -> None:
        self.choices.more = None

    def rebid(self, seat: int) -> None:
        self.choices.rebidding, self.choices.more = seat, None

    def keep_the_bids(self) -> None:
        self.choices.rebidding, self.choices.pending, self.choices.more = None, {}, None

    def recount(self) -> None:
        game = self.scorer.game
        if game.entry_refusal(game.in_hand - 1):
            self.scorer.open(game.in_hand - 1)
        else:
            self.choices.recounting = True

    async def _change_bids(self, index: int, seat: int, tricks: int) -> bool:
        """Returns whether the bids are now legal, and so stored."""
        bids = {**self.choices.pending, seat: tricks}
        step = Step("bid", seat) if len(bids) == 1 else Step("the change of bids")
        try:
            await self.scorer.enter(step, lambda game: play.change_bids(game, index, bids))
        except RuledOut:
            self.choices.pending, self.choices.more = bids, None
            return False
        return True

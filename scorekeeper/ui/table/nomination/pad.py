"""The Nomination Whist pad: the deal, the Bids and Tricks switch, and a row of keys a player."""

from collections.abc import Hashable

import flet as ft

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.round import Round
from scorekeeper.store.games import Step
from scorekeeper.ui.parts.buttons import TOUCH
from scorekeeper.ui.parts.follower import follower
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.table.bounces import BOUNCE
from scorekeeper.ui.table.nomination import keys
from scorekeeper.ui.table.nomination.rows import ROW_GAP, player_row, shape
from scorekeeper.ui.table.nomination.slips import slips
from scorekeeper.ui.table.nomination.switch import switch
from scorekeeper.ui.table.pad import SPACE, Pad, banner
from scorekeeper.ui.visit import Do
from scorekeeper.ui.wording import RED_SUITS, TRUMP_MARKS, deal_title

_SLIPS, _LOW_SLIPS, _WIDE_BANNER = 84, 56, 84


class NominationPad(Pad):
    # The round whose bids were asked for when the pad would show its tricks.
    _back_on_bids: Hashable = None

    @property
    def _round(self) -> Hashable:
        return self.scorer.index, self.scorer.editing

    @property
    def _on_bids(self) -> bool:
        scorer = self.scorer
        switched = self._back_on_bids == self._round and (scorer.draft or scorer.held is None)
        return bool(scorer.record.yet_to_bid or switched)

    def wanted(self, width: float) -> float:
        record: Round = self.scorer.record
        players, most = len(record.order), max(d.cards for d in self.scorer.game.rules.schedule)
        row = shape(width, 0, players, most + 1).height + (18 if players < 6 else 8) + ROW_GAP
        return _WIDE_BANNER + TOUCH + 2 * SPACE + players * row + self._has_slips * (_SLIPS + SPACE)

    def view(self, width: float, height: float) -> ft.Control:
        scorer, on_bids = self.scorer, self._on_bids
        game, index, record = scorer.game, scorer.index, scorer.record
        each = height / (len(record.order) + self._has_slips * 0.8)
        top = 100 if each >= 180 and width >= 400 else 72 if each >= 120 and width >= 400 else 56
        top = max(top, _WIDE_BANNER) if width >= 700 else top
        strip = (_SLIPS if top > 56 else _LOW_SLIPS) * self._has_slips
        view = height - top - TOUCH - 2 * SPACE - (strip and strip + SPACE)
        make = keys.bid_row if on_bids else keys.trick_row
        press: keys.Press = self._bid if on_bids else self._win
        if scorer.draft:
            press = self._redraft_bid if on_bids else self._redraft_tricks
        rows = [make(game, index, record, s, press, draft=bool(scorer.draft)) for s in record.order]
        size = shape(width, view, len(rows), len(rows[0].keys))
        status = keys.bids_status(game, record) if on_bids else keys.tricks_status(record)
        if size.beside and on_bids and rows[-1].remark:
            status = f"{rows[-1].name} to bid · {rows[-1].remark}"
        # A key keeps its identity through one phase of one round, so a late tap lands nowhere else.
        phase = f"{self._round} {on_bids} {game.players}"
        controls = [
            player_row(row, size, key=f"{phase} {seat}")  # type: ignore[call-arg]
            for seat, row in zip(record.order, rows, strict=True)
        ]
        in_play_ends = (self._row_in_play + 1) * (size.height + ROW_GAP) - ROW_GAP
        offset = max(0, in_play_ends - view)
        parts = [
            self._banner(width, top),
            slips(game.players, record, Do(self._draw, index), width, strip) if strip else None,
            switch(on_bids, self._switch_bars(), self._turn, status, width),
            follower(controls, view, offset, ROW_GAP, BOUNCE, key="rows"),  # type: ignore[call-arg]
        ]
        return stack(parts, SPACE, width=width, height=height)

    async def key_pressed(self, key: str) -> None:
        record: Round = self.scorer.record
        if self.scorer.draft:
            return
        if key == "Enter" and self._has_slips:
            await self._draw(self.scorer.index)
        elif key.isdecimal():
            await self.type_digit(int(key), record.deal.cards, self._typed)

    @property
    def _has_slips(self) -> bool:
        return self.scorer.record.deal.kind == "forced-bid" and not self.scorer.draft

    @property
    def _row_in_play(self) -> int:
        record: Round = self.scorer.record
        if self.scorer.draft or not (record.yet_to_bid or record.begun):
            return 0
        if record.yet_to_bid:
            return record.order.index(record.yet_to_bid[0])
        entered = [row for row, seat in enumerate(record.order) if record.tricks[seat] is not None]
        return min(entered[-1] + 1, len(record.order) - 1) if entered else 0

    def _banner(self, width: float, height: float) -> ft.Control:
        scorer = self.scorer
        record: Round = scorer.record
        if scorer.draft:
            return self.draft_banner(deal_title(record.deal), width, height)
        players, trump = scorer.game.players, record.deal.trump
        stage = f"Round {scorer.index + 1} of {len(scorer.game.rules.schedule)}"
        detail = f"{players[record.dealer]} deals · {players[record.first]} leads"
        detail = "scored" if record.scored else detail
        title, mark = deal_title(record.deal), TRUMP_MARKS[trump]
        return banner(title, stage, detail, mark, trump in RED_SUITS, width, height)

    def _switch_bars(self) -> tuple[str | None, str | None]:
        """Why Bids, and why Tricks, cannot be chosen."""
        record: Round = self.scorer.record
        if record.deal.kind == "misere":
            return "Misère has no bids", None
        if record.scored and not self.scorer.draft:
            return "the round is scored", None
        return None, "the bids come first" if record.yet_to_bid else None

    def _turn(self, to_bids: bool) -> None:
        if not self._switch_bars()[not to_bids]:
            self._back_on_bids = self._round if to_bids else None

    async def _typed(self, number: int) -> None:
        """Goes to the first player, in bidding order, who has no entry."""
        record: Round = self.scorer.record
        waiting = record.yet_to_bid or [s for s in record.order if record.tricks[s] is None]
        if waiting:
            enter = self._bid if record.yet_to_bid else self._win
            await enter(self.scorer.index, waiting[0], number, object())

    async def _bid(self, index: int, seat: int, bid: int, spot: Hashable = None) -> None:
        entry = Step("bid", seat), lambda game: play.bid(game, index, seat, bid)
        await self.scorer.tap(spot or (seat, bid), lambda: entry)
        self._back_on_bids = None

    async def _win(self, index: int, seat: int, won: int, spot: Hashable = None) -> None:
        entry = Step("tricks", seat), lambda game: play.win(game, index, seat, won)
        await self.scorer.tap(spot or (seat, won), lambda: entry)

    async def _draw(self, index: int) -> None:
        entry = Step("the draw"), lambda game: play.draw(game, index)
        await self.scorer.tap("draw", lambda: entry)

    def _redraft_bid(self, _index: int, seat: int, bid: int) -> None:
        self.scorer.redraft(lambda record: record.with_bid(seat, bid))

    def _redraft_tricks(self, _index: int, seat: int, won: int) -> None:
        self.scorer.redraft(lambda record: record.with_tricks(seat, won))

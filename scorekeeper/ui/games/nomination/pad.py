"""The Nomination Whist pad: a banner, a row for each player, and a foot."""

from dataclasses import replace

import flet as ft

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.ui import theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination import rows, words
from scorekeeper.ui.games.nomination.banner import draw_banner
from scorekeeper.ui.games.nomination.grid import Grid, grid_for, line_layout, split
from scorekeeper.ui.games.nomination.number_line import NumberLines
from scorekeeper.ui.games.nomination.row_names import Who
from scorekeeper.ui.games.nomination.rows import LastRound
from scorekeeper.ui.games.nomination.steps import banner_for, foot_for
from scorekeeper.ui.games.nomination.taps import Taps
from scorekeeper.ui.parts.badges import seat_badges
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.table.foot import draw_foot
from scorekeeper.ui.table.layout import Layout
from scorekeeper.ui.table.pad import Pad, Parts, ScoreViews
from scorekeeper.ui.table.positions import positions
from scorekeeper.ui.table.scorer import Scorer


class NominationPad(Pad[NominationGame]):
    """Draws whichever step the round is in."""

    def __init__(self, scorer: Scorer[NominationGame]) -> None:
        super().__init__(scorer)
        self.taps = Taps(scorer)

    def forget_choices(self) -> None:
        self.taps.forget()

    def after_undo(self, before: NominationGame) -> None:
        """Stays on the lines from which an entry has gone."""
        self.taps.forget()
        index = self.game.in_hand
        if index < len(before.rounds) and not self.game.over:
            was = before.rounds[index]
            now = self.game.round_at(index)
            if was.tricks != now.tricks:
                self.taps.open(Phase.COUNT)
            elif was.bids != now.bids and now.deal.kind == "normal":
                self.taps.open(Phase.BID)

    async def key_pressed(self, key: str) -> None:
        cards = self.taps.record.deal.cards
        foot = foot_for(self.taps)
        if self._next_to_type is not None and await self.type_number(key, cards, self._enter):
            return
        if key == "Enter" and foot.press:
            await self.scorer.session.act(foot.press)

    @property
    def _next_to_type(self) -> int | None:
        """The seat that a typed number is for."""
        record = self.taps.record
        waiting = {Phase.BID: record.yet_to_bid, Phase.COUNT: record.yet_to_count}
        return next(iter(waiting.get(self.taps.phase, ())), None)

    async def _enter(self, typed: int) -> None:
        taps = self.taps
        if (seat := self._next_to_type) is not None:
            enter = taps.bid if taps.phase is Phase.BID else taps.win
            await enter(taps.index, seat, typed)

    def view(self, layout: Layout, scores: ScoreViews) -> Parts | None:
        taps = self.taps
        seats = taps.record.present
        if not (parts := split(layout, len(seats), len(self.game.columns))):
            return None
        badges = seat_badges(self.scorer.table.state.stored)
        banner = banner_for(taps)
        grid = grid_for(parts.pad, len(seats), layout.least_key)
        if banner.news:
            grid = grid.announcing()
        heading = None
        if taps.phase is Phase.DEAL and self.game.in_hand and grid.has_room_for_a_heading:
            grid = grid.under_a_heading()
            heading = rows.heading(f"Round {self.game.in_hand} scored")
        everyone = positions(self.game)
        people = {
            seat: Who(badges[seat], position=None if parts.side else everyone[seat])
            for seat in seats
        }
        draw = {Phase.DEAL: self._last_round, Phase.PLAY: self._bids}.get(taps.phase, self._lines)
        drawn = draw(grid, people)
        columns: list[ft.Control] = [
            ft.Column(drawn[at : at + grid.lines], spacing=grid.gap)
            for at in range(0, len(drawn), grid.lines)
        ]
        foot = foot_for(taps)
        if self.typed and (seat := self._next_to_type) is not None:
            waiting = f"{self.game.players[seat]}: {self.typed}, then press Enter"
            foot = replace(foot, press=None, hint=waiting)
        lines = [
            draw_banner(banner, badges, grid.banner),
            heading,
            ft.Row(columns, spacing=grid.gap, vertical_alignment=ft.CrossAxisAlignment.START),
            draw_foot(foot, grid.foot),
        ]
        side = scores.at_a_glance(parts.side) if parts.side else None
        return Parts(parts, side, stack(lines, grid.gap))

    def _lines(self, grid: Grid, people: dict[int, Who]) -> list[ft.Control]:
        record = self.taps.record
        layout = line_layout(grid, record.deal.cards + 1)
        lines = NumberLines(self.taps, layout.slots)
        ground = theme.BID_ROW if lines.bidding else theme.TRICK_ROW
        drawn = []
        for seat, who in people.items():
            if (barred := lines.barred(seat)) is not None:
                who = replace(who, caption=f"can’t bid {barred}")
            elif lines.bidding and seat == record.dealer and record.deal.kind == "normal":
                who = replace(who, caption="bids last" if record.yet_to_bid else "dealer")
            elif not lines.bidding and record.bids[seat] is not None:
                who = replace(who, caption="bid", figure=str(record.bids[seat]))
            who = replace(who, in_turn=record.yet_to_bid[:1] == (seat,))
            drawn.append(rows.line_row(grid.row, layout, who, lines.keys(seat), ground))
        return drawn

    def _bids(self, grid: Grid, people: dict[int, Who]) -> list[ft.Control]:
        record = self.taps.record
        roles = {record.first: "to lead", record.dealer: "dealer"}
        drawn = []
        for line, (seat, who) in enumerate(people.items()):
            bid = record.bids[seat]
            who = replace(who, caption=roles.get(seat, ""))
            if record.deal.kind == "forced-bid":
                who = replace(who, caption="tap to open") if bid is None else who
                drawn.append(
                    rows.slip_row(grid, who, bid, line, Do(self.taps.open_slip, who.badge.name))
                )
            elif bid is None:
                drawn.append(rows.resting_row(grid, who, None))
            else:
                drawn.append(rows.bid_row(grid, who, bid))
        return drawn

    def _last_round(self, grid: Grid, people: dict[int, Who]) -> list[ft.Control]:
        game = self.game
        index = game.in_hand - 1
        drawn = []
        for seat, who in people.items():
            caption = "deals" if seat == self.taps.record.dealer else ""
            last = None
            if index >= 0 and (record := game.rounds[index]).includes(seat):
                caption = words.why_points(game, index, seat)
                points = game.standing.lines[index].points[seat]
                last = LastRound(index + 1, points, record.made(seat))
            drawn.append(rows.resting_row(grid, replace(who, caption=caption), last))
        return drawn

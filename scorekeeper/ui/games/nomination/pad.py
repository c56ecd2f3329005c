"""The Nomination Whist pad: a banner, a row for each player, and a foot."""

from dataclasses import replace

import flet as ft

from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action
from scorekeeper.ui.games.nomination import rows, words
from scorekeeper.ui.games.nomination.banner import draw_banner
from scorekeeper.ui.games.nomination.grid import Grid, grid_for, line_layout, split
from scorekeeper.ui.games.nomination.number_line import NumberLines
from scorekeeper.ui.games.nomination.rows import LabelledFigure, Who
from scorekeeper.ui.games.nomination.steps import banner_for, foot_for
from scorekeeper.ui.games.nomination.taps import Taps
from scorekeeper.ui.parts.badges import seat_badges
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.session import handler
from scorekeeper.ui.table.foot import draw_foot
from scorekeeper.ui.table.layout import Layout, Split
from scorekeeper.ui.table.pad import DrawSheet, Pad
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheet import leading
from scorekeeper.ui.wording import number, signed


class NominationPad(Pad[NominationGame]):
    """Draws whichever step the round is in."""

    def __init__(self, scorer: Scorer[NominationGame]) -> None:
        super().__init__(scorer)
        self.taps = Taps(scorer)

    def split(self, layout: Layout) -> Split:
        return split(layout, len(self.taps.record.present))

    def forget_choices(self) -> None:
        self.taps.forget()

    def after_undo(self, before: NominationGame) -> None:
        """Stays on the lines from which an entry has gone."""
        self.taps.forget()
        index = self.game.in_hand
        if index < len(before.rounds) and not self.game.over:
            was, now = before.rounds[index], self.game.round_at(index)
            if was.tricks != now.tricks:
                self.taps.open(Phase.COUNT)
            elif was.bids != now.bids and now.deal.kind == "normal":
                self.taps.open(Phase.BID)

    async def key_pressed(self, key: str) -> None:
        cards, foot = self.taps.record.deal.cards, foot_for(self.taps)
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
            await (taps.bid if taps.phase is Phase.BID else taps.win)(taps.index, seat, typed)

    def view(self, split: Split, sheet: DrawSheet) -> list[ft.Control]:
        taps, table = self.taps, self.scorer.table
        badges, seats = seat_badges(table.state.stored), taps.record.present
        grid, totals, alone = (
            grid_for(split.pad, len(seats)),
            self.game.standing.totals,
            not split.side,
        )
        people = {seat: Who(badges[seat], total=totals[seat] if alone else None) for seat in seats}
        draw = {Phase.DEAL: self._last_round, Phase.PLAY: self._bids}.get(taps.phase, self._lines)
        drawn = draw(grid, people)
        columns: list[ft.Control] = [
            ft.Column(drawn[at : at + grid.lines], spacing=grid.gap)
            for at in range(0, len(drawn), grid.lines)
        ]
        start = ft.CrossAxisAlignment.START
        layers: list[ft.Control] = [ft.Row(columns, spacing=grid.gap, vertical_alignment=start)]
        if table.partly_shown:
            layers.append(_touch_anywhere(table.show_the_rest))
        middle = ft.Stack(layers, clip_behavior=ft.ClipBehavior.NONE)
        foot = foot_for(taps)
        if self.typed and (seat := self._next_to_type) is not None:
            waiting = f"{self.game.players[seat]}: {self.typed}, then press Enter"
            foot = replace(foot, press=None, hint=waiting)
        parts = [
            draw_banner(banner_for(taps), badges, grid.banner),
            middle,
            draw_foot(foot, grid.foot),
        ]
        pad = stack(parts, grid.gap, width=split.pad.width, height=split.pad.height)
        return [sheet(split.side), pad] if split.side else [pad]

    def _lines(self, grid: Grid, people: dict[int, Who]) -> list[ft.Control]:
        record = self.taps.record
        layout = line_layout(grid, record.deal.cards + 1)
        lines = NumberLines(self.taps, layout.slots)
        ground = theme.BID_ROW if lines.bidding else theme.TRICK_ROW
        drawn = []
        for seat, who in people.items():
            if (barred := lines.barred(seat)) is not None:
                has_room = layout.name.width >= scale.LONG_LABEL
                who = replace(who, caption=f"{'can’t bid' if has_room else 'not'} {barred}")
            elif lines.bidding and seat == record.dealer and record.deal.kind == "normal":
                who = replace(who, caption="bids last" if record.yet_to_bid else "dealer")
            elif not lines.bidding and record.bids[seat] is not None:
                who = replace(who, caption="bid", figure=str(record.bids[seat]))
            who = replace(who, in_turn=record.yet_to_bid[:1] == (seat,))
            drawn.append(rows.line_row(grid.row, layout, who, lines.keys(seat), ground))
        return drawn

    def _bids(self, grid: Grid, people: dict[int, Who]) -> list[ft.Control]:
        record, opening = self.taps.record, bool(self.scorer.table.partly_shown)
        drawn = []
        for position, (seat, who) in enumerate(people.items()):
            role = {record.first: "to lead", record.dealer: "dealer"}.get(seat)
            said = [role] if role and not opening else []
            said += [] if who.total is None else [f"total {number(who.total)}"]
            who, bid = replace(who, caption=" · ".join(said)), record.bids[seat]
            if record.deal.kind == "forced-bid":
                who = replace(who, in_turn=record.yet_to_bid[:1] == (seat,))
                drawn.append(rows.slip_row(grid, who, bid, position, opening))
            elif bid is None:
                drawn.append(rows.figures_row(grid, who, (), theme.BID_ROW))
            else:
                drawn.append(rows.bid_row(grid, who, bid))
        return drawn

    def _total(self, seat: int) -> LabelledFigure:
        total = number(self.game.standing.totals[seat])
        return (
            LabelledFigure(total, "★ total", theme.BID)
            if seat in leading(self.game)
            else LabelledFigure(total, "total")
        )

    def _last_round(self, grid: Grid, people: dict[int, Who]) -> list[ft.Control]:
        game, record, index = self.game, self.taps.record, self.game.in_hand - 1
        drawn = []
        for seat, who in people.items():
            figures = [] if who.total is None or index < 0 else [self._total(seat)]
            caption, ground = "deals" if seat == record.dealer else "", theme.BID_ROW
            if index >= 0 and (last := game.rounds[index]).includes(seat):
                made = last.tricks[seat] == (last.bids[seat] or 0)
                points = signed(game.standing.lines[index].points[seat])
                caption = words.why_points(game, index, seat)
                ground, ink = (
                    (theme.MADE_ROW, theme.MADE_KEY) if made else (theme.MISSED_ROW, theme.CHALK)
                )
                figures.insert(
                    0, LabelledFigure(points, f"round {index + 1}", ink, small=bool(figures))
                )
            drawn.append(
                rows.figures_row(grid, replace(who, caption=caption), tuple(figures), ground)
            )
        return drawn


def _touch_anywhere(action: Action) -> ft.Control:
    return ft.GestureDetector(
        ft.Container(bgcolor=ft.Colors.TRANSPARENT),
        on_tap=handler(action),
        exclude_from_semantics=True,
        left=0,
        top=0,
        right=0,
        bottom=0,
    )

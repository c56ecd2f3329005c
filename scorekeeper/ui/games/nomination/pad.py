"""The Nomination Whist pad: a banner, a row a player in seat order, and a footer."""

import flet as ft

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination import banners, words
from scorekeeper.ui.games.nomination.footers import footer
from scorekeeper.ui.games.nomination.grid import FOOTER, Grid, grid_for, split
from scorekeeper.ui.games.nomination.keys import RowKeys
from scorekeeper.ui.games.nomination.rows import RoundResult, Who, key_row, result_row
from scorekeeper.ui.games.nomination.taps import Taps
from scorekeeper.ui.parts.badges import Badge, seat_badges
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.keys import Key, key_line, share
from scorekeeper.ui.parts.text import CENTRE, fitted
from scorekeeper.ui.table.layout import Layout, Size, Split
from scorekeeper.ui.table.pad import Pad
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.wording import round_name, signed


class NominationPad(Pad[NominationGame]):
    """Draws whichever phase the round is in."""

    def __init__(self, scorer: Scorer[NominationGame]) -> None:
        super().__init__(scorer)
        self.taps = Taps(scorer)

    @property
    def touched_the_top(self) -> bool:
        return self.taps.choices.scored_from_more

    def split(self, layout: Layout) -> Split:
        return split(
            layout, len(self.taps.record.present if self.scorer.draft else self.game.seated)
        )

    def forget_choices(self) -> None:
        self.taps.forget()

    def back_out(self) -> bool:
        choices = self.taps.choices
        anything_open = choices.more or choices.rebidding is not None or choices.recounting
        self.taps.keep_the_bids()
        choices.recounting = False
        return bool(anything_open)

    async def key_pressed(self, key: str) -> None:
        taps, record = self.taps, self.taps.record
        if key.isdecimal():
            await self.type_digit(int(key), record.deal.cards, self._typed)
        elif key == "Enter" and record.deal.kind == "forced-bid" and not record.begun:
            await taps.draw(taps.index)
        elif key == "Enter" and taps.phase is Phase.PLAY:
            await taps.rest_made_it(taps.index)
        elif key == "Enter" and record.deal.kind == "misere":
            taps.open_round()

    async def _typed(self, number: int) -> None:
        """For whoever is next, and only as what the pad shows."""
        if self.game.over:
            return
        taps, record = self.taps, self.taps.record
        if taps.choices.rebidding is not None:
            await taps.bid(taps.index, taps.choices.rebidding, number)
        elif taps.phase is Phase.PLAY:
            await taps.win(taps.index, (record.yet_to_count or record.order[-1:])[0], number)
        elif taps.phase is Phase.BIDDING or record.deal.kind == "normal":
            await taps.bid(taps.index, record.yet_to_bid[0], number)

    def view(self, size: Size, *, alone: bool) -> ft.Control:
        taps, badges = self.taps, seat_badges(self.scorer.table.state.stored)
        seats = taps.record.present
        grid = grid_for(size, len(seats))
        draw_row = self._result_row if taps.phase is Phase.DEALING else self._key_row
        rows = [draw_row(grid, seat, badges[seat], alone) for seat in seats]
        columns: list[ft.Control] = [
            ft.Column(rows[at : at + grid.lines], spacing=grid.row_gap)
            for at in range(0, len(rows), grid.lines)
        ]
        table = ft.Row(
            columns, spacing=2 * grid.row_gap, vertical_alignment=ft.CrossAxisAlignment.START
        )
        banner, foot = self._banner_and_footer(grid, badges)
        layers: list[ft.Control] = [stack([banner, table, foot], grid.row_gap, width=size.width)]
        if more := self._more(grid, badges):
            layers.append(more)
        return ft.Stack(
            layers, width=size.width, height=size.height, clip_behavior=ft.ClipBehavior.NONE
        )

    def _banner_and_footer(
        self, grid: Grid, badges: tuple[Badge, ...]
    ) -> tuple[ft.Control, ft.Control]:
        game, taps, record = self.game, self.taps, self.taps.record
        mark, stage = words.TRUMP_MARKS[record.deal.trump], round_name(game, taps.index)
        foot = footer(grid, taps)
        if self.scorer.draft:
            # Along the top, where the other banners have no key for a second tap to find.
            bar = ft.Row(
                self.draft_bar(taps.index, words.deal_title(record.deal), grid.width), height=FOOTER
            )
            return banners.card(
                grid,
                ft.Container(
                    bar, padding=ft.Padding(scale.GAP, 0, 0, 0), alignment=ft.Alignment.TOP_LEFT
                ),
                theme.BEING_EDITED,
            ), foot
        if taps.phase is not Phase.DEALING:
            detail = (
                f"{game.players[record.first]} {'bids first' if record.yet_to_bid else 'leads'}"
            )
            return banners.in_play(
                grid,
                mark,
                words.bids_so_far(game, record),
                words.over_or_under(record),
                stage,
                detail,
            ), foot
        opening: ft.Control
        if self.touched_the_top:
            # The last key touched was in the banner, so for once the round opens at the foot.
            opening = fitted(
                "The round opens below", scale.LARGE_TEXT, theme.PENCIL, text_align=CENTRE
            )
            foot = self._opening(grid, badges[record.first], FOOTER, theme.CHALK)
        else:
            opening = self._opening(
                grid, badges[record.first], banners.opening_height(grid), theme.INK
            )
        return banners.dealing(grid, mark, words.who_deals(game, record), stage, opening), foot

    def _opening(self, grid: Grid, first: Badge, height: float, ink: str) -> ft.Control:
        taps, record = self.taps, self.taps.record
        if record.deal.kind == "normal":
            slots = min(banners.opening_slots(grid), record.deal.cards + 1)
            return banners.first_bid(
                grid,
                first,
                RowKeys(taps, record.first).bids(slots, "lit", in_a_row=False),
                height,
                ink,
            )
        keys = [Key("Start Misère", "Start Misère", Do(taps.open_round), "lit", span=3)]
        if record.deal.kind == "forced-bid":
            keys = [
                Key(
                    "Draw forced bids", "Draw forced bids", Do(taps.draw, taps.index), "lit", span=2
                ),
                Key(
                    "Paper slips",
                    "Enter paper slips",
                    Do(taps.open_round),
                    "on paper",
                    size=scale.LARGE_TEXT,
                ),
            ]
        return key_line(
            tuple(keys),
            share(grid.width - 2 * banners.INSET, 3, grid.key_gap),
            height,
            grid.key_gap,
        )

    def _more(self, grid: Grid, badges: tuple[Badge, ...]) -> ft.Control | None:
        taps = self.taps
        if not taps.choices.more or taps.choices.more[0] not in taps.record.order:
            return None
        seat, entering = taps.choices.more
        keys, badge = RowKeys(taps, seat), badges[seat]
        if entering == "won":
            shown = keys.trick_slots(grid.slots)
        else:
            shown = keys.bid_slots(
                banners.opening_slots(grid) if taps.phase is Phase.DEALING else grid.slots
            )
        close = Key(
            badge.initial, "Close", Do(taps.close_more), "ready", caption="close", ground=badge.fill
        )
        return banners.more_keys(grid, [close, *keys.the_rest(entering, shown)])

    def _key_row(self, grid: Grid, seat: int, badge: Badge, alone: bool) -> ft.Control:
        taps, keys = self.taps, RowKeys(self.taps, seat)
        record = keys.record
        rebidding = taps.choices.rebidding == seat or bool(taps.choices.pending)
        bidding = rebidding or taps.phase is Phase.BIDDING
        to_speak = rebidding or record.yet_to_bid[:1] == (seat,)
        drawn = record.deal.kind == "forced-bid" and record.bids[seat] is not None
        who = Who(
            badge,
            self._caption(keys, bidding=bidding, wide=grid.wide),
            spoken_caption=f"{badge.name} drew {record.bids[seat]}" if drawn else "",
            total=self.game.standing.totals[seat] if alone else None,
            press=Do(taps.rebid, seat) if self._bids_can_change else None,
        )
        if bidding:
            return key_row(
                grid,
                who,
                keys.bids(grid.slots, "ready" if to_speak else "quiet"),
                theme.RAISED if to_speak else theme.BID_ROW,
                to_speak,
            )
        return key_row(
            grid,
            who,
            keys.tricks(grid.slots),
            theme.DRAFT_ROW if self.scorer.draft else theme.TRICK_ROW,
            False,
        )

    @property
    def _bids_can_change(self) -> bool:
        taps, record = self.taps, self.taps.record
        if taps.phase is not Phase.PLAY or record.deal.kind == "misere" or taps.choices.recounting:
            return False
        return bool(self.scorer.draft) or not play.slips_are_drawn(record)

    def _caption(self, keys: RowKeys, *, bidding: bool, wide: bool) -> str:
        record, seat = keys.record, keys.seat
        bid, won = record.bids[seat], record.tricks[seat]
        if bidding and keys.barred_bid is not None:
            return f"can’t bid {keys.barred_bid}" if wide else f"not {keys.barred_bid}"
        if won is not None and not bidding:
            points = signed(play.points_so_far(self.game, record, seat))
            return f"won {won} · {points}" if wide else f"won {won}"
        if record.deal.kind == "forced-bid" and bid is not None:
            return "drew"
        if seat == record.dealer:
            return "bids last" if bidding and bid is None else "dealer"
        return ""

    def _result_row(self, grid: Grid, seat: int, badge: Badge, alone: bool) -> ft.Control:
        game, standing = self.game, self.game.standing
        last = game.rounds[game.in_hand - 1] if game.in_hand else None
        if not last or seat in last.absent:
            return result_row(grid, Who(badge), RoundResult(standing.totals[seat]), alone)
        made = last.tricks[seat] == (last.bids[seat] or 0)
        outcome = RoundResult(
            standing.totals[seat], made, standing.lines[-1].points[seat], standing.places[seat]
        )
        return result_row(grid, Who(badge, words.result(last, seat)), outcome, alone)

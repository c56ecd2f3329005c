"""The line at the foot of the pad. No phase has a key where the one before it had."""

import flet as ft

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.legality import barred_bid, why_barred
from scorekeeper.rules.nomination.outlook import outlook
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination import words
from scorekeeper.ui.games.nomination.grid import FOOTER, Grid
from scorekeeper.ui.games.nomination.taps import Taps
from scorekeeper.ui.parts.keys import Key, key_control
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import fitted

_WIDEST_KEY, _LEFT_KEY = 250, 116
_REST = "The rest made it"


def footer(grid: Grid, taps: Taps) -> ft.Control:
    game, record, choices = taps.scorer.game, taps.record, taps.choices
    total = f"the {why_barred(record)}"
    if taps.phase is Phase.DEALING:
        if not game.in_hand:
            return _line(grid, "")
        return _line(
            grid,
            outlook(game) or f"Round {game.in_hand} is scored",
            Key("Recount", "Recount", Do(taps.recount), size=scale.LARGE_TEXT),
        )
    if taps.phase is Phase.BIDDING:
        seat = record.yet_to_bid[0]
        name, barred = game.players[seat], barred_bid(record, game.rules, seat)
        if record.deal.kind == "forced-bid":
            return _line(grid, f"Tap the slip that {name} drew")
        return _line(
            grid, f"{name} to bid" if barred is None else f"{name} can’t bid {barred}: {total}"
        )
    if choices.rebidding is not None:
        said = (
            f"Change another: {total}"
            if choices.pending
            else f"Tap {game.players[choices.rebidding]}’s new bid"
        )
        return _line(
            grid,
            said,
            Key("Keep bids", "Keep the bids", Do(taps.keep_the_bids), size=scale.LARGE_TEXT),
        )
    if choices.recounting:
        return _line(
            grid,
            "Tap the right tricks",
            None,
            Key("Done", "Done", Do(taps.forget), "ready", size=scale.LARGE_TEXT),
        )
    placing = words.tricks_to_place(record)
    if record.deal.kind == "misere":
        return _line(grid, placing)
    if taps.scorer.draft:
        return _line(grid, f"{placing} · tap a name to change a bid")
    refusal = play.rest_made_it_refusal(game, taps.index)
    reason = refusal.reason if refusal else None
    rest = Key(
        _REST,
        _REST,
        Do(taps.rest_made_it, taps.index),
        "off" if refusal else "ready",
        barred=reason,
        caption=reason or "",
        size=scale.LARGE_TEXT,
    )
    return _line(grid, placing, None, rest)


@memo
def _line(grid: Grid, said: str, left: Key | None = None, right: Key | None = None) -> ft.Control:
    right_width = min(_WIDEST_KEY, grid.width * 0.55)
    room = grid.width - (_LEFT_KEY if left else 0) - (right_width if right else 0) - 12
    line = fitted(said, min(21, max(14, room / max(1, ems(said)))), theme.CHALK, 600, expand=True)
    line.no_wrap, line.max_lines = False, 2
    parts = [
        *([key_control(left, _LEFT_KEY, FOOTER)] if left else []),
        line,
        *([key_control(right, right_width, FOOTER)] if right else []),
    ]
    return ft.Row(parts, spacing=scale.GAP, height=FOOTER)

"""Where the scores and the pad, a panel or the result lie under the bar."""

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import CENTRE, text
from scorekeeper.ui.table import standings
from scorekeeper.ui.table.ending import is_low
from scorekeeper.ui.table.layout import Layout, Size, Split
from scorekeeper.ui.table.pad import Parts

# The height of a panel or the result under the scores.
_LEAST_CARD = 600
_CARD = 740
_LEAST_SCORES = 200


def split_for_a_card(layout: Layout, game: AnyGame, *, is_a_panel: bool) -> Split:
    """For a panel, or else for the result."""
    columns = len(game.columns)
    if game.past_totals:
        return Split(None, Size(min(layout.width, scale.NARROW_PAGE), layout.height))
    if not is_a_panel and is_low(layout.size):
        return layout.pad_alone()
    if layout.has_room_beside:
        beside = layout.beside()
        fits = beside.side and standings.least_height(columns, beside.side.width) <= layout.height
        return beside if fits else layout.pad_alone()
    scores = max(_LEAST_SCORES, standings.easy_height(columns, layout.width))
    card = layout.height - layout.edge - scores
    return layout.above(min(card, _CARD)) if card >= _LEAST_CARD else layout.pad_alone()


def placed(parts: Parts, name: str, layout: Layout, top: float) -> list[ft.Control]:
    """Each keeps its key however they lie, so that turning the device loses no typing."""
    side, pad, is_side_by_side = parts.split
    left = layout.edge + (layout.width - pad.width) / (1 if is_side_by_side else 2)
    pad_top = top + layout.height - pad.height
    main = ft.Container(
        parts.pad, key=name, left=left, top=pad_top, width=pad.width, height=pad.height
    )
    if not side:
        return [main]
    scores = ft.Container(
        parts.side, key="side", left=layout.edge, top=top, width=side.width, height=side.height
    )
    return [scores, main]


def turn_upright() -> ft.Control:
    lines = [
        ft.Icon(ft.Icons.SCREEN_ROTATION, theme.BID, scale.HUGE),
        text("Turn the phone upright", scale.TITLE, theme.CHALK, 800, text_align=CENTRE),
        text("So many players need the height.", colour=theme.FAINT_CHALK, text_align=CENTRE),
    ]
    return stack(lines, scale.GAP, alignment=ft.MainAxisAlignment.CENTER)

"""The card at the top of the pad."""

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.games.nomination.grid import WIDE, Grid
from scorekeeper.ui.parts.badges import Badge, disc
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.keys import LEAST_HEIGHT, LEAST_WIDTH, Key, key_line, share
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown, spoken
from scorekeeper.ui.wording import RED_MARKS

INSET = 6
_LARGEST_KEY, _WIDEST_OPENING_KEY = 72, 100


def card(grid: Grid, content: ft.Control, ground: str = theme.PAPER) -> ft.Control:
    return ft.Container(
        content,
        width=grid.width,
        height=grid.banner,
        padding=INSET,
        bgcolor=ground,
        **theme.rounded(scale.CARD_CORNER),
    )


def opening_height(grid: Grid) -> float:
    return min(_LARGEST_KEY, max(LEAST_HEIGHT, grid.banner * 0.42))


def _mark(mark: str, size: float) -> ft.Control:
    face = fitted(
        mark,
        size * 0.9,
        theme.RED if mark in RED_MARKS else theme.INK,
        800,
        room=size * 0.95,
        width=size,
        text_align=CENTRE,
        style=TIGHT,
    )
    return ft.Semantics(content=face, exclude_semantics=True)


@memo
def in_play(grid: Grid, mark: str, title: str, balance: str, stage: str, detail: str) -> ft.Control:
    """`stage` is read out by itself."""
    wide = grid.width >= WIDE
    side = min(grid.banner - 2 * INSET, grid.width * 0.19)
    tag_size = min(32, grid.banner * 0.25)
    tag_width = ems(balance) * tag_size + 24 if balance and wide else 0
    room = grid.width - side - tag_width - 2 * INSET - 18
    said = f"{title}, {balance}" if balance else title
    heading = fitted(
        title if wide else said,
        grown(scale.FIGURE, grid.banner * 0.42),
        weight=800,
        room=room,
        style=TIGHT,
    )
    below = fitted(
        f"{stage} · {detail}", grown(scale.HEADING, grid.banner * 0.2), theme.PENCIL, room=room
    )
    parts = [
        _mark(mark, side),
        stack(
            [spoken(said, heading, live_region=True), spoken(stage, below)],
            scale.HAIR,
            tight=True,
            width=room,
        ),
    ]
    if tag_width:
        tag = ft.Container(
            fitted(balance, tag_size, theme.PAPER, 800),
            padding=ft.Padding(scale.LARGE_GAP, scale.GAP, scale.LARGE_GAP, scale.GAP),
            bgcolor=theme.INK,
            **theme.rounded(scale.CARD_CORNER),
        )
        parts.append(ft.Semantics(content=tag, exclude_semantics=True))
    return card(grid, ft.Row(parts, spacing=scale.GAP))


def dealing(grid: Grid, mark: str, title: str, stage: str, opening: ft.Control) -> ft.Control:
    """Who deals what, over the line that opens the round."""
    height = grid.banner - 2 * INSET - opening_height(grid)
    side = min(height, 72)
    room = grid.width - side - 2 * INSET - 10
    heading = fitted(title, grown(scale.FIGURE, height * 0.56), weight=800, room=room, style=TIGHT)
    lines = [
        spoken(title, heading, live_region=True),
        fitted(stage, min(18, height * 0.27), theme.PENCIL, style=TIGHT),
    ]
    top = ft.Row(
        [_mark(mark, side), stack(lines, 0, tight=True, width=room)],
        spacing=scale.SMALL_GAP,
        height=height,
    )
    return card(grid, stack([top, opening], 0))


def opening_slots(grid: Grid) -> int:
    return int((grid.width - 2 * INSET - _bidder_width(grid)) // (LEAST_WIDTH + grid.key_gap))


def first_bid(
    grid: Grid, badge: Badge, keys: tuple[Key, ...], height: float, ink: str
) -> ft.Control:
    label, wide = _bidder_width(grid), grid.width >= WIDE
    width = min(_WIDEST_OPENING_KEY, share(grid.width - 2 * INSET - label, len(keys), grid.key_gap))
    room = label - (50 if wide else 8)
    lines = [
        fitted(badge.name, scale.HEADING, ink, 700, room=room, least=scale.SMALL_TEXT, style=TIGHT),
        fitted("bids first", scale.SMALL_TEXT, ink, room=room, style=TIGHT),
    ]
    who = [*([disc(badge, scale.DISC)] if wide else []), stack(lines, 0, tight=True, width=room)]
    named = ft.Container(
        ft.Row(who, spacing=scale.SMALL_GAP),
        width=label,
        padding=ft.Padding(scale.SMALL_GAP, 0, 0, 0),
    )
    return ft.Row([named, key_line(keys, width, height, grid.key_gap)], spacing=0)


def _bidder_width(grid: Grid) -> float:
    return 160 if grid.width >= WIDE else 88


def more_keys(grid: Grid, keys: list[Key]) -> ft.Control:
    """Over the banner, so that a second touch finds nobody else's key once it has closed."""
    gap, room = 4, grid.width - 2 * INSET
    across = int((room + gap) // (LEAST_WIDTH + gap))
    width = min(_LARGEST_KEY, share(room, min(across, len(keys)), gap))
    lines = [tuple(keys[at : at + across]) for at in range(0, len(keys), across)]
    height = min(_LARGEST_KEY, max(LEAST_HEIGHT, share(grid.banner - 2 * gap, len(lines), gap)))
    return ft.Container(
        stack([key_line(line, width, height, gap) for line in lines], gap, tight=True),
        width=grid.width,
        height=max(grid.banner, len(lines) * (height + gap) + gap),
        alignment=ft.Alignment.CENTER_LEFT,
        padding=ft.Padding(INSET, 0, INSET, 0),
        bgcolor=theme.PAPER,
        **theme.rounded(scale.CARD_CORNER),
    )

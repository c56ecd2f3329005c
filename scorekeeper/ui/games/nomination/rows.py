"""One player's row of the pad: with keys, or with the last round's result."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.grid import Grid
from scorekeeper.ui.parts.badges import Badge, disc
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.keys import Key, key_line
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import RIGHT, TIGHT, fitted, grown, spoken
from scorekeeper.ui.wording import number, ordinal, signed

_DISC, _STRIPE = 38, 6
_LEAST_NAME = 14
_LIT = ft.BoxDecoration(border=ft.Border.all(2, theme.BID), border_radius=scale.CARD_CORNER)
# Flutter would build a row afresh if it gained or lost its decoration.
_UNLIT = ft.BoxDecoration(border_radius=scale.CARD_CORNER)
_GROUNDS = {True: theme.MADE_ROW, False: theme.MISSED_ROW, None: theme.BID_ROW}
# Of a row's width.
_POINTS, _TOTAL, _PLACE = 0.22, 0.2, 0.13


@dataclass(frozen=True)
class Who:
    """The left of a row."""

    badge: Badge
    caption: str = ""
    # Read out in place of the caption.
    spoken_caption: str = ""
    # Shown where there is no sheet to show it.
    total: int | None = None
    press: Do | None = None


@dataclass(frozen=True)
class RoundResult:
    """How the last round went for one player. With no points, they did not play it."""

    total: int
    made: bool | None = None
    points: int | None = None
    place: int | None = None


@memo
def key_row(grid: Grid, who: Who, keys: tuple[Key, ...], ground: str, lit: bool) -> ft.Control:
    line = key_line(keys, grid.key.width, grid.key.height, grid.key_gap)
    return _row(grid, [_who(grid, who, grid.name_width), line], ground, lit=lit)


@memo
def result_row(grid: Grid, who: Who, outcome: RoundResult, announces_total: bool) -> ft.Control:
    size, width = min(64, grid.row.height * 0.78, grid.row.width * 0.115), grid.row.width

    def figure(words: str, size: float, part: float, ink: str = theme.CHALK) -> ft.Control:
        return fitted(
            words,
            size,
            ink,
            700,
            room=width * part - 6,
            width=width * part,
            text_align=RIGHT,
            style=TIGHT,
        )

    total = figure(number(outcome.total), size * 0.78, _TOTAL)
    parts = [
        _who(grid, who, width * (1 - _POINTS - _TOTAL - _PLACE) - 12),
        figure("" if outcome.points is None else signed(outcome.points), size, _POINTS),
        spoken(f"{who.badge.name} total {outcome.total}", total) if announces_total else total,
        figure(
            ordinal(outcome.place) if outcome.place else "",
            scale.HEADING,
            _PLACE,
            theme.BID if outcome.place == 1 else theme.FAINT_CHALK,
        ),
    ]
    return _row(grid, parts, _GROUNDS[outcome.made])


def _row(grid: Grid, parts: list[ft.Control], ground: str, *, lit: bool = False) -> ft.Control:
    return ft.Container(
        ft.Row(parts, spacing=0),
        width=grid.row.width,
        height=grid.row.height,
        bgcolor=ground,
        foreground_decoration=_LIT if lit else _UNLIT,
        **theme.rounded(scale.CARD_CORNER),
    )


@memo
def _who(grid: Grid, who: Who, width: float) -> ft.Control:
    badge, height = who.badge, grid.row.height
    if grid.wide:
        inset, mark_width, mark = 8, _DISC, disc(badge, _DISC)
    else:
        inset, mark_width = 3, _STRIPE
        mark = ft.Container(
            width=_STRIPE, height=height - 16, bgcolor=badge.fill, border_radius=scale.BAR_CORNER
        )
    room = width - mark_width - 2 * inset - 6
    name = fitted(
        badge.name,
        grown(scale.HEADING, height * 0.38),
        theme.CHALK,
        700,
        room=room,
        least=_LEAST_NAME,
        style=TIGHT,
        width=room,
    )
    below: list[ft.Control] = []
    if who.total is not None:
        size = min(22, height * 0.36)
        below.append(
            spoken(
                f"{badge.name} total {who.total}",
                fitted(number(who.total), size, theme.CHALK, 700, style=TIGHT),
            )
        )
        room -= ems(number(who.total)) * size + 4
    if who.caption:
        caption = fitted(
            who.caption,
            grown(scale.LARGE_TEXT, height * 0.27),
            theme.FAINT_CHALK,
            600,
            room=room,
            least=scale.LAST_RESORT,
            style=TIGHT,
            width=room,
        )
        below.append(spoken(who.spoken_caption or f"{badge.name}: {who.caption}", caption))
    words = ft.Column(
        [name, ft.Row(below, spacing=scale.SMALL_GAP, tight=True)], spacing=scale.HAIR, tight=True
    )
    layers: list[ft.Control] = [ft.Row([mark, words], spacing=inset + 2, left=inset, height=height)]
    if who.press:
        # Laid over the words, so that they can still be read out by themselves.
        layers.append(
            pressable(
                ft.Container(),
                f"Change {badge.name}’s bid",
                who.press,
                width=width,
                height=height,
                bgcolor="#00000000",
            )
        )
    return ft.Stack(layers, width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)

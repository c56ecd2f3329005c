"""The card at the top of the pad: trumps, what is happening, and the one figure that matters."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.nomination.schedule import Trump
from scorekeeper.ui import scale, theme
from scorekeeper.ui.games.nomination.words import TRUMP_MARKS, TRUMP_NAMES
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.headline import Headline, draw_headline
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown, spoken
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import RED_MARKS

_LEAST_MARK, _LEAST_TAG = 54, 62


@dataclass(frozen=True)
class Banner:
    """All that the card says."""

    trump: Trump
    title: Headline
    stage: str
    detail: Headline | None = None
    # A figure, and what it is.
    tag: tuple[str, str] | None = None
    ground: str = theme.PAPER


@memo
def draw_banner(banner: Banner, badges: tuple[Badge, ...], size: Size) -> ft.Control:
    inset = size.height * 0.1
    side = size.height - 2 * inset
    mark, tag = Size(max(_LEAST_MARK, side * 0.85), side), Size(max(_LEAST_TAG, side * 0.9), side)
    room = size.width - 2 * inset - mark.width - scale.GAP
    room -= tag.width + scale.GAP if banner.tag else 0
    parts = [
        _trumps(banner.trump, mark),
        stack(
            [
                _title(banner.title, badges, grown(size.height * 0.33, size.height * 0.45), room),
                _stage(banner.stage, banner.detail, badges, size.height * 0.17, room),
            ],
            scale.HAIR,
            tight=True,
            width=room,
        ),
        *([_tag(*banner.tag, tag)] if banner.tag else []),
    ]
    return ft.Container(
        ft.Row(parts, spacing=scale.GAP),
        width=size.width,
        height=size.height,
        padding=ft.Padding.symmetric(horizontal=inset),
        bgcolor=banner.ground,
        **theme.rounded(scale.CARD_CORNER),
    )


@memo
def _trumps(trump: Trump, size: Size) -> ft.Control:
    mark = "No" if trump == "none" else TRUMP_MARKS[trump]
    ink = theme.RED if mark in RED_MARKS else theme.INK
    under = "turn one" if trump == "turned" else "trumps"
    height = size.height - scale.CAPTION
    lines = [
        fitted(
            mark, height * 0.88, ink, 800, room=size.width * 0.75, text_align=CENTRE, style=TIGHT
        ),
        fitted(under, scale.CAPTION, theme.PENCIL, text_align=CENTRE, style=TIGHT),
    ]
    return spoken(f"Trumps: {TRUMP_NAMES[trump]}", stack(lines, 0, tight=True, width=size.width))


def _title(title: Headline, badges: tuple[Badge, ...], size: float, room: float) -> ft.Control:
    words = draw_headline(title, badges, size, theme.INK, 800, room=room, least=scale.HEADING)
    return spoken(title.said([badge.name for badge in badges]), words, live_region=True)


@memo
def _stage(
    stage: str, detail: Headline | None, badges: tuple[Badge, ...], size: float, room: float
) -> ft.Control:
    size = max(size, scale.SMALL_TEXT)
    parts: list[ft.Control] = [fitted(stage, size, theme.PENCIL, 500, style=TIGHT)]
    if detail:
        joined, room = Headline(f" · {detail.words}", detail.who), room - ems(stage) * size
        words = draw_headline(joined, badges, size, theme.PENCIL, 500, room=room)
        parts.append(spoken(detail.said([badge.name for badge in badges]), words))
    return ft.Row(parts, spacing=0)


def _tag(figure: str, meaning: str, size: Size) -> ft.Control:
    lines = [
        fitted(figure, size.height * 0.52, theme.PAPER, 800, text_align=CENTRE, style=TIGHT),
        fitted(meaning, size.height * 0.18, theme.PAPER, 600, text_align=CENTRE, style=TIGHT),
    ]
    return ft.Container(
        spoken(f"{figure} {meaning}", stack(lines, 0, alignment=ft.MainAxisAlignment.CENTER)),
        width=size.width,
        height=size.height,
        bgcolor=theme.INK,
        **theme.rounded(scale.KEY_CORNER),
    )

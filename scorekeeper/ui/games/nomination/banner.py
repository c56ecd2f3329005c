"""The card at the top of the pad: trumps, what is happening, and the one figure that matters."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.nomination.schedule import Trump
from scorekeeper.ui import scale, theme
from scorekeeper.ui.games.nomination.words import (
    LAST_ROUND,
    SPECIAL_NAMES,
    TRUMP_MARKS,
    TRUMP_NAMES,
    Announcement,
    Balance,
)
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.headline import Headline, draw_headline
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown, spoken
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import RED_MARKS

ANNOUNCED_ON = {
    SPECIAL_NAMES["no-trumps"]: theme.NO_TRUMPS,
    SPECIAL_NAMES["misere"]: theme.MISERE,
    SPECIAL_NAMES["forced-bid"]: theme.FORCED_BID,
    LAST_ROUND: theme.LAST_ROUND,
}
_LEAST_MARK = 50
_LEAST_BALANCE = 74


@dataclass(frozen=True)
class Banner:
    """All that the card says."""

    trump: Trump
    title: Headline
    stage: str
    detail: Headline | None = None
    balance: Balance | None = None
    ground: str = theme.PAPER
    # It goes above the title, and larger.
    news: Announcement | None = None
    # For a screen reader, where that is not the title.
    said: Headline | None = None

    @property
    def is_dark(self) -> bool:
        return self.ground in ANNOUNCED_ON.values()


@memo
def draw_banner(banner: Banner, badges: tuple[Badge, ...], size: Size) -> ft.Control:
    inset = max(scale.SMALL_GAP, min(size.height * 0.1, size.width * 0.025))
    gap = max(scale.GAP, inset)
    side = size.height - 2 * inset
    mark = Size(max(_LEAST_MARK, min(side * 0.75, size.width * 0.14)), min(side, scale.LONG_LABEL))
    balance = Size(max(_LEAST_BALANCE, min(side * 1.2, size.width * 0.2)), side)
    room = size.width - 2 * inset - mark.width - gap
    room -= balance.width + gap if banner.balance else 0
    words = Size(room, size.height)
    lines = (
        _news(banner, banner.news, badges, words) if banner.news else _step(banner, badges, words)
    )
    parts = [
        _trumps(banner.trump, mark, is_a_card=banner.is_dark),
        stack(lines, scale.HAIR, tight=True, width=room),
        *([_balance(banner.balance, balance)] if banner.balance else []),
    ]
    return ft.Container(
        ft.Row(parts, spacing=gap),
        width=size.width,
        height=size.height,
        padding=ft.Padding.symmetric(horizontal=inset),
        bgcolor=banner.ground,
        **theme.rounded(scale.CARD_CORNER),
    )


def _step(banner: Banner, badges: tuple[Badge, ...], size: Size) -> list[ft.Control]:
    large = grown(max(scale.HEADING, size.height * 0.33), size.height * 0.45)
    small = max(size.height * 0.17, scale.SMALL_TEXT)
    faint = theme.CHALK if banner.is_dark else theme.PENCIL
    return [
        _title(banner, badges, large, Size(size.width, size.height - small - scale.LARGE_GAP), 800),
        _stage(banner.stage, banner.detail, badges, small, size.width, faint),
    ]


def _news(
    banner: Banner, news: Announcement, badges: tuple[Badge, ...], size: Size
) -> list[ft.Control]:
    small = min(scale.LARGE_TEXT, max(scale.CAPTION, size.height * 0.13))
    beside = ems(banner.stage) * small + scale.GAP
    name = fitted(
        news.name, size.height * 0.36, theme.CHALK, 800, room=size.width - beside, style=TIGHT
    )
    stage = fitted(banner.stage, small, theme.CHALK, 500, style=TIGHT)
    rule = fitted(news.rule, size.height * 0.17, theme.CHALK, 700, room=size.width, style=TIGHT)
    return [
        ft.Row([name, stage], spacing=0, alignment=ft.MainAxisAlignment.SPACE_BETWEEN),
        spoken(news.rule, rule, live_region=True),
        _title(banner, badges, small, Size(size.width, 0), 500),
    ]


@memo
def _trumps(trump: Trump, size: Size, *, is_a_card: bool) -> ft.Control:
    mark = "No" if trump == "none" else TRUMP_MARKS[trump]
    ink = theme.RED if mark in RED_MARKS else theme.INK
    under = "turn one" if trump == "turned" else "trumps"
    height = (size.height - scale.SMALL_TEXT) * 0.85
    lines = [
        fitted(mark, height, ink, 800, room=size.width * 0.8, text_align=CENTRE, style=TIGHT),
        fitted(under, scale.CAPTION, theme.PENCIL, text_align=CENTRE, style=TIGHT),
    ]
    face = stack(lines, 0, alignment=ft.MainAxisAlignment.CENTER)
    return ft.Container(
        spoken(f"Trumps: {TRUMP_NAMES[trump]}", face),
        width=size.width,
        height=size.height,
        bgcolor=theme.PAPER if is_a_card else None,
        **theme.rounded(scale.GAP),
    )


def _title(
    banner: Banner, badges: tuple[Badge, ...], size: float, box: Size, weight: int
) -> ft.Control:
    ink = theme.CHALK if banner.is_dark else theme.INK
    words = draw_headline(
        banner.title, badges, size, ink, weight, room=box.width, depth=min(box.height, size * 1.4)
    )
    said = (banner.said or banner.title).said([badge.name for badge in badges])
    return spoken(said, words, live_region=True)


@memo
def _stage(
    stage: str,
    detail: Headline | None,
    badges: tuple[Badge, ...],
    size: float,
    room: float,
    ink: str,
) -> ft.Control:
    """A detail that does not fit whole is left out."""
    said = detail.said([badge.name for badge in badges]) if detail else ""
    both = min(size, room / ems(f"{stage} · {said}"))
    if not said or both < scale.CAPTION:
        return fitted(stage, size, ink, 500, room=room, style=TIGHT)
    parts = [
        fitted(stage, both, ink, 500, style=TIGHT),
        spoken(said, fitted(f" · {said}", both, ink, 500, style=TIGHT)),
    ]
    return ft.Row(parts, spacing=0)


@memo
def _balance(balance: Balance, size: Size) -> ft.Control:
    room = size.width - scale.GAP
    lines = [
        fitted(words, height, theme.PAPER, weight, room=room, text_align=CENTRE, style=TIGHT)
        for words, height, weight in (
            (balance.figure, size.height * 0.52, 800),
            (balance.meaning, size.height * 0.2, 600),
        )
    ]
    return ft.Container(
        spoken(balance.said, stack(lines, 0, alignment=ft.MainAxisAlignment.CENTER)),
        width=size.width,
        height=size.height,
        bgcolor=theme.INK,
        **theme.rounded(scale.KEY_CORNER),
    )

"""What both games' pads share."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import ems, fitted, spoken
from scorekeeper.ui.table.scorer import Scorer

SPACE = 8
_SECOND_DIGIT = 0.7


class Pad(ABC):
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self._tens: tuple[int, asyncio.Task[None]] | None = None

    @abstractmethod
    def wanted(self, width: float) -> float:
        """The height at which nothing scrolls."""

    @abstractmethod
    def view(self, width: float, height: float) -> ft.Control: ...

    @abstractmethod
    async def key_pressed(self, key: str) -> None: ...

    async def type_digit(self, digit: int, most: int, enter: Callable[[int], object]) -> None:
        """A digit that could begin a two-digit number waits a moment for the second."""
        visit, number = self.scorer.visit, digit
        if self._tens and self._tens[1].cancel():
            number += 10 * self._tens[0]
        elif 0 < digit * 10 <= most:
            self._tens = digit, visit.later(_SECOND_DIGIT, lambda: enter(digit))
            return
        self._tens = None
        await visit.act(lambda: enter(number))

    def draft_banner(self, detail: str, width: float, height: float) -> ft.Control:
        scorer = self.scorer
        barred = scorer.draft_refusal()
        title = f"Editing {scorer.game.unit} {scorer.index + 1}"
        room = width - 220
        words = [
            fitted(title, min(28, height * 0.36), weight=700, room=room),
            fitted(detail, min(16, height * 0.24), theme.PENCIL, room=room),
        ]
        return ft.Container(
            ft.Row(
                [
                    spoken(f"{title}: {detail}", _lines(words), expand=True),
                    button("Cancel", scorer.cancel, fit=60),
                    button("Save", scorer.save, look="main", barred=barred, fit=60),
                ],
                spacing=6,
            ),
            key="draft",
            height=height,
            padding=ft.Padding(14, 0, 8, 0),
            bgcolor=theme.BEING_EDITED,
            **theme.rounded(16),
        )


@memo
def banner(
    title: str, stage: str, detail: str, mark: str, red: bool, width: float, height: float
) -> ft.Control:
    """`stage` is read out by itself, and `mark` is the trump."""
    side = height * 0.8 if mark else 0
    room = width - side - 36
    small = max(12, min(18, height * 0.24, room / ems(f"{stage} · {detail}") * 1.1))
    stage_and_detail: list[ft.Control] = [
        spoken(stage, fitted(stage, small, theme.PENCIL)),
        spoken(
            detail,
            fitted(f" · {detail}", small, theme.PENCIL, overflow=ft.TextOverflow.ELLIPSIS),
            expand=True,
        ),
    ]
    headline = spoken(title, fitted(title, min(34, height * 0.38), weight=700, room=room))
    trump = fitted(mark, side * 0.85, theme.RED if red else theme.INK, 700, room=side)
    badge = ft.Container(trump, width=side, alignment=ft.Alignment.CENTER)
    return ft.Container(
        ft.Row(
            [
                ft.Semantics(content=badge, exclude_semantics=True),
                _lines([headline, ft.Row(stage_and_detail, spacing=0)], expand=True),
            ],
            spacing=12 if mark else 4,
        ),
        height=height,
        padding=ft.Padding(12, 0, 8, 0),
        bgcolor=theme.PAPER,
        **theme.rounded(16),
    )


def _lines(lines: list[ft.Control] | list[ft.Text], expand: bool = False) -> ft.Control:
    return ft.Column([*lines], spacing=0, alignment=ft.MainAxisAlignment.CENTER, expand=expand)

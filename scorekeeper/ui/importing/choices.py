"""Answers as large tiles, none of them chosen beforehand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action
from scorekeeper.ui.parts.buttons import tile
from scorekeeper.ui.parts.frames import roomy, stack
from scorekeeper.ui.parts.text import text

_MOST_ABREAST = 3


@dataclass(frozen=True)
class Choice:
    """One answer, and what would come of it."""

    title: str
    action: Action
    about: str = ""
    result: str = ""


def choice_tiles(choices: Sequence[Choice]) -> ft.Control:
    tiles = [_tile(choice) for choice in choices]
    if not roomy():
        return stack(tiles, scale.GAP)
    rows: list[ft.Control] = []
    for start in range(0, len(tiles), _MOST_ABREAST):
        abreast = tiles[start : start + _MOST_ABREAST]
        for each in abreast:
            each.expand = True
        rows.append(
            ft.Row(
                abreast,
                spacing=scale.LARGE_GAP,
                intrinsic_height=True,
                vertical_alignment=ft.CrossAxisAlignment.STRETCH,
            )
        )
    return stack(rows)


def choice_title(words: str) -> ft.Control:
    return text(words, scale.HEADING if roomy() else scale.LARGE_TEXT, weight=700)


def _tile(choice: Choice) -> ft.Control:
    face = stack(
        [
            choice_title(choice.title),
            text(choice.about, colour=theme.PENCIL) if choice.about else None,
            text(_unbroken(choice.result), weight=600) if choice.result else None,
        ],
        scale.SMALL_GAP,
    )
    name = ", ".join(filter(None, (choice.title, choice.about, choice.result)))
    return tile(name, face, choice.action, theme.TINT)


def _unbroken(result: str) -> str:
    """No line ends between a name and its score."""
    return re.sub(r" (?=[−\d])", "\u00a0", result)

"""Rules drawn as small tiles: what results score, the rounds, the slips and the cards in order."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.buttons import flow
from scorekeeper.ui.parts.frames import roomy
from scorekeeper.ui.parts.text import CENTRE, TIGHT, spoken, text, with_suits


def examples_row(examples: Sequence[tuple[str, str]]) -> ft.Control:
    """Each is a score, and what happened."""
    return flow([_example(score, happened) for score, happened in examples])


def _example(score: str, happened: str) -> ft.Control:
    lines: list[ft.Control] = [
        text(score, scale.TITLE if roomy() else scale.HEADING, weight=800, style=TIGHT),
        text(happened, scale.SMALL_TEXT, theme.PENCIL, text_align=CENTRE),
    ]
    face = ft.Column(
        lines, spacing=0, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER
    )
    return ft.Container(
        spoken(f"{happened}: {score}", face),
        padding=scale.GAP,
        bgcolor=theme.TINT,
        **theme.rounded(scale.KEY_CORNER),
    )


def small_cards(faces: Sequence[str], said: str, lit: int | None = None) -> ft.Control:
    cards: list[ft.Control] = [
        ft.Container(
            with_suits(face, scale.HEADING if roomy() else scale.TEXT, weight=700),
            padding=scale.GAP,
            bgcolor=theme.IN_HAND if at == lit else None,
            border=ft.Border.all(2, theme.GOLD) if at == lit else ft.Border.all(1, theme.CARD_EDGE),
            **theme.rounded(scale.GAP),
        )
        for at, face in enumerate(faces)
    ]
    row = ft.Row(cards, wrap=True, spacing=scale.SMALL_GAP, run_spacing=scale.SMALL_GAP)
    return spoken(said, row)

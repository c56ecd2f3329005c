"""A word on a coloured ground, for what becomes of a game or a name."""

import flet as ft

from scorekeeper.store.sync.plan import Outcome
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.text import text

# Each with its ground.
OUTCOME_TAGS = {
    Outcome.ADDED: ("to add", theme.MADE_KEY),
    Outcome.UPDATED: ("to update", theme.NOTICE),
    Outcome.BROUGHT_BACK: ("to bring back", theme.MADE_KEY),
    Outcome.DISPUTED: ("in dispute", theme.NOTICE),
    Outcome.DELETED: ("to delete", theme.GOING),
    Outcome.REMOVED: ("to remove", theme.GOING),
    Outcome.KEPT: ("to keep", theme.NOTICE),
    Outcome.ALREADY_HERE: ("here already", theme.UNCHANGED),
    Outcome.STILL_DELETED: ("stays deleted", theme.UNCHANGED),
}


def tag(words: str, ground: str = theme.NOTICE) -> ft.Control:
    return ft.Container(
        text(words, scale.SMALL_TEXT, theme.ON_KEY, 600),
        padding=ft.Padding.symmetric(horizontal=scale.GAP, vertical=scale.HAIR),
        bgcolor=ground,
        **theme.rounded(scale.GAP),
    )

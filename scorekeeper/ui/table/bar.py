"""The bar over the table: the way home, the sheet, undo and redo, the rules and the menu."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.store.games.commands import GameState
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import pressable
from scorekeeper.ui.parts.frames import BAR
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import fitted

_WIDE = 700
# Undo keeps one width whatever it says, so that it never moves under a finger.
_WIDE_UNDO, _NARROW_UNDO = 250, 96


@dataclass(frozen=True)
class BarActions:
    """What each of the bar's buttons does."""

    back: Do
    sheet: Do
    undo: Do
    redo: Do
    rules: Do
    menu: Do


def table_bar(
    title: str,
    state: GameState,
    actions: BarActions,
    width: float,
    *,
    correcting: bool,
    on_sheet: bool,
) -> ft.Control:
    def barred(step: str | None) -> str | None:
        if correcting:
            return "save or cancel first"
        return None if step else "nothing to take back"

    wide = width >= _WIDE
    undo, redo = f"Undo {state.undo or ''}".strip(), f"Redo {state.redo or ''}".strip()
    undo_label, undo_width = (undo, _WIDE_UNDO) if wide else ("Undo", _NARROW_UNDO)
    sheet = (
        ("Show the pad", ft.Icons.DIALPAD) if on_sheet else ("Sheet", ft.Icons.TABLE_CHART_OUTLINED)
    )
    parts = [
        _button("Back", ft.Icons.ARROW_BACK, actions.back),
        _title(title if wide else ""),
        _button(*sheet, actions.sheet),
        _button(undo, ft.Icons.UNDO, actions.undo, barred(state.undo), undo_label, undo_width),
        _button(redo, ft.Icons.REDO, actions.redo, barred(state.redo)),
        *([_button("Rules", ft.Icons.MENU_BOOK_OUTLINED, actions.rules)] if wide else []),
        _button("Game menu", ft.Icons.MORE_VERT, actions.menu),
    ]
    return ft.Row(parts, height=BAR, spacing=scale.GAP if wide else scale.SMALL_GAP)


@memo
def _title(title: str) -> ft.Control:
    return fitted(
        title,
        scale.HEADING,
        theme.CHALK,
        600,
        expand=True,
        overflow=ft.TextOverflow.ELLIPSIS,
        margin=ft.Margin(scale.SMALL_GAP, 0, 0, 0),
    )


@memo
def _button(
    name: str,
    icon: ft.IconData,
    press: Do,
    barred: str | None = None,
    label: str = "",
    width: float = scale.TOUCH,
) -> ft.Control:
    """Not a Material button, whose animations would hold up the next tap."""
    ink = theme.UNLIT if barred else theme.CHALK
    face: ft.Control = ft.Icon(icon, color=ink, size=scale.HEADING)
    if label:
        words = fitted(
            label,
            scale.TEXT,
            ink,
            600,
            room=width - 46,
            least=scale.SMALL_TEXT,
            expand=True,
            expand_loose=True,
        )
        face = ft.Row([face, words], spacing=scale.SMALL_GAP, tight=True)
    return pressable(
        face,
        name,
        press,
        barred,
        width=width,
        height=scale.TOUCH,
        padding=ft.Padding.symmetric(horizontal=scale.GAP),
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.UNLIT_KEY if barred else theme.RAISED,
        **theme.rounded(scale.TOUCH),
    )

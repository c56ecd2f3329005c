"""The bar over the table: the way home, undo and redo, the rules and the menu."""

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import TOUCH, button, pressable
from scorekeeper.ui.parts.frames import BAR
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import fitted
from scorekeeper.ui.visit import Do


def table_bar(
    title: str,
    steps: tuple[str | None, str | None],
    editing: bool,
    width: float,
    actions: dict[str, Do],
) -> ft.Control:
    undo, redo = steps
    wide = width >= 600
    no_undo, no_redo = (
        "save or cancel first" if editing else None if step else "nothing to take back"
        for step in steps
    )
    undo_name = f"Undo {undo}" if undo else "Undo"
    undo_room = min(300, width - (480 if wide else 280))
    label = undo_name if undo_room >= 110 else "Undo" if undo_room >= 44 else ""
    return ft.Row(
        [
            _button("Back", ft.Icons.ARROW_BACK, actions["back"]),
            _title(title if wide else ""),
            _step(label, undo_name, ft.Icons.UNDO, actions["undo"], no_undo, undo_room),
            _step("", f"Redo {redo or ''}".strip(), ft.Icons.REDO, actions["redo"], no_redo, 0),
            _button("Rules", ft.Icons.MENU_BOOK_OUTLINED, actions["rules"]),
            _button("Game menu", ft.Icons.MORE_VERT, actions["menu"]),
        ],
        height=BAR,
        spacing=8 if wide else 3,
    )


@memo
def _title(title: str) -> ft.Control:
    cut = ft.TextOverflow.ELLIPSIS
    return fitted(
        title, 20, theme.CHALK, 600, expand=True, overflow=cut, margin=ft.Margin(4, 0, 0, 0)
    )


@memo
def _button(name: str, icon: ft.IconData, press: Do) -> ft.Control:
    return button("", press, look="felt", icon=icon, name=name)


@memo
def _step(
    label: str, name: str, icon: ft.IconData, press: Do, barred: str | None, room: float
) -> ft.Control:
    """Not a Material button, whose animations would hold up the next tap."""
    ink = theme.UNLIT if barred else theme.CHALK
    face: ft.Control = ft.Icon(icon, color=ink, size=22)
    if label:
        most = int(room / 7.5)
        label = label if len(label) <= most else f"{label[: most - 1]}…"
        face = ft.Row([face, fitted(label, 16, ink, 600, room=room, least=14)], spacing=8)
    return pressable(
        face,
        name,
        press,
        barred,
        height=TOUCH,
        padding=ft.Padding.symmetric(horizontal=16 if label else 13),
        bgcolor=theme.UNLIT_KEY if barred else theme.RAISED,
        **theme.rounded(TOUCH),
    )

"""History's frame: one place with three tabs, and a menu."""

import flet as ft

from scorekeeper.store.games.search import Search
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button, segments
from scorekeeper.ui.parts.frames import BAR, card, framed, page_width
from scorekeeper.ui.parts.menu_tile import MenuItem, menu_row
from scorekeeper.ui.records.filter import open_some_games
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession, handler

_TABS = {"Games": "/history", "Leaderboard": "/leaders", "Players": "/players"}
_MENU_WIDTH = 340


class HistoryTab(Screen):
    """One of the three. Back leaves History, whichever tabs have been looked at."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self._menu_is_open = False

    def back_out(self) -> None:
        if self._menu_is_open:
            self._toggle_menu()
        else:
            super().back_out()

    def page(self, tab: str, *controls: ft.Control | None) -> ft.Control:
        width = page_width(scale.WIDE_PAGE)
        choices = [(name, Do(self.session.move_on, to), name == tab) for name, to in _TABS.items()]
        titled = width >= scale.TWO_TILES
        room = width - (scale.LONG_LABEL if titled else 0) - 2 * (scale.TOUCH + scale.GAP)
        menu = button(
            "", self._toggle_menu, look="felt", icon=ft.Icons.MORE_VERT, name="History menu"
        )
        page = framed(
            self,
            "History" if titled else "",
            *controls,
            actions=[segments(choices, room), menu],
            widest=scale.WIDE_PAGE,
        )
        return ft.Stack([page, *(self._menu() if self._menu_is_open else [])], expand=True)

    def _menu(self) -> list[ft.Control]:
        items = [
            MenuItem(
                "Add a past result",
                "A date, names and totals",
                Do(self.session.go, "/past"),
                ft.Icons.ADD,
            ),
            MenuItem(
                "Deleted games",
                "Bring one back",
                Do(open_some_games, self.session, "Deleted games", Search(deleted=True)),
                ft.Icons.RESTORE_FROM_TRASH,
            ),
        ]
        anywhere_else = ft.GestureDetector(
            ft.Container(bgcolor=theme.SHADE),
            on_tap=handler(self._toggle_menu),
            exclude_from_semantics=True,
            left=0,
            top=0,
            right=0,
            bottom=0,
        )
        menu = card(
            *map(menu_row, items),
            inset=scale.GAP,
            top=BAR + scale.SMALL_GAP,
            right=scale.LARGE_GAP,
            width=page_width(_MENU_WIDTH * self.session.text_scale),
        )
        return [anywhere_else, menu]

    def _toggle_menu(self) -> None:
        self._menu_is_open = not self._menu_is_open

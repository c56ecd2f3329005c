"""History's frame: one place with three tabs."""

import flet as ft

from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import segments
from scorekeeper.ui.parts.frames import framed, page_width
from scorekeeper.ui.screen import Screen

_TABS = {"Games": "/history", "Leaderboard": "/leaders", "Players": "/players"}


def history_page(screen: Screen, tab: str, *controls: ft.Control | None) -> ft.Control:
    """Back leaves History, whichever tabs have been looked at."""
    session, width = screen.session, page_width(scale.WIDE_PAGE)
    choices = [(name, Do(session.move_on, route), name == tab) for name, route in _TABS.items()]
    titled = width >= scale.TWO_TILES
    tabs = segments(choices, width - (scale.LONG_LABEL if titled else 0) - scale.TOUCH - scale.GAP)
    return framed(
        screen, "History" if titled else "", *controls, actions=[tabs], widest=scale.WIDE_PAGE
    )

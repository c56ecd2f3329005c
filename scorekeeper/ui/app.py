"""The root of a page: its theme, its events, the screen and any message over it."""

from typing import Any

import flet as ft

from scorekeeper.club import Club
from scorekeeper.ui import flet_patches, theme
from scorekeeper.ui.host import Host
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.frames import BAR
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.routes import screen_at
from scorekeeper.ui.visit import Notice, Visit

_RULER = 16
# On a wide screen a notice lies in the bar, between Back and the buttons on the right.
_BACK_BUTTON, _BAR_BUTTONS, _LEAST_NOTICE, _MOST_NOTICE = 72, 520, 420, 620

flet_patches.skip_unset_fields()


def open_page(page: ft.Page, club: Club, host: Host) -> Visit:
    # A browser lifts its cover when it sees the title: see assets/web/page/flutter.js.
    page.title = "Scorekeeper"
    theme.apply(page)
    flet_patches.forgive_late_replies(page)
    visit = Visit(page, club, host, screen_at)

    def route_changed(event: ft.RouteChangeEvent) -> None:
        if event.route != visit.route:
            visit.arrive(event.route)

    async def key_pressed(event: ft.KeyboardEvent) -> None:
        taken = visit.dialog_open or event.ctrl or event.alt or event.meta
        if (screen := visit.screen) and not taken:
            await visit.act(lambda: screen.key_pressed(event.key.removeprefix("Numpad ")))

    async def back_pressed() -> None:
        leaving = visit.route == "/"
        await page.views[0].confirm_pop(leaving)
        if visit.screen and not leaving:
            await visit.act(visit.screen.back_out)

    def dropped() -> None:
        visit.close()
        # A page never resumes, and Flet would leave its drawing task for the collector to find.
        page.session.close()

    page.on_route_change, page.on_keyboard_event = route_changed, key_pressed
    page.on_resize = page.on_media_change = visit.redraw
    page.on_disconnect = dropped
    if not page.web:
        page.views[0].can_pop, page.views[0].on_confirm_pop = False, back_pressed
    visit.show(page.route or "/")
    page.render(_root, visit)
    return visit


@ft.component
def _root(visit: Visit) -> ft.Control:
    _, set_drawing = ft.use_state(0)
    visit.on_redraw = lambda: set_drawing(lambda drawing: drawing + 1)
    screen = ft.Container(
        visit.screen.view() if visit.screen else None,
        key=f"{visit.route} {visit.text_scale}",
        left=0,
        top=0,
        right=0,
        bottom=0,
    )
    notices = [_notice(visit, visit.notice)] if visit.notice else []
    ruler = ft.Container(_ruler(visit), left=0, top=0)
    return ft.SafeArea(ft.Stack([ruler, screen, *notices], expand=True), expand=True)


@memo
def _ruler(visit: Visit) -> ft.Control:
    """An unseen line of text, whose height gives away the device's text size."""

    def measured(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        scale = round(event.height / _RULER, 1)
        if scale and scale != visit.text_scale:
            visit.text_scale = scale
            visit.redraw()

    line = ft.Text(" ", size=_RULER, style=ft.TextStyle(height=1))
    unread = ft.Semantics(content=line, exclude_semantics=True)
    return ft.Container(unread, on_size_change=measured)


def _notice(visit: Visit, notice: Notice) -> ft.Control:
    """Unless it has a button, it lets taps through to whatever lies under it."""

    def act() -> object:
        visit.dismiss(notice)
        return notice.action and notice.action()

    words = text(notice.message, 15, theme.ON_KEY, 600)
    parts: list[ft.Control] = [
        ft.Semantics(content=words, live_region=True, container=True, expand=True)
    ]
    if notice.action:
        parts.append(button(notice.label, act, look="felt"))
    room = visit.size[0] - _BACK_BUTTON - _BAR_BUTTONS
    in_the_bar = room >= _LEAST_NOTICE
    card = ft.Container(
        ft.Row(parts),
        padding=ft.Padding(16, 2, 4, 2) if notice.action else ft.Padding(16, 12, 12, 12),
        bgcolor=theme.BID,
        border_radius=14,
        shadow=ft.BoxShadow(blur_radius=16, color="#66000000"),
    )
    holder = ft.Container if notice.action else ft.TransparentPointer
    return holder(
        card,
        key="notice",
        top=4 if in_the_bar else BAR,
        left=_BACK_BUTTON if in_the_bar else 8,
        width=min(room if in_the_bar else visit.size[0] - 16, _MOST_NOTICE),
    )

"""The root of a page: its theme, its events, the screen and any message over it."""

from contextlib import suppress
from typing import Any

import flet as ft

from scorekeeper.club import Club
from scorekeeper.ui import theme
from scorekeeper.ui.host import Host
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.routes import screen_at
from scorekeeper.ui.visit import Notice, Visit, handler

_RULER = 16


def open_page(page: ft.Page, club: Club, host: Host) -> Visit:
    page.title = "Scorekeeper"
    page.theme, page.dark_theme = theme.theme(dark=False), theme.theme(dark=True)
    page.bgcolor, page.padding = theme.FELT, 0
    _forgive_late_replies(page)
    visit = Visit(page, club, host, screen_at)

    def route_changed(event: ft.RouteChangeEvent) -> None:
        if event.route != visit.route:
            visit.show(event.route)

    async def key_pressed(event: ft.KeyboardEvent) -> None:
        if (screen := visit.screen) and not (event.ctrl or event.alt or event.meta):
            await visit.act(lambda: screen.key_pressed(event.key.removeprefix("Numpad ")))

    async def back_pressed() -> None:
        leaving = visit.route == "/"
        await page.views[0].confirm_pop(leaving)
        if not leaving:
            visit.go(visit.screen.parent if visit.screen else "/")

    page.on_route_change, page.on_keyboard_event = route_changed, key_pressed
    page.on_resize = page.on_media_change = visit.redraw
    page.on_disconnect = visit.close
    if not page.web:
        page.views[0].can_pop, page.views[0].on_confirm_pop = False, back_pressed
    visit.show(page.route or "/")
    page.render(_root, visit)
    return visit


def _forgive_late_replies(page: ft.Page) -> None:
    """Flet stops listening to a page if a control answers a call after it has left the screen."""
    take_reply = page.session.handle_invoke_method_results

    def take_any_reply(*reply: Any) -> None:
        with suppress(RuntimeError):
            take_reply(*reply)

    page.session.handle_invoke_method_results = take_any_reply  # type: ignore[method-assign, assignment]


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
    """At the top, where it covers no key."""

    def undo() -> object:
        visit.dismiss(notice)
        return notice.undo and notice.undo()

    message = ft.Semantics(
        content=text(notice.message, 16, theme.ON_KEY, 600),
        live_region=True,
        container=True,
        expand=True,
    )
    width = min(visit.size[0] - 16, 560)
    in_the_bar = visit.size[0] >= 1100
    return ft.Container(
        ft.Row([message, *([button("Undo", undo, look="felt")] if notice.undo else [])]),
        key="notice",
        top=6 if in_the_bar else 64,
        left=68 if in_the_bar else 8,
        width=width,
        padding=ft.Padding(16, 12, 12, 12),
        bgcolor=theme.BID,
        border_radius=14,
        shadow=ft.BoxShadow(blur_radius=16, color="#66000000"),
        on_click=None if notice.undo else handler(lambda: visit.dismiss(notice)),
    )

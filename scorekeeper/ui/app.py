"""The root of a page: its theme, its events and its screen."""

from typing import Any

import flet as ft

from scorekeeper.shared_state import SharedState
from scorekeeper.ui import flet_patches, scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.host import Host
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.calendar import follow_the_devices_order
from scorekeeper.ui.parts.frames import card, scrolling
from scorekeeper.ui.parts.memo import guarded, memo
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.routes import screen_at
from scorekeeper.ui.session import PageSession

flet_patches.skip_unset_fields()
flet_patches.skip_describing_messages()


def open_page(page: ft.Page, shared: SharedState, host: Host) -> PageSession:
    # A browser lifts its cover when it sees the title: see assets/web/page/flutter.js.
    page.title = "Scorekeeper"
    theme.apply(page)
    follow_the_devices_order(page)
    flet_patches.forgive_late_replies(page)
    session = PageSession(page, shared, host, screen_at)

    def route_changed(event: ft.RouteChangeEvent) -> None:
        session.follow_the_browser(event.route)

    async def key_pressed(event: ft.KeyboardEvent) -> None:
        taken = session.dialog_open or event.ctrl or event.alt or event.meta
        if (screen := session.screen) and not taken:
            await session.act(lambda: screen.key_pressed(event.key.removeprefix("Numpad ")))

    async def back_pressed() -> None:
        leaving = session.route == "/"
        await page.views[0].confirm_pop(leaving)
        if session.screen and not leaving:
            await session.act(session.screen.back_out)

    def dropped() -> None:
        session.close()
        # A page never resumes, and Flet would leave its drawing task for the collector to find.
        page.session.close()

    page.on_route_change = route_changed
    page.on_keyboard_event = key_pressed
    page.on_resize = session.redraw
    page.on_media_change = session.redraw
    page.on_disconnect = dropped
    if not page.web:
        page.views[0].can_pop = False
        page.views[0].on_confirm_pop = back_pressed
    session.follow_the_browser(page.route or "/")
    page.render(_root, session)
    return session


@ft.component
def _root(session: PageSession) -> ft.Control:
    _, set_drawing = ft.use_state(0)
    session.on_redraw = lambda: set_drawing(lambda drawing: drawing + 1)
    ft.use_memo(lambda: flet_patches.survive_faults_in_drawing(session.drawing_failed), [])
    screen = ft.Container(
        _view(session),
        key=f"{session.route} {session.text_scale} {session.cannot_draw}",
        left=0,
        top=0,
        right=0,
        bottom=0,
    )
    probe = ft.Container(_text_size_probe(session), left=0, top=0)
    whole = ft.SafeArea(ft.Stack([probe, screen], expand=True), expand=True)
    return whole if session.page.web else session.second_touches.watching(whole)


def _view(session: PageSession) -> ft.Control | None:
    if not session.screen:
        return None
    if not session.cannot_draw:
        return guarded(session.screen.view)()
    keys = [
        button("Back", session.screen.back_out, look="main"),
        button("Home", Do(session.go, "/")),
    ]
    said = text("That is a fault in Scorekeeper. Your games are safe.")
    notice = card(said, flow(keys), title="This could not be shown")
    return scrolling([ft.Container(height=scale.MARGIN), notice], scale.NARROW_PAGE)


@memo
def _text_size_probe(session: PageSession) -> ft.Control:
    """An unseen line of text, whose height gives away the device's text size."""

    def measured(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        text_scale = round(event.height / scale.TEXT, 1)
        if text_scale and text_scale != session.text_scale:
            session.text_scale = text_scale
            session.redraw()

    line = ft.Text(" ", size=scale.TEXT, style=ft.TextStyle(height=1))
    unread = ft.Semantics(content=line, exclude_semantics=True)
    return ft.Container(unread, on_size_change=measured)

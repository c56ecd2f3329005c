"""A real Flet session with no browser: every screen is built, compared and encoded as if sent."""

import asyncio

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub


def _label(control):
    return (
        control.label
        if isinstance(control, ft.Semantics)
        else getattr(control, "semantics_label", None)
    )


class Headless(Connection):
    """Make it inside a running loop. `calls` are what the device was asked to do."""

    def __init__(self, main, route="/", size=(1180, 820)):
        super().__init__()
        self.pubsubhub, self.loop = PubSubHub(), asyncio.get_running_loop()
        self.calls, self.crashes, self.sent, self.taps = [], [], 0, 0
        # How many each message made to the page.
        self.changes = []
        # The loop keeps it, as a server would, or a page that a test has done with logs an error.
        self._kept = self.loop.call_later(3600, lambda: self)
        self.page_url = "http://localhost"
        self.session = Session(self)
        self.page = self.session.page
        self.session.apply_page_patch({"route": route, "width": size[0], "height": size[1]})
        self.session.apply_page_patch({"web": True})
        self._encode(self.session.get_page_patch())
        _context_page.set(self.page)
        main(self.page)
        self.app = self.page.data

    def _encode(self, data):
        self.sent += len(
            msgpack.packb(data, default=configure_encode_object_for_msgpack(BaseControl))
        )

    def send_message(self, message):
        self._encode([message.action, message.body])
        body = message.body
        if message.action == MessageAction.INVOKE_METHOD:
            self.calls.append(body.name)
            reply = self.session.handle_invoke_method_results
            self.loop.call_soon(reply, body.control_id, body.call_id, None, None)
        elif message.action == MessageAction.PATCH_CONTROL:
            self.changes.append(len(body.patch))
        elif message.action == MessageAction.SESSION_CRASHED:
            self.crashes.append(body.message)

    async def settle(self):
        for _ in range(8):
            await asyncio.sleep(0)
        assert not self.crashes
        # An error while drawing ends Flet's drawing task, and nothing else says so.
        if (drawing := self.session._Session__updates_task).done():
            drawing.result()

    def controls(self, root=None):
        root = self.page.views if root is None else root
        if isinstance(root, list):
            for control in root:
                yield from self.controls(control)
        elif isinstance(root, BaseControl):
            yield root
            for part in ("_b", "controls", "content"):
                yield from self.controls(getattr(root, part, None) or [])

    def names(self, root=None):
        for control in self.controls(root):
            if name := _label(control) or (isinstance(control, ft.Text) and control.value):
                yield name

    def part(self, name):
        """The control that a screen reader would call so, or by a name that starts so."""
        named = {_label(control): control for control in self.controls() if _label(control)}
        found = [named[name]] if name in named else [named[n] for n in named if n.startswith(name)]
        assert found, f"{name} is not among {list(named)}"
        return found[0]

    def drawn(self, part=None):
        """The words that the eye sees, in order. `part` is a control or its name."""
        root = self.part(part) if isinstance(part, str) else part
        texts = (control for control in self.controls(root) if isinstance(control, ft.Text))
        said = (text.value + "".join(span.text for span in text.spans or ()) for text in texts)
        return [" ".join(words.split()) for words in said if words.strip()]

    def drawn_on(self, ground, part=None):
        """The same, but only what lies on that colour."""
        inside = self.controls(self.part(part) if part else None)
        grounds = (c for c in inside if isinstance(c, ft.Container) and c.bgcolor == ground)
        return [words for control in grounds for words in self.drawn(control)]

    def buttons(self):
        pressable = (c for c in self.controls() if getattr(c, "on_click", None) and not c.disabled)
        return {next(self.names(control), None): control for control in pressable}

    def shows(self, words):
        return any(words in name for name in self.names())

    def button(self, name):
        buttons = self.buttons()
        found = buttons.get(name) or [c for n, c in buttons.items() if n and n.startswith(name)]
        assert found, f"{name} is not among {list(buttons)}"
        return found[0] if isinstance(found, list) else found

    async def press(self, control, *, again=False):
        """`again` marks it as the page would a second touch on one spot."""
        _context_page.set(self.page)
        await self.session.dispatch_event(control._i, "click", again or None)
        await self.settle()

    async def tap(self, *names):
        await self.settle()
        for name in names:
            self.taps += 1
            await self.press(self.button(name))

    async def tap_and_wait(self, name, until):
        """For work that goes on in a thread."""
        await self.tap(name)
        await self.wait_until_it_shows(until)

    async def wait_until_it_shows(self, words):
        async with asyncio.timeout(10):
            while not self.shows(words):
                await asyncio.sleep(0.01)

    async def type(self, label, words):
        await self.settle()
        field = next(c for c in self.controls() if isinstance(c, ft.TextField) and c.label == label)
        await self.session.dispatch_event(field._i, "change", words)
        await self.settle()

    async def enter(self, label, *lines):
        for words in lines:
            await self.type(label, words + "\n")

    async def go(self, route):
        await self.session.dispatch_event(self.page._i, "route_change", {"route": route})
        await self.settle()

    async def key(self, key):
        pressed = {"key": key, "shift": False, "ctrl": False, "alt": False, "meta": False}
        await self.session.dispatch_event(self.page._i, "keyboard_event", pressed)
        await self.settle()

    def close(self):
        self._kept.cancel()
        self.app.close()
        self.session.close()

"""The app as the table meets it: names to read and keys to tap. It can be switched off and on."""

import asyncio
import re

import flet as ft

from scorekeeper.shared_state import SharedState
from scorekeeper.store.db.connection import Disk
from tests.support.pages import page_at

ROOM_FOR_THE_SHEET = 2400, 1080


class DiskWithNoThreads(Disk):
    """So that a seed gives the same evening however busy the machine is."""

    async def in_background(self, work):
        return work()


class Screen:
    def __init__(self, folder):
        self._folder = folder
        self.taps = []
        self._start("/")

    def _start(self, route):
        self._shared = SharedState(DiskWithNoThreads(self._folder))
        self._shared.open()
        self._page = page_at(self._shared, route, size=ROOM_FOR_THE_SHEET)
        self._read()

    def close(self):
        """As when a program ends, nothing that it had put off is done afterwards."""
        self._page.close()
        self._shared.close()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()

    async def restart(self):
        self.taps.append("(restart)")
        route = self.route
        self.close()
        self._start(route)
        await self._settle()

    @property
    def route(self):
        return self._page.app.route

    async def go(self, route):
        self.taps.append(f"(go to {route})")
        # A browser reports each address that the app goes to, and Flet drops any repeat.
        await self._page.go(self.route)
        await self._page.go(route)
        await self._settle()

    async def tap(self, *names):
        for name in names:
            self.taps.append(name)
            key = self.key(name)
            assert key, f"no key {name} among {list(self.keys)}"
            await self._page.press(self.keys[key])
            await self._settle()

    async def tap_after(self, question, name):
        """The first key of that name under a question."""
        self.taps.append(name)
        asked = [at for at, (said, _) in enumerate(self._in_order) if said.startswith(question)]
        assert asked, f"no question {question}"
        below = self._in_order[asked[0] :]
        keys = (key for said, key in below if key and name in (said, said.partition(",")[0]))
        await self._page.press(next(keys))
        await self._settle()

    async def tap_nth(self, starts, at):
        """Of the keys whose names start so, which need not differ."""
        name, key = [each for each in self._in_order if each[1] and each[0].startswith(starts)][at]
        self.taps.append(name)
        await self._page.press(key)
        await self._settle()

    async def tap_if_offered(self, name):
        if self.key(name):
            await self.tap(name)

    async def type(self, label, words):
        self.taps.append(f"(type {words!r})")
        await self._page.type(label, words)
        await self._settle()

    def key(self, name):
        """Its whole name, which may go on with a comma and a caption."""
        if name in self.keys:
            return name
        return next((key for key in self.keys if key.startswith(f"{name},")), None)

    def find(self, pattern):
        return [found for name in self.names if (found := re.fullmatch(pattern, name))]

    async def _settle(self):
        await self._page.settle()
        self._read()

    def _read(self):
        """In one pass, which is several times quicker than asking the page for each."""
        self.names, self.keys, self.lit, self._in_order = [], {}, set(), []
        todo = [(view, None) for view in self._page.page.views]
        while todo:
            control, key = todo.pop()
            if isinstance(control, list):
                todo += [(each, key) for each in reversed(control)]
                continue
            if getattr(control, "on_click", None):
                key = control
            name = getattr(control, "semantics_label", None)
            if isinstance(control, ft.Semantics):
                name = control.label
            elif isinstance(control, ft.Text):
                name = name or control.value
            if name:
                self.names.append(name)
                self._in_order.append((name, key))
                if key and not key.disabled:
                    self.keys.setdefault(name, key)
                if getattr(control, "selected", None):
                    self.lit.add(name)
            else:
                parts = (getattr(control, part, None) for part in ("_b", "controls", "content"))
                todo += [(part, key) for part in parts if part]

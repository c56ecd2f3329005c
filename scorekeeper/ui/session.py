"""One open page: its screen, its message, and the one path that every action takes."""

import asyncio
import contextvars
import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar, cast

import flet as ft

from scorekeeper.exchange.errors import BadFile
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import sentence
from scorekeeper.shared_state import SharedState
from scorekeeper.store.db.errors import Damaged, Missing, StoreError
from scorekeeper.ui.actions import Action
from scorekeeper.ui.host import Host
from scorekeeper.ui.second_touches import SecondTouches

T = TypeVar("T")

NOTICE_SECONDS = 6

_finishing: set[asyncio.Task[None]] = set()


@dataclass(frozen=True, eq=False)
class Notice:
    """A message, perhaps with one thing to do about it."""

    message: str
    action: Action | None = None
    label: str = "Undo"


class ScreenProtocol(Protocol):
    """What a session needs of its screen. See `Screen`."""

    parent: str

    @property
    def follows_the_store(self) -> bool: ...

    def load(self) -> None: ...

    def view(self) -> ft.Control: ...

    def open_section(self, section: str) -> None: ...

    async def key_pressed(self, key: str) -> None: ...

    def back_out(self) -> None: ...

    def close(self) -> None: ...


class PageSession:
    """One open page."""

    def __init__(
        self,
        page: ft.Page,
        shared: SharedState,
        host: Host,
        screen_at: Callable[["PageSession", str], ScreenProtocol],
    ) -> None:
        self.page = page
        self.shared = shared
        self.host = host
        page.data = self
        self.route = ""
        # The route, and after a question mark any section of its screen that is open.
        self._address = ""
        # A dialog takes the keyboard, Escape included.
        self.dialog_open = False
        self.screen: ScreenProtocol | None = None
        self.notice: Notice | None = None
        self.text_scale = 1.0
        self.cannot_draw = False
        # Whether the screen was reached by going back to it.
        self.has_come_back = False
        self.on_redraw: Callable[[], None] = lambda: None
        self.on_pick: Callable[[ft.FilePickerFile], object] = lambda file: None
        self.picker = ft.FilePicker(on_result=self._picked)
        self.wakelock = ft.Wakelock()
        self.haptics = ft.HapticFeedback()
        self.share_sheet = ft.Share()
        self.second_touches = SecondTouches()
        self._screen_at = screen_at
        self._closed = False
        self._may_repeat = False
        self._trail: list[str] = []
        self._memory: dict[type, object] = {}
        # Flet finds the page in a context variable, and another page's tap can redraw this one.
        self._context = contextvars.copy_context()
        self._tasks: set[asyncio.Task[None]] = set()
        shared.watchers.append(self._store_changed)

    @property
    def size(self) -> tuple[float, float]:
        edge = self.page.media.padding
        width = self.page.width or 1180
        height = self.page.height or 820
        return width - edge.left - edge.right, height - edge.top - edge.bottom

    def redraw(self) -> None:
        if self._closed:
            return
        self.cannot_draw = False
        self._context.copy().run(self.on_redraw)

    def drawing_failed(self) -> None:
        """The page says so in place of its screen, which is tried again at the next redraw."""
        logging.getLogger(__name__).exception("Drawing failed")
        if not self.cannot_draw:
            self.cannot_draw = True
            # Flet takes no request to redraw until the first drawing is done.
            asyncio.get_running_loop().call_soon(self.on_redraw, context=self._context.copy())

    async def act(self, action: Action) -> None:
        """Runs an action, turns a refusal or a failed write into a message, and redraws."""
        try:
            if inspect.isawaitable(result := action()):
                await result
        except (Refusal, BadFile, StoreError) as error:
            self._failed(error)
        except Exception:
            # Flet fails whatever a page was still being asked when it went.
            if self._closed:
                return
            # Flet would put a traceback in place of the table.
            logging.getLogger(__name__).exception("An action failed")
            self.say("that did not work, through a fault in Scorekeeper: the sheet is as stored")
        self.redraw()

    async def press(self, action: Action, *, again: bool, repeats: bool) -> None:
        """A second touch on one spot counts only on a key that `repeats`, as the first was."""
        if not again or (repeats and self._may_repeat):
            self._may_repeat = repeats
            # It was about what went before. One that offers something stays for its time.
            if self.notice and not self.notice.action:
                self.notice = None
            await self.act(action)

    def start(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, context=self._context.copy())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def finish(self, action: Action) -> None:
        """Starts an action that must not be lost, even if the page is closing."""
        task = asyncio.create_task(self.act(action), context=self._context.copy())
        _finishing.add(task)
        task.add_done_callback(_finishing.discard)

    def later(self, seconds: float, action: Action) -> asyncio.Task[None]:
        async def wait_then_act() -> None:
            await asyncio.sleep(seconds)
            self.start(self.act(action))

        return self.start(wait_then_act())

    def ask_device(self, request: Callable[[], Awaitable[object]]) -> None:
        """For comforts that a device may lack, such as haptics and the wake lock."""

        async def ask() -> None:
            with suppress(RuntimeError, TimeoutError):
                await request()

        self.start(ask())

    def recall(self, choices: type[T]) -> T:
        """This page's one instance, so that a screen is as it was left on coming back to it."""
        return cast(T, self._memory.setdefault(choices, choices()))

    def remember(self, choices: object) -> None:
        self._memory[type(choices)] = choices

    def say(
        self, message: str, action: Action | None = None, label: str = "Undo", *, seconds: float = 0
    ) -> None:
        notice = Notice(sentence(message).removesuffix(".") + ".", action, label)
        self.notice = notice
        usual = 2 * NOTICE_SECONDS if action else NOTICE_SECONDS
        self.later(seconds or usual, lambda: self.dismiss(notice))

    def dismiss(self, notice: Notice) -> None:
        if self.notice is notice:
            self.notice = None

    def go(self, route: str) -> None:
        self.notice = None
        self.arrive(route)
        self.start(self.page.push_route(self.route))

    def move_on(self, route: str) -> None:
        """To a screen from which Back does not return to this one."""
        self.route = route
        self.go(route)

    def back(self) -> None:
        parent = self.screen.parent if self.screen else "/"
        self.move_on(self._trail[-1] if self._trail else parent)

    def back_to(self, route: str) -> None:
        """Undoes `move_on`."""
        self._trail.append(route)
        self.move_on(route)

    def open_section(self, section: str) -> None:
        """Of the screen that is showing, which stays as it is. No section is the screen itself."""
        self._address = f"{self.route}?{section}" if section else self.route
        if self.screen:
            self.screen.open_section(section)
        self.start(self.page.push_route(self._address))

    def follow_the_browser(self, address: str) -> None:
        if address == self._address:
            return
        route, _, section = address.partition("?")
        if route != self.route:
            self.notice = None
            self.arrive(route)
        if self.screen and self.route == route:
            self._address = address
            self.screen.open_section(section)
            self.redraw()

    def arrive(self, route: str) -> None:
        self.has_come_back = route in self._trail
        if self.has_come_back:
            del self._trail[self._trail.index(route) :]
        elif self.route not in ("", route):
            self._trail.append(self.route)
        self.show(route)

    def show(self, route: str) -> None:
        if self.screen:
            self.screen.close()
        self.route = route
        self._address = route
        self.screen = None
        try:
            self.screen = self._screen_at(self, route)
            self.screen.load()
        except StoreError as error:
            self._failed(error)
        self.redraw()

    def close(self) -> None:
        self._closed = True
        if self._store_changed in self.shared.watchers:
            self.shared.watchers.remove(self._store_changed)
        if self.screen:
            self.screen.close()
        for task in self._tasks:
            task.cancel()

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files:
            await self.act(lambda: self.on_pick(event.files[0]))

    def _store_changed(self, message: str | None) -> None:
        if message:
            self.say(message)
        if message or not self.screen or self.screen.follows_the_store:
            self.start(self.act(self._load))

    def _load(self) -> None:
        """Whichever screen is showing by the time that this runs."""
        if self.screen:
            self.screen.load()

    def _failed(self, error: Exception) -> None:
        if isinstance(error, Damaged) and not self.shared.store_error:
            self.shared.db.close()
            self.shared.open()
        if self.shared.store_error:
            self.show("/")
        elif (isinstance(error, Missing) or not self.screen) and self.route != "/":
            self.move_on("/")
        self.say(str(error))


def this_session() -> PageSession:
    return cast(PageSession, ft.context.page.data)


def handler(action: Action, *, repeats: bool = False) -> Callable[[Any], Awaitable[None]]:
    """`repeats` is for a key that people press several times running, such as Undo."""

    async def handle(event: ft.Event[Any]) -> None:
        session = this_session()
        # A browser marks the click itself: see assets/web/page/repeats.js.
        again = event.data is True
        if not again and event.name == "click":
            again = session.second_touches.pressed_again()
        await session.press(action, again=again, repeats=repeats)

    return handle

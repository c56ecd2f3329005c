"""Telling a second touch on one spot in a native app. A browser has page/repeats.js for it."""

from dataclasses import dataclass
from math import dist
from time import monotonic

import flet as ft

SOON = 0.6
FINGERTIP = 24
_FINGERS = [ft.PointerDeviceType.TOUCH, ft.PointerDeviceType.STYLUS]

Spot = tuple[float, float]


@dataclass(frozen=True)
class _Touch:
    spot: Spot
    time: float


class SecondTouches:
    """Follows the pointer over one page. Only a touch that pressed something is a first touch."""

    def __init__(self) -> None:
        self._first: _Touch | None = None
        self._finger: _Touch | None = None
        self._mouse: Spot | None = None

    def watching(self, content: ft.Control) -> ft.Control:
        # The start of a drag is the one event that comes whichever control takes the touch.
        # A mouse starts to drag within two pixels, which would lose clicks, so it is only followed.
        return ft.GestureDetector(
            content,
            allowed_devices=_FINGERS,
            on_pan_down=self._finger_landed,
            on_hover=self._mouse_moved,
            exclude_from_semantics=True,
            expand=True,
        )

    def pressed_again(self) -> bool:
        """Call it once for each press."""
        now = monotonic()
        touch = _Touch(self._mouse, now) if self._mouse else self._finger
        self._finger = None
        if not touch:
            return False
        first = self._first
        is_fresh = now - touch.time < SOON
        is_soon = first and is_fresh and touch.time - first.time < SOON
        if first and is_soon and dist(touch.spot, first.spot) < FINGERTIP:
            return True
        self._first = _Touch(touch.spot, now)
        return False

    def _finger_landed(self, event: ft.DragDownEvent[ft.GestureDetector]) -> None:
        spot = event.global_position.x, event.global_position.y
        self._finger = _Touch(spot, monotonic())
        self._mouse = None

    def _mouse_moved(self, event: ft.HoverEvent[ft.GestureDetector]) -> None:
        self._mouse = event.global_position.x, event.global_position.y

"""Text: flowing, which follows the device's text size, and fitted, which fills a set box."""

import unicodedata
from functools import lru_cache
from typing import Any

import flet as ft

from scorekeeper.ui import theme
from scorekeeper.ui.session import this_session

CENTRE, RIGHT = ft.TextAlign.CENTER, ft.TextAlign.RIGHT
TIGHT = ft.TextStyle(height=1.1)
_WEIGHTS = {weight: ft.FontWeight(f"w{weight}") for weight in range(400, 900, 100)}


def text(
    words: str, size: float = 16, colour: str = theme.INK, weight: int = 400, **more: Any
) -> ft.Text:
    return ft.Text(words, size=size, color=colour, weight=_WEIGHTS[weight], **more)


def hint(words: str, **more: Any) -> ft.Text:
    return text(words, 14, theme.PENCIL, **more)


def heading(words: str, colour: str = theme.INK, size: float = 20) -> ft.Control:
    return ft.Semantics(content=text(words, size, colour, 700), header=True, container=True)


def fitted(
    words: str,
    size: float,
    colour: str = theme.INK,
    weight: int = 400,
    *,
    room: float | None = None,
    least: float = 11,
    **more: Any,
) -> ft.Text:
    """One line, shrunk to the `room` there is, and cut short only below the `least` size."""
    if room is not None:
        more["overflow"] = ft.TextOverflow.ELLIPSIS
    return text(words, fitting(words, size, room, least), colour, weight, no_wrap=True, **more)


def grown(size: float, most: float) -> float:
    """Follows the device's text size, as far as there is room."""
    return min(size * max(1, this_session().text_scale), most)


def fitting(words: str, size: float, room: float | None, least: float) -> float:
    if room is not None:
        size = max(min(size, least), min(size, room / max(ems(words), 0.5)))
    return round(size / this_session().text_scale, 1)


def spoken(name: str, content: ft.Control, **more: Any) -> ft.Control:
    """Read by a screen reader as `name` alone."""
    return ft.Semantics(content=content, label=name, container=True, exclude_semantics=True, **more)


@lru_cache(maxsize=2048)
def ems(words: str) -> float:
    """A little over the width of bold text, in font sizes."""
    return sum(map(_letter_ems, words))


def _letter_ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25
    if letter in " iljI.,:’·ftr":
        return 0.36
    if letter in "mwMW♠♥♦♣★":
        return 1.0
    return 0.76 if letter.isupper() else 0.63 if letter.isascii() and letter.isalpha() else 0.69

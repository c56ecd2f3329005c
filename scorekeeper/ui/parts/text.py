"""Text: flowing, which follows the device's text size, and fitted, which fills a set box."""

import re
from collections.abc import Iterable
from typing import Any

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.line_breaks import LINE_HEIGHT, fit
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import RED_MARKS

CENTRE = ft.TextAlign.CENTER
RIGHT = ft.TextAlign.RIGHT
TIGHT = ft.TextStyle(height=LINE_HEIGHT)
_RED = re.compile(f"([{''.join(RED_MARKS)}])")
_WEIGHTS = {weight: ft.FontWeight(f"w{weight}") for weight in range(400, 900, 100)}


def text(
    words: str, size: float = scale.TEXT, colour: str = theme.INK, weight: int = 400, **more: Any
) -> ft.Text:
    return ft.Text(words, size=size, color=colour, weight=_WEIGHTS[weight], **more)


def hint(words: str, **more: Any) -> ft.Text:
    return text(words, scale.SMALL_TEXT, theme.PENCIL, **more)


def with_suits(
    words: str, size: float = scale.TEXT, colour: str = theme.INK, weight: int = 400
) -> ft.Text:
    """With hearts and diamonds in red."""
    red = ft.TextStyle(color=theme.RED)
    spans = [ft.TextSpan(part, red if part in RED_MARKS else None) for part in _RED.split(words)]
    return text("", size, colour, weight, spans=spans, semantics_label=words)


def heading(words: str, colour: str = theme.INK, size: float = scale.HEADING) -> ft.Control:
    return ft.Semantics(content=text(words, size, colour, 700), header=True, container=True)


def label(words: str, colour: str = theme.PENCIL, **more: Any) -> ft.Control:
    """A small heading, in capitals."""
    style = ft.TextStyle(letter_spacing=0.8)
    small = text(words.upper(), scale.SMALL_TEXT, colour, 700, style=style, **more)
    return spoken(words, small, header=True)


def page_title(words: str, colour: str = theme.INK) -> ft.Control:
    """Takes the room that is left in its bar, on two lines if it must."""
    size = scale.HEADING / this_session().text_scale
    cut = ft.TextOverflow.ELLIPSIS
    title = text(words, size, colour, 700, style=TIGHT, max_lines=2, overflow=cut)
    return ft.Semantics(content=title, header=True, container=True, expand=True)


def fitted(
    words: str,
    size: float,
    colour: str = theme.INK,
    weight: int = 400,
    *,
    room: float | None = None,
    least: float = scale.CAPTION,
    **more: Any,
) -> ft.Text:
    """One line, shrunk to the `room` there is, and cut short only below the `least` size."""
    if room is not None:
        more["overflow"] = ft.TextOverflow.ELLIPSIS
    return text(words, fitting(words, size, room, least), colour, weight, no_wrap=True, **more)


def wrapped(
    words: str | tuple[str, ...],
    size: float,
    colour: str = theme.INK,
    weight: int = 400,
    *,
    room: float,
    depth: float,
    **more: Any,
) -> ft.Text:
    """As large as fits in a box `room` wide and `depth` high. A tuple is partners' names."""
    parts = (words,) if isinstance(words, str) else words
    return fitted(*fit(parts, size, room, depth), colour, weight, **{"style": TIGHT, **more})


def first_that_fits(choices: Iterable[str], room: float, size: float = scale.CAPTION) -> str:
    return next((words for words in choices if ems(words) * size <= room), "")


def span(words: str, size: float, colour: str, weight: int) -> ft.TextSpan:
    """Goes on from `fitted` text, in another style."""
    height = fitting(words, size, None, size)
    return ft.TextSpan(words, ft.TextStyle(height, TIGHT.height, _WEIGHTS[weight], color=colour))


def grown(size: float, most: float) -> float:
    """Follows the device's text size, as far as there is room."""
    return min(size * max(1, this_session().text_scale), most)


def fitting(words: str, size: float, room: float | None, least: float) -> float:
    if room is not None:
        size = max(min(size, least), min(size, room / (ems(words) or 1)))
    return round(max(scale.CAPTION, size) / this_session().text_scale, 2)


def spoken(name: str, content: ft.Control, **more: Any) -> ft.Control:
    """Read by a screen reader as `name` alone."""
    if isinstance(content, ft.Text) and not more:
        # Every control costs time, and a text can carry its own name.
        content.semantics_label = name
        return content
    more = {"container": True, **more}
    return ft.Semantics(content=content, label=name, exclude_semantics=True, **more)

"""A few words about a player or a pair."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import flet as ft

from scorekeeper.ui.parts.badges import Badge, named_line
from scorekeeper.ui.parts.line_breaks import fit
from scorekeeper.ui.parts.text import TIGHT, fitted, spoken


@dataclass(frozen=True)
class Headline:
    """The words have {} for the name. `who` is its position among the names that go with it."""

    words: str
    who: int | None = None
    # Shown in its place where the name would be cut.
    unnamed: str = ""

    def said(self, names: Sequence[str]) -> str:
        return self.words if self.who is None else self.words.replace("{}", names[self.who])


def draw_headline(
    line: Headline,
    badges: Sequence[Badge],
    size: float,
    ink: str,
    weight: int,
    *,
    room: float,
    depth: float = 0,
    **more: Any,
) -> ft.Control:
    """It wraps as far as `depth` allows. Failing that the name is cut, and not the words."""
    said = line.said([badge.name for badge in badges])
    best = fit((said,), size, room, depth)
    is_whole = best.words.split() == said.split()
    if line.unnamed and not is_whole:
        best = fit((line.unnamed,), size, room, depth)
    if line.who is None or line.unnamed or is_whole:
        words = fitted(*best, ink, weight, style=TIGHT, **more)
    else:
        badge = badges[line.who]
        words = named_line(line.words, badge, size, ink, weight, room=room, style=TIGHT, **more)
    return spoken(said, words)

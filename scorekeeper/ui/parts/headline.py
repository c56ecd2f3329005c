"""A few words about a player or a pair, whose name is shortened before the words are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import flet as ft

from scorekeeper.ui import scale
from scorekeeper.ui.parts.badges import Badge, name_text
from scorekeeper.ui.parts.text import TIGHT, fitted, spoken


@dataclass(frozen=True)
class Headline:
    """The words have {} for the name. `who` is its position among the names that go with it."""

    words: str
    who: int | None = None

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
    least: float = scale.CAPTION,
    **more: Any,
) -> ft.Control:
    more |= {"room": room, "style": TIGHT}
    if line.who is None:
        return fitted(line.words, size, ink, weight, **more)
    words = name_text(badges[line.who], size, ink, weight, least=least, saying=line.words, **more)
    return spoken(line.said([badge.name for badge in badges]), words)

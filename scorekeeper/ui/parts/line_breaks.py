"""Fitting words to a box: whole if wrapping and shrinking allow, and else cut at their end."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.ui import scale
from scorekeeper.ui.parts.letter_widths import ems

# In font sizes.
LINE_HEIGHT = 1.1
# One line is better than several, down to this share of their size.
_A_LITTLE = 0.8
_AND = " &"


class Fit(NamedTuple):
    """Words with their line breaks, and the size at which they fit."""

    words: str
    size: float

    @property
    def height(self) -> float:
        return len(self.words.splitlines()) * self.size * LINE_HEIGHT

    @property
    def is_cut(self) -> bool:
        return "…" in self.words


@lru_cache(maxsize=2048)
def fit(parts: tuple[str, ...], size: float, width: float, height: float) -> Fit:
    """`parts` is one run of words, or two partners' names, which wrap between them first."""
    whole = " & ".join(parts)
    size = max(size, scale.CAPTION)
    on_one_line = min(size, width / (ems(whole) or 1))
    for smaller in range(int(size), scale.CAPTION - 1, -1):
        if on_one_line >= max(scale.CAPTION, smaller * _A_LITTLE):
            return Fit(whole, on_one_line)
        room = width / smaller
        lines = _with_ands(parts) if len(parts) > 1 else wrap(whole, room)
        if smaller == scale.CAPTION and max(map(ems, lines)) > room:
            lines = wrap(whole, room)
        if len(lines) * smaller * LINE_HEIGHT <= height and max(map(ems, lines)) <= room:
            return Fit("\n".join(lines), smaller)
    lines_each = int(height / (scale.CAPTION * LINE_HEIGHT)) // len(parts)
    room = width / scale.CAPTION
    if not lines_each:
        return Fit(cut_to_one_line(parts, room), scale.CAPTION)
    broken = [_broken(part, room - ems(_AND), lines_each) for part in parts[:-1]]
    broken.append(_broken(parts[-1], room, lines_each))
    return Fit(f"{_AND}\n".join(broken), scale.CAPTION)


def wrap(words: str, room: float) -> list[str]:
    """Breaks only at spaces. Here and below, `room` is in font sizes."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and ems(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def cut_to_one_line(parts: tuple[str, ...], room: float) -> str:
    """A short name leaves its partner more room."""
    room -= ems(" & ") * (len(parts) - 1)
    shorter = sorted(map(ems, parts))[:-1]
    each = max(room / len(parts), room - sum(shorter))
    return " & ".join(_cut(part, each) for part in parts)


def _with_ands(parts: tuple[str, ...]) -> list[str]:
    return [*(part + _AND for part in parts[:-1]), parts[-1]]


def _broken(words: str, room: float, lines: int) -> str:
    """A word that is longer than a line is hyphenated, and the last line is cut."""
    if lines == 1 or ems(words) <= room:
        return _cut(words, room)
    first = wrap(words, room)[0]
    hyphen = ""
    if ems(first) > room:
        # Three letters go over at the least.
        first = _start(first[:-3], room - ems("-"))
        hyphen = "-"
    rest = words.removeprefix(first).lstrip()
    return f"{first}{hyphen}\n{_broken(rest, room, lines - 1)}"


def _cut(words: str, room: float) -> str:
    if ems(words) <= room:
        return words
    return _start(words, room - ems("…")).rstrip() + "…"


def _start(words: str, room: float) -> str:
    """As many letters as fit, and at least one."""
    while len(words) > 1 and ems(words) > room:
        words = words[:-1]
    return words

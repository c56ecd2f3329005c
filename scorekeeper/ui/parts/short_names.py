"""Shortening names so that those which begin alike stay distinct."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain, takewhile, zip_longest

from scorekeeper.ui.parts.letter_widths import ems


def telling_letters(names: Sequence[str]) -> list[tuple[int, ...]]:
    """For each name, the positions of its first letter and of those that tell it apart."""
    partings = [_partings(name, names) for name in names]
    fewest = [tuple(sorted({0, each[-1]})) for each in partings]
    marks = list(map(initials, names, fewest))
    return [
        few if marks.count(mark) == 1 else every
        for few, every, mark in zip(fewest, partings, marks, strict=True)
    ]


def _partings(name: str, names: Sequence[str]) -> tuple[int, ...]:
    """Where it starts, and where it parts from each name that begins like it."""
    positions = {0}
    for other in names:
        pairs = zip(name, other, strict=False)
        alike = len(list(takewhile(lambda pair: pair[0].lower() == pair[1].lower(), pairs)))
        if 0 < alike < len(name):
            positions.add(next((at for at in range(alike, len(name)) if name[at].isalnum()), alike))
    return tuple(sorted(positions))


def initials(name: str, telling: Sequence[int]) -> str:
    return name[0].upper() + "".join(name[at] for at in telling[1:])


@lru_cache(maxsize=1024)
def shortened(name: str, telling: tuple[int, ...], room: float) -> str:
    """As much as fits in `room`, which is in font sizes: "Margar…", or "Chr…op" by "Chr…in"."""
    if ems(name) <= room:
        return name
    last = telling[-1]
    head, tail = range(1, last), range(last + 1, len(name))
    start_fits = ems(_only(name, range(last + 1))) <= room
    by_turns = (at for pair in zip_longest(head, tail) for at in pair if at)
    shown, best = set(telling), initials(name, telling)
    for at in chain(head, tail) if start_fits else by_turns:
        shown.add(at)
        if ems(words := _only(name, shown)) <= room:
            best = words
    return best


def _only(name: str, shown: Collection[int]) -> str:
    """With one ellipsis for each run of letters left out."""
    letters = (letter if at in shown else "…" * (at - 1 in shown) for at, letter in enumerate(name))
    return "".join(letters).replace(" …", "…").replace("… ", "…")

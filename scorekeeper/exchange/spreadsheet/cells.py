"""What one cell says."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.exchange.fields import spelling, whole_number

Cells = Sequence[str]

_ROUGH_NUMBER = re.compile(r"[-+−–]?\d+([.,]\d+)?")
_SCIENTIFIC = re.compile(r"-?\d(\.\d+)?[eE][-+]\d\d?")
_ABSENCES = {"", "x", "n-a", "na", "away", "absent", "dnp", "out", "ill", "sick", "none", "no"}


@lru_cache(maxsize=4096)
def words(cell: str) -> str:
    """Without capitals, accents or punctuation: "Game No." is "game-no"."""
    return str(spelling(cell))


@lru_cache(maxsize=4096)
def whole(cell: str) -> int | None:
    if _SCIENTIFIC.fullmatch(cell):
        cell = str(float(cell))
    number = whole_number(re.sub(r",0+$", "", cell))
    return number if isinstance(number, int) else None


def amount(cell: str) -> float | None:
    """A number, whole or not."""
    if not _ROUGH_NUMBER.fullmatch(cell):
        return whole(cell)
    return float(re.sub("[−–]", "-", cell).replace(",", "."))


def may_be_a_score(cell: str) -> bool:
    """A whole number, or what a slip in typing one gives."""
    return (
        bool(re.fullmatch(r"[-+−–(]? ?(\d[\w.,?* ]{0,5}|[a-zA-Z]\d\d?)\)?", cell))
        or whole(cell) is not None
    )


def says_absent(cell: str) -> bool:
    return words(cell) in _ABSENCES


def has_digits(cell: str) -> bool:
    return any(letter.isdigit() for letter in cell)


def names_a_round(cell: str) -> bool:
    return bool(re.fullmatch(r"(round|hand|deal|rd|r)-?\d+", words(cell)))


def names_a_game(cell: str) -> bool:
    return bool(re.fullmatch(r"(game|match|night|week|wk|g)-?\d+", words(cell)))

"""What one cell says."""

import re
from functools import lru_cache

from scorekeeper.exchange.fields import spelling
from scorekeeper.rules.names import name_key

# Three zeros could be thousands.
_WHOLE = re.compile(r"([-+]?\d{1,18})([.,]0{0,2}|[.,]0{4,})?")
_DECIMAL = re.compile(r"[-+]?\d{0,18}[.,]\d+")
_SCIENTIFIC = re.compile(r"-?\d(\.\d+)?[eE][-+]?\d\d?")
_FAILED_FORMULA = re.compile(r"=.+|#[A-Z/0]+[!?]|#N/A|Err:\d+")
_JOIN_OF_TWO_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[a-zA-Z])(?=\d)")
_PAIR = re.compile(r"\s*[&+/]\s*|\s+(?:and|[-–])\s+", re.I)
_MARKS = {"x", "X", "*", "✓", "✔", "★"}
_ABSENCES = {"", "x", "n-a", "na", "away", "absent", "dnp", "did-not-play", "ill", "sick", "none"}


@lru_cache(maxsize=4096)
def words(cell: str) -> str:
    """Without capitals, accents or punctuation: "Game No." and "gameNo" are "game-no"."""
    return str(spelling(_JOIN_OF_TWO_WORDS.sub(" ", cell[:100])))


@lru_cache(maxsize=4096)
def whole(cell: str) -> int | None:
    text = _with_a_plain_minus(cell)
    if _SCIENTIFIC.fullmatch(text):
        text = str(float(text))
    number = _WHOLE.fullmatch(text)
    return int(number[1]) if number else None


@lru_cache(maxsize=4096)
def amount(cell: str) -> float | None:
    """A number, whole or not."""
    text = _with_a_plain_minus(cell)
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else whole(cell)


@lru_cache(maxsize=4096)
def label(cell: str) -> str:
    """Equal for two ways of writing one round or game, such as "1" and "1.0"."""
    number = whole(cell)
    return name_key(cell) if number is None else str(number)


@lru_cache(maxsize=4096)
def is_a_number(cell: str) -> bool:
    return amount(cell) is not None


def is_a_failed_formula(cell: str) -> bool:
    """It has an error, or no saved value."""
    return bool(_FAILED_FORMULA.fullmatch(cell))


def may_be_a_score(cell: str) -> bool:
    """However badly it is written."""
    return has_digits(cell) or is_a_failed_formula(cell)


@lru_cache(maxsize=4096)
def says_absent(cell: str) -> bool:
    """A dash does, and a question mark does not."""
    return words(cell) in _ABSENCES and "?" not in cell and not is_a_failed_formula(cell)


def is_a_mark(cell: str) -> bool:
    """Under Winner it means yes, though in place of a score it would say that they were absent."""
    return cell in _MARKS


def is_a_word(cell: str) -> bool:
    return not (may_be_a_score(cell) or says_absent(cell))


@lru_cache(maxsize=4096)
def has_digits(cell: str) -> bool:
    return any(letter.isdigit() for letter in cell)


@lru_cache(maxsize=1024)
def partners_in(cell: str) -> tuple[str, ...]:
    """Both names in "Ann & Cat", or the one in "Ann"."""
    return tuple(_PAIR.split(cell))


def _with_a_plain_minus(cell: str) -> str:
    return cell.replace("−", "-").replace("–", "-")

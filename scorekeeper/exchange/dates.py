"""Dates as people type them. A time with no zone is local."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache

from scorekeeper.exchange.errors import quoted
from scorekeeper.store.sync.plan import Review
from scorekeeper.when import When

YEARS = range(1900, 3000)
ORDERS = {"day-first": "Day first", "month-first": "Month first"}

_LONGEST_DATE = 60
_MONTHS = 12
_TWO_NUMBERS_THEN_A_YEAR = re.compile(r"(?<![\d:])(\d\d?)[-./ ]+(\d\d?)[-./ ]+\d\d")
_ONLY_NUMBERS = re.compile(r"(\d\d?)[-./](\d\d?)[-./](\d{4})")
_YEAR_FIRST = re.compile(r"\D*\d{4}")
# People mean five hours behind by GMT-5, where dateutil would follow POSIX and go five ahead.
_BEFORE_AN_OFFSET = re.compile(r"\b(GMT|UTC)(?=[-+]\d)", re.I)


def comes_day_first(text: str) -> bool | None:
    """None unless the date itself shows it, as 14/03/2025 does."""
    first, second = _leading_numbers(text)
    return first > _MONTHS if max(first, second) > _MONTHS else None


def settle_order(texts: Iterable[str], review: Review) -> bool | None:
    """Whether the day comes first. None if no date could be read both ways."""
    shown: Counter[bool] = Counter()
    doubtful = None
    for text in dict.fromkeys(texts):
        first, second = _leading_numbers(text)
        if (day_first := comes_day_first(text)) is not None:
            shown[day_first] += 1
        elif first != second:
            doubtful = doubtful or text
    if not doubtful:
        return None
    options = list(ORDERS.items())
    ordered = dict(options[::-1] if shown[False] > shown[True] else options)
    text = f"In {quoted(doubtful)}, which comes first?"
    return review.ask("file", "dates", text, ordered, doubtful=len(shown) != 1) == "day-first"


@lru_cache(maxsize=4096)
def moment(text: str, *, day_first: bool = False) -> datetime | None:
    """As it is written, with a zone only if it gives one. None unless it is a date."""
    with suppress(ValueError):
        return _in_range(datetime.fromisoformat(text))
    if numbers := _ONLY_NUMBERS.fullmatch(text):
        first, second, year = map(int, numbers.groups())
        shown = comes_day_first(text)
        day, month = (first, second) if (day_first if shown is None else shown) else (second, first)
        with suppress(ValueError):
            return _in_range(datetime(year, month, day))
        return None
    day_first = day_first and not _YEAR_FIRST.match(text)
    read = None if text.isdigit() else _spelt_out(text, datetime.min, day_first=day_first)
    return read and _in_range(read)


def when(read: datetime) -> When:
    """Midnight with no zone is how a date alone is often written."""
    return When(read.date()) if read.time() == time() and not read.tzinfo else When.at(read)


def at_time(day: date, text: str) -> When | None:
    """None unless the text gives a time of day."""
    read = _spelt_out(text, datetime.combine(day, time())) if looks_like_a_time(text) else None
    return When(day, When.at(read).started) if read and _in_range(read) else None


def looks_like_a_time(text: str) -> bool:
    return bool(re.search(r"\d:\d\d|\d ?[ap]\.?m\b", text, re.I))


def _leading_numbers(text: str) -> tuple[int, int]:
    numbers = not _YEAR_FIRST.match(text) and _TWO_NUMBERS_THEN_A_YEAR.search(text)
    return (int(numbers[1]), int(numbers[2])) if numbers else (0, 0)


def _spelt_out(text: str, default: datetime, *, day_first: bool = False) -> datetime | None:
    if len(text) > _LONGEST_DATE or not any(letter.isdigit() for letter in text):
        return None
    # Imported late, since the tablet should not wait for it at every start.
    from dateutil import parser

    with suppress(ValueError, OverflowError):
        # A zone that is only named, such as EST, is taken to be the device's.
        read = parser.parse(
            _BEFORE_AN_OFFSET.sub("", text),
            default=default,
            dayfirst=day_first,
            tzinfos=lambda _name, offset: offset,
        )
        read.utcoffset()
        return read
    return None


def _in_range(read: datetime) -> datetime | None:
    return read if read.year in YEARS else None

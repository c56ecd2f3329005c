"""Dates as people type them. A date with no time is noon, and a time with no zone is local."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, time
from functools import lru_cache

from scorekeeper.exchange.errors import BadFile, quoted
from scorekeeper.local_time import local

YEARS = range(1900, 3000)
_NOON = time(12)
_LONGEST_DATE = 60
_TWO_NUMBERS_THEN_A_YEAR = re.compile(r"(?<![\d:])(\d\d?)[-./ ]+(\d\d?)[-./ ]+\d\d")
_YEAR_FIRST = re.compile(r"\D*\d{4}")
_MONTHS = 12


class UnsettledDates(BadFile):
    """Every date in the file could have its day first, or its month."""

    def __init__(self, example: str) -> None:
        super().__init__(
            f"no date shows whether {quoted(example)} has its day or its month first: "
            "say which with --dates day-first or --dates month-first"
        )
        self.example = example


def settle_order(dates: Iterable[str], day_first: bool | None) -> bool:
    """Whether the day comes first. One date such as 14/03/2025 settles it for them all."""
    settled: dict[bool, str] = {}
    doubtful = None
    for text in dict.fromkeys(dates):
        if not _YEAR_FIRST.match(text) and (numbers := _TWO_NUMBERS_THEN_A_YEAR.search(text)):
            first, second = map(int, numbers.groups())
            if max(first, second) > _MONTHS:
                settled.setdefault(first > _MONTHS, text)
            elif first != second:
                doubtful = doubtful or text
    if doubtful and len(settled) > 1:
        days, months = quoted(settled[True]), quoted(settled[False])
        raise BadFile(f"{days} has its day first but {months} its month: write them one way")
    if doubtful and not settled and day_first is None:
        raise UnsettledDates(doubtful)
    return next(iter(settled), bool(day_first))


@lru_cache(maxsize=1024)
def moment(text: str, *, day_first: bool = False) -> datetime | None:
    """None unless it is a date."""
    try:
        read = datetime.fromisoformat(text)
    except ValueError:
        return _spelt_out(text, day_first=day_first)
    return _settled(read)


def noon(day: datetime) -> datetime:
    return local(datetime.combine(day.date(), _NOON)).astimezone(UTC)


def _spelt_out(text: str, *, day_first: bool) -> datetime | None:
    # Imported late, since the tablet should not wait for it at every start.
    from dateutil import parser

    if len(text) > _LONGEST_DATE or text.isdigit():
        return None
    try:
        day_first = day_first and not _YEAR_FIRST.match(text)
        return _settled(parser.parse(text, default=datetime.min, dayfirst=day_first))
    except (ValueError, OverflowError):
        return None


def _settled(read: datetime) -> datetime | None:
    if read.year not in YEARS:
        return None
    if read.tzinfo:
        return read.astimezone(UTC)
    return noon(read) if read.time() == time() else local(read).astimezone(UTC)

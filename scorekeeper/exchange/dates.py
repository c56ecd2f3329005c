"""Dates as people type them. A time with no zone is local."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache

from scorekeeper.exchange.errors import quoted
from scorekeeper.store.sync.review import Question, Review
from scorekeeper.when import DAY, YEARS, When, full_date

DAY_FIRST = "day-first"
MONTH_FIRST = "month-first"
MONTHS = 12

_LONGEST_DATE = 60
_TWO_NUMBERS_THEN_A_YEAR = re.compile(r"(?<![\d:])(\d\d?)[-./ ]+(\d\d?)[-./ ]+\d\d")
_ONLY_NUMBERS = re.compile(r"(\d\d?)[-./](\d\d?)[-./](\d{4})")
_YEAR_FIRST = re.compile(r"\D*\d{4}")
# People mean five hours behind by GMT-5, where dateutil would follow POSIX and go five ahead.
_BEFORE_AN_OFFSET = re.compile(r"\b(GMT|UTC)(?=[-+]\d)", re.I)
_CLOCK = re.compile(
    r"(\d\d?(:\d\d){1,2}(\.\d+)?( ?[ap]\.?m\b\.?)?|\d\d? ?[ap]\.?m\b\.?)"
    r"( ?(GMT|UTC)?[-+]\d\d?(:?\d\d)?$)?",
    re.I,
)
_MONTH = re.compile(r"(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.I)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"\b({'|'.join(_WEEKDAYS)})", re.I)


class DateOrder(Question):
    """For dates such as 03/04/2025."""

    KEY = "dates"

    def __init__(self, example: str) -> None:
        options = {}
        for order, words in ((DAY_FIRST, "The day"), (MONTH_FIRST, "The month")):
            read = moment(example, day_first=order == DAY_FIRST)
            options[order] = f"{words}: {full_date(read.date())}" if read else words
        super().__init__(self.KEY, f"In {quoted(example)}, which comes first?", options)


def comes_day_first(text: str) -> bool | None:
    """None unless the date itself shows it, as 14/03/2025 does."""
    first, second = _leading_numbers(text)
    return first > MONTHS if max(first, second) > MONTHS else None


def settle_order(texts: Iterable[str], review: Review) -> bool | None:
    """Whether the day comes first. None if no date could be read both ways."""
    shown: set[bool] = set()
    doubtful = None
    for text in dict.fromkeys(texts):
        first, second = _leading_numbers(text)
        if first == second or not moment(text):
            continue
        if (day_first := comes_day_first(text)) is None:
            doubtful = doubtful or text
        else:
            shown.add(day_first)
    if not doubtful:
        return None
    question = DateOrder(doubtful)
    if len(shown) == 1 and not question.accepts(review.answers.get(question.key, "")):
        return shown.pop()
    return review.ask(question) == DAY_FIRST


@lru_cache(maxsize=4096)
def moment(text: str, *, day_first: bool = False) -> datetime | None:
    """As it is written, with a zone only if it gives one. None unless it is a date."""
    with suppress(ValueError):
        return _in_range(datetime.fromisoformat(text))
    if numbers := _ONLY_NUMBERS.fullmatch(text):
        first, second, year = map(int, numbers.groups())
        shown = comes_day_first(text)
        is_day_first = day_first if shown is None else shown
        day, month = (first, second) if is_day_first else (second, first)
        with suppress(ValueError):
            return _in_range(datetime(year, month, day))
        return None
    if not _has_a_day_month_and_year(text):
        return None
    day_first = day_first and not _YEAR_FIRST.match(text)
    read = _spelt_out(text, datetime.min, day_first=day_first)
    return _in_range(read) if read and _is_on_its_weekday(read, text) else None


def given_day(text: str) -> date | None:
    """For an answer, which is typed as 2025-12-26. No game is played in the future."""
    with suppress(ValueError):
        day = date.fromisoformat(text)
        return day if day.year in YEARS and day <= When.now().day + DAY else None
    return None


def when(read: datetime) -> When:
    """Midnight with no zone is how a date alone is often written."""
    return When(read.date()) if read.time() == time() and not read.tzinfo else When.at(read)


def at_time(day: date, text: str) -> When | None:
    """None unless the text gives a time of day."""
    read = _spelt_out(text, datetime.combine(day, time())) if looks_like_a_time(text) else None
    return When(day, When.at(read).started) if read and _in_range(read) else None


def looks_like_a_time(text: str) -> bool:
    return bool(re.search(r"\d:\d\d|\d ?[ap]\.?m\b", text, re.I))


def _has_a_day_month_and_year(text: str) -> bool:
    """And nothing more, since dateutil would make something of "14-15 March 2025"."""
    if len(text) > _LONGEST_DATE:
        return False
    numbers = re.findall(r"\d+", _CLOCK.sub("", text))
    if not _MONTH.search(text):
        return len(numbers) == 3
    # In "14-15 March" the second is no year.
    return len(numbers) == 2 and not re.search(r"(?<!\d)\d\d?\W+\d\d?(?!\d)\W*[a-z]{3}", text, re.I)


def _is_on_its_weekday(read: datetime, text: str) -> bool:
    named = _WEEKDAY.search(text)
    return not named or _WEEKDAYS.index(named[1].lower()) == read.weekday()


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

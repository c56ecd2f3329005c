"""A night, a month, a year, a range of days, or all time."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from scorekeeper.store.stats.leaderboard import Period
from scorekeeper.when import DAY, When, full_date

Span = Literal["night", "month", "year", "all", "range"]

SPANS: dict[Span, str] = {
    "all": "All time",
    "night": "A night",
    "month": "A month",
    "year": "A year",
    "range": "Between dates",
}


@dataclass(frozen=True)
class DateRange:
    """Whole evenings, from the first to the last."""

    span: Span
    first: date
    last: date

    @classmethod
    def around(cls, span: Span, day: date) -> "DateRange":
        if span == "all":
            return ALL_TIME
        if span == "month":
            next_month = (day.replace(day=1) + 31 * DAY).replace(day=1)
            return cls(span, day.replace(day=1), next_month - DAY)
        if span in ("year", "range"):
            return cls(span, date(day.year, 1, 1), date(day.year, 12, 31))
        return cls(span, day, day)

    @property
    def period(self) -> Period:
        return Period() if self.span == "all" else Period(self.first, self.last + DAY)

    @property
    def name(self) -> str:
        tonight = self.first == When.now().day
        return {
            "night": "Tonight" if tonight else full_date(self.first),
            "month": f"{self.first:%B %Y}",
            "year": str(self.first.year),
            "all": "All time",
            "range": f"{full_date(self.first)} to {full_date(self.last)}",
        }[self.span]

    @property
    def is_running(self) -> bool:
        return self.span != "all" and self.first <= When.now().day <= self.last


ALL_TIME = DateRange("all", date.min, date.max)

"""When a game was played: a day that no time zone moves, and perhaps the moment it began."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from scorekeeper.local_time import local

DAY = timedelta(days=1)
YEARS = range(1900, 3000)
# A game that starts after midnight still belongs to the evening before.
_DAYBREAK = time(6)
_NOON = time(12)
# For a table that is still going at daybreak.
_GRACE = timedelta(hours=2)


@dataclass(frozen=True, slots=True)
class When:
    """`started` is None where only the day is known."""

    day: date
    started: datetime | None = None

    @classmethod
    def at(cls, moment: datetime) -> "When":
        """The day is that on the moment's own clock, or the device's if it has only UTC."""
        here = moment if moment.utcoffset() else local(moment)
        day = here.date() - DAY if here.time() < _DAYBREAK else here.date()
        return cls(day, here.astimezone(UTC))

    @classmethod
    def now(cls) -> "When":
        return cls.at(datetime.now(UTC))

    @classmethod
    def before_format_3(cls, moment: datetime) -> "When":
        """Format 1 stored a date with no time as midnight, and format 2 as noon."""
        here = local(moment)
        return cls(here.date()) if here.time() in (time(), _NOON) else cls.at(moment)

    @property
    def moment(self) -> datetime:
        """For putting one day's games in order."""
        return self.started or local(datetime.combine(self.day, _NOON)).astimezone(UTC)

    def is_same_as(self, other: "When") -> bool:
        """As far as both say."""
        if self.started and other.started:
            return self.started == other.started
        return self.day == other.day

    def on(self, day: date | None) -> "When":
        """The same moment on that day, if some time zone has it so."""
        if day and self.started and abs(self.started.astimezone(UTC).date() - day) <= DAY:
            return When(day, self.started)
        return self

    def moved_to(self, day: date) -> "When":
        """At the same time on the clock."""
        if not self.started:
            return When(day)
        clock = local(self.started).replace(tzinfo=None) + (day - self.day)
        return When(day, local(clock).astimezone(UTC))


def is_this_evening(moment: datetime) -> bool:
    return When.at(moment).day == When.now().day or datetime.now(UTC) - moment < _GRACE


def full_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"

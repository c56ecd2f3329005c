"""Tonight, this year and all time."""

from datetime import date, datetime, time, timedelta

PERIODS = {"tonight": "Tonight", "year": "This year", "all": "All time"}

# A game that starts after midnight still belongs to the evening before.
_DAYBREAK = timedelta(hours=6)


def midnight(day: date) -> datetime:
    return datetime.combine(day, time()).astimezone()


def start_of(period: str) -> datetime | None:
    if period == "tonight":
        return midnight((datetime.now() - _DAYBREAK).date()) + _DAYBREAK
    return midnight(date.today().replace(month=1, day=1)) if period == "year" else None

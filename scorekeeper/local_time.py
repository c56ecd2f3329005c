"""Times as the clock on the wall shows them."""

from datetime import datetime

# Windows knows no time zone before 1970, so earlier years borrow this leap year's.
_FIRST_KNOWN_YEAR = 1972


def local(moment: datetime) -> datetime:
    """In the device's zone. A moment that has no zone is taken to be in it."""
    if moment.year >= _FIRST_KNOWN_YEAR:
        return moment.astimezone()
    zone = moment.replace(year=_FIRST_KNOWN_YEAR).astimezone().tzinfo
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

"""Why something may not be written on the sheet."""

from enum import Enum, auto


class Cause(Enum):
    NAME = auto()
    SEATS = auto()
    HOUSE_RULE = auto()
    PACK = auto()
    OUT_OF_RANGE = auto()
    OUT_OF_TURN = auto()
    LAST_BIDDER = auto()
    SLIPS = auto()
    MISCOUNT = auto()
    OUTBID = auto()
    INCOMPLETE = auto()
    CLOSED = auto()


class Refusal(Exception):
    """The reason is a clause, so that it can follow a key's name or a round's number."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.cause = cause
        self.reason = reason


def heed(refusal: Refusal | None) -> None:
    if refusal:
        raise refusal


def check_range(what: str, value: int, allowed: range, cause: Cause = Cause.OUT_OF_RANGE) -> None:
    if value not in allowed:
        raise Refusal(cause, f"{what} must be from {allowed[0]} to {allowed[-1]}, not {value}")

"""Why something may not be written on the sheet."""


class Refusal(Exception):
    """Something that the rules do not allow.

    The reason is a clause, so that it can follow a key's name or a round's number.
    """

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class RuledOut(Refusal):
    """A bid that the other bids forbid. The pad strikes it out."""


class RoundRefusal(Refusal):
    """A refusal whose reason begins with the round's number."""

    def __init__(self, unit: str, index: int, refusal: Refusal) -> None:
        super().__init__(f"{unit} {index + 1}: {refusal.reason}")


def raise_if(refusal: Refusal | None) -> None:
    if refusal:
        raise refusal


def check_range(what: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise Refusal(f"{what} must be from {allowed[0]} to {allowed[-1]}, not {value}")

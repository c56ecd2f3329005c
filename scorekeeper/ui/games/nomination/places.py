"""Which number goes in which place of a row. `None` is an empty place."""

from collections.abc import Sequence

Numbers = list[int | None]

BID_SPAN = 2
_NEAR = 2


def counting_up(
    numbers: Sequence[int], places: int, likely: int, barred: int | None = None
) -> Numbers:
    """All of them if they fit, else those around the likely one, leaving a place for "more"."""
    if len(numbers) <= places:
        return [*numbers, *[None] * (places - len(numbers))]
    shown = places - 1
    start = max(0, min(likely - shown // 2, len(numbers) - shown))
    window = list(numbers[start : start + shown])
    if barred is not None and barred not in window:
        window[0 if barred < window[0] else -1] = barred
    return [*window, None]


def around_the_bid(bid: int, cards: int, places: int, touched: int | None) -> Numbers:
    """The bid fills two places, the same in every row, with the near misses either side.

    The place where the bid was just `touched` is left empty, so that a second touch enters nothing.
    """
    numbers: Numbers = [None] * places
    more = places - 1
    start = more - min(_NEAR, (more - BID_SPAN) // 2) - BID_SPAN
    left = [place for place in reversed(range(start)) if place != touched]
    right = [place for place in range(start + BID_SPAN, more) if place != touched]
    for place in range(start, start + BID_SPAN):
        numbers[place] = None if place == touched else bid
    for place, fewer in zip(left[:_NEAR], range(bid - 1, -1, -1), strict=False):
        numbers[place] = fewer
    for place, further in zip(right[:_NEAR], range(bid + 1, cards + 1), strict=False):
        numbers[place] = further
    return numbers

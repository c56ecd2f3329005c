"""Which number goes in which slot of a row. `None` is an empty slot."""

from collections.abc import Sequence

Numbers = list[int | None]

BID_SPAN = 2
_NEAR = 2


def counting_up(
    numbers: Sequence[int], slots: int, likely: int, barred: int | None = None
) -> Numbers:
    """All of them if they fit, else those around the likely one, leaving a slot for "more"."""
    if len(numbers) <= slots:
        return [*numbers, *[None] * (slots - len(numbers))]
    shown = slots - 1
    start = max(0, min(likely - shown // 2, len(numbers) - shown))
    window = list(numbers[start : start + shown])
    if barred is not None and barred not in window:
        window[0 if barred < window[0] else -1] = barred
    return [*window, None]


def around_the_bid(bid: int, cards: int, slots: int, touched: int | None) -> Numbers:
    """The bid fills two slots, the same in every row, with the near misses either side.

    The slot where the bid was just `touched` is left empty, so that a second touch enters nothing.
    """
    numbers: Numbers = [None] * slots
    more = slots - 1
    start = more - min(_NEAR, (more - BID_SPAN) // 2) - BID_SPAN
    left = [slot for slot in reversed(range(start)) if slot != touched]
    right = [slot for slot in range(start + BID_SPAN, more) if slot != touched]
    for slot in range(start, start + BID_SPAN):
        numbers[slot] = None if slot == touched else bid
    for slot, fewer in zip(left[:_NEAR], range(bid - 1, -1, -1), strict=False):
        numbers[slot] = fewer
    for slot, further in zip(right[:_NEAR], range(bid + 1, cards + 1), strict=False):
        numbers[slot] = further
    return numbers

"""Telling a finger that bounced from a second entry."""

from collections.abc import Hashable
from time import monotonic
from weakref import WeakKeyDictionary

from scorekeeper.table import Table

BOUNCE = 0.35

_last_taps: WeakKeyDictionary[Table, dict[int, tuple[Hashable, float]]] = WeakKeyDictionary()


def bounced(table: Table, page: int, spot: Hashable) -> bool:
    """Other pages' taps count too: two people recording one call must not enter it twice."""
    now, taps = monotonic(), _last_taps.setdefault(table, {})
    for stale in [other for other, (_, at) in taps.items() if now - at >= BOUNCE]:
        del taps[stale]
    if any(earlier == spot for earlier, _ in taps.values()):
        return True
    taps[page] = spot, now
    return False

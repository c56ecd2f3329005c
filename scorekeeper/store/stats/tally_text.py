"""A player's counts for one game, as "bids=17,made=11".

Few such entries differ, so thousands of games add up several times quicker than they do as JSON.
"""

from collections import Counter
from collections.abc import Mapping


def tally_text(counts: Mapping[str, int]) -> str:
    return ",".join(f"{name}={number}" for name, number in counts.items())


def sum_of_tallies(joined_by_commas: str) -> Counter[str]:
    sums: Counter[str] = Counter()
    for entry, times in Counter(filter(None, joined_by_commas.split(","))).items():
        name, _, number = entry.rpartition("=")
        sums[name] += int(number) * times
    return sums

"""Where each part of the Bid Whist table lies. It is the same all through a game."""

from dataclasses import dataclass
from math import ceil

from scorekeeper.rules.bid_whist.contracts import TOP_BID
from scorekeeper.ui import scale
from scorekeeper.ui.table.layout import Layout, Size, Split

_LEAST_SIDE_BY_SIDE = 552
# Of the width, where half is too little for the bids.
_WIDEST_PAD = 0.57
_WIDE = 480
# The pad's height under the totals, and its share of the screen's.
_PHONE_PAD = 440
_TABLET_PAD = 620
_PAD_SHARE = 0.55
_MOST_FOR_THE_PAD = 0.7
# By the least height of pad for each: the gap, and a heading's height.
_SPACING = {600: (scale.GAP, scale.DISC), 440: (scale.SMALL_GAP, scale.TITLE), 0: (scale.HAIR, 22)}
# In lines of keys: the names, the three strains with trumps, and a line of results.
_NAMES = 1.15
_BIDS_AND_TRUMPS = 4
_RESULTS = 2.2
_TALLEST_LINE = 96
_EASY_RESULT = 56


@dataclass(frozen=True)
class Grid:
    """The pad's measurements."""

    split: Split
    gap: float
    heading: float
    foot: float
    names: float
    line: float
    results: Size
    # On a low screen the results lie under the contract, beside the other keys.
    results_are_beside: bool
    least_key: Size

    def results_across(self, keys: int) -> int:
        """On two lines where one would make them narrow, if there is the height."""
        width = self.results.width - 2 * self.gap
        has_the_height = self.results.height >= _results_height(2, self.least_key, self.gap)
        is_narrow = width / keys < _EASY_RESULT
        lines = 2 if is_narrow and has_the_height else _lines(keys, width, self.least_key, self.gap)
        return ceil(keys / lines)


def grid_for(layout: Layout, most_results: int, *, correcting: bool) -> Grid:
    """A correction has a foot in place of the heading."""
    key = layout.least_key
    split = _split(layout, most_results)
    pad = split.pad
    beside = pad.height < _least_pad(pad.width, most_results, key, scale.HAIR)
    gap, heading = next(spacing for least, spacing in _SPACING.items() if pad.height >= least)
    is_narrow = pad.width < TOP_BID * (key.width + gap)
    if is_narrow or pad.height < _least_pad(pad.width, most_results, key, gap):
        gap, heading = _SPACING[0]
    foot = max(key.height, min(scale.TOUCH, heading * 2 - scale.SMALL_GAP))
    gaps = (_BIDS_AND_TRUMPS + 2) * gap
    room = pad.height - (foot if correcting else heading) - gaps
    lines = _NAMES + _BIDS_AND_TRUMPS
    if beside and split.side:
        line = int(room / lines)
        across = split.side.width
        results = Size(across, _least_results(across, most_results, key, gap) + scale.LARGE_GAP)
    else:
        spare = room - _least_results(pad.width, most_results, key, gap)
        easy = (room - heading) / (lines + _RESULTS)
        line = int(max(key.height, min(_TALLEST_LINE, easy, spare / lines)))
        results = Size(pad.width, room - int(line * _NAMES) - line * _BIDS_AND_TRUMPS)
    return Grid(split, gap, heading, foot, int(line * _NAMES), line, results, beside, key)


def _split(layout: Layout, most_results: int) -> Split:
    if layout.landscape and layout.width >= _LEAST_SIDE_BY_SIDE:
        seven_bids = TOP_BID * (layout.least_key.width + scale.GAP)
        return layout.beside(max(min(seven_bids, layout.width * _WIDEST_PAD), layout.width // 2))
    usual = _TABLET_PAD if layout.width >= _WIDE else _PHONE_PAD
    wanted = min(max(usual, layout.height * _PAD_SHARE), layout.height * _MOST_FOR_THE_PAD)
    least = _least_pad(layout.width, most_results, layout.least_key, scale.HAIR)
    return layout.above(round(max(wanted, least)))


def _least_pad(width: float, most_results: int, key: Size, gap: float) -> float:
    keys = ceil(key.height * (1 + _NAMES + _BIDS_AND_TRUMPS)) + (_BIDS_AND_TRUMPS + 2) * gap
    return keys + _least_results(width, most_results, key, gap)


def _least_results(width: float, keys: int, key: Size, gap: float) -> float:
    return _results_height(_lines(keys, width - 2 * gap, key, gap), key, gap)


def _results_height(lines: int, key: Size, gap: float) -> float:
    heading = next(heading for each, heading in _SPACING.values() if each == gap)
    return heading + gap + lines * (key.height + gap)


def _lines(keys: int, width: float, key: Size, gap: float) -> int:
    return ceil(keys / ((width + gap) // (key.width + gap)))

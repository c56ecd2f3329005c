"""Where everything on the pad lies. It is the same in every phase, so that nothing moves."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from scorekeeper.ui.parts.keys import LEAST_HEIGHT, LEAST_WIDTH, share
from scorekeeper.ui.table.layout import Layout, Size, Split

FOOTER = LEAST_HEIGHT
WIDE = 480
_LOW_BANNER, _BANNER, _TALL_BANNER = 108, 132, 190
_LEAST_ROW, _EASY_ROW, _TABLET_ROW, _TALLEST_ROW = LEAST_HEIGHT + 2, 68, 100, 132
_NARROW_NAME, _NAME = 90, 170
_MOST_SLOTS, _WIDEST_KEY, _TALLEST_KEY = 8, 72, 92
_LEAST_SHEET, _LEAST_SHEET_SHARE = 200, 0.3


@dataclass(frozen=True)
class Grid:
    """The pad's measurements. Each row is a name, then a line of equal slots for keys."""

    width: float
    banner: float
    lines: int
    row: Size
    row_gap: float
    slots: int
    key: Size
    key_gap: float

    @property
    def wide(self) -> bool:
        return self.row.width >= WIDE

    @property
    def name_width(self) -> float:
        return self.row.width - self.slots * (self.key.width + self.key_gap)


def split(layout: Layout, players: int) -> Split:
    if layout.landscape:
        fits = _height(players, _LEAST_ROW) <= layout.height
        return layout.beside() if fits and layout.has_room_beside else layout.pad_alone()
    most = layout.height - max(_LEAST_SHEET, layout.height * _LEAST_SHEET_SHARE) - layout.edge
    if _height(players, _LEAST_ROW if layout.width >= WIDE else _EASY_ROW) > most:
        return layout.pad_alone()
    return layout.above(min(most, _height(players, _TABLET_ROW) + _BANNER - _LOW_BANNER))


@lru_cache(maxsize=32)
def grid_for(size: Size, players: int) -> Grid:
    crowded = _height(players, _LEAST_ROW) > size.height and size.width > size.height
    columns = 2 if crowded else 1
    lines = ceil(players / columns)
    row_gap = 6 if size.height >= _height(lines, _EASY_ROW) else 2
    roomy = (
        size.width >= WIDE and size.height >= _height(lines, _LEAST_ROW + 6) + _BANNER - _LOW_BANNER
    )
    banner: float = _BANNER if roomy else _LOW_BANNER
    rows_height = size.height - banner - FOOTER - 2 * row_gap
    row_height = min(_TALLEST_ROW, share(rows_height, lines, row_gap))
    banner = min(_TALL_BANNER, banner + rows_height - lines * (row_height + row_gap) + row_gap)
    row = Size(share(size.width, columns, 2 * row_gap), row_height)
    key_gap = 6 if row.width >= WIDE else 4
    room = row.width - (_NAME if row.width >= WIDE else _NARROW_NAME)
    slots = min(_MOST_SLOTS, int(room // (LEAST_WIDTH + key_gap)))
    key_height = min(_TALLEST_KEY, max(min(LEAST_HEIGHT, row_height), row_height - 12))
    key = Size(min(_WIDEST_KEY, int(room / slots) - key_gap), key_height)
    return Grid(size.width, banner, lines, row, row_gap, slots, key, key_gap)


def _height(lines: int, row: float) -> float:
    return _LOW_BANNER + FOOTER + 2 + lines * row

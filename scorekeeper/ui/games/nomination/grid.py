"""Where everything on the pad lies. The rows are the same in every step, so that nothing moves."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from scorekeeper.ui import scale
from scorekeeper.ui.parts.keys import LEAST_HEIGHT, LEAST_WIDTH, PHONE_WIDTH, share
from scorekeeper.ui.table.layout import Layout, Size, Split

ROW_INSET = 5

_WIDE = 480
_LEAST_ROW, _EASY_ROW, _TABLET_ROW = LEAST_HEIGHT + 2, 54, 104
# A row that has its number line under the name, and the name's part of it.
_TWO_LINE_ROW, _LEAST_NAME_LINE, _NAME_LINE = 67, 17, 34
_PHONE_NAME, _LEAST_NAME, _NAME = 76, 132, 190
_LARGEST_KEY = Size(200, 96)
_LEAST_SHEET, _LEAST_SHEET_SHARE = 200, 0.3


class _Frame(NamedTuple):
    """What lies around the rows."""

    banner: float
    foot: float
    gap: float

    def around(self, lines: int, row: float) -> float:
        return self.banner + self.foot + self.gap + lines * (row + self.gap)


_ROOMY, _SNUG, _TIGHT = _Frame(122, 72, 8), _Frame(78, 58, 5), _Frame(64, LEAST_HEIGHT, 2)


@dataclass(frozen=True)
class Grid:
    """The pad's measurements."""

    banner: Size
    foot: Size
    # How many rows lie in one column.
    lines: int
    row: Size
    gap: float

    @property
    def wide(self) -> bool:
        return self.row.width >= _WIDE


@dataclass(frozen=True)
class LineLayout:
    """How a number line lies in its row. It is the same for every player, bidding or counting."""

    under_the_name: bool
    name: Size
    slots: int
    key: Size
    gap: float


def split(layout: Layout, players: int) -> Split:
    if layout.landscape:
        fits = _TIGHT.around(players, _LEAST_ROW) <= layout.height
        return layout.beside() if fits and layout.has_room_beside else layout.pad_alone()
    most = layout.height - max(_LEAST_SHEET, layout.height * _LEAST_SHEET_SHARE) - layout.edge
    if layout.width < _WIDE or _TIGHT.around(players, _LEAST_ROW) > most:
        return layout.pad_alone()
    return layout.above(min(most, _ROOMY.around(players, _TABLET_ROW)))


@lru_cache(maxsize=32)
def grid_for(size: Size, players: int) -> Grid:
    crowded = _TIGHT.around(players, _LEAST_ROW) > size.height and size.width > size.height
    columns = 2 if crowded else 1
    lines, wide = ceil(players / columns), size.width >= _WIDE
    frames, wanted = ((_ROOMY, _SNUG), _EASY_ROW) if wide else ((_SNUG,), _TWO_LINE_ROW)
    frame = next((each for each in frames if each.around(lines, wanted) <= size.height), _TIGHT)
    rows_height = size.height - frame.banner - frame.foot - 2 * frame.gap
    row = Size(share(size.width, columns, frame.gap), share(rows_height, lines, frame.gap))
    return Grid(Size(size.width, frame.banner), Size(size.width, frame.foot), lines, row, frame.gap)


@lru_cache(maxsize=32)
def line_layout(grid: Grid, numbers: int) -> LineLayout:
    gap, least = (scale.SMALL_GAP, LEAST_WIDTH) if grid.wide else (scale.HAIR, PHONE_WIDTH)
    inner, height = grid.row.width - 2 * ROW_INSET, grid.row.height
    left_over = inner - (numbers * (least + gap) - gap)
    under = height >= _TWO_LINE_ROW and not (grid.wide and left_over >= _LEAST_NAME)
    if under:
        name = Size(inner, min(_NAME_LINE, max(_LEAST_NAME_LINE, (height - LEAST_HEIGHT) * 0.55)))
        room = Size(inner, height - name.height - ROW_INSET)
    else:
        name = Size(min(_NAME, max(_LEAST_NAME, left_over)) if grid.wide else _PHONE_NAME, height)
        room = Size(inner - name.width, height - 2 * ROW_INSET)
    slots = min(numbers, int((room.width + gap) // (least + gap)))
    key = Size(
        min(_LARGEST_KEY.width, share(room.width, slots, gap)),
        min(_LARGEST_KEY.height, max(room.height, min(LEAST_HEIGHT, height))),
    )
    return LineLayout(under, name, slots, key, gap)

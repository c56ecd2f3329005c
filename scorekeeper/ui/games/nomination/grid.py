"""Where everything on the pad lies. The rows are the same in every step, so that nothing moves."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from scorekeeper.ui import scale
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table import standings
from scorekeeper.ui.table.layout import Layout, Size, Split

ROW_INSET = 5
HEADING = 18

_WIDE = 480
_TABLET_ROW = 104
# The name's part of a row that has its number line under the name.
_LEAST_NAME_LINE = 17
_NAME_LINE = 34
# The name's part of a row that has the line beside it.
_PHONE_NAME = 92
_LEAST_NAME = 132
_NAME = 190
# Beside a name, a line of fewer keys would be turned too often.
_LEAST_SLOTS = 4
_LARGEST_KEY = Size(200, 96)
_LEAST_RESTING_ROW = 38
_SCORES_SHARE = 0.35
# What an announcement adds to the banner, and the largest share of a row that it takes.
_ANNOUNCEMENT = 32
_SPARED_BY_A_ROW = 0.2


class _Frame(NamedTuple):
    """What lies around the rows."""

    banner: float
    foot: float
    gap: float

    def around(self, lines: int, row: float) -> float:
        return self.banner + self.foot + self.gap + lines * (row + self.gap)


_ROOMY = _Frame(122, 72, 8)
_SNUG = _Frame(78, 58, 5)
_TIGHT = _Frame(60, 48, 2)
_TIGHTEST = _Frame(46, 40, 1)


@dataclass(frozen=True)
class Grid:
    """The pad's measurements."""

    banner: Size
    foot: Size
    # How many rows lie in one column.
    lines: int
    row: Size
    gap: float
    least_key: Size

    @property
    def wide(self) -> bool:
        return self.row.width >= _WIDE

    def announcing(self) -> "Grid":
        """With a taller banner, for a step in which the rows have no keys."""
        each = min(self.row.height * _SPARED_BY_A_ROW, _ANNOUNCEMENT / self.lines)
        banner = Size(self.banner.width, self.banner.height + each * self.lines)
        return replace(self, banner=banner, row=Size(self.row.width, self.row.height - each))

    @property
    def has_room_for_a_heading(self) -> bool:
        return self.under_a_heading().row.height >= _LEAST_RESTING_ROW

    def under_a_heading(self) -> "Grid":
        height = self.row.height - (HEADING + self.gap) / self.lines
        return replace(self, row=Size(self.row.width, height))


@dataclass(frozen=True)
class LineLayout:
    """How a number line lies in its row. It is the same for every player, bidding or counting."""

    under_the_name: bool
    name: Size
    slots: int
    key: Size
    gap: float


def split(layout: Layout, players: int, columns: int) -> Split | None:
    """`columns` counts those who have left too. None if the pad cannot fit."""
    least_pad = _TIGHT.around(players, layout.least_key.height + scale.HAIR)
    least_scores = standings.least_height(columns, layout.width)
    if layout.has_room_beside:
        beside = layout.beside()
        assert beside.side
        fits = _lines_fit(beside.pad, players, 1, layout.least_key)
        if fits and standings.least_height(columns, beside.side.width) <= layout.height:
            return beside
    elif layout.width >= _WIDE and least_pad + layout.edge + least_scores <= layout.height:
        wanted = max(layout.height * _SCORES_SHARE, standings.easy_height(columns, layout.width))
        most = max(least_pad, layout.height - layout.edge - wanted)
        return layout.above(min(most, _ROOMY.around(players, _TABLET_ROW)))
    return layout.pad_alone() if _lines_fit(layout.size, players, 2, layout.least_key) else None


def _least_row(width: float, key: Size) -> float:
    beside_the_name = _PHONE_NAME + _LEAST_SLOTS * (key.width + scale.HAIR) + 2 * ROW_INSET
    return key.height if width >= beside_the_name else _two_line_row(key)


def _two_line_row(key: Size) -> float:
    return _LEAST_NAME_LINE + key.height + ROW_INSET


def _frames(key: Size) -> list[_Frame]:
    return [frame for frame in (_ROOMY, _SNUG, _TIGHT, _TIGHTEST) if frame.foot >= key.height]


def _lines_fit(size: Size, players: int, columns: int, key: Size) -> bool:
    row = _least_row(size_of_each(size.width, columns, scale.GAP), key)
    return _frames(key)[-1].around(ceil(players / columns), row) <= size.height


@lru_cache(maxsize=32)
def grid_for(size: Size, players: int, key: Size) -> Grid:
    columns = 1 if _lines_fit(size, players, 1, key) else 2
    lines = ceil(players / columns)
    width = size_of_each(size.width, columns, scale.GAP)
    frames = _frames(key)
    if size.width < _WIDE:
        frames.remove(_ROOMY)
    wanted = key.height + 2 * ROW_INSET if width >= _WIDE else _two_line_row(key)
    frame = next((f for f in frames if f.around(lines, wanted) <= size.height), frames[-1])
    rows_height = size.height - frame.banner - frame.foot - 2 * frame.gap
    return Grid(
        banner=Size(size.width, frame.banner),
        foot=Size(size.width, frame.foot),
        lines=lines,
        row=Size(
            size_of_each(size.width, columns, frame.gap),
            size_of_each(rows_height, lines, frame.gap),
        ),
        gap=frame.gap,
        least_key=key,
    )


@lru_cache(maxsize=32)
def line_layout(grid: Grid, numbers: int) -> LineLayout:
    least = grid.least_key
    gap = scale.SMALL_GAP if grid.wide else scale.HAIR
    inner = grid.row.width - 2 * ROW_INSET
    height = grid.row.height
    left_over = inner - (numbers * (least.width + gap) - gap)
    under = height >= _two_line_row(least) and not (grid.wide and left_over >= _LEAST_NAME)
    if under:
        spare = height - least.height - ROW_INSET
        name = Size(inner, min(_NAME_LINE, max(_LEAST_NAME_LINE, spare * 0.6)))
        room = Size(inner, height - name.height - ROW_INSET)
    else:
        least_name = _LEAST_NAME if grid.wide else _PHONE_NAME
        name = Size(min(_NAME, max(least_name, left_over)), height)
        room = Size(inner - name.width, height - 2 * ROW_INSET)
    slots = min(numbers, int((room.width + gap + 0.01) // (least.width + gap)))
    key = Size(
        min(_LARGEST_KEY.width, max(least.width, size_of_each(room.width, slots, gap))),
        min(_LARGEST_KEY.height, max(room.height, least.height)),
    )
    return LineLayout(under, name, slots, key, gap)

"""Lines: running totals labelled at their ends, and small trends."""

from collections.abc import Sequence
from math import ceil, floor

import flet as ft
from flet import canvas

from scorekeeper.rules.standing import Line
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import RIGHT, fitted, spoken
from scorekeeper.ui.wording import number

_AXIS, _LABEL_HEIGHT, _WIDEST_LABEL = 34, 17, 130
_GRID_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 5000, 10**7)
_MOST_GRID_LINES = 5


def _stroke(points: Sequence[tuple[float, float]], colour: str, width: float) -> canvas.Shape:
    paint = ft.Paint(
        color=colour,
        stroke_width=width,
        stroke_cap=ft.StrokeCap.ROUND,
        style=ft.PaintingStyle.STROKE,
    )
    offsets: list[ft.OffsetValue] = [ft.Offset(round(x, 1), round(y, 1)) for x, y in points]
    return canvas.Points(offsets, canvas.PointMode.POLYGON, paint)


@memo
def running_totals(
    badges: tuple[Badge, ...], lines: tuple[Line, ...], width: float, height: float
) -> ft.Control:
    runs = [[0, *(line.totals[column] for line in lines)] for column in range(len(badges))]
    low, high = min(map(min, runs)), max(1, *map(max, runs))
    step = next(step for step in _GRID_STEPS if (high - low) / step <= _MOST_GRID_LINES)
    bottom, top = floor(low / step) * step, ceil(high / step) * step
    label_width = min(_WIDEST_LABEL, width * 0.28)
    right = width - label_width

    def y(total: int) -> float:
        return _LABEL_HEIGHT / 2 + (height - _LABEL_HEIGHT) * (top - total) / (top - bottom)

    shapes, labels = [], []
    for mark in range(bottom, top + 1, step):
        shapes.append(_stroke([(_AXIS, y(mark)), (right, y(mark))], theme.RULE, 1))
        figure = fitted(
            number(mark), scale.CAPTION, theme.PENCIL, width=_AXIS - scale.GAP, text_align=RIGHT
        )
        labels.append(ft.Container(figure, left=0, top=y(mark) - _LABEL_HEIGHT / 2))
    label_tops = _spread([y(run[-1]) - _LABEL_HEIGHT / 2 for run in runs], height)
    for badge, run, label_top in zip(badges, runs, label_tops, strict=True):
        points = [(_AXIS + (right - _AXIS) * at / len(lines), y(t)) for at, t in enumerate(run)]
        leader = right + scale.GAP, label_top + _LABEL_HEIGHT / 2
        shapes.append(_stroke([*points, leader], theme.PLAYER_COLOURS[badge.colour].line, 3))
        name = fitted(
            badge.name,
            scale.SMALL_TEXT,
            weight=600,
            room=label_width - scale.LARGE_GAP,
            width=label_width - scale.LARGE_GAP,
        )
        labels.append(ft.Container(name, left=right + scale.LARGE_GAP, top=label_top - scale.HAIR))
    drawing = ft.Stack([canvas.Canvas(shapes, width=width, height=height), *labels], height=height)
    finals = ", ".join(f"{badge.name} {run[-1]}" for badge, run in zip(badges, runs, strict=True))
    return spoken(f"Chart of running totals: {finals}", drawing)


def _spread(tops: Sequence[float], height: float) -> list[float]:
    """Moves labels apart, as little as will do, and keeps them inside the chart."""
    spread = list(tops)
    downwards = sorted(range(len(tops)), key=tops.__getitem__)
    edge = 0.0
    for label in downwards:
        spread[label] = max(spread[label], edge)
        edge = spread[label] + _LABEL_HEIGHT
    edge = height
    for label in reversed(downwards):
        edge = spread[label] = min(spread[label], edge - _LABEL_HEIGHT)
    return spread


def trend(places: Sequence[float], width: float, height: float, colour: str) -> ft.Control:
    """First place is at the top."""
    worst, inset = max([2, *places]), 4
    across, down = (width - 2 * inset) / max(1, len(places) - 1), (height - 2 * inset) / (worst - 1)
    points = [(inset + across * at, inset + down * (place - 1)) for at, place in enumerate(places)]
    return canvas.Canvas(
        [_stroke(points, colour, 2.5)] if points[1:] else [], width=width, height=height
    )

"""Charts, each with its axes: a game's running totals, and a player's recent scores."""

from collections.abc import Sequence
from math import ceil, floor

import flet as ft
from flet import canvas

from scorekeeper.rules.game import AnyGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import Badge, named_line
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import CENTRE, RIGHT, fitted, spoken
from scorekeeper.ui.wording import number

_AXIS = 40
_LABEL_HEIGHT = 18
_DOT = 10
_LABELS_SHARE = 0.5
# For names to be whole beside the lines.
LEAST_WIDTH = 300
_LEAST_HEIGHT = 160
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


def _dots(points: Sequence[tuple[float, float]], colour: str, size: float = _DOT) -> canvas.Shape:
    paint = ft.Paint(color=colour, stroke_width=size, stroke_cap=ft.StrokeCap.ROUND)
    return canvas.Points([ft.Offset(x, y) for x, y in points], canvas.PointMode.POINTS, paint)


class Plot:
    """The room inside a chart's axes. Across it go the steps from 0 to `last`."""

    def __init__(self, width: float, height: float, last: int, low: int, high: int) -> None:
        self.width = width
        self.floor = height - 1.5 * _LABEL_HEIGHT
        self.last = max(1, last)
        self.step = _grid_step(high - low)
        self.low = floor(low / self.step) * self.step
        self.high = max(self.low + self.step, ceil(high / self.step) * self.step)

    def x(self, at: int) -> float:
        return _AXIS + (self.width - _AXIS) * at / self.last

    def y(self, value: float) -> float:
        top = _LABEL_HEIGHT / 2
        return top + (self.floor - top) * (self.high - value) / (self.high - self.low)

    def axes(self, unit: str) -> tuple[list[canvas.Shape], list[ft.Control]]:
        shapes: list[canvas.Shape] = []
        labels: list[ft.Control] = []
        for mark in range(self.low, self.high + 1, self.step):
            y = self.y(mark)
            shapes.append(_stroke([(_AXIS, y), (self.width, y)], theme.RULE, 1))
            labels.append(_axis_label(number(mark), -scale.GAP, y - _LABEL_HEIGHT / 2, RIGHT))
        step = _grid_step(self.last)
        under = self.floor + scale.SMALL_GAP
        labels.append(_axis_label(unit, 0, under + scale.HAIR, RIGHT))
        for at in range(step, self.last + 1, step):
            labels.append(_axis_label(str(at), self.x(at) - _AXIS / 2, under + scale.HAIR, CENTRE))
        return shapes, labels


def _grid_step(span: int) -> int:
    return next(step for step in _GRID_STEPS if span / step <= _MOST_GRID_LINES)


def _axis_label(words: str, left: float, top: float, align: ft.TextAlign) -> ft.Control:
    return fitted(
        words, scale.CAPTION, theme.PENCIL, width=_AXIS, text_align=align, left=left, top=top
    )


def least_height(lines: int) -> float:
    return max(_LEAST_HEIGHT, _LABEL_HEIGHT * (lines + 2))


@memo
def running_totals(
    game: AnyGame, badges: tuple[Badge, ...], width: float, height: float
) -> ft.Control:
    """Each line ends in a dot on its player's total, with their name beside it."""
    runs = [game.running_totals(column) for column in range(len(badges))]
    totals = [total for run in runs for total in run.values()]
    longest = max(ems(f"{badge.name} {number(max(totals))}") for badge in badges)
    label_width = min(longest * scale.SMALL_TEXT + scale.MARGIN, width * _LABELS_SHARE)
    height = max(height, least_height(len(badges)))
    plot = Plot(width - label_width, height, len(game.standing.lines), min(totals), max(totals))
    shapes, labels = plot.axes(game.unit)
    tops = _spread(
        [plot.y(total) - _LABEL_HEIGHT / 2 for total in game.standing.totals],
        plot.floor + _LABEL_HEIGHT / 2,
    )
    for badge, run, total, top in zip(badges, runs, game.standing.totals, tops, strict=True):
        colour = theme.PLAYER_COLOURS[badge.colour].line
        points = [(plot.x(at), plot.y(each)) for at, each in run.items()]
        shapes += [_stroke(points, colour, 3), _dots(points[-1:], colour)]
        name = named_line(
            f"{{}} {number(total)}",
            badge,
            scale.SMALL_TEXT,
            weight=600,
            room=label_width - scale.MARGIN,
        )
        key = ft.Container(width=scale.GAP, height=scale.GAP, bgcolor=colour)
        labels.append(
            ft.Row([key, name], spacing=scale.SMALL_GAP, left=plot.width + scale.LARGE_GAP, top=top)
        )
    drawing = ft.Stack([canvas.Canvas(shapes, width=width, height=height), *labels], height=height)
    finals = ", ".join(map("{} {}".format, game.column_names, game.standing.totals))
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
        spread[label] = min(spread[label], edge - _LABEL_HEIGHT)
        edge = spread[label]
    return spread


def recent_scores(
    scores: Sequence[tuple[int, bool]], colour: str, width: float, height: float
) -> ft.Control:
    """Each is a total, and whether it won. Wins are marked larger, in gold."""
    totals = [total for total, _ in scores]
    plot = Plot(width - _DOT, height, len(scores), min(0, *totals), max(totals))
    shapes, labels = plot.axes("game")
    points = [(plot.x(at), plot.y(total)) for at, total in enumerate(totals, 1)]
    wins = [point for point, (_, won) in zip(points, scores, strict=True) if won]
    shapes += [_stroke(points, colour, 2), _dots(points, colour, _DOT * 0.7)]
    if wins:
        shapes += [_dots(wins, theme.INK, _DOT * 1.7), _dots(wins, theme.BID, _DOT * 1.4)]
    drawing = ft.Stack([canvas.Canvas(shapes, width=width, height=height), *labels], height=height)
    return spoken(f"Chart of recent scores: {', '.join(map(str, totals))}", drawing)

"""Running totals as lines."""

from math import ceil, floor

import flet as ft
import flet_charts as charts

from scorekeeper.rules.standing import Line
from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import flow
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import fitted, spoken

_DASHES = (None, [10, 5], [2, 5], [14, 5, 2, 5])


@memo
def running_totals(names: tuple[str, ...], lines: tuple[Line, ...], height: float) -> ft.Control:
    runs = [[0, *(line.totals[column] for line in lines)] for column in range(len(names))]
    low, high = min(map(min, runs)), max(1, *map(max, runs))
    step = next(s for s in (1, 2, 5, 10, 20, 50, 100, 500, 5000, 10**6) if (high - low) / s <= 6)
    bottom, top = floor(low / step) * step, ceil(high / step) * step
    chart = charts.LineChart(
        data_series=[
            charts.LineChartData(
                points=[charts.LineChartDataPoint(x, y) for x, y in enumerate(run)],
                color=theme.LINES[column],
                stroke_width=3,
                rounded_stroke_cap=True,
                dash_pattern=_DASHES[column % len(_DASHES)],
            )
            for column, run in enumerate(runs)
        ],
        min_y=bottom,
        max_y=top,
        left_axis=_axis(range(bottom, top + 1, step), 34),
        bottom_axis=_axis(range(0, len(lines) + 1, ceil(len(lines) / 9) or 1), 20),
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color=theme.RULE, width=1),
        interactive=False,
        height=height,
    )
    legend = [_legend(column, name) for column, name in enumerate(names)]
    finals = ", ".join(f"{name} {run[-1]}" for name, run in zip(names, runs, strict=True))
    inset = ft.Container(chart, padding=ft.Padding(0, 8, 8, 0))
    return spoken(f"Chart of running totals: {finals}", stack([inset, flow(legend)], 6))


def _axis(marks: range, size: float) -> charts.ChartAxis:
    labels = [charts.ChartAxisLabel(value=m, label=fitted(str(m), 12, theme.PENCIL)) for m in marks]
    return charts.ChartAxis(labels=labels, label_size=size, label_spacing=marks.step)


def _legend(column: int, name: str) -> ft.Control:
    dashes = (_DASHES[column % len(_DASHES)] or [24, 0]) * 4
    strokes: list[ft.Control] = []
    for length, gap in zip(dashes[::2], dashes[1::2], strict=True):
        if sum(stroke.data for stroke in strokes) + length <= 26:
            colour = theme.LINES[column]
            strokes.append(ft.Container(width=length, height=3, bgcolor=colour, data=length + gap))
    return ft.Row([ft.Row(strokes, spacing=4), fitted(f"{name}  ", 14)], tight=True, spacing=6)

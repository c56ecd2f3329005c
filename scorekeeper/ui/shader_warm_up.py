"""A screen that nobody sees. Flutter is slow to draw each kind of shape for the first time."""

import flet as ft

from scorekeeper.ui import scale, theme


def warm_up_shaders(page: ft.Page) -> None:
    """Has Flutter draw the table's shapes behind the cover, while Python is still loading."""
    theme.apply(page)
    page.render(_shapes)


@ft.component
def _shapes() -> ft.Control:
    corners: tuple[ft.BorderRadiusValue, ...] = (
        0,
        12,
        48,
        ft.BorderRadius(0, 0, scale.KEY_CORNER, scale.KEY_CORNER),
    )
    boxes: list[ft.Control] = [
        ft.Container(width=48, height=48, bgcolor=ground, border=edge, **theme.rounded(radius))
        for radius in corners
        for ground in (theme.KEY, theme.QUIET_KEY)
        for edge in (None, ft.Border.all(2, theme.BID))
    ]
    rule = ft.Container(width=1.5, height=48.5, bgcolor=theme.RULE)
    strike = ft.Container(width=3, height=48, bgcolor=theme.RULE, rotate=1)
    figure = ft.Semantics(content=ft.Text("0", size=scale.FIGURE, weight=ft.FontWeight.W_700))
    return ft.Stack(
        [ft.Column([ft.Row([*boxes, rule, strike, figure, ft.Icon(ft.Icons.UNDO)], wrap=True)])]
    )

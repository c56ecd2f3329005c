"""Forced Bid: one large button, and then the slips that it drew."""

import flet as ft

from scorekeeper.rules.nomination.round import Round
from scorekeeper.ui import theme
from scorekeeper.ui.parts.keys import GAP, Key, key_control, share
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import fitted, spoken
from scorekeeper.ui.visit import Do
from scorekeeper.ui.wording import short_names


@memo
def slips(
    players: tuple[str, ...], record: Round, draw: Do, width: float, height: float
) -> ft.Control:
    if record.yet_to_bid:
        key = Key("Draw forced bids", "Draw forced bids", draw, "chosen")
        return key_control(key, width, height, theme.BID)
    each = share(width, len(record.order))
    names = short_names(players, max(3, int(each / 9)))
    turned = [
        spoken(
            f"{players[seat]} drew {record.bids[seat]}",
            _slip(names[seat], str(record.bids[seat]), each, height),
        )
        for seat in record.order
    ]
    return ft.Row(turned, spacing=GAP, height=height)


def _slip(name: str, bid: str, width: float, height: float) -> ft.Control:
    lines: list[ft.Control] = [
        fitted(name, min(17, height * 0.24), theme.ON_KEY, 600, room=width - 6),
        fitted(bid, height * 0.56, theme.ON_KEY, 800, style=ft.TextStyle(height=1)),
    ]
    return ft.Container(
        ft.Column(
            lines,
            spacing=0,
            alignment=ft.MainAxisAlignment.CENTER,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        ),
        width=width,
        height=height,
        bgcolor=theme.BID,
        **theme.rounded(8),
    )

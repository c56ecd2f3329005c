"""Games, grouped by the night on which they were played."""

from collections.abc import Callable, Sequence
from itertools import groupby

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import listed
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import Badge, disc
from scorekeeper.ui.parts.buttons import button, flow, pressable
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.score_tiles import score_tiles
from scorekeeper.ui.parts.text import RIGHT, heading, hint, spoken, text
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import (
    dotted,
    duration,
    night_name,
    outcome,
    score_line,
    short_date,
    time_of_day,
)

# The headline's width where the scores lie beside it, and the least width for that.
_HEADLINE = 270
_ROOM_BESIDE = 700


def nights(
    games: Sequence[StoredGame], width: float, bring_back: Callable[[str], object] | None = None
) -> list[ft.Control]:
    cards: list[ft.Control] = []
    for day, group in groupby(games, lambda stored: stored.when.day):
        night = list(group)
        titles = {stored.game.title for stored in night}
        top = [ft.Container(heading(night_name(day)), expand=3)]
        names_them_all = len(titles) == 1 and width >= _ROOM_BESIDE
        if names_them_all:
            top.append(ft.Container(hint(*titles, text_align=RIGHT), expand=2))
        inner = width - 2 * scale.INSET
        rows = [_row(stored, inner, bring_back, with_title=not names_them_all) for stored in night]
        cards.append(
            ft.Container(
                stack([ft.Row(list(top), margin=ft.Margin(0, 0, 0, scale.GAP)), *rows], 0),
                padding=ft.Padding(scale.INSET, scale.LARGE_GAP, scale.INSET, scale.SMALL_GAP),
                bgcolor=theme.PAPER,
                **theme.rounded(scale.CARD_CORNER),
            )
        )
    return cards


def _row(
    stored: StoredGame,
    width: float,
    bring_back: Callable[[str], object] | None,
    *,
    with_title: bool,
) -> ft.Control:
    game = stored.game
    badges = VIEWS[game.kind].column_badges(stored)
    session = this_session()
    beside = width >= (_ROOM_BESIDE - 2 * scale.INSET) * session.text_scale
    took = duration(stored.seconds) if game.over else ""
    about = dotted(game.title if with_title else "", time_of_day(stored.when), took)
    small = ft.TextStyle(scale.SMALL_TEXT, weight=ft.FontWeight.W_400, color=theme.PENCIL)
    under = [ft.TextSpan(f"\n{about}", small)] if about else None
    words = text(_headline(game), scale.LARGE_TEXT, weight=700, spans=under, expand=True)
    who = ft.Row(
        [_mark(game, badges), words], spacing=scale.LARGE_GAP, width=_HEADLINE if beside else None
    )
    scores = score_tiles(game, width - _HEADLINE if beside else width)
    parts: list[ft.Control] = [ft.Row([who, scores], spacing=0)] if beside else [who, scores]
    if game.note:
        indent = ft.Margin(scale.LARGE_DISC + scale.LARGE_GAP if beside else 0, 0, 0, 0)
        parts.append(text(f"“{game.note}”", colour=theme.PENCIL, italic=True, margin=indent))
    day = " ".join(filter(None, (short_date(stored.when.day), time_of_day(stored.when))))
    said = ". ".join(
        filter(None, (f"{game.title}, {day}: {_headline(game)}", score_line(game), took, game.note))
    )
    face = stack(parts, scale.GAP)
    inset = ft.Padding.symmetric(vertical=scale.LARGE_GAP)
    if bring_back:
        key = button("Bring back", Do(bring_back, stored.uid), name=f"Bring back {said}")
        return ft.Container(
            stack([spoken(said, face), flow([key])]), padding=inset, border=RULED, key=stored.uid
        )
    press = Do(session.go, f"/game/{in_route(stored.uid)}")
    return pressable(face, said, press, padding=inset, border=RULED)


def _headline(game: AnyGame) -> str:
    winners = [game.column_names[column] for column in game.winning_columns]
    if not winners:
        return outcome(game)
    return f"{listed(winners)} tied" if len(winners) > 1 else f"{winners[0]} won"


def _mark(game: AnyGame, badges: Sequence[Badge]) -> ft.Control:
    if game.winning_columns:
        return disc(badges[game.winning_columns[0]], scale.LARGE_DISC)
    icon = ft.Icons.STOP_CIRCLE_OUTLINED if game.over else ft.Icons.PLAY_CIRCLE_FILL
    return ft.Icon(icon, theme.PENCIL, scale.LARGE_DISC)

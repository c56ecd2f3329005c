"""One line for each game."""

import flet as ft

from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import column_badges, disc
from scorekeeper.ui.parts.frames import roomy, stack
from scorekeeper.ui.parts.lists import list_row
from scorekeeper.ui.parts.text import fitted, hint, text
from scorekeeper.ui.wording import number, outcome, score_line, short_date, time_of_day

_ABOUT = 190


def game_list_item(stored: StoredGame, press: Action, *, wide: bool = True) -> ft.Control:
    """The winner is named once, and the others follow in order."""
    game, cut = stored.game, {"no_wrap": True, "overflow": ft.TextOverflow.ELLIPSIS}
    winners, suits = game.winning_columns, VIEWS[game.kind].suits
    headline = (
        f"{outcome(game)} on {number(game.standing.totals[winners[0]])}"
        if winners
        else outcome(game)
    )
    others = score_line(game, [column for column in game.standing.ranked if column not in winners])
    day = " ".join(filter(None, (short_date(stored.when.day), time_of_day(stored.when))))
    face: ft.Control = ft.Icon(
        ft.Icons.STOP_CIRCLE_OUTLINED if game.over else ft.Icons.PLAY_CIRCLE_FILL,
        theme.PENCIL,
        scale.DISC,
    )
    if winners:
        face = disc(column_badges(stored)[winners[0]], scale.DISC)
    lines: list[ft.Control] = [
        text(headline, scale.LARGE_TEXT, theme.INK, 700),
        hint(others, **cut),
    ]
    if game.note:
        lines.append(hint(f"“{game.note}”", italic=True, **cut))
    parts = [face, stack(lines, 0, expand=True)]
    if wide and roomy(scale.TWO_TILES):
        marks = fitted(
            suits[0],
            scale.HEADING,
            theme.RED,
            spans=[ft.TextSpan(suits[1], ft.TextStyle(color=theme.INK))],
        )
        parts += [
            marks,
            stack(
                [text(game.title, scale.TEXT, theme.INK, 600, **cut), hint(day, **cut)],
                0,
                width=_ABOUT,
            ),
        ]
    else:
        parts[1] = stack([*lines, hint(f"{game.title} · {day}", **cut)], 0, expand=True)
    return list_row(
        f"{game.title}, {day}: {headline}. {others}. {game.note}".removesuffix(". "), parts, press
    )

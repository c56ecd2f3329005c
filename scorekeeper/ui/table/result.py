"""A game's result as it is shown at the end, and in its picture."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import listed
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.parts.badges import column_badges, disc
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.text import CENTRE, RIGHT, TIGHT, fitted, grown, label, spoken, text
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import number, outcome, place_name

_PLACE_WIDTH = 40


def winner_card(
    game: AnyGame, width: float, largest: float, above: str, below: Sequence[str] = ()
) -> ft.Control:
    """The winner's name is as large as fits, and wraps rather than be cut."""
    room, names = width - 2 * scale.INSET, [game.column_names[c] for c in game.winning_columns]
    ink, ground = (theme.ON_KEY, theme.BID) if names else (theme.CHALK, theme.RAISED)

    def line(words: str, size: float, weight: int = 800) -> ft.Control:
        size = max(min(size, scale.TITLE), min(size, room / ems(words))) / this_session().text_scale
        return text(words, size, ink, weight, text_align=CENTRE, style=TIGHT)

    totals = [number(game.standing.totals[column]) for column in game.standing.ranked]
    if not names:
        lines = [line(outcome(game), scale.TITLE)]
    elif game.has_partners:
        lines = [line(outcome(game), largest * 0.7), line(" – ".join(totals), largest)]
    else:
        verb = "share the win" if names[1:] else "wins"
        lines = [line(listed(names), largest), line(f"{verb} with {totals[0]}", scale.HEADING, 700)]
    small = grown(scale.LARGE_TEXT, scale.HEADING) / this_session().text_scale
    parts = [
        label(above, ink, text_align=CENTRE),
        spoken(outcome(game), stack(lines, 0), header=True, live_region=True),
        *(
            text(f"★ {words}", small, ink, 700, text_align=CENTRE, semantics_label=words)
            for words in below
        ),
    ]
    return ft.Container(
        stack(parts, scale.SMALL_GAP),
        padding=scale.INSET,
        bgcolor=ground,
        **theme.rounded(scale.CARD_CORNER),
    )


def standings(stored: StoredGame, *, with_totals: bool = False) -> ft.Control:
    """`with_totals` has a screen reader say them as the sheet would."""
    game, badges = stored.game, column_badges(stored)
    rows: list[ft.Control] = []
    for column in game.standing.ranked:
        badge, total = badges[column], game.standing.totals[column]
        place = place_name(game, column)
        who = ft.Row(
            [
                fitted(place, scale.TEXT, theme.PENCIL, 600, width=_PLACE_WIDTH),
                disc(badge, scale.SMALL_DISC),
                text(badge.name, scale.LARGE_TEXT, weight=700, expand=True),
            ],
            spacing=scale.GAP,
        )
        figure = text(number(total), scale.TITLE, weight=800, text_align=RIGHT)
        parts = [
            spoken(f"{place}: {badge.name}, {total}".removeprefix(": "), who, expand=True),
            spoken(f"{badge.name} total {total}" if with_totals else "", figure),
        ]
        rows.append(ft.Container(ft.Row(parts), border=RULED if rows else None))
    return stack(rows, 0)

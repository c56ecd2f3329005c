"""One card for a game whose copies disagree: where they differ, and the three answers."""

from collections.abc import Callable, Sequence

import flet as ft

from scorekeeper.rules.differences import differences
from scorekeeper.rules.words import listed
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, side_by_side, stack
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import day_and_time, dotted, outcome, score_line


def dispute_card(
    copies: Sequence[StoredGame], keep: Callable[[StoredGame | None], object]
) -> ft.Control:
    """`keep` is given the copy to keep, or None if each is a game of its own."""
    dates = ["the date"] if len({copy.when for copy in copies}) > 1 else []
    where = listed([*differences([copy.game for copy in copies]), *dates])
    many = "two" if len(copies) == 2 else "all different"
    return card(
        text(f"They differ in {where}." if where else "They were changed apart."),
        side_by_side(*(_copy(copy, Do(keep, copy)) for copy in copies), least=scale.TWO_TILES),
        flow([button(f"They are {many} games", Do(keep, None))]),
        title=f"Copies of one game of {copies[0].game.kind_title} disagree",
    )


def _copy(copy: StoredGame, keep: Do) -> ft.Control:
    which = "imported" if copy.copy_of else "stored"
    look = Do(this_session().go, f"/game/{in_route(copy.uid)}")
    lines = [
        hint("From a file. It does not count yet" if copy.copy_of else "This one counts for now"),
        text(outcome(copy.game), scale.LARGE_TEXT, weight=700),
        text(score_line(copy.game)),
        hint(dotted(copy.game.title, day_and_time(copy.when), copy.game.note)),
        flow(
            [
                button("Keep this copy", keep, look="main", name=f"Keep the {which} copy"),
                button("See its sheet", look, name=f"See the {which} copy"),
            ]
        ),
    ]
    return ft.Container(
        stack(lines, scale.SMALL_GAP),
        padding=scale.LARGE_GAP,
        border=ft.Border.all(1, theme.RULE),
        **theme.rounded(scale.KEY_CORNER),
    )

"""The leaderboard's cards: the champion, the roll of champions, and the records."""

from collections.abc import Callable, Mapping, Sequence

import flet as ft

from scorekeeper.rules.words import count
from scorekeeper.store.stats.records import Best
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.lists import list_row
from scorekeeper.ui.parts.text import RIGHT, TIGHT, fitted, hint, label, spoken, text
from scorekeeper.ui.records.periods import DateRange
from scorekeeper.ui.records.ranking import Champions
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import number, short_date, some_of
from scorekeeper.when import When

_WIDE, _LARGE_FACE, _RECORD_FIGURE = 520, 100, 72


def champion_card(champions: Champions, dates: DateRange, width: float) -> ft.Control:
    title = "Joint champions" if champions.placings[1:] else "Champion"
    title += " so far" if dates.is_running else f" of {dates.name}"
    face = _LARGE_FACE if width >= _WIDE else scale.LARGE_DISC
    room = width - face - 3 * scale.INSET
    size = max(scale.HEADING, min(scale.FIGURE, room / ems(champions.name)))
    lines = [
        label(title, theme.ON_KEY),
        text(champions.name, size / this_session().text_scale, theme.ON_KEY, 800, style=TIGHT),
        text(champions.why, scale.TEXT, theme.ON_KEY, 500),
    ]
    ringed = ft.Container(
        disc(badge_of(*champions.placings[0].players), face - scale.GAP),
        padding=scale.SMALL_GAP,
        bgcolor=theme.KEY,
        **theme.rounded(face),
    )
    row = ft.Row([ringed, stack(lines, scale.HAIR, expand=True)], spacing=scale.INSET)
    return ft.Container(
        spoken(f"{title}: {champions.name}. {champions.why}", row),
        padding=scale.INSET,
        bgcolor=theme.BID,
        **theme.rounded(scale.CARD_CORNER),
    )


def roll_card(roll: Mapping[int, Champions], show_year: Callable[[int], object]) -> ft.Control:
    rows: list[ft.Control] = []
    for year, champions in roll.items():
        wins = count(champions.placings[0].wins, "win") + (
            " so far" if year == When.now().day.year else ""
        )
        cells = [
            text(str(year), scale.LARGE_TEXT, weight=800),
            disc(badge_of(*champions.placings[0].players), scale.DISC),
            stack([text(champions.name, scale.LARGE_TEXT, weight=700), hint(wins)], 0, expand=True),
        ]
        rows.append(
            list_row(
                f"{year}: {champions.name}, {wins}", cells, Do(show_year, year), first=not rows
            )
        )
    return card(stack([label("Champions"), *rows], 0))


def records_card(records: Sequence[tuple[str, Best]], dates: DateRange) -> ft.Control:
    """Each has its name."""
    rows: list[ft.Control] = []
    for name, best in records:
        title = f"{name} at {best.title}" if best.title else name
        who = some_of([player.name for player in best.holders])
        who += "" if best.holders[1:] else f" · {short_date(best.day)}"
        cells = [
            fitted(
                number(best.figure),
                scale.DISC,
                weight=800,
                room=_RECORD_FIGURE,
                width=_RECORD_FIGURE,
                text_align=RIGHT,
            ),
            stack([text(title, weight=700), hint(who)], 0, expand=True),
        ]
        press = Do(this_session().go, f"/game/{in_route(best.uid)}")
        rows.append(list_row(f"{title}: {best.figure}, {who}", cells, press, first=not rows))
    return card(stack([label(f"Records of {dates.name}"), *rows], 0))

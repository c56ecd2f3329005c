"""The leaderboard's cards: the champion, the roll of champions, and the records."""

from collections.abc import Callable, Mapping, Sequence

import flet as ft

from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.store.stats.ranking import Champions
from scorekeeper.store.stats.records import Best
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, stack
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.lists import list_row
from scorekeeper.ui.parts.text import RIGHT, TIGHT, fitted, hint, label, spoken, text
from scorekeeper.ui.records import champion_words
from scorekeeper.ui.records.champion_words import MOST_NAMED
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import dotted, number, short_date, some_of
from scorekeeper.when import When

_WIDE = 520
_LARGE_FACE = 96
_RECORD_FIGURE = 60
_SHARE_KEY = 100


def champion_card(
    champions: Champions, kind: str, title: str, days: str, width: float, share: Do | None
) -> ft.Control:
    name = champion_words.who(champions)
    why = champion_words.why(champions, kind)
    is_wide = width >= _WIDE
    is_shared = len(champions.first) > 1
    face_is_beside = is_wide and not is_shared
    across = _LARGE_FACE if face_is_beside else scale.SHORT_LABEL
    faces = [_face(placings, across) for placings in champions.first[:MOST_NAMED]]
    for_the_face = across if face_is_beside else 0
    for_the_key = _SHARE_KEY if is_wide else scale.TOUCH
    room = width - 3 * scale.INSET - for_the_face - for_the_key
    size = max(scale.HEADING, min(scale.TOTAL, room / ems(name)))
    lines = [
        label(title, theme.ON_KEY),
        text(name, size / this_session().text_scale, theme.ON_KEY, 800, style=TIGHT),
        text(why, scale.TEXT, theme.ON_KEY, 500),
        *([text(days, scale.SMALL_TEXT, theme.ON_KEY)] if days else []),
    ]
    who: ft.Control = stack(
        [flow(faces) if is_shared else None, *lines], scale.HAIR, expand=face_is_beside
    )
    if face_is_beside:
        who = ft.Row([*faces, who], spacing=scale.INSET)
    said = spoken(f"{title}: {name}. {dotted(why, days)}", who, expand=True)
    words = "Share" if is_wide else ""
    icon = None if is_wide else ft.Icons.IOS_SHARE
    key = [button(words, share, look="dark", icon=icon, name="Share")] if share else []
    return ft.Container(
        ft.Row([said, *key], spacing=scale.SMALL_GAP),
        padding=scale.INSET,
        bgcolor=theme.BID,
        **theme.rounded(scale.CARD_CORNER),
    )


def _face(placings: Placings, across: float) -> ft.Control:
    return ft.Container(
        disc(badge_of(*placings.players), across - scale.GAP),
        padding=scale.SMALL_GAP,
        bgcolor=theme.KEY,
        **theme.rounded(across),
    )


def roll_card(
    roll: Mapping[int, Champions], kind: str, show_year: Callable[[int], object]
) -> ft.Control:
    rows: list[ft.Control] = []
    for year, champions in roll.items():
        so_far = " so far" if year == When.now().day.year else ""
        name = champion_words.who(champions)
        why = champion_words.why(champions, kind) + so_far
        cells = [
            text(str(year), scale.LARGE_TEXT, weight=800),
            disc(badge_of(*champions.first[0].players), scale.DISC),
            stack([text(name, scale.LARGE_TEXT, weight=700), hint(why)], 0, expand=True),
        ]
        rows.append(list_row(f"{year}: {name}, {why}", cells, Do(show_year, year), first=not rows))
    return card(stack([label("Champions by year"), *rows], 0))


def records_card(records: Sequence[tuple[str, Best]], subject: str) -> ft.Control:
    """Each has its name."""
    rows: list[ft.Control] = []
    for name, best in records:
        title = f"{name} at {best.title}" if best.title else name
        who = some_of([player.name for player in best.holders])
        if len(best.holders) == 1:
            who += f" · {short_date(best.day)}"
        cells = [
            fitted(
                number(best.figure),
                scale.TITLE,
                weight=800,
                room=_RECORD_FIGURE,
                width=_RECORD_FIGURE,
                text_align=RIGHT,
            ),
            stack([text(title, weight=700), hint(who)], 0, expand=True),
        ]
        press = Do(this_session().go, f"/game/{in_route(best.uid)}")
        rows.append(list_row(f"{title}: {best.figure}, {who}", cells, press, first=not rows))
    return card(stack([label(f"Records of {subject}"), *rows], 0))

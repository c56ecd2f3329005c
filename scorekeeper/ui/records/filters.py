"""Narrowing the history by game, player and dates."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import Kind
from scorekeeper.store.history import Search
from scorekeeper.store.players import Player
from scorekeeper.ui.parts.buttons import Look, button, chip, chips, flow, question
from scorekeeper.ui.parts.frames import card
from scorekeeper.ui.records.periods import midnight
from scorekeeper.ui.visit import Do, this_visit
from scorekeeper.ui.wording import full_date

_DAY = timedelta(days=1)


def filters(
    search: Search, players: list[Player], narrow: Callable[[Search], object]
) -> ft.Control:
    def change(**changes: Any) -> object:
        return narrow(replace(search, **changes))

    kinds: dict[Kind | None, str] = {None: "Both", **{k: game.title for k, game in GAMES.items()}}
    people: dict[int | None, str] = {None: "Anyone", **{p.id: p.name for p in players}}
    last_day = search.before - _DAY / 2 if search.before else None
    dates = [
        _date_button("From", search.since, lambda day: change(since=midnight(day))),
        _date_button("To", last_day, lambda day: change(before=midnight(day + _DAY))),
    ]
    if search.since or search.before:
        dates.append(button("Any date", lambda: change(since=None, before=None)))
    deleted = chip(
        "Deleted games", lambda: change(deleted=not search.deleted), chosen=search.deleted
    )
    return card(
        question("Game", chips(kinds, search.kind, lambda kind: change(kind=kind))),
        question("Player", chips(people, search.player, lambda player: change(player=player))),
        question("Dates", flow(dates)),
        flow([deleted]),
    )


def _date_button(word: str, chosen: datetime | None, pick: Callable[[date], object]) -> ft.Control:
    label = f"{word} {full_date(chosen)}" if chosen else f"{word}…"
    look: Look = "main" if chosen else "plain"
    icon = ft.Icons.CALENDAR_TODAY
    return button(label, Do(_ask_date, pick), icon=icon, look=look, name=f"{word} date")


def _ask_date(pick: Callable[[date], object]) -> None:
    visit = this_visit()

    async def picked() -> None:
        # The device sends its own midnight, as UTC; noon is the same day in any nearby zone.
        if isinstance(moment := picker.value, datetime):
            await visit.act(lambda: pick((moment.astimezone() + _DAY / 2).date()))

    picker = ft.DatePicker(
        first_date=date(1971, 1, 1), last_date=date(2999, 1, 1), on_change=picked
    )
    visit.page.show_dialog(picker)

"""Asking for a date."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

import flet as ft

from scorekeeper.local_time import local
from scorekeeper.ui.actions import Do
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.session import this_session
from scorekeeper.when import YEARS, full_date

_HALF_A_DAY = timedelta(hours=12)
_ENGLISH_CALENDARS = ("GB", "US", "AU", "CA", "IE", "IN", "NZ", "SG", "ZA")


def date_button(word: str, chosen: date | None, pick: Callable[[date], object]) -> ft.Control:
    """No game is played in the future, so its calendar ends today, unless `chosen` is later."""
    label = f"{word} {full_date(chosen)}" if chosen else f"{word}…"
    return button(label, Do(ask_for_a_date, chosen, pick), icon=ft.Icons.CALENDAR_TODAY)


def follow_the_devices_order(page: ft.Page) -> None:
    """Its calendar and typed dates are the device's. Any language but English has the first."""
    locales = [ft.Locale("en", country) for country in _ENGLISH_CALENDARS]
    page.locale_configuration = ft.LocaleConfiguration(supported_locales=locales)


def ask_for_a_date(
    chosen: date | None, pick: Callable[[date], object], near: date | None = None
) -> None:
    """With none `chosen`, it opens at the month that is `near`."""
    session = this_session()

    def closed() -> None:
        session.dialog_open = False

    async def picked() -> None:
        closed()
        # The device sends its own midnight, as UTC; noon is the same day in any nearby zone.
        if isinstance(moment := picker.value, datetime):
            await session.act(lambda: pick((local(moment) + _HALF_A_DAY).date()))

    picker = ft.DatePicker(
        value=datetime.combine(chosen, time()) if chosen else None,
        current_date=datetime.combine(near or date.today(), time(12)),
        first_date=date(YEARS[0], 1, 2),
        last_date=datetime.combine(max(date.today(), chosen or near or date.min), time(12)),
        on_change=picked,
        on_dismiss=closed,
    )
    session.dialog_open = True
    session.page.show_dialog(picker)

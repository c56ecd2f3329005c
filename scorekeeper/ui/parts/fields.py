"""A line to type on."""

from itertools import count

import flet as ft

from scorekeeper.rules.names import tidy
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Action
from scorekeeper.ui.session import handler, this_session

_serial = count()


class Field:
    """A text field, built once and only replaced by `fill`, since a redraw mangles typing."""

    def __init__(
        self,
        label: str,
        typed: str = "",
        *,
        on_submit: Action | None = None,
        on_change: Action | None = None,
        names: bool = True,
    ) -> None:
        self._label, self._names = label, names
        self._on_submit, self._on_change = on_submit, on_change
        self.fill(typed)

    @property
    def value(self) -> str:
        return tidy(self._typed)

    def fill(self, typed: str) -> None:
        self._typed = typed
        self._control = ft.TextField(
            value=typed,
            label=self._label,
            key=f"field {next(_serial)}",
            expand=True,
            text_size=scale.LARGE_TEXT,
            border=ft.OutlineInputBorder(border_radius=scale.KEY_CORNER),
            autocorrect=not self._names,
            capitalization=ft.TextCapitalization.WORDS if self._names else None,
            on_change=self._changed,
            on_submit=handler(self._on_submit) if self._on_submit else None,
        )

    def row(self, *beside: ft.Control) -> ft.Control:
        return ft.Row([self._control, *beside], spacing=scale.SMALL_GAP)

    async def _changed(self, event: ft.Event[ft.TextField]) -> None:
        self._typed = str(event.data)
        await this_session().act(self._on_change or (lambda: None))

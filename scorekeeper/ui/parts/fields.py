"""A line to type on."""

from itertools import count
from typing import Any

import flet as ft

from scorekeeper.rules.names import tidy, tidy_lines
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Action
from scorekeeper.ui.session import handler, this_session

_serial = count()
_OUTLINE = ft.OutlineInputBorder(border_radius=scale.KEY_CORNER)


class Field:
    """A text field, built once and only replaced by `fill`, since a redraw mangles typing."""

    def __init__(
        self,
        label: str,
        typed: str = "",
        *,
        on_submit: Action | None = None,
        on_change: Action | None = None,
        **options: Any,
    ) -> None:
        """`options` are Flet's."""
        self._label = label
        self._key = f"field {next(_serial)}"
        self._options = options
        self._on_submit = on_submit
        self._on_change = on_change
        self.fill(typed)

    @property
    def value(self) -> str:
        return tidy(self._typed)

    @property
    def lines(self) -> str:
        """With its line breaks."""
        return tidy_lines(self._typed)

    def fill(self, typed: str) -> None:
        """It keeps the keyboard, if it has it."""
        self._typed = typed
        self._control = ft.TextField(
            value=typed,
            label=self._label,
            key=self._key,
            expand=True,
            text_size=scale.LARGE_TEXT,
            on_change=self._changed,
            on_submit=handler(self._on_submit) if self._on_submit else None,
            **{"autocorrect": False, "border": _OUTLINE, **self._options},
        )

    def row(self, *beside: ft.Control) -> ft.Control:
        # Keyed, so that the field outlives whatever comes and goes around it.
        return ft.Row([self._control, *beside], spacing=scale.GAP, key=f"row of {self._key}")

    async def _changed(self, event: ft.Event[ft.TextField]) -> None:
        await this_session().act(self._take(str(event.data)) or (lambda: None))

    def _take(self, typed: str) -> Action | None:
        self._typed = typed
        return self._on_change


class ListField(Field):
    """For one thing after another. Only in a field of several lines does Enter keep the keys up."""

    def __init__(self, label: str, on_submit: Action) -> None:
        super().__init__(label, on_submit=self._enter, shift_enter=True, min_lines=1, max_lines=2)
        self._on_enter = on_submit
        self._just_entered = ""

    def _enter(self) -> object:
        self._just_entered = self.value
        return self._on_enter()

    def _take(self, typed: str) -> Action | None:
        """An on-screen keyboard sends Enter as a new line, and Firefox as both that and a key."""
        entered = self._just_entered
        self._just_entered = ""
        if not typed.endswith("\n"):
            return super()._take(typed)
        if tidy(typed) == entered:
            self.fill(self._typed)
            return None
        self._typed = typed
        return self._on_enter

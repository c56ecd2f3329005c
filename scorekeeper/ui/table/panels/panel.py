"""A card that takes the pad's place."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import flet as ft

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import sentence
from scorekeeper.store.games import Step
from scorekeeper.table import Edit, Table
from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.frames import stack, warning
from scorekeeper.ui.parts.text import fitted, text
from scorekeeper.ui.visit import Do, Visit
from scorekeeper.ui.wording import outcome, score_line


class Place:
    """Holds the panel that is open, if any."""

    def __init__(self, visit: Visit, table: Table) -> None:
        self.visit, self.table = visit, table
        self.panel: Panel | None = None

    def show(self, panel: Callable[["Place"], "Panel"] | None) -> None:
        self.panel = panel(self) if panel else None

    async def apply(self, step: Step, edit: Edit) -> None:
        await self.table.edit(step, edit)
        self.show(None)


class Panel(ABC):
    title: str

    def __init__(self, place: Place) -> None:
        self.place = place

    @property
    def game(self) -> Any:
        return self.place.table.game

    @abstractmethod
    def controls(self) -> list[ft.Control | None]: ...

    def footer(self) -> ft.Control | None:
        return None

    def view(self, width: float, height: float) -> ft.Control:
        close = button("", Do(self.place.show, None), icon=ft.Icons.CLOSE, name="Close")
        title = fitted(self.title, 22, weight=700, room=width - 90)
        top = ft.Row([ft.Semantics(content=title, header=True, container=True, expand=True), close])
        body = ft.Container(stack(self.controls(), 14), padding=ft.Padding(0, 6, 0, 6))
        return ft.Container(
            stack([top, stack([body], scroll=ft.ScrollMode.AUTO, expand=True), self.footer()], 6),
            width=width,
            height=height,
            padding=ft.Padding(16, 8, 12, 12),
            bgcolor=theme.PAPER,
            **theme.rounded(16),
        )


class Change(Panel):
    """Shows the totals that a change would give, or why it cannot be made, before it applies."""

    step: str

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.index: int = self.game.in_hand

    @abstractmethod
    def edit(self, game: Any) -> AnyGame: ...

    def choose(self, name: str) -> Callable[[object], None]:
        return lambda value: setattr(self, name, value)

    def footer(self) -> ft.Control:
        barred: str | None
        try:
            changed = self.edit(self.game)
        except Refusal as refusal:
            barred, preview = refusal.reason, warning(sentence(refusal.reason))
        else:
            barred = "nothing has changed" if changed == self.game else None
            ending = f" · {outcome(changed)}" if changed.over else ""
            preview = text(
                f"{'Totals' if barred else 'New totals'}: {score_line(changed)}{ending}", 15
            )
        apply = Do(self.place.apply, Step(self.step), self.edit)
        parts = [stack([preview], expand=True), button("Apply", apply, look="main", barred=barred)]
        top = ft.Border(top=ft.BorderSide(1, theme.RULE))
        return ft.Container(ft.Row(parts), border=top, padding=ft.Padding(0, 10, 0, 0))

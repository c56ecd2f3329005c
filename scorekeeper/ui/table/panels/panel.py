"""A card that takes the pad's place."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

import flet as ft

from scorekeeper.rules.game import GameT
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import sentence
from scorekeeper.store.games.editor import Step
from scorekeeper.table import Edit, Table
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.frames import stack, warning
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.text import page_title, text
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import outcome, score_line


@dataclass(frozen=True)
class MenuItem:
    """One thing in the game menu."""

    title: str
    about: str
    action: Action


class PanelHost(Generic[GameT]):
    """Holds the panel that is open, if any."""

    def __init__(self, session: PageSession, table: Table[GameT], on_change: Action) -> None:
        self.session, self.table = session, table
        self.panel: Panel[GameT] | None = None
        self._on_change = on_change

    def show(self, panel: Callable[["PanelHost[GameT]"], "Panel[GameT]"]) -> None:
        self.panel = panel(self)

    def close(self) -> None:
        self.panel = None

    async def apply(self, step: str, edit: Edit[GameT]) -> None:
        """Once: a second tap that was on its way finds the panel closed."""
        panel, self.panel = self.panel, None
        if panel:
            try:
                await self.table.edit(Step(step), edit)
            except Exception:
                self.panel = panel
                raise
            self._on_change()

    def opens(self, panel: type["Panel[GameT]"]) -> MenuItem:
        return MenuItem(panel.title, panel.about, Do(self.show, panel))

    def does(self, title: str, about: str, step: str, edit: Edit[GameT]) -> MenuItem:
        return MenuItem(title, about, Do(self.apply, step, edit))


class Panel(ABC, Generic[GameT]):
    """A card with a title, a scrolling body and perhaps a footer."""

    title: str
    # Its line in the menu.
    about = ""

    def __init__(self, panels: PanelHost[GameT]) -> None:
        self.panels = panels

    @property
    def game(self) -> GameT:
        return self.panels.table.game

    @abstractmethod
    def controls(self) -> list[ft.Control | None]: ...

    def footer(self) -> ft.Control | None:
        return None

    def view(self, size: Size) -> ft.Control:
        close = button("", self.panels.close, icon=ft.Icons.CLOSE, name="Close")
        top = ft.Row([page_title(self.title), close])
        body = ft.Container(
            stack(self.controls(), scale.LARGE_GAP),
            padding=ft.Padding(0, scale.SMALL_GAP, 0, scale.SMALL_GAP),
        )
        return ft.Container(
            stack(
                [top, stack([body], scroll=ft.ScrollMode.AUTO, expand=True), self.footer()],
                scale.SMALL_GAP,
            ),
            width=size.width,
            height=size.height,
            padding=ft.Padding(scale.INSET, scale.SMALL_GAP, scale.LARGE_GAP, scale.LARGE_GAP),
            bgcolor=theme.PAPER,
            **theme.rounded(scale.CARD_CORNER),
        )


class Change(Panel[GameT]):
    """A panel that first shows the totals that a change would give, or why it cannot be made."""

    # What Undo calls it.
    step: str

    def __init__(self, panels: PanelHost[GameT]) -> None:
        super().__init__(panels)
        self.index = self.game.in_hand
        self._players = self.game.players

    @abstractmethod
    def edit(self, game: GameT) -> GameT: ...

    def view(self, size: Size) -> ft.Control:
        if self.game.players != self._players:
            # Whatever was chosen was about other seats, so it starts again.
            self.panels.panel = type(self)(self.panels)
            return self.panels.panel.view(size)
        return super().view(size)

    def footer(self) -> ft.Control:
        game = self.game
        try:
            changed = self.edit(game)
        except Refusal as refusal:
            return self._footer([warning(sentence(refusal.reason))], refusal.reason)
        if changed == game:
            return self._footer(
                [text(f"Totals: {score_line(game)}", scale.TEXT)], "nothing has changed"
            )
        ending = f" · {outcome(changed)}" if changed.over else ""
        lines: list[ft.Control] = [text(f"New totals: {score_line(changed)}{ending}", scale.TEXT)]
        if game.over:
            lines.insert(0, warning("This rewrites the result of a finished game"))
        return self._footer(lines, None)

    def _footer(self, lines: list[ft.Control], barred: str | None) -> ft.Control:
        apply = Do(self.panels.apply, self.step, self.edit)
        # On the left, away from The rest made it, where a second tap could land.
        parts = [
            button("Apply", apply, look="main", barred=barred),
            stack(lines, scale.HAIR, expand=True),
        ]
        return ft.Container(
            ft.Row(parts),
            border=RULED,
            padding=ft.Padding(0, scale.GAP, 0, 0),
        )

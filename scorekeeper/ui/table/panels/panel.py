"""A card that takes the pad's place."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

import flet as ft

from scorekeeper.rules import named_winner
from scorekeeper.rules.game import GameT
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.waiting import Evening
from scorekeeper.store.games import waiting_list
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.table import Edit, Table
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.buttons import button, main_key
from scorekeeper.ui.parts.frames import icon_disc, stack, warning
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.menu_tile import MenuItem
from scorekeeper.ui.parts.text import hint, page_title
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import outcome, score_line

_ROOMY = 420
_LARGE = Size(500, 680)


@dataclass(frozen=True)
class OwnMenu:
    """What only one kind of game can do while it is in progress, by where the menu has it."""

    this_round: list[MenuItem]
    players: list[MenuItem]
    rules: list[MenuItem]


@dataclass
class _Unlocked:
    """The games that could be changed when one page last left them."""

    uids: set[str] = field(default_factory=set)


class PanelHost(Generic[GameT]):
    """Holds the panel that is open, if any."""

    def __init__(self, session: PageSession, table: Table[GameT], on_change: Action) -> None:
        self.session = session
        self.table = table
        # Each was opened from the one before.
        self.trail: list[Panel[GameT]] = []
        was_left_open = session.has_come_back and table.uid in session.recall(_Unlocked).uids
        # A game that was already over when it was opened, until Correct is chosen.
        self.locked = table.game.over and not was_left_open
        self.evening = Evening()
        # Of those who wait.
        self.colours: dict[str, int] = {}
        self._on_change = on_change

    @property
    def panel(self) -> "Panel[GameT] | None":
        return self.trail[-1] if self.trail else None

    def load(self) -> None:
        db = self.session.shared.db
        self.evening = waiting_list.load(db, self.table.uid)
        for party in self.evening.queue:
            name = party.names[0]
            if name not in self.colours and (player := player_commands.called(db, name)):
                self.colours[name] = player.colour

    def leave(self) -> None:
        """The game is as it was left on coming back to it, from Share for instance."""
        self.close()
        unlocked = self.session.recall(_Unlocked).uids
        unlocked.discard(self.table.uid)
        if not self.locked:
            unlocked.add(self.table.uid)

    def show(self, panel: Callable[["PanelHost[GameT]"], "Panel[GameT]"]) -> None:
        self.load()
        self.trail.append(panel(self))

    def back(self) -> None:
        if self.trail:
            self.trail.pop().closed()

    def close(self) -> None:
        while self.trail:
            self.back()

    async def apply(self, step: str, edit: Edit[GameT]) -> None:
        """Once: a second tap that was on its way finds the panel closed."""
        trail = self.trail
        self.trail = []
        if trail:
            try:
                await self.table.edit(Step(step), edit)
            except Exception:
                self.trail = trail
                raise
            self._on_change()

    def opens(self, panel: type["Panel[Any]"]) -> MenuItem:
        return MenuItem(panel.title, panel.about, Do(self.show, panel), panel.icon)

    def does(
        self, title: str, about: str, icon: ft.IconData, step: str, edit: Edit[GameT]
    ) -> MenuItem:
        return MenuItem(title, about, Do(self.apply, step, edit), icon)


class Panel(ABC, Generic[GameT]):
    """A card with a title, a scrolling body and perhaps a footer."""

    title: str
    # Its line in the menu.
    about = ""
    icon: ft.IconData
    # Not for one with a list that can grow long.
    fits_its_content = True

    def __init__(self, panels: PanelHost[GameT]) -> None:
        self.panels = panels
        # Of its body, as last drawn.
        self.width = 0.0
        self.height = 0.0
        self.is_large = False

    @property
    def game(self) -> GameT:
        return self.panels.table.game

    @abstractmethod
    def controls(self) -> list[ft.Control | None]: ...

    def footer(self) -> ft.Control | None:
        return None

    def closed(self) -> None:
        """However it was closed."""

    def view(self, size: Size) -> ft.Control:
        inset = scale.INSET if min(size) >= _ROOMY else scale.GAP
        self.width = size.width - 2 * inset
        self.height = size.height - 2 * inset - scale.TOUCH - 3 * scale.SMALL_GAP
        # It stays so when a keyboard lowers the screen, or the field in use would be rebuilt.
        self.is_large |= self._counts_as_large(size)
        close = button("", self.panels.close, icon=ft.Icons.CLOSE, name="Close")
        back = button("", self.panels.back, icon=ft.Icons.CHEVRON_LEFT, name="Back to the list")
        first = back if len(self.panels.trail) > 1 else icon_disc(self.icon, theme.PAPER)
        top = ft.Row([first, page_title(self.title), close])
        body = ft.Container(
            stack(self.controls(), scale.LARGE_GAP),
            padding=ft.Padding.symmetric(vertical=scale.SMALL_GAP),
        )
        # A small one fills its room, so that its title and footer stay in view.
        fills = not (self.fits_its_content and self.is_large)
        middle = stack([body], scroll=ft.ScrollMode.AUTO, expand=True) if fills else body
        card = ft.Container(
            stack([top, middle, self.footer()], scale.SMALL_GAP),
            padding=inset,
            bgcolor=theme.PAPER,
            **theme.rounded(scale.CARD_CORNER),
        )
        return card if fills else stack([card], scroll=ft.ScrollMode.AUTO)

    def _counts_as_large(self, size: Size) -> bool:
        text_scale = self.panels.session.text_scale
        return size.width >= _LARGE.width * text_scale and size.height >= _LARGE.height * text_scale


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
            self.panels.trail[-1] = type(self)(self.panels)
            return self.panels.trail[-1].view(size)
        return super().view(size)

    def footer(self) -> ft.Control:
        game = self.game
        barred = None
        try:
            changed = named_winner.kept_if_the_tie_stands(game, self.edit(game))
        except Refusal as refusal:
            changed = game
            barred = refusal.reason
        if changed == game:
            barred = barred or "nothing has changed yet"
        ending = f" · {outcome(changed)}" if changed.over else ""
        rewrites = game.over and not barred
        lines = [
            warning("This rewrites the result of a finished game") if rewrites else None,
            hint(f"{'Totals' if barred else 'New totals'}: {score_line(changed)}{ending}"),
            main_key("Apply", Do(self.panels.apply, self.step, self.edit), barred),
        ]
        return ruled_off(lines)


def ruled_off(lines: list[ft.Control | None]) -> ft.Control:
    """A footer under a line."""
    inset = ft.Padding(0, scale.GAP, 0, 0)
    return ft.Container(stack(lines, scale.GAP), border=RULED, padding=inset)
